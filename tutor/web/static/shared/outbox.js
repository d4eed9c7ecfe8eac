/** Answers that the server has not confirmed. They outlast the tab, and any page sends them, oldest first. */
import { request, waitToRetry } from "./network.js";
import { stored, storedKeys } from "./storage.js";

/**
 * @typedef {object} Letter
 * @property {string} url
 * @property {Record<string, any>} body Its `id` lets the server count it once, however many pages send it.
 * @property {number} at
 * @property {string} [author] Shows whose it is, once that pupil has signed out.
 * @property {number} [failures] How often the server has failed on it.
 */

export const OUTBOX = "outbox ";
// Another site may be served at this address on another day.
const PREFIX = `${OUTBOX}${document.body.dataset.site} `;
const OLDEST = 400 * 24 * 3600;
const MOST_FAILURES = 3;
const BETWEEN_ROUNDS = 10000;

/** @type {Set<string>} The ids of those that this page is sending for itself, since it wants their replies. */
const claimed = new Set();

/** @returns {Letter[]} Each has a key of its own, so that two tabs never overwrite each other's. */
const letters = () =>
  storedKeys("localStorage")
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => stored("localStorage", key))
    .filter(Boolean)
    .sort((first, second) => first.at - second.at);

/** Those that were waiting when this page opened. */
export const waitingAtStart = letters();

/** @param {Letter} letter */
export function keep(letter) {
  claimed.add(letter.body.id);
  stored("localStorage", PREFIX + letter.body.id, letter);
}

/** @param {Letter} letter */
export function discard(letter) {
  claimed.delete(letter.body.id);
  stored("localStorage", PREFIX + letter.body.id, null);
}

/** @type {(letter: Letter, isLate: boolean) => Promise<import("./network.js").Result>} */
export async function deliver({ url, body, at, author }, isLate) {
  const age = Math.min(Math.max((Date.now() - at) / 1000, 0), OLDEST);
  const fields = { ...body, age, author: isLate ? author : undefined };
  const result = await request(url, fields);
  return result.reply?.error === "unknown-run" ? request(url, { ...fields, run: null }) : result;
}

/** @type {Promise<boolean> | null} */
let emptying = null;

/** @returns {Promise<boolean>} Whether all the other pages' letters have gone. */
export function empty() {
  emptying = emptying ?? deliverAll().finally(() => (emptying = null));
  return emptying;
}

async function deliverAll() {
  for (const letter of letters().filter(({ body }) => !claimed.has(body.id))) {
    const { reply } = await deliver(letter, true);
    if (!reply) return false;
    const failures = (letter.failures ?? 0) + 1;
    const isWorthKeeping = reply.error === "server-error" && failures < MOST_FAILURES;
    stored("localStorage", PREFIX + letter.body.id, isWorthKeeping ? { ...letter, failures } : null);
  }
  return true;
}

export async function keepEmptying() {
  for (;;) {
    await empty();
    await waitToRetry(BETWEEN_ROUNDS);
  }
}
