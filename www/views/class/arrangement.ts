// How a class's files are made into rows: by student or by file, from which folders, and which files are read.

import { html, nothing } from "lit/html.js";
import { lookUp } from "../../core/entries";
import type { By, Roll } from "../../core/types";
import { type Option, select, textField } from "../../ui/fields";
import { type Content, fold, tabs } from "../../ui/parts";
import type { Marker } from "./classwork";

const BY: By[] = ["student", "file"];

export function byWhat(marker: Marker, roll: Roll): Content {
  return tabs(
    BY.map((by) => [marker.words.t(`class.by-${by}`), by === roll.by, () => marker.set("by", by)]),
    "switch",
  );
}

export function arrangement(marker: Marker, roll: Roll): Content {
  const { t, say } = marker.words;
  const level = lookUp(marker.options, "level")?.trim() ?? "";
  const only = lookUp(marker.options, "only") ?? "";
  const levels = roll.levels.map((name, index): Option => {
    return [`${index + 1}`, t("class.level-like", { level: index + 1, name })];
  });
  const isListed = level === "" || levels.some(([value]) => value === level);
  const options: Option[] = [
    ["", t("class.any-level")],
    ...levels,
    ...(isListed ? [] : [[level, level] as Option]),
  ];
  const commit = (text: string) => marker.set("only", text);
  const fields = html`<div class="fields">
    <label>${t("setting.level")} ${select(t("setting.level"), level, options, (level) => marker.set("level", level))}</label>
    <label>${t("setting.only")} ${textField({ name: "only", value: only, placeholder: "out*.txt", refusal: undefined, commit })}</label>
  </div>`;
  return html`${roll.by === "student" ? html`<p class="muted">${say(roll.layout)}</p>` : nothing}
    ${fold(t("class.arrange"), fields, level !== "" || only !== "")}`;
}
