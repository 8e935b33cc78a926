// What the audit has found, and the printed step that is on the board.

import { html, nothing } from "lit/html.js";
import type { AuditReport, NamedFinding } from "../../core/types";
import { tellRecorded } from "../../player/narration";
import { fitted } from "../../ui/fitted";
import { button, type Content, nearby, reveal } from "../../ui/parts";
import type { Auditing } from "./auditing";

export function findings(auditing: Auditing, { verdict, findings, notes }: AuditReport): Content {
  const { player } = auditing;
  const { t, say, join } = player.environment.words;
  const item = (finding: NamedFinding) => {
    const go = (command: "goTo" | "showBetter") => (event: Event) => {
      auditing[command](finding);
      reveal(nearby(event, ".audit .board"));
    };
    const title = `${t("audit.line", { line: finding.line })} · ${t(`finding.${finding.kind}`)}`;
    return html`<li aria-current=${finding.at === player.timeline?.steps}>
      <button type="button" class="link" @click=${go("goTo")}>${title}</button>
      <p>
        ${join(finding.sentences.map(say))}
        ${finding.better && html`<button type="button" class="link" @click=${go("showBetter")}>${t("audit.show-better")}</button>`}
      </p>
    </li>`;
  };
  const summary = html`<p class="muted">${join(notes.map(say))}</p>`;
  return html`<div class="card findings ${findings.length > 0 ? "invalid" : "valid"}">
    <p class="verdict" role="status">${findings.length > 0 ? "✗" : "✓"} ${say(verdict)}</p>
    ${
      findings.length > 0
        ? html`<ul>${findings.map(item)}</ul>
            <details><summary>${t("audit.checked")}</summary>${summary}</details>`
        : summary
    }
  </div>`;
}

export function printedStep(auditing: Auditing): Content {
  const { player, run } = auditing;
  if (!player.timeline || !run) return nothing;
  const { words } = player.environment;
  const { steps, snapshot } = player.timeline;
  const { line, text } = auditing.lineOf(steps);
  const said = tellRecorded(snapshot, run.starts.includes(steps), words);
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
