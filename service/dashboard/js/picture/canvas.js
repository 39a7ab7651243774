import { h } from "../dom.js";

/** A canvas that fills its box at the screen's own resolution. `paint(context, width, height)` draws it. */
export function canvas(attributes, paint, signal) {
  const element = h("canvas", attributes);
  const context = element.getContext("2d");
  let asked = false;

  function paintNow() {
    asked = false;
    const { clientWidth: width, clientHeight: height } = element;
    if (!width || !height || signal.aborted) return;
    const pixels = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (element.width !== pixels[0] || element.height !== pixels[1]) [element.width, element.height] = pixels;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    paint(context, width, height);
  }

  const resizes = new ResizeObserver(paintNow);
  resizes.observe(element);
  signal.addEventListener("abort", () => resizes.disconnect());
  return {
    element,
    repaint() {
      if (!asked) requestAnimationFrame(paintNow);
      asked = true;
    },
  };
}

/** Text and bands on a canvas grow with the page's own text. */
export const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);

export const font = (sizeRem, weight = 500) =>
  `${weight} ${sizeRem * rem()}px ${getComputedStyle(document.body).fontFamily}`;
