// The page's TypeScript in Node, with no browser.

import { build } from "esbuild";
import { root } from "../../xtask/shell.mjs";

const MODULES = [
  "core/engine",
  "core/part",
  "core/scheduler",
  "core/timing",
  "core/words",
  "element/navigation",
  "player/player",
  "player/narration",
  "player/pseudocode",
  "player/puzzle",
  "player/steering",
  "player/lecture",
  "widgets/landscape/piles",
  "widgets/landscape/swarm",
  "core/entries",
  "views/options",
];

const { outputFiles } = await build({
  stdin: { contents: MODULES.map((name) => `export * from "./www/${name}";`).join("\n"), resolveDir: root },
  bundle: true,
  format: "esm",
  loader: { ".md": "text" },
  write: false,
});

export const source = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);
await source.compile();

/** A scheduler whose frames come when a test asks for them, 60 to the second. */
export function frameLoop() {
  let pending;
  let now = 0;
  const scheduler = new source.Scheduler((frame) => {
    pending = frame;
  });
  const lane = () => {
    const lane = new source.Lane(scheduler);
    lane.setOpen(true);
    return lane;
  };
  /** Returns how many frames were wanted, up to `most`. */
  const frames = (most) => {
    let count = 0;
    for (; pending && count < most; count++) {
      const frame = pending;
      pending = undefined;
      now += 1000 / 60;
      frame(now);
    }
    return count;
  };
  return { lane, frames };
}

const engines = new source.Engines();

/** A player that has opened a link. */
export function player(link, { lane = frameLoop().lane(), language = "en", ...opening } = {}) {
  const environment = {
    engines,
    words: new source.Words(language),
    dark: false,
    still: true,
    ownsPage: true,
  };
  const player = new source.Player(environment, lane);
  player.open([...new URLSearchParams(link)], opening);
  // A busy machine may not get there within one frame's time.
  while (player.playback?.goal && !opening.play) player.playback.work();
  player.playback?.settle();
  return player;
}

export const ALGORITHMS = player("")
  .plan.fields.find(({ name }) => name === "algorithm")
  .choices.map(({ name }) => name);

/** What the page says of the step, as plain sentences. */
export const told = ({ plan, timeline, environment }) =>
  source.narrate(plan, timeline.snapshot, environment.words).map(({ text }) => text.replaceAll("*", ""));
