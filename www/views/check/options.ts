// The options for reading and marking.

import { html, nothing } from "lit/html.js";
import { lookUp } from "../../core/entries";
import { boardField } from "../../ui/board-field";
import { checkbox, fieldError, type Option, select, type TextField, textField } from "../../ui/fields";
import { button, type Content, fold, notice } from "../../ui/parts";
import type { Marking } from "./marking";

const FORMS = ["lines", "lab", "table", "picture"];
const BASES = ["0", "1"];

/** An error that belongs to no field, as a link's does. */
export function linkError(marking: Marking): Content {
  const { refusal, host } = marking;
  if (!refusal || refusal.field !== undefined) return nothing;
  return notice(
    host.words.say(refusal.message),
    button(host.words.t("check.without"), () => marking.setOptions(marking.options)),
  );
}

/** For so many texts that look like runs. */
export function takeLast(marking: Marking, count: number): Content {
  return button(marking.host.words.t("check.take-last", { count }), () => marking.set("answers", "last"));
}

/** The textbook's puzzle has one colour unless `white` says otherwise, and ours has two. */
function oneColour(marking: Marking): Content {
  const isUsual = marking.formulation === "textbook";
  const white = lookUp(marking.options, "white")?.toLowerCase();
  const isOn = white ? white === "none" : isUsual;
  const tick = (on: boolean) => {
    if (on === isUsual) marking.set("white", "");
    else marking.set("white", on ? "none" : "search");
  };
  return checkbox(marking.host.words.t("check.one-colour"), isOn, tick);
}

export function options(marking: Marking): Content {
  const { host, refusal } = marking;
  const { t } = host.words;
  const given = (name: string) => lookUp(marking.options, name) ?? "";
  const field = (name: string, placeholder?: string): TextField => {
    return {
      name,
      value: given(name),
      placeholder,
      refusal,
      commit: (text) => marking.set(name, text, true),
    };
  };
  const choice = (name: string, values: Option[]) => {
    const label = t(`setting.${name}`);
    const all: Option[] = [["", t("check.guess")], ...values];
    return html`<label>${label} ${select(label, given(name).toLowerCase(), all, (value) => marking.set(name, value))}</label>`;
  };
  const isTextbook = marking.formulation === "textbook";
  const forms = FORMS.map((form): Option => [form, t(`form.${form}`)]);
  const bases = BASES.map((base): Option => [base, base]);
  const more = html`${checkbox(t("check.textbook"), isTextbook, (on) => marking.set("formulation", on ? "textbook" : ""))}
    ${checkbox(t("check.only-last"), marking.onlyLast, (on) => marking.set("answers", on ? "last" : ""))}
    <div class="fields">${choice("form", forms)} ${choice("base", bases)}</div>
    <div class="settings">
      <label class="stacked">${t("setting.blocked")} ${textField(field("blocked", "1:2,3:4"))}</label>
      ${boardField(field("board"), (files) => marking.openBoard(files), host)}
    </div>
    ${fieldError(["blocked", "board"], refusal, host.words)}`;
  return html`<div class="row demands">
      <label>${t("check.size")} ${textField(field("n", t("check.any-size")))}</label>
      ${oneColour(marking)}
    </div>
    ${fieldError(["n"], refusal, host.words)} ${fold(t("check.options"), more)}`;
}
