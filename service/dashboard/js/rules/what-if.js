// What a draft would have made of boards already graded.

import { send } from "../api.js";
import { daysAgo } from "../audit/filters.js";
import { fill, h } from "../dom.js";
import { number, percent } from "../format.js";
import { t } from "../language.js";
import { action, field, input, select } from "../parts/controls.js";
import { badge, changeTable } from "../parts/grades.js";
import { boardLink, card, figure } from "../parts/layout.js";
import { empty, loaded } from "../parts/states.js";

const MOVED_SHOWN = 24;
const PERIODS = [
  ["1", t("Last 24 hours")],
  ["7", t("Last 7 days")],
  ["30", t("Last 30 days")],
  ["", t("All boards")],
];

// It outlives the page, so that QA can look at a board that moved and come back.
let last = null;

function outcome({ result, grades }) {
  if (!result.boards) return empty(t("No board matches these filters."));
  const change = (before, after) => `${percent(before)} → ${percent(after)}`;
  const moved = ({ id, before, after }) =>
    h("li", boardLink(id, badge(before, grades), "→", badge(after, grades), h("code", id.slice(0, 8))));
  return [
    h(
      "dl.figures",
      figure(t("Boards that move"), number(result.moved), `/ ${number(result.boards)}`),
      figure(t("Whole-board yield"), change(result.yield_before, result.yield_after)),
      figure(t("Cut yield, estimated"), change(result.cut_yield_before, result.cut_yield_after)),
    ),
    result.truncated && h("p.aside", t("More boards match. These are the newest.")),
    changeTable(result.table, grades, t("As graded"), t("Draft")),
    result.moved > 0 && [
      h("h3", t("The newest boards that move")),
      h("ul.moved-boards", result.moved_boards.slice(0, MOVED_SHOWN).map(moved)),
    ],
  ];
}

export function whatIf(link, draftText) {
  const [period, batch, shown] = [select("days", PERIODS, "7"), input("batch"), h("div.panel")];
  const current = () => (last?.text === draftText() ? last : null);
  const draw = () =>
    current()
      ? outcome(last)
      : empty(t("See how this draft would have graded stored boards. No record is changed."));
  const run = loaded(shown, async () => {
    const text = draftText();
    const search = { since: period.value && daysAgo(link.status, period.value), batch: batch.value.trim() };
    const { grades } = await send("POST", "/rule-checks", { text });
    last = { text, grades, result: await send("POST", "/what-if", { text }, search) };
    return draw;
  });
  return {
    result: () => current()?.result,
    /** A result must never stand beside a text that it was not made from. */
    draftChanged: () => fill(shown, draw()),
    element: card(
      "what-if",
      t("What if"),
      h(
        "div.fields",
        field(t("Period"), period),
        field(t("Batch"), batch),
        action(t("Try the draft"), run, { kind: "primary" }),
      ),
      shown,
    ),
  };
}
