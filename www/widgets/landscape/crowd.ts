// How many more runs go along, and how they are doing.

import { html, nothing } from "lit/html.js";
import { goesPastSolutions } from "../../player/abilities";
import { type Option, select } from "../../ui/fields";
import type { Content } from "../../ui/parts";
import type { RunWith } from "../widget";

const CROWDS = [0, 200, 1000];

/** The dots on a solution, once they have set off. A run whose white collides is on one too, though it is not solved. */
function tallyText({ timeline, plan, environment }: RunWith): string {
  if (!timeline?.crowd || (timeline.steps === 0 && !timeline.ended)) return "";
  const { t } = environment.words;
  const { crowd, crowdSize: count } = timeline;
  if (goesPastSolutions(plan))
    return t("crowd.on-solution", { solved: crowd.costs().filter((cost) => cost === 0).length, count });
  const hasOneStart = plan.walk?.start.kind === "columns";
  const tally = t(hasOneStart ? "crowd.solved-from-here" : "crowd.solved", { solved: crowd.solved(), count });
  const collided = crowd.collided();
  return collided > 0 ? t("crowd.collided", { tally, collided }) : tally;
}

export const tally = (player: RunWith): Content => html`<p class="tally">${tallyText(player)}</p>`;

/** The temperature of a crowd that is cooling. */
export function cooling({ timeline, plan, environment: { words } }: RunWith): Content {
  const cools = "cooling" in plan.algorithm && plan.algorithm.cooling < 1;
  if (!cools || timeline?.temperature === undefined || timeline.snapshot.heldAt !== undefined) return nothing;
  const temperature = words.temperature(Number(timeline.temperature.toPrecision(2)));
  return html`<p class="cooling">${words.t("landscape.temperature", { temperature })}</p>`;
}

export function crowdChoice(player: RunWith<"mode" | "setCrowd">): Content {
  const { timeline, plan, environment } = player;
  const { t } = environment.words;
  if (player.mode.kind === "replay") return nothing;
  const size = timeline?.crowdSize ?? 0;
  const sizes = new Set(
    [...CROWDS, size].map((size) => Math.min(size, plan.largestCrowd)).sort((one, other) => one - other),
  );
  const options = [...sizes].map(
    (count): Option => [`${count}`, count > 0 ? t("crowd.of", { count }) : t("crowd.none")],
  );
  return select(t("crowd"), `${size}`, options, (value) => player.setCrowd(Number(value)));
}
