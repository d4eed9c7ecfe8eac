/** A double tap counts once, even where the first tap puts another button under the finger. */
import { stored } from "./storage.js";

const DOUBLE_TAP = 500;
const CONTROLS = "a, button";

/**
 * For a moment after a tap, a button that comes under the finger can't be pressed. The next page's too.
 * @param {{x: number, y: number, until: number}} tap
 * @param {Element | null} tapped
 */
function shield(tap, tapped) {
  const left = tap.until - Date.now();
  if (left <= 0 || left > DOUBLE_TAP) return;
  const control = document.elementFromPoint(tap.x, tap.y)?.closest(CONTROLS);
  if (control && (control !== tapped || control.id === "hint")) {
    control.classList.add("untouchable");
    setTimeout(() => control.classList.remove("untouchable"), left);
  }
  requestAnimationFrame(() => shield(tap, tapped));
}

export function countDoubleTapsOnce() {
  addEventListener("click", (event) => {
    // The keyboard's clicks have no place.
    if (!event.detail) return;
    const tap = { x: event.clientX, y: event.clientY, until: Date.now() + DOUBLE_TAP };
    stored("sessionStorage", "tap", tap);
    shield(tap, /** @type {Element} */ (event.target).closest(CONTROLS));
  });
  shield(stored("sessionStorage", "tap") ?? { until: 0 }, null);
}
