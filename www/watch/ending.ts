// How the run ended, and the solution to take away.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Message } from "../core/facts";
import { textArea } from "../ui/outlet";
import { button, type Content, menu } from "../ui/parts";
import type { Player } from "./player";
import type { Watch } from "./watch";

const LARGEST_SHOWN = 2000;
const LARGEST_SAVED = 10_000_000;
const FILES: Record<string, string> = { lines: ".txt", lab: "-lab.txt", csv: ".csv" };

/** Builds the file a few pieces at a time, so that the page stays alive. */
async function save(watch: Watch, player: Player, layout: string): Promise<void> {
  const parts: Blob[] = [];
  for (let index = 0; watch.player === player && player.ended; index++) {
    const piece = player.search.text(layout, index);
    if (piece === undefined) return watch.outlet.save(`queens-${player.n}${FILES[layout]}`, new Blob(parts));
    parts.push(new Blob([piece]));
    if (index % 8 === 7) await new Promise((resume) => setTimeout(resume));
  }
}

function solution(watch: Watch, player: Player): Content {
  const { t } = watch.host.words;
  const { n, search } = player;
  const line = (white: boolean) => {
    const columns = search.columns(white, 6)?.map((column) => column + 1);
    return columns ? `${white ? "White" : "Black"}: ${columns.join(" ")} …\n` : "";
  };
  const whole = n <= LARGEST_SHOWN;
  const text = whole
    ? (search.text("lines", 0) ?? "") + (search.text("lines", 1) ?? "")
    : line(false) + line(true);
  const download = menu(
    t("download"),
    Object.keys(FILES).map((name) => [t(`layout.${name}`), () => save(watch, player, name)]),
  );
  return html`${textArea(t("solution"), text.trim(), whole && n > 20 ? 4 : 2)}
    <div class="row">
      ${n <= LARGEST_SAVED ? download : html`<p class="muted">${t("download.too-large")}</p>`}
      ${whole ? watch.outlet.copyButton(() => text) : nothing}
    </div>
    ${watch.outlet.render()}`;
}

/** The one click that is most likely to help. */
function remedy(watch: Watch, ending: Message): Content {
  const { t } = watch.host.words;
  const again = () => watch.change({ seed: watch.host.engines.get().fresh_seed() });
  switch (ending.key) {
    case "end.one-square":
    case "end.too-small":
      return button(t("offer.n"), () => watch.resize("4"));
    case "end.no-proof":
      return button(t("offer.algorithm", { name: t("algorithm.backtracking") }), () =>
        watch.switchTo("backtracking"),
      );
    case "end.proved":
    case "end.only-square-blocked":
      return nothing;
    default:
      return watch.value("algorithm") === "backtracking" ? nothing : button(t("seed.new"), again);
  }
}

export function ending(watch: Watch, player: Player, how: Message): TemplateResult {
  const { t, say, time } = watch.host.words;
  const { state, symmetry, step, setback } = player.snapshot;
  const solved = state.status === "solved";
  const sentences = [
    !solved && step && !step.change && say(step.decision),
    solved && watch.value("white") === "symmetry" && t(`white.${symmetry}`),
    state.steps > 0 &&
      t(watch.value("algorithm") === "formula" ? "end.formula" : "end.time", {
        time: time(player.milliseconds),
      }),
  ];
  return html`<div class="card ending ${state.status}">
    <p class="verdict">${say(how)}</p>
    <p>${sentences.filter(Boolean).join(" ")} ${solved && setback ? button(t("end.setback", { step: setback[0] }), () => watch.seek(setback[0]), "link") : nothing}</p>
    ${solved ? solution(watch, player) : html`<div class="row">${remedy(watch, how)}</div>`}
  </div>`;
}
