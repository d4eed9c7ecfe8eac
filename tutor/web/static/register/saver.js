/** Saves as the teacher types. A change stays in the browser's storage until the server has it. */
import { request } from "../shared/network.js";
import { stored, storedKeys } from "../shared/storage.js";

/** @import { ChangesReply, Refusal } from "shapes" */

/**
 * @typedef {object} Edit
 * @property {string} value
 * @property {string[]} seen What this browser has shown or sent there. The server overwrites nothing else.
 * @property {Refusal} [refusal]
 * @property {boolean} [yields] It gives way without a word to what someone else wrote.
 */

const RETRY = 3000;
const REFRESH = 15000;
const BATCH = 100;
const MOST_SEEN = 10;

export class Saver {
  /**
   * @param {string} url
   * @param {Record<string, string>} values As the server has them.
   */
  constructor(url, values) {
    this.url = url;
    this.values = values;
    this.prefix = `unsaved ${document.body.dataset.site} ${url} `;
    /** @type {Map<string, Edit>} */
    this.edits = new Map();
    /** Why nothing can be saved just now: "offline", or the server's own sentence. */
    this.obstacle = "";
    this.isSending = false;
    this.timer = 0;
    this.onChange = () => {};
  }

  /** Takes up what an earlier page left unsaved, and from now on shows others' changes. */
  start() {
    for (const name of storedKeys("localStorage").filter((each) => each.startsWith(this.prefix))) {
      const edit = stored("localStorage", name);
      if (edit) this.edits.set(name.slice(this.prefix.length), edit);
    }
    for (const event of ["focus", "online", "pageshow"]) addEventListener(event, () => this.sendIn(0));
    document.addEventListener("visibilitychange", () => this.send());
    this.sendIn(0);
    this.onChange();
  }

  /** @param {string} key */
  shown(key) {
    return this.edits.get(key)?.value ?? this.values[key] ?? "";
  }

  get waiting() {
    return [...this.edits].filter(([, edit]) => !edit.refusal);
  }

  /**
   * @param {string} key
   * @param {string} value
   * @param {{after?: number, yields?: boolean}} [options] `after` leaves time to go on typing.
   */
  set(key, value, { after = 0, yields = false } = {}) {
    this.keep(key, { value, seen: this.edits.get(key)?.seen ?? [this.values[key] ?? ""], yields });
    this.sendIn(after);
    this.onChange();
  }

  /** @param {string} key Its edit replaces what someone else wrote. */
  insist(key) {
    const value = this.shown(key);
    this.forget(key);
    this.set(key, value);
  }

  /** @param {string} key */
  giveUp(key) {
    this.forget(key);
    this.onChange();
  }

  /** @param {number} delay */
  sendIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), delay);
  }

  async send() {
    if (this.isSending) return;
    const sent = this.waiting.slice(0, BATCH);
    if (!sent.length && document.hidden) return;
    // If the reply is lost, the next change to this key will find this one there.
    for (const [key, edit] of sent) this.markSeen(key, edit.value);
    this.isSending = true;
    const { reply } = await request(this.url, {
      changes: sent.map(([key, { value, seen }]) => ({ key, value, seen })),
    });
    this.isSending = false;
    this.obstacle = reply ? (reply.error ? reply.message : "") : "offline";
    if (!this.obstacle) this.settle(sent, /** @type {ChangesReply} */ (reply));
    if (this.waiting.length) this.sendIn(this.obstacle ? RETRY : 0);
    else this.sendIn(REFRESH);
    this.onChange();
  }

  /**
   * @param {[string, Edit][]} sent
   * @param {ChangesReply} reply
   */
  settle(sent, { values, refusals }) {
    this.values = values;
    for (const [key, edit] of sent) {
      const refusal = refusals[key];
      if (this.edits.get(key) !== edit) {
        if (!refusal) this.markSeen(key, values[key] ?? "");
      } else if (!refusal || (edit.yields && refusal.is_conflict)) this.forget(key);
      else this.keep(key, { ...edit, refusal });
    }
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  markSeen(key, value) {
    const edit = this.edits.get(key);
    if (!edit || edit.seen.includes(value)) return;
    edit.seen = [edit.seen[0], ...edit.seen.slice(1).slice(-MOST_SEEN), value];
    this.keep(key, edit);
  }

  /**
   * @param {string} key
   * @param {Edit} edit
   */
  keep(key, edit) {
    this.edits.set(key, edit);
    stored("localStorage", this.prefix + key, edit);
  }

  /** @param {string} key Another tab may have a later edit of its own in storage, which stays. */
  forget(key) {
    if (stored("localStorage", this.prefix + key)?.value === this.edits.get(key)?.value) {
      stored("localStorage", this.prefix + key, null);
    }
    this.edits.delete(key);
  }
}
