// What other models made of the board. One at a time can lay its outlines over the picture.

import { h } from "../dom.js";
import { dateTime, percent } from "../format.js";
import { t } from "../language.js";
import { badge, reasons } from "../parts/grades.js";
import { card, tag } from "../parts/layout.js";
import { hash } from "./record.js";

function agreement({ grade, disputes }, board) {
  if (disputes) return tag(t("Disputed"), "warn");
  if (grade === "ungraded") return null;
  return grade === board.grade ? tag(t("Agrees"), "good") : tag(t("Differs"));
}

/** Sets `state.opinion`: at first to one that disputes the grade. `view` is null without a picture. */
export function opinions(state, view) {
  const { board, grades } = state;
  state.opinion = board.opinions.findLast((each) => each.disputes);
  if (!board.opinions.length) return null;

  function lay(opinion, box) {
    for (const other of element.querySelectorAll("input")) other.checked &&= other === box;
    state.opinion = box.checked ? opinion : null;
    view.repaint();
  }
  const item = (opinion) =>
    h(
      "div.opinion",
      h(
        "header",
        badge(opinion.grade, grades),
        h("strong", opinion.model),
        opinion.min_score != null && h("span.aside", `${t("Score")} ≥ ${percent(opinion.min_score, 0)}`),
        agreement(opinion, board),
        h("span.aside", dateTime(opinion.at), " · ", hash(opinion.model_hash)),
        view &&
          h(
            "label.switch",
            h("input", {
              type: "checkbox",
              checked: opinion === state.opinion,
              onchange: ({ target }) => lay(opinion, target),
            }),
            t("Show its outlines ({n})", { n: opinion.defects.length }),
          ),
      ),
      reasons(opinion),
    );
  const element = card("opinions", t("Second opinions"), board.opinions.toReversed().map(item));
  return element;
}
