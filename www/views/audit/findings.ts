// What the audit has found, and the printed step that is on the board.

import { html, nothing } from "lit/html.js";
import type { AuditReport, BetterSchedule, NamedFinding } from "../../core/types";
import type { Words } from "../../core/words";
import { tellRecorded } from "../../player/narration";
import { fitted } from "../../ui/fitted";
import { button, type Content, nearby, reveal } from "../../ui/parts";
import type { Auditing } from "./auditing";

const LOOKS = { mistakes: ["invalid", "✗"], clean: ["valid", "✓"], unjudged: ["unjudged", "?"] };
const BETTER_MOVES = ["audit.better-swap", "audit.better-shift"];

export function findings(auditing: Auditing, report: AuditReport): Content {
  const { verdict, headline, findings, summary, schedule, notes } = report;
  const { player, outlined } = auditing;
  const { t, say, join } = player.environment.words;
  const isCurrent = (finding: NamedFinding) =>
    outlined ? finding === outlined : finding.at === player.timeline?.steps;
  const item = (finding: NamedFinding) => {
    const go = (command: "goTo" | "showBetter") => (event: Event) => {
      auditing[command](finding);
      reveal(nearby(event, ".audit .board"));
    };
    const title = `${t("audit.line", { line: finding.line })} · ${t(`finding.${finding.kind}`)}`;
    return html`<li aria-current=${isCurrent(finding)}>
      <button type="button" class="link" @click=${go("goTo")}>${title}</button>
      <p>
        ${join(finding.sentences.map(say))}
        ${finding.better && html`<button type="button" class="link" @click=${go("showBetter")}>${t("audit.show-better")}</button>`}
      </p>
    </li>`;
  };
  const offer = ({ sentences, settings }: BetterSchedule) =>
    html`<p class="schedule">
      ${join(sentences.map(say))} ${button(t("audit.watch-schedule"), () => auditing.host.watch(settings), "link")}
    </p>`;
  const [look, mark] = LOOKS[verdict];
  return html`<div class="card findings ${look}">
    <p class="verdict" role="status">${mark} ${say(headline)}</p>
    <p class="summary">${join(summary.map(say))}</p>
    ${findings.length > 0 ? html`<ul>${findings.map(item)}</ul>` : nothing} ${schedule && offer(schedule)}
    <details><summary>${t("audit.checked")}</summary><p class="muted">${join(notes.map(say))}</p></details>
  </div>`;
}

function tellBetter({ sentences }: NamedFinding, { t, say, join }: Words): string {
  const move = sentences.filter(({ key }) => BETTER_MOVES.includes(key));
  return join([t("audit.outlined"), ...move.map(say)]);
}

export function printedStep(auditing: Auditing): Content {
  const { player, run, outlined } = auditing;
  if (!player.timeline || !run) return nothing;
  const { words } = player.environment;
  const { steps, snapshot } = player.timeline;
  const { line, text } = auditing.lineOf(steps);
  const said = outlined
    ? tellBetter(outlined, words)
    : tellRecorded(snapshot, run.starts.includes(steps), words);
  const next = Math.min(
    ...run.report.findings.flatMap(({ at, repeats }) => [at, ...repeats]).filter((at) => at > steps),
  );
  return html`<div class="explanation printed" tabindex="0" role="group" aria-label=${words.t("step.label")} ${fitted(run, words.language)}><div>
    <div class="heading">
      <p class="caption">${words.t("audit.line", { line })}</p>
      ${next < Infinity ? button(words.t("audit.next"), () => player.seek(next), "link") : nothing}
    </div>
    <p class="lead">${said}</p>
    <pre>${text}</pre>
  </div></div>`;
}
