// What is outlined on a face: its defects with QA's corrections laid over them, what could not be read, and
// the faint knots of a borderline board.

import { parameter } from "../language.js";
import { FAINT_KNOT, UNREADABLE } from "../names.js";

export const middle = ([from, to]) => (from + to) / 2;

/** The machine's defects come first, in the record's order. A mark that QA drew has no `along_mm`. */
export function marksOf(face) {
  const { defects = [], corrections = [], unreadable = [], faint_knots = [] } = face;
  const found = defects.map((defect, index) => {
    const correction = corrections.find((each) => each.defect === index);
    const { along_mm, outline_px } = defect;
    const kind = correction?.kind ?? defect.kind;
    return {
      key: index,
      defect,
      score: defect.score,
      correction,
      kind,
      wrong: correction?.type === "wrong",
      along_mm,
      outline_px,
    };
  });
  const missed = corrections
    .filter((each) => each.type === "missed")
    .map((correction) => ({
      key: correction.id,
      correction,
      kind: correction.kind,
      outline_px: correction.outline_px,
    }));
  const patches = unreadable.map((patch, index) => ({ ...patch, key: `patch-${index}`, kind: UNREADABLE }));
  const marks = [...found, ...missed, ...patches, ...(face.borderline ? faint_knots.map(faintMark) : [])];
  return marks.map((mark) => ({ ...mark, face, id: `${face.id}/${mark.key}` }));
}

function faintMark({ score, along_mm, box_px: [left, top, right, bottom] }, index) {
  const outline_px = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return { key: `faint-${index}`, kind: FAINT_KNOT, score, along_mm, outline_px };
}

const least = (marks, measure) => marks.toSorted((a, b) => measure(a) - measure(b))[0];

/** The mark that one of the machine's reasons or notes is about, if it is among these. */
export function markBehind(reason, marks) {
  const [face, side, about, place] = ["face", "side", "about", "place"].map((key) => parameter(reason, key));
  if (face || !about) return undefined;
  const concerned = marks.filter((mark) => (!side || mark.face.side === side) && isAmong(mark, about));
  if (!place) return least(concerned, (mark) => -(mark.defect?.area_mm2 ?? 0));
  return least(concerned, (mark) => Math.abs(middle(mark.along_mm) - Number(place.replaceAll(",", ""))));
}

/** `kinds` is a group that a rule file can name, or kinds with spaces between them. */
function isAmong({ defect, correction, kind }, kinds) {
  if (!defect) return !correction && kind === kinds;
  if (kinds === "knots") return defect.kind.includes("knot");
  return kinds === "all" || kinds === "small" || kinds.split(" ").includes(defect.kind);
}

/** What decided the grade. */
export const decidingMark = ({ decided_by: cause, reasons }, marks) =>
  marks.find((mark) => mark.kind === UNREADABLE) ??
  marks.find(({ face, key }) => face.id === cause?.face_id && key === cause.defect) ??
  reasons.map((reason) => markBehind(reason, marks)).find(Boolean);
