/** What every page does: it empties the outbox, switches settings in place, and lets a double tap count once. */
import { pageOutbox } from "./outbox.js";
import { stored } from "./storage.js";

const SETTINGS = ["lang", "digits", "theme", "notation", "vowels", "you"];
const DOUBLE_TAP = 500;
const SAME_SUBMISSION = 1500;
const CONTROLS = "a, button";

/** The setting is in a cookie by now. Left in the address, it would be set again by going back. */
function forgetSwitch() {
  const address = new URL(location.href);
  if (!SETTINGS.some((name) => address.searchParams.has(name))) return;
  for (const name of SETTINGS) address.searchParams.delete(name);
  history.replaceState(history.state, "", address.href);
  stored("sessionStorage", "switched", Date.now());
}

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

addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  // The keyboard's clicks have no place.
  if (event.detail) {
    const tap = { x: event.clientX, y: event.clientY, until: Date.now() + DOUBLE_TAP };
    stored("sessionStorage", "tap", tap);
    shield(tap, target.closest(CONTROLS));
  }
  const link = /** @type {HTMLAnchorElement | null} */ (target.closest(".switch a"));
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  location.replace(link.href + location.hash);
});

/** @type {WeakMap<EventTarget, number>} */
const sentAt = new WeakMap();
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.getAttribute("method") !== "post") return;
  if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < SAME_SUBMISSION) event.preventDefault();
  else sentAt.set(form, event.timeStamp);
});

forgetSwitch();
const openedAt = Date.now();
addEventListener("pageshow", (event) => {
  if (event.persisted && stored("sessionStorage", "switched") > openedAt) location.reload();
});
shield(stored("sessionStorage", "tap") ?? { until: 0 }, null);
pageOutbox().keepEmptying();
