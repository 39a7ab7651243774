// What the API's names are called on screen, and their colours. A mill's own names are shown as they are.

import { capitalised, names, t } from "./language.js";

const naming = (table) => (key) => (Object.hasOwn(table, key) ? table[key] : key);

// Drawn and listed like kinds of defect, though they are none.
export const UNREADABLE = "unreadable";
export const FAINT_KNOT = "faint_knot";

/** The model's kinds, and those that are found beside any model. */
export const kindsOf = (status) => [...new Set([...status.kinds, "wane", "decay"])];

export const kindName = naming(names.kinds);
export const gradeName = naming(names.grades);
export const reviewName = naming(names.reviews);
export const sideName = naming({
  top: t("top"),
  bottom: t("bottom"),
  left: t("left side"),
  right: t("right side"),
});
export const endName = naming(names.ends);
export const pithName = naming(names.pith);
export const roleName = naming({
  controller: t("Controller"),
  operator: t("Operator"),
  qa: t("QA"),
  admin: t("Admin"),
});

export function indicatorName(key) {
  const kind = key.match(/^(.+)_length_mm$/)?.[1];
  if (kind) return t("{kind} length", { kind: kindName(kind) });
  // A rule file's own limit is its name and its unit.
  return Object.hasOwn(names.indicators, key)
    ? names.indicators[key]
    : capitalised(key.replace(/_(ratio|mm)$/, "").replaceAll("_", " "));
}

const RANK_COLOURS = 5;
const style = getComputedStyle(document.documentElement);

/** A colour of css/base.css, as a canvas needs it. */
export const colour = (name) => style.getPropertyValue(`--${name}`);
export const kindColour = (kind) => colour(Object.hasOwn(names.kinds, kind) ? kind : "other_kind");

/** A grade's colour follows its place among `grades`, best first, since a rule set names its own. */
export function gradeColour(grade, grades) {
  if (grade === "reject" || grade === "ungraded") return colour(grade);
  const rank = grades.indexOf(grade);
  return colour(rank < 0 ? "other_grade" : `rank-${rank % RANK_COLOURS}`);
}

/** The grades of the rule set that graded a board, best first; `otherwise` where its record has none. */
export function gradesOf(board, otherwise) {
  const limits = board.limits ?? {};
  const grades = Object.keys(limits);
  if (!grades.length) return otherwise;
  // JavaScript sorts keys such as "2" ahead of the others, so such names are put in order by their limits.
  if (grades.some((name) => /^\d+$/.test(name))) {
    const slack = (a, b) =>
      Object.keys(board.indicators).map((key) => (limits[a][key] ?? 1e9) - (limits[b][key] ?? 1e9));
    grades.sort((a, b) => slack(a, b).reduce((sum, each) => sum + Math.sign(each), 0));
  }
  return [...grades, "reject"];
}

/** The grades in `found`, in the order of `grades`; then those of other rule sets, reject and ungraded. */
export function inGradeOrder(found, grades) {
  const rank = (grade) => ({ reject: 1001, ungraded: 1002 })[grade] ?? (grades.indexOf(grade) + 1 || 1000);
  return [...new Set(found)].sort((a, b) => rank(a) - rank(b));
}
