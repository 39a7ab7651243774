// Mouse, touch and keyboard, as pans, zooms and taps in screen pixels.

const TAP_PX = 5;
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5 };

/** `to` has `pan(dx, dy, glide)`, `zoom(factor, at, glide)`, `tap(at)` and `hover(at)`. */
export function gestures(element, to) {
  const down = new Map();
  let travelled = 0;
  const place = (event) => [event.offsetX, event.offsetY];
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    element.setPointerCapture(event.pointerId);
    travelled = down.size ? Infinity : 0;
    down.set(event.pointerId, place(event));
  });
  element.addEventListener("pointermove", (event) => {
    const [before, now] = [down.get(event.pointerId), place(event)];
    if (!before) return to.hover(now);
    down.set(event.pointerId, now);
    travelled += distance(before, now);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) to.zoom(distance(now, other) / (distance(before, other) || 1), other);
    else to.pan(now[0] - before[0], now[1] - before[1]);
  });
  element.addEventListener("pointerup", (event) => {
    if (down.delete(event.pointerId) && travelled < TAP_PX) to.tap(place(event));
  });
  element.addEventListener("pointercancel", (event) => down.delete(event.pointerId));

  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const { deltaX, deltaY } = event;
      if (event.shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) to.pan(-(deltaX || deltaY), 0, true);
      else to.zoom(2 ** (-deltaY / 250), place(event), true);
    },
    { passive: false },
  );

  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const stride = event.shiftKey ? 10 : element.clientHeight / 3;
    if (ARROWS[event.key]) to.pan(...ARROWS[event.key].map((sign) => sign * stride), true);
    else if (ZOOM_KEYS[event.key]) to.zoom(ZOOM_KEYS[event.key], null, true);
    else if (event.key === " ") to.tap(null);
    else return;
    event.preventDefault();
  });
}
