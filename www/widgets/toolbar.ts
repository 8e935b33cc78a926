// The toolbar: a sentence that says what is being solved and how, its chips, and the puzzle's rule.

import { nothing } from "lit/html.js";
import type { Field } from "../core/types";
import type { Words } from "../core/words";
import { canShowCosts, fieldOf } from "../player/abilities";
import { PUZZLES, type Puzzle, puzzleOf, unusualFields } from "../player/puzzle";
import { type Option, offered } from "../ui/fields";
import { type Content, chip as chipOf } from "../ui/parts";
import { inSentence, phraseSelect } from "../ui/phrases";
import { size } from "./knobs";
import type { RunWith } from "./widget";

/** A longer list of columns is not written out in a chip. */
const MOST_LISTED = 8;

function puzzle({ plan, settings, environment: { words } }: RunWith<"settings">): Content {
  const options = Object.keys(PUZZLES).map(
    (name): Option => [name, words.t(`puzzle.${name}`, { n: plan.n })],
  );
  const choose = (name: string) => settings.choosePuzzle(name as Puzzle);
  return phraseSelect(words.t("setting.formulation"), puzzleOf(plan), options, choose);
}

function algorithm({ plan, settings, environment: { words } }: RunWith<"settings">): Content {
  const choices = fieldOf(plan, "algorithm")?.choices ?? [];
  const options = choices.map((offer) =>
    offered(offer, words.t(`algorithm.${offer.name}`).toLowerCase(), words),
  );
  const choose = (name: string) => settings.change("algorithm", name);
  return phraseSelect(words.t("setting.algorithm"), plan.algorithm.name, options, choose);
}

export function sentence(player: RunWith<"settings">): Content {
  const fields = { n: size(player), puzzle: puzzle(player), algorithm: algorithm(player) };
  return inSentence("toolbar", fields, player.environment.words);
}

function chipText({ name, value, given = "" }: Field, { t, find, number }: Words): string {
  const setting = t(`setting.${name}`);
  if (value.kind === "choice")
    return (
      find(`chip.${name}.${value.name}`) ?? t("chip.choice", { setting, value: t(`choice.${value.name}`) })
    );
  if (value.kind === "list") {
    const count = given.split(",").length;
    return name === "start" && count <= MOST_LISTED
      ? t("chip", { setting, value: given })
      : t(`chip.${name}`, { count });
  }
  const isWhole = value.kind === "number" && Number.isInteger(value.number);
  return t("chip", { setting, value: isWhole ? number(value.number) : given });
}

/** All else that makes this run, or its picture, differ from the usual one. */
export function chips(player: RunWith<"settings" | "sight" | "standing" | "setCrowd">): Content {
  const { plan, catalogue, settings, sight, standing, environment } = player;
  const { t } = environment.words;
  const chip = (name: string, text: string, putBack: () => void) =>
    chipOf(name, text, t("chip.remove", { text }), putBack);
  const ofField = (field: Field) =>
    chip(field.name, chipText(field, environment.words), () => settings.change(field.name, undefined));
  const showsCosts = sight.display.costs && canShowCosts(plan, catalogue);
  return [
    unusualFields(plan).map(ofField),
    standing.crowd > 0
      ? chip("crowd", t("crowd.of", { count: standing.crowd }), () => player.setCrowd(0))
      : nothing,
    showsCosts ? chip("costs", t("costs"), () => sight.set({ costs: false })) : nothing,
  ];
}

export function rule({ plan, environment: { words } }: RunWith): string {
  const { symmetry, white, formulation } = plan;
  if (white === "none") return words.t(formulation === "textbook" ? "rule.textbook" : "rule.one");
  return words.join([words.t("rule.each"), words.t(`rule.${white === "search" ? white : symmetry}`)]);
}
