// The trend of grades and yield, and the defect Pareto chart.

import { get } from "../api.js";
import { h, svg } from "../dom.js";
import { dateTime, day, hourMinute, number, percent, roundStep } from "../format.js";
import { t } from "../language.js";
import { colour, gradeColour, gradeName, inGradeOrder, kindColour, kindName } from "../names.js";
import { row, swatch, table } from "../parts/layout.js";
import { empty } from "../parts/states.js";

const [MINUTE_S, HOUR_S, DAY_S] = [60, 3600, 86_400];
const STEPS_S = [
  MINUTE_S,
  5 * MINUTE_S,
  15 * MINUTE_S,
  HOUR_S,
  4 * HOUR_S,
  DAY_S,
  7 * DAY_S,
  28 * DAY_S,
  364 * DAY_S,
];
const [FEWEST_BARS, MOST_BARS, TIME_LABELS] = [8, 48, 6];
const PLOT = { left: 44, top: 10, width: 610, height: 170 };

export async function trend(search, summary, grades, signal) {
  if (!summary.boards) return () => empty(t("No board matches these filters."));
  const spanS = (new Date(summary.last_at) - new Date(summary.first_at)) / 1000;
  const stepS = STEPS_S.find((step) => spanS / step < MOST_BARS) ?? STEPS_S.at(-1);
  // Steps count from `since`, so a day's bar starts at the mill's midnight.
  const since = search.since ?? new Date(new Date(summary.first_at).setHours(0, 0, 0, 0)).toISOString();
  const points = await get("/trend", { ...search, since, step_s: stepS }, signal);
  return () =>
    trendChart(
      points,
      stepS,
      inGradeOrder(
        points.flatMap((point) => Object.keys(point.grades)),
        grades,
      ),
      grades,
    );
}

function trendChart(points, stepS, shown, grades) {
  if (!points.length) return empty(t("No board matches these filters."));
  const start = Date.parse(points[0].start);
  const slotOf = (point) => Math.round((Date.parse(point.start) - start) / 1000 / stepS);
  const slots = Math.max(FEWEST_BARS, slotOf(points.at(-1)) + 1);
  const tallest = Math.max(...points.map((point) => point.boards));
  const unit = Math.ceil(roundStep(tallest / 40));
  const most = 4 * unit * Math.ceil(tallest / 4 / unit); // so that four grid lines fall on round numbers
  const x = (slot) => PLOT.left + (slot * PLOT.width) / slots;
  const y = (share) => PLOT.top + (1 - share) * PLOT.height;

  function bar(point) {
    let below = 0;
    const parts = shown
      .filter((grade) => point.grades[grade])
      .map((grade) => [grade, point.grades[grade].boards]);
    const told = [dateTime(point.start), ...parts.map(([grade, n]) => `${gradeName(grade)}: ${number(n)}`)];
    return svg(
      "g",
      svg("title", [...told, `${t("Whole-board yield")}: ${percent(point.whole_board_yield)}`].join("\n")),
      parts.map(([grade, boards]) =>
        svg("rect", {
          x: x(slotOf(point) + 0.12),
          y: y((below += boards) / most),
          width: (0.76 * PLOT.width) / slots,
          height: (boards / most) * PLOT.height,
          fill: gradeColour(grade, grades),
        }),
      ),
    );
  }
  const gridLine = (share) => [
    svg("line", { x1: x(0), x2: x(slots), y1: y(share), y2: y(share) }),
    svg("text", { x: x(0) - 8, y: y(share) + 4, "text-anchor": "end" }, number(share * most)),
    svg("text", { x: x(slots) + 8, y: y(share) + 4 }, percent(share, 0)),
  ];
  function timeLabel(_, slot) {
    const moment = start + slot * stepS * 1000;
    const parts = [slots * stepS > DAY_S && day(moment), stepS < DAY_S && hourMinute(moment)];
    return (
      slot % Math.ceil(slots / TIME_LABELS) === 0 &&
      svg(
        "text",
        { x: x(slot + 0.5), y: y(0) + 18, "text-anchor": "middle" },
        parts.filter(Boolean).join(" "),
      )
    );
  }
  const yields = points
    .filter((point) => point.whole_board_yield != null)
    .map((point) => [x(slotOf(point) + 0.5), y(point.whole_board_yield)]);

  return [
    svg(
      "svg.chart",
      { viewBox: "0 0 700 204", role: "img", "aria-label": t("Boards by grade, and yield, over time") },
      [0, 0.25, 0.5, 0.75, 1].map(gridLine),
      points.map(bar),
      svg("polyline", { points: yields.join(" ") }),
      yields.map(([cx, cy]) => svg("circle", { cx, cy, r: 3 })),
      Array.from({ length: slots }, timeLabel),
    ),
    h(
      "div.key",
      shown.map((grade) => h("span", swatch(gradeColour(grade, grades)), gradeName(grade))),
      h("span", swatch(colour("text")), t("Whole-board yield")),
    ),
  ];
}

export function pareto(totals) {
  if (!totals.length) return empty(t("No defects were found."));
  const all = totals.reduce((sum, { defects }) => sum + defects, 0);
  let running = 0;
  // Each bar starts where the one above ends, so their ends trace the cumulative curve.
  const rows = totals.map(({ kind, defects, boards, rejected_boards }) => {
    const style = {
      "margin-left": `${(100 * running) / all}%`,
      width: `${(100 * defects) / all}%`,
      background: kindColour(kind),
    };
    running += defects;
    return row([
      kindName(kind),
      h("div.bar", h("i", { style })),
      number(defects),
      percent(running / all, 0),
      number(boards),
      number(rejected_boards),
    ]);
  });
  return table([t("Kind"), t("Share"), t("Defects"), t("Cumulative"), t("Boards"), t("Rejected")], rows);
}
