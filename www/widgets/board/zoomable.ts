// A player's board, as something to zoom and pan.

import type { Zoomable } from "../../ui/zoom";
import type { RunWith } from "../widget";

export function zoomable(player: RunWith<"sight">): Zoomable {
  const { environment, sight } = player;
  return {
    environment,
    get camera() {
      return sight.camera;
    },
    look: (move) => sight.look(move),
    nearestQueen: (x, y, rows) => player.timeline?.run.nearest(sight.camera.view, x, y, rows),
  };
}
