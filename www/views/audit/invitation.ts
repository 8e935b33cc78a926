// What the audit shows while it has no run: the line to add to a program, and runs to try it on.

import { html } from "lit/html.js";
import { button, type Content } from "../../ui/parts";
import type { Auditing } from "./auditing";
import examples from "./examples.json";

/** The line to add, in three languages. */
function prints(labels: string[]): Record<string, string> {
  const each = (print: (label: string) => string) => labels.map(print).join("");
  const space = (label: string) => (label === labels[0] ? "" : " ");
  return {
    Python: `print(${each((label) => `"${label}", ${label}, `)}"board", board)`,
    "C++": `cout${each((label) => ` << "${space(label)}${label} " << ${label}`)} << " board"; for (int c : board) cout << " " << c; cout << "\\n";`,
    Java: `System.out.println(${each((label) => `"${space(label)}${label} " + ${label} + `)}" board " + Arrays.toString(board));`,
  };
}

export function invitation(auditing: Auditing): Content {
  const { t, join } = auditing.host.words;
  const example = ({ algorithm, choice, lines }: (typeof examples)[number], index: number) =>
    button(t(`audit.example-${index + 1}`), () => {
      auditing.change({ algorithm, choice, move: undefined });
      auditing.type(lines.join("\n"));
    });
  const labels = auditing.mayHaveHeat ? ["step", "cost", "T"] : ["step", "cost"];
  const more = auditing.intent ? [t("audit.how-more")] : [t("audit.how-heat"), t("audit.how-more")];
  return html`<div class="card invitation">
    <p>${t("audit.how")}</p>
    <dl>${Object.entries(prints(labels)).map(([language, code]) => html`<dt class="caption">${language}</dt><dd><code>${code}</code></dd>`)}</dl>
    <p class="muted">${join(more)}</p>
    <div class="row"><p>${t("audit.examples")}</p>${examples.map(example)}</div>
  </div>`;
}
