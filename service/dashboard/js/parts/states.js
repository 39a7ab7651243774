// What a panel shows while it has nothing else: loading, empty or failed.

import { ApiError } from "../api.js";
import { fill, h } from "../dom.js";
import { capitalised, t } from "../language.js";

export const empty = (text, ...more) => h("div.empty", h("p", text), more);

export const problem = (error) => h("p.problem", { role: "alert" }, capitalised(error.message));

/**
 * A function that fills `element`. `fetchParts` resolves to a function that draws, which is called only
 * if no later load has begun. A failure is shown in place, with a way to try again.
 */
export function loaded(element, fetchParts) {
  let newest = 0;
  return async function load() {
    const turn = ++newest;
    element.ariaBusy = "true";
    if (!element.hasChildNodes()) fill(element, empty(t("Loading…")));
    try {
      const draw = await fetchParts();
      if (turn === newest) fill(element, draw());
    } catch (error) {
      if (turn !== newest || error.name === "AbortError") return;
      fill(
        element,
        h("div.empty", problem(error), h("button", { type: "button", onclick: load }, t("Try again"))),
      );
      if (!(error instanceof ApiError)) throw error;
    } finally {
      if (turn === newest) element.ariaBusy = null;
    }
  };
}
