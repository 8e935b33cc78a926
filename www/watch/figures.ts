// Saves the board as it stands, or the chart, for print.

import type { TemplateResult } from "lit/html.js";
import { menu } from "../ui/parts";
import type { Watch } from "./watch";

/** The PNG's side, in pixels. Its lines are as thick as those of a board half the size. */
const SIDE = 1600;

export function exportMenu(watch: Watch): TemplateResult {
  const { host, board, player, figures } = watch;
  const { t } = host.words;
  const name = `queens-${player?.n}-step-${player?.steps}`;
  const vector = (ending: string, type: string) => () =>
    player &&
    host.attempt(() =>
      figures.save(`${name}.${ending}`, player.search.figure(ending === "tex", board.costs), type),
    );
  const picture = () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    const context = canvas.getContext("2d");
    if (!player || !context) return;
    const easel = new player.engine.Easel(context, "print", SIDE, 2);
    easel.frame(board.camera.x, board.camera.y, board.camera.span);
    easel.style(board.costs, 0);
    player.search.paint(easel);
    context.lineWidth = 6;
    context.strokeStyle = "#000";
    context.strokeRect(0, 0, SIDE, SIDE);
    figures.savePicture(`${name}.png`, canvas);
  };
  const chart = async () =>
    player && figures.savePicture(`${name}-chart.png`, await watch.chart.picture(player));
  return menu(t("export"), [
    [t("export.svg"), vector("svg", "image/svg+xml")],
    [t("export.png"), picture],
    [t("export.tikz"), vector("tex", "text/plain")],
    ...(player && watch.chart.title(player) ? [[t("export.chart"), chart] satisfies [string, unknown]] : []),
  ]);
}
