/** What the learner has done on a step so far, kept through a reload or a switch of settings. */
import { pupil } from "./api.js";
import { data } from "./page.js";
import { stored } from "./storage.js";

/**
 * @typedef {object} Unfinished
 * @property {Record<string, any>} fields The answer so far.
 * @property {Record<string, any> | null} sent The last that was judged. Sent again, it gets the same reply.
 * @property {boolean} solved
 */

const KEY = `step ${data.attempts} ${data.revision} ${pupil}`;
const RELOADED = 1;

/** @param {Unfinished | null} state */
export const keepUnfinished = (state) => stored("sessionStorage", KEY, state);

/** @returns {Unfinished | null} A learner who comes to a solved step anew wants to solve it anew. */
export function unfinished() {
  const state = stored("sessionStorage", KEY);
  const isSamePage = performance.navigation.type === RELOADED || document.referrer.split("?")[0] === location.origin + location.pathname;
  return state?.solved && !isSamePage ? null : state;
}
