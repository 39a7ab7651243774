// Grading an uploaded picture, on a service with no line.

import { SIDES } from "../board/sides.js";
import { h } from "../dom.js";
import { NONE } from "../format.js";
import { capitalised, t } from "../language.js";
import { sideName } from "../names.js";
import { field, input, select } from "../parts/controls.js";
import { askForPicture } from "../upload.js";

// Few users know their scale. It is still needed where pixels are not square, or an edge is out of sight.
const SIZES = {
  width_mm: { label: t("The board's width, mm"), example: "140" },
  mm_per_px: { label: t("Scale, mm per pixel"), example: "0.15" },
};

let lastId = ""; // offered again for the board's next side

function sideFields() {
  const sides = [["", NONE], ...SIDES.map((side) => [side, capitalised(sideName(side))])];
  return [
    h(
      "div.fields",
      field(t("Board id"), input("external_id", lastId)),
      field(t("Side"), select("side", sides)),
    ),
    h("label.switch", input("reversed", "true", { type: "checkbox" }), t("The tail comes first")),
    h("p.aside", t("Sides with the same id make one board. A narrow side's width is the board's thickness.")),
  ];
}

export function gradePicture() {
  const known = select(
    null,
    Object.entries(SIZES).map(([name, { label }]) => [name, label]),
    localStorage.knownSize,
  );
  const size = input(null, null, { required: true });
  function recall() {
    const name = known.value;
    Object.assign(size, { name, value: localStorage[name] ?? "", placeholder: SIZES[name].example });
  }
  known.onchange = recall;
  recall();
  askForPicture({
    title: t("Grade a picture"),
    body: [h("div.fields", field(t("Known size"), known), field(t("Value"), size)), sideFields()],
    confirm: t("Grade it"),
    path: "/inspections",
    stored(_, values) {
      Object.assign(localStorage, { knownSize: size.name, [size.name]: values[size.name] });
      lastId = values.side ? values.external_id : "";
    },
  });
}
