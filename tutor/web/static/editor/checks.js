/** Has the engine check each step, the open one first, and shows what it says beside the fields. */
import { all, byId, data, pause } from "./page.js";
import { draft } from "./draft.js";
import { call, GIVE_UP } from "./server.js";

const AFTER_TYPING = 350;

/** @type {Map<string, import("./page.js").Reply>} By the step as JSON. */
const results = new Map();
/** @type {(() => void)[]} */
const watchers = [];
/** @type {Promise<void> | null} */
let running = null;

/** @type {(step: import("./draft.js").Data) => import("./page.js").Reply | undefined} */
export const resultOf = (step) => results.get(JSON.stringify(step));

/** @type {(step: import("./draft.js").Data) => "checking" | "sound" | "faulty"} */
export const stateOf = (step) => (!resultOf(step) ? "checking" : resultOf(step).problems.length ? "faulty" : "sound");

/** @type {(watcher: () => void) => void} */
export const watchResults = (watcher) => watchers.push(watcher);

/** @returns {Promise<void>} Settles when every step has its result. */
export const checkAll = () => (running ??= run());

async function run() {
  await pause(AFTER_TYPING);
  for (let step; (step = [draft.step, ...draft.lesson.steps].find((each) => each && !resultOf(each))); ) {
    const key = JSON.stringify(step);
    const reply = await call(data.inspect, { step: JSON.parse(key) }, (message) => whileWaiting(key, message));
    if (!reply) continue;
    results.set(key, reply.error ? { problems: [{ path: [], message: reply.message }], isRefusal: true } : reply);
    for (const watcher of watchers) watcher();
    if (draft.step && !resultOf(draft.step)) await pause(AFTER_TYPING);
  }
  running = null;
}

/** @type {(key: string, message?: string) => unknown} A long check says how far it is, and ends if its step is changed. */
function whileWaiting(key, message) {
  const isOpen = JSON.stringify(draft.step) === key;
  if (isOpen && message) byId("verdict").firstElementChild.textContent = message;
  const isOvertaken = !isOpen && draft.step && !resultOf(draft.step);
  return isOvertaken || !draft.lesson.steps.some((step) => JSON.stringify(step) === key) ? GIVE_UP : null;
}

/** A refusal, such as an ended sign-in, says nothing about the step, so it is asked again. */
export function forgetRefusals() {
  for (const [key, result] of results) if (result.isRefusal) results.delete(key);
}

export function showResult() {
  if (!draft.step) return;
  const verdict = byId("verdict");
  const result = resultOf(draft.step);
  verdict.dataset.state = stateOf(draft.step);
  verdict.replaceChildren(paragraph({ message: verdict.dataset[verdict.dataset.state] }));
  // The last notes stay while the next check runs, so that the form doesn't jump under the teacher's hand.
  if (!result && verdict.dataset.step === draft.step.id) return;
  verdict.dataset.step = draft.step.id;
  const places = all("[data-problem]");
  for (const place of places) place.replaceChildren();
  verdict.append(...(result?.accepts ?? []).map((html) => paragraph({ html })));
  for (const problem of result?.problems ?? []) {
    const place = placeFor(problem.path, places);
    if (place) place.append(...paragraph(problem).childNodes, " ");
    else verdict.append(paragraph(problem), ...removal(problem.path));
  }
}

/** @type {(words: {html?: string, message?: string}) => HTMLElement} The server has escaped `html`. */
const paragraph = ({ html, message }) =>
  Object.assign(document.createElement("p"), html ? { innerHTML: html } : { textContent: message });

/** @type {(path: string[], places: HTMLElement[]) => HTMLElement | undefined} The nearest that is on show. */
function placeFor(path, places) {
  if (!path.length) return undefined;
  const found = places.find((place) => place.dataset.problem === path.join(".") && place.parentElement.offsetParent);
  return found ?? placeFor(path.slice(0, -1), places);
}

/** @type {(path: string[]) => HTMLElement[]} An uploaded step may hold a key that no field here edits. */
function removal([key]) {
  if (!key || !(key in draft.step) || ["id", "kind"].includes(key)) return [];
  const button = Object.assign(document.createElement("button"), { className: "link" });
  button.textContent = byId("verdict").dataset.remove;
  button.onclick = () => draft.edit((step) => delete step[key]);
  return [button];
}
