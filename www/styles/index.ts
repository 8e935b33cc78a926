// One style sheet for all elements. It is adopted, because a content security policy may refuse <style>.

import audit from "./audit.css";
import base from "./base.css";
import board from "./board.css";
import check from "./check.css";
import marks from "./class.css";
import compare from "./compare.css";
import dialogs from "./dialogs.css";
import embed from "./embed.css";
import landscape from "./landscape.css";
import learn from "./learn.css";
import menus from "./menus.css";
import panels from "./panels.css";
import paper from "./paper.css";
import parts from "./parts.css";
import phone from "./phone.css";
import present from "./present.css";
import step from "./step.css";
import watch from "./watch.css";

/** Of two rules that weigh the same, the later one wins. */
const SHEETS = [
  base,
  parts,
  menus,
  dialogs,
  board,
  step,
  panels,
  landscape,
  watch,
  phone,
  compare,
  check,
  marks,
  audit,
  learn,
  embed,
  present,
  paper,
];

export const STYLES = new CSSStyleSheet();
STYLES.replaceSync(SHEETS.join(""));
