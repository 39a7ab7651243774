// The search form. Its conditions have the API's names, and live in the address.

import { get } from "../api.js";
import { fill, h } from "../dom.js";
import { t } from "../language.js";
import { gradeName, kindName, pithName } from "../names.js";
import { action, button, field, input, select } from "../parts/controls.js";

const FLAGS = ["overridden", "borderline", "sampled", "reviewed"];
const TIMES = ["since", "until"];
const KEYS = [...TIMES, "grade", "kind", "batch", "line", "external_id", "pith", ...FLAGS, "review"];

export const searchIn = (query) =>
  Object.fromEntries(KEYS.filter((key) => query[key]).map((key) => [key, query[key]]));

export const daysAgo = (status, days) => new Date(new Date(status.now) - days * 86_400_000).toISOString();

/** The address holds UTC, so that a link means the same everywhere; the form shows the browser's time. */
function toLocal(moment) {
  const time = new Date(/Z$|[+-]\d\d:?\d\d$|^[\d-]+$/.test(moment) ? moment : `${moment}Z`);
  return Number.isNaN(+time)
    ? ""
    : new Date(time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** `apply(changes)` is called with the conditions that the user changed. */
export function filterForm(search, link, apply) {
  const { rules, kinds } = link.status;
  function choice(label, name, options) {
    const unlisted = search[name] && !options.some(([value]) => value === search[name]);
    return field(
      label,
      select(name, [["", t("Any")], ...options, ...(unlisted ? [[search[name], search[name]]] : [])]),
    );
  }
  const yesOrNo = (label, name) =>
    choice(label, name, [
      ["true", t("Yes")],
      ["false", t("No")],
    ]);
  const time = (label, name) =>
    field(label, input(name, null, { type: "datetime-local", max: "9000-01-01T00:00" }));
  const batches = h("datalist", { id: "batches" });
  get("/batches").then(
    (started) =>
      fill(
        batches,
        [...new Set(started.map(({ name }) => name))].map((value) => h("option", { value })),
      ),
    () => {}, // they are only suggestions
  );

  function set(changes) {
    for (const [name, value] of Object.entries(changes)) {
      if (form.elements[name]) form.elements[name].value = TIMES.includes(name) ? toLocal(value) : value;
    }
  }
  function preset(changes) {
    set(changes);
    apply(changes);
  }
  function onchange({ target: { name, value } }) {
    apply({ [name]: value && TIMES.includes(name) ? new Date(value).toISOString() : value.trim() });
  }
  const lastDays = (label, days) =>
    button(label, () => preset({ since: daysAgo(link.status, days), until: "" }));

  const form = h(
    "form.card.filters",
    { role: "search", onchange, onsubmit: (event) => event.preventDefault() },
    h(
      "div.fields",
      time(t("From"), "since"),
      time(t("Before"), "until"),
      choice(
        t("Grade"),
        "grade",
        [...rules.grades, "ungraded"].map((grade) => [grade, gradeName(grade)]),
      ),
      choice(
        t("Defect"),
        "kind",
        kinds.map((kind) => [kind, kindName(kind)]),
      ),
      choice(
        t("Pith"),
        "pith",
        ["found", "not_found", "unseen"].map((seen) => [seen, pithName(seen)]),
      ),
      field(t("Batch"), input("batch", null, { list: "batches" })),
      field(t("Line"), input("line")),
      field(t("Board id"), input("external_id")),
      yesOrNo(t("Borderline"), "borderline"),
      yesOrNo(t("Overridden"), "overridden"),
      yesOrNo(t("Judged by QA"), "reviewed"),
      yesOrNo(t("In the sample"), "sampled"),
    ),
    h(
      "div.buttons",
      action(t("This shift"), async () => {
        const { since, until } = await get("/summary/shift");
        preset({ since, until });
      }),
      lastDays(t("Last 24 hours"), 1),
      lastDays(t("Last 7 days"), 7),
      lastDays(t("Last 30 days"), 30),
      button(t("Clear the filters"), () => preset(Object.fromEntries(KEYS.map((key) => [key, ""]))), {
        kind: "quiet",
      }),
    ),
    batches,
  );
  set(search);
  return form;
}
