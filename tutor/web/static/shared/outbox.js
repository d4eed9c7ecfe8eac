/** Answers that the server has not confirmed. They outlast the tab, and any page sends them, oldest first. */
import { requestInAnyRun, waitToRetry } from "./network.js";
import { stored, storedKeys } from "./storage.js";

/**
 * @typedef {object} Letter
 * @property {string} url
 * @property {import("./network.js").Body & {id: string}} body Its id lets the server count it once, whoever sends it.
 * @property {number} at
 * @property {string} [author] Shows whose it is, once that pupil has signed out.
 * @property {number} [failures] How often the server has failed on it.
 */

export const OUTBOX = "outbox ";
const OLDEST = 400 * 24 * 3600;
const MOST_FAILURES = 3;
const BETWEEN_ROUNDS = 10000;

export class Outbox {
  /** @param {string} site Its tag: another site may be served at this address on another day. */
  constructor(site) {
    this.prefix = `${OUTBOX}${site} `;
    /** @type {Set<string>} The ids of those that this page sends for itself, since it wants their replies. */
    this.claimed = new Set();
    /** @type {Promise<void> | null} */
    this.emptying = null;
    this.waitingAtStart = this.letters();
  }

  /** @returns {Letter[]} Each has a key of its own, so that two tabs never overwrite each other's. */
  letters() {
    return storedKeys("localStorage")
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => stored("localStorage", key))
      .filter(Boolean)
      .sort((first, second) => first.at - second.at);
  }

  /** @param {Letter} letter */
  keep(letter) {
    this.claimed.add(letter.body.id);
    stored("localStorage", this.prefix + letter.body.id, letter);
  }

  /** @param {Letter} letter */
  discard(letter) {
    this.claimed.delete(letter.body.id);
    stored("localStorage", this.prefix + letter.body.id, null);
  }

  /**
   * @param {Letter} letter
   * @param {boolean} isLate
   */
  deliver({ url, body, at, author }, isLate) {
    const age = Math.min(Math.max((Date.now() - at) / 1000, 0), OLDEST);
    return requestInAnyRun(url, { ...body, age, author: isLate ? author : undefined });
  }

  /** Sends what other pages have left, as far as the network allows. */
  empty() {
    if (!this.emptying) {
      this.emptying = this.deliverUnclaimed().finally(() => {
        this.emptying = null;
      });
    }
    return this.emptying;
  }

  async deliverUnclaimed() {
    for (const letter of this.letters().filter(({ body }) => !this.claimed.has(body.id))) {
      const { reply } = await this.deliver(letter, true);
      if (!reply) return;
      const failures = (letter.failures ?? 0) + 1;
      const isWorthKeeping = reply.error === "server-error" && failures < MOST_FAILURES;
      stored("localStorage", this.prefix + letter.body.id, isWorthKeeping ? { ...letter, failures } : null);
    }
  }

  async keepEmptying() {
    for (;;) {
      await this.empty();
      await waitToRetry(BETWEEN_ROUNDS);
    }
  }
}

/** @type {Outbox | undefined} */
let shared;

/** All of a page's scripts share one, so that none sends what another has claimed. */
export function pageOutbox() {
  shared = shared ?? new Outbox(document.body.dataset.site ?? "");
  return shared;
}
