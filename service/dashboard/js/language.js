// English is written in the code. Chinese is looked up by the English, and falls back to it.

import { CHINESE } from "./words/chinese.js";
import { CHINESE_SENTENCES } from "./words/chinese-sentences.js";

const wanted =
  new URLSearchParams(location.search).get("lang") ?? localStorage.language ?? navigator.language;
export const chinese = wanted.toLowerCase().startsWith("zh");
export const locale = chinese ? "zh-Hans-CN" : "en-GB";

export function switchLanguage() {
  const address = new URL(location);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  localStorage.language = chinese ? "en" : "zh";
  location.reload();
}

/** The dashboard's own words: `t("Face {n}", { n: 2 })`. */
export function t(english, values = {}) {
  const text = (chinese && CHINESE[english]) || english;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

const sentences = CHINESE_SENTENCES.map(([english, translation]) => {
  const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const pattern = new RegExp(
    `^${english
      .split(/\{\*?\}/)
      .map(literal)
      .join("(.+?)")}$`,
    "s",
  );
  return { pattern, translation, nested: [...english.matchAll(/\{(\*?)\}/g)].map((slot) => slot[1] === "*") };
});

function translate(english) {
  for (const { pattern, translation, nested } of sentences) {
    const parts = pattern.exec(english)?.slice(1);
    if (parts)
      return translation.replace(/\{(\d)\}/g, (_, n) => (nested[n] ? translate(parts[n]) : parts[n]));
  }
  return english;
}

/** A sentence that the service wrote: a reason, an alarm or an error. */
export const say = (english) => (chinese ? translate(english) : english);

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
