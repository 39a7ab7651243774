// The boards of a search, a page at a time.

import { boardPath, get, queryString } from "../api.js";
import { h } from "../dom.js";
import { dateTime, NONE, percent, size } from "../format.js";
import { t } from "../language.js";
import { gradeName, reviewName } from "../names.js";
import { action } from "../parts/controls.js";
import { badge } from "../parts/grades.js";
import { row, table, tag } from "../parts/layout.js";
import { empty } from "../parts/states.js";

const PAGE = 50;

function standing(board) {
  if (board.review === "disputed")
    return tag(t("Second opinion: {grade}", { grade: gradeName(board.second_grade) }), "warn");
  if (board.review) return tag(reviewName(board.review), "warn");
  if (board.overridden) return tag(t("Was: {kind}", { kind: gradeName(board.machine_grade) }));
  return board.qa_verdict && tag(t("Confirmed"), "good");
}

export async function boardList(search, grades, signal) {
  const fetchPage = (cursor) => get("/boards", { ...search, cursor, limit: PAGE }, signal);
  const queue = search.review ? queryString(search) : "";
  const boardRow = (board) =>
    row([
      h("a", { href: `#${boardPath(board.id)}${queue}` }, dateTime(board.inspected_at)),
      badge(board.grade, grades),
      h("span.clipped", board.external_id ?? NONE),
      h("span.clipped", board.batch ?? NONE),
      size(board),
      percent(board.indicators.knot_ratio),
      standing(board),
    ]);

  let page = await fetchPage();
  return () => {
    if (!page.items.length)
      return empty(
        search.review ? t("Nothing is waiting for review.") : t("No board matches these filters."),
      );
    const headings = [
      t("Inspected"),
      t("Grade"),
      t("Board id"),
      t("Batch"),
      t("Size"),
      t("Knot ratio"),
      t("Review"),
    ];
    const element = table(headings, page.items.map(boardRow));
    const more = action(
      t("Show more"),
      async () => {
        page = await fetchPage(page.next_cursor);
        const rows = page.items.map(boardRow);
        element.querySelector("tbody").append(...rows);
        rows[0]?.querySelector("a").focus();
        more.hidden = !page.next_cursor;
      },
      { hidden: !page.next_cursor },
    );
    return [element, more];
  };
}
