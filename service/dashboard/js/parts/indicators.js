// Each indicator on a scale that the grades' limits divide.

import { h } from "../dom.js";
import { number } from "../format.js";
import { gradeColour, indicatorName } from "../names.js";
import { badge } from "./grades.js";

const HEADROOM = 1.3;

function gauge(key, value, limits, grades) {
  const [factor, unit] = key.endsWith("_ratio") ? [100, "%"] : [1, key.endsWith("_mm") ? " mm" : ""];
  const limitOf = (grade) => limits[grade]?.[key] ?? Infinity;
  const finite = grades.map(limitOf).filter(Number.isFinite);
  const full = Math.max(0, ...finite) * HEADROOM || value * 2 || 1;
  const place = (amount) => `${Math.min(1, amount / full) * 100}%`;
  const allowed = grades.find((grade) => value <= limitOf(grade));

  let reached = 0;
  const zones = grades.map((grade) => {
    const [from, to] = [reached, (reached = Math.max(reached, Math.min(limitOf(grade), full)))];
    return (
      to > from &&
      h("i", {
        class: grade === allowed && "reached",
        style: { width: place(to - from), background: gradeColour(grade, grades) },
      })
    );
  });
  const marks = [...new Set(finite)].map((limit) =>
    h("span", { style: { left: place(limit) } }, `${Number((limit * factor).toPrecision(6))}${unit}`),
  );
  // As many decimals as it takes to tell the value from a limit that it has passed.
  const differs = (digits) =>
    finite.every(
      (limit) => value <= limit || number(value * factor, digits) !== number(limit * factor, digits),
    );

  return h(
    "li",
    h("span.name", indicatorName(key)),
    h("b", number(value * factor, [1, 2, 3].find(differs) ?? 4) + unit),
    h(
      "div.scale",
      h("div.zones", zones),
      h("i.needle", { style: { left: place(value) } }),
      h("div.marks", marks),
    ),
    badge(allowed, grades),
  );
}

export const indicators = (board, grades) =>
  h(
    "ul.gauges",
    Object.entries(board.limits ? board.indicators : {}).map(([key, value]) =>
      gauge(key, value, board.limits, grades),
    ),
  );
