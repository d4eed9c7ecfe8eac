/** The editor's calls to the server. */
import { request } from "../shared/network.js";
import { byId, data, pause } from "./page.js";

const LONGEST_WAIT = 5000;
// A check of a hard step takes many seconds.
const TIMEOUT = 120000;
export const GIVE_UP = "give up";

/**
 * Tries until the server answers.
 * @param {string} url
 * @param {Record<string, any>} body
 * @param {(message?: string) => unknown} [failed] Called after each try that got no answer, with what a busy server said.
 * @returns {Promise<import("./page.js").Reply | null>} Null only if `failed` gave `GIVE_UP`.
 */
export async function call(url, body, failed) {
  for (let wait = 300; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    const { reply, message } = await request(url, { ...body, lang: data.lang }, TIMEOUT);
    if (reply) return reply;
    if (failed?.(message) === GIVE_UP) return null;
    await pause(message ? 300 : wait);
  }
}

/**
 * @param {string} message Empty to take the last one away.
 * @param {string} [error]
 */
export function refuse(message, error) {
  byId("sign-in").hidden = error !== "sign-in";
  byId("refusal").textContent = message;
}
