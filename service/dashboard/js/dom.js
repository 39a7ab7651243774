// All markup is built here. Strings only ever become text nodes, so users' text stays text.

const SVG = "http://www.w3.org/2000/svg";

/** `h("a.button", { href, onclick }, "Open")`. Attributes are optional; false and null are left out. */
export const h = (selector, ...rest) => build((tag) => document.createElement(tag), selector, rest);
export const svg = (selector, ...rest) => build((tag) => document.createElementNS(SVG, tag), selector, rest);

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = create(tag);
  if (classes.length) element.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    // The content security policy refuses a style attribute, but not single properties.
    else if (name === "style") Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return element;
}

/** A function that refills `element` only when its arguments change, which keeps focus and selection. */
export function redrawn(element, draw) {
  let last;
  return (...values) => {
    const key = JSON.stringify(values);
    if (key !== last) fill(element, draw(...values));
    last = key;
  };
}
