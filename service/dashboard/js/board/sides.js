// A board's sides, which are shown together. Each has a record of its own.

import { boardPath, get } from "../api.js";

export const SIDES = ["top", "left", "bottom", "right"]; // once round the board

/** The records that count for this one's board. Faces with no side share no axes, so each is shown alone. */
export function fetchSides(board, signal, alone = false) {
  const current = board.faces.filter((face) => !face.superseded);
  if (alone || !current.every((face) => face.side)) return Promise.resolve([board]);
  return Promise.all(
    current
      .toSorted((a, b) => SIDES.indexOf(a.side) - SIDES.indexOf(b.side))
      .map(({ id }) => (id === board.id ? board : get(boardPath(id), {}, signal))),
  );
}

/** The side that decided the grade, or else the one with the worst knot window. */
export function decidingSide(sides) {
  const knots = (side) => side.indicators?.knot_ratio ?? -1;
  return (
    sides.find(({ id, decided_by }) => id === decided_by?.face_id) ??
    sides.toSorted((a, b) => knots(b) - knots(a))[0]
  );
}

/** A board's length, width and thickness, where a narrow side's record has the thickness as its width. */
export const boardSize = (sides) =>
  sides.find(({ side, length_mm }) => length_mm && !["left", "right"].includes(side)) ?? {};
