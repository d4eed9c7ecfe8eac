/** What the server put in the page, and the few helpers that every module uses. */

/**
 * @typedef {object} Frame A position to draw. The server works all of it out.
 * @property {string} placement The first field of a FEN.
 * @property {string} [move] The move that led here, in UCI.
 * @property {string} [check] The square of a king in check.
 * @property {string} [spoken] The move in words.
 * @property {Record<string, string[]>} [targets] Legal targets by origin, where dots are shown.
 */

/** @typedef {Record<string, any>} Reply A reply of the API: see docs/interface.md. */

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => document.getElementById(id);

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** @type {Record<string, any>} */
export const data = JSON.parse(byId("page-data").textContent);

/** @type {(name: string, values?: Record<string, string>) => string} */
export const word = (name, values = {}) => data.words[name].replace(/%\((\w+)\)s/g, (_, key) => values[key]);

export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Tells a screen reader what others see happen.
 * @param {string} text
 */
export function announce(text) {
  byId("spoken").textContent = text;
}

/** @type {(parent: Element, ...children: (Node | string)[]) => void} `replaceChildren`, which old phones lack. */
export function fill(parent, ...children) {
  parent.textContent = "";
  parent.append(...children);
}
