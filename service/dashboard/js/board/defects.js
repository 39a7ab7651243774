// The list of a face's defects, and the details of the chosen one.

import { h } from "../dom.js";
import { mm, NONE, number, percent } from "../format.js";
import { t } from "../language.js";
import { kindColour, kindName, sideName } from "../names.js";
import { button } from "../parts/controls.js";
import { facts, row, swatch, table, tag } from "../parts/layout.js";
import { empty } from "../parts/states.js";
import { middle } from "./marks.js";

function correctionName({ correction, defect }) {
  if (!correction) return null;
  if (correction.type === "other_kind") return t("Was: {kind}", { kind: kindName(defect.kind) });
  return correction.type === "wrong" ? t("Not a defect") : t("Missed");
}

const name = (mark) => [swatch(kindColour(mark.kind)), kindName(mark.kind)];

export function defectTable(marks, choose, namesSides) {
  if (!marks.length) return empty(t("No defects were found."));
  const alongMm = (mark) => (mark.along_mm ? middle(mark.along_mm) : Number.MAX_VALUE);
  const rows = marks
    .toSorted((a, b) => alongMm(a) - alongMm(b))
    .map((mark) =>
      row(
        [
          [
            button(name(mark), () => choose(mark), { kind: "link" }),
            mark.correction && tag(correctionName(mark), "warn"),
          ],
          ...(namesSides ? [sideName(mark.face.side)] : []),
          mark.along_mm ? mm(alongMm(mark)) : NONE,
          mm(mark.defect?.size_mm, 1),
          percent(mark.score, 0),
        ],
        { "data-mark": mark.id },
      ),
    );
  return table(
    [t("Kind"), ...(namesSides ? [t("Side")] : []), t("From the head"), t("Size"), t("Score")],
    rows,
  );
}

export function defectDetails(mark, actions, close) {
  const { defect, correction } = mark;
  return h(
    "section.defect",
    { "aria-label": t("Chosen defect"), tabindex: -1 },
    h("header", h("h3", name(mark)), button("×", close, { kind: "quiet", "aria-label": t("Close") })),
    facts([
      [t("Side"), mark.face.faces_seen > 1 && sideName(mark.face.side)],
      [t("Size"), defect && mm(defect.size_mm, 1)],
      [t("Width"), defect && mm(defect.width_mm, 1)],
      [
        defect?.kind === "wane" ? t("Depth") : t("Across the grain"),
        defect?.reach_mm && mm(defect.reach_mm, 1),
      ],
      [t("Area"), defect && `${number(defect.area_mm2, 1)} mm²`],
      [t("From the head"), mark.along_mm && mm(middle(mark.along_mm))],
      [t("Score"), mark.score && percent(mark.score, 0)],
      [t("QA"), correction && `${correctionName(mark)} · ${correction.who}`],
      [t("Note"), correction?.note],
    ]),
    h("div.buttons", actions),
  );
}
