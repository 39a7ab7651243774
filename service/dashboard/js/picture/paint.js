// The layers of a board's picture. The live page, the viewer and its overview all paint with these.

import { mm, number, roundStep } from "../format.js";
import { capitalised, t } from "../language.js";
import { colour, FAINT_KNOT, gradeColour, gradeName, kindColour, sideName, UNREADABLE } from "../names.js";
import { font, rem } from "./canvas.js";

const SHARP_FROM = 3; // screen pixels for each of the picture's, from which they are shown as squares
const HATCH_PX = 14;

export const rulerHeight = () => 1.5 * rem();
export const bandHeight = () => 1.7 * rem();

/** `boxPx` is the part of the full-size picture that the bitmap shows. */
export function paintBitmap(
  context,
  view,
  bitmap,
  [left, top, right, bottom] = [0, 0, ...view.frame.imagePx],
) {
  const { a, b, c, d, e, f } = view.matrix;
  context.save();
  context.transform(a, b, c, d, e, f);
  context.imageSmoothingEnabled =
    bitmap.width < right - left || view.zoom * view.frame.coarsestMm < SHARP_FROM;
  context.drawImage(bitmap, left, top, right - left, bottom - top);
  context.restore();
}

/** A dark line under the coloured one keeps it visible on pale wood and on dark knots alike. */
export function stroke(context, path, style, width = 2, dash = []) {
  context.lineJoin = "round";
  context.setLineDash(dash);
  for (const [lineStyle, lineWidth] of [
    ["#000a", width + 1.5],
    [style, width],
  ]) {
    Object.assign(context, { strokeStyle: lineStyle, lineWidth });
    context.stroke(path);
  }
  context.setLineDash([]);
}

function hatch(context, { width, height }, path, style) {
  const lines = new Path2D();
  for (let x = 0; x < width + height; x += HATCH_PX) {
    lines.moveTo(x, 0);
    lines.lineTo(x - height, height);
  }
  context.save();
  context.clip(path);
  stroke(context, lines, style, 1.5);
  context.restore();
}

/** `marks` have a `kind` and an `outline_px`; QA's are dashed, and those it struck out are grey. */
export function paintOutlines(context, view, marks, width = 2) {
  for (const mark of marks) {
    const style = mark.wrong ? colour("muted") : kindColour(mark.kind);
    const path = view.path(mark.outline_px);
    if (mark.kind === UNREADABLE) hatch(context, view, path, style);
    if (mark.kind === FAINT_KNOT) stroke(context, path, style, 1, [3, 3]);
    else stroke(context, path, style, width, mark.correction ? [6, 4] : []);
  }
}

export function paintKnotWindow(context, view, board) {
  if (board.knot_window) stroke(context, view.path(board.knot_window.outline_px), "#fff", 2.5, [9, 6]);
}

/** Each side's name, at its top left corner, where there are several. */
export function paintSideNames(context, view) {
  const { frames } = view.frame;
  Object.assign(context, { font: font(0.85, 650), textAlign: "left", textBaseline: "top" });
  for (const { face, topMm, widthMm } of frames[0].face.faces_seen > 1 ? frames : []) {
    const [name, height] = [capitalised(sideName(face.side) ?? ""), 1.1 * rem()];
    if (!name || view.y(topMm + widthMm) < 0) continue;
    const top = Math.max(view.y(topMm), Math.min(0, view.y(topMm + widthMm) - height));
    context.fillStyle = "#000b";
    context.fillRect(0, top, context.measureText(name).width + 8, height);
    context.fillStyle = "#fff";
    context.fillText(name, 4, top + 0.15 * rem());
  }
}

/** The stretches between head and tail that the plan does not keep. */
function waste(board) {
  const ends = [0, ...board.cut_plan.flatMap((piece) => [piece.start_mm, piece.end_mm]), board.length_mm];
  return ends.flatMap((start, index) => (index % 2 ? [] : [[start, ends[index + 1]]]));
}

/** The plan as a labelled band at `top`, and its waste shaded on the picture above that. */
export function paintCutPlan(context, view, board, grades, top) {
  if (!board.cut_plan.length) return;
  const height = bandHeight();
  Object.assign(context, { font: font(1, 650), textAlign: "center", textBaseline: "middle" });

  function block(start, end, style, ink, labels) {
    const left = Math.max(0, view.x(view.frame.headMm + start));
    const width = Math.min(view.width, view.x(view.frame.headMm + end)) - left;
    if (width <= 0) return null;
    context.fillStyle = style;
    context.fillRect(left, top, width, height);
    context.fillStyle = ink;
    const label = labels.find((text) => context.measureText(text).width < width - 8);
    context.fillText(label ?? "", left + width / 2, top + height / 2 + 1);
    return [left, width];
  }

  for (const { start_mm, end_mm, grade, product } of board.cut_plan) {
    const [name, length] = [
      product ?? t("Grade {grade}", { grade: gradeName(grade) }),
      mm(end_mm - start_mm),
    ];
    block(start_mm, end_mm, gradeColour(grade, grades), colour("ink"), [`${name} · ${length}`, name, grade]);
  }
  for (const [start, end] of waste(board)) {
    const span = block(start, end, colour("waste"), colour("text"), [t("Waste"), "×"]);
    context.fillStyle = "#40000855";
    if (span) context.fillRect(span[0], 0, span[1], top);
  }
}

/** Millimetres from the board's head. */
export function paintRuler(context, view, top) {
  const { headMm, lengthMm } = view.frame;
  const step = roundStep((6 * rem()) / view.zoom);
  const tick = step / (String(step).includes("2") ? 4 : 5);
  const [from, , to] = view.boxMm;
  Object.assign(context, {
    font: font(0.8),
    textAlign: "left",
    textBaseline: "bottom",
    fillStyle: colour("muted"),
  });
  for (
    let n = Math.max(0, Math.ceil((from - headMm) / tick));
    n * tick + headMm <= Math.min(to, lengthMm);
    n++
  ) {
    const x = Math.round(view.x(headMm + n * tick));
    const labelled = n % Math.round(step / tick) === 0;
    context.fillRect(x, top, 1, labelled ? rulerHeight() * 0.8 : rulerHeight() * 0.2);
    const label = n ? number(n * tick, step < 1 ? 1 : 0) : "0 mm";
    const fits = x + 4 + context.measureText(label).width < view.width;
    if (labelled && fits) context.fillText(label, x + 4, top + rulerHeight() - 2);
  }
}
