/** What every page does: it empties the outbox, switches settings in place, and lets a double tap count once. */
import { countDoubleTapsOnce } from "./double-tap.js";
import { pageOutbox } from "./outbox.js";
import { stored } from "./storage.js";

const SETTINGS = ["lang", "digits", "theme", "notation", "vowels", "you"];
const SAME_SUBMISSION = 1500;

/** The setting is in a cookie by now. Left in the address, it would be set again by going back. */
function forgetSwitch() {
  const address = new URL(location.href);
  if (!SETTINGS.some((name) => address.searchParams.has(name))) return;
  for (const name of SETTINGS) address.searchParams.delete(name);
  history.replaceState(history.state, "", address.href);
  stored("sessionStorage", "switched", Date.now());
}

addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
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
countDoubleTapsOnce();
pageOutbox().keepEmptying();
