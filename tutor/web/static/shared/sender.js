/** A page's own requests. Each is tried until the server answers, while a notice says why it takes long. */
import { newId, requestInAnyRun, waitToRetry } from "./network.js";
import { pageOutbox } from "./outbox.js";

/** @import { ErrorReply, PageData } from "shapes" */
/** @import { Body, Result } from "./network.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Reader Whose page this is.
 * @property {number} pupil A guest is 0, so that their late answer never goes to a pupil who has signed in since.
 * @property {string} [author] Shows whose a late answer is, once that pupil has signed out.
 */

const FIRST_WAIT = 500;
const LONGEST_WAIT = 5000;
const BEFORE_NOTICE = 1500;

/**
 * @template {object} Fields
 * @template {object} Reply
 */
export class Sender {
  /**
   * @param {Outbox} outbox
   * @param {Reader} reader
   * @param {Pick<PageData, "lang" | "letters" | "vowels" | "you" | "words">} data
   * @param {(text: string, isWaiting: boolean) => void} notify
   */
  constructor(outbox, reader, data, notify) {
    this.outbox = outbox;
    this.reader = reader;
    this.data = data;
    this.notify = notify;
    /** @type {string | null} */
    this.run = null;
  }

  /**
   * Sends an answer, which the outbox keeps until it is confirmed.
   * @param {string} url
   * @param {Fields} fields With its `id` if it was sent before.
   * @returns {Promise<Reply | ErrorReply>}
   */
  async send(url, fields) {
    const { outbox } = this;
    const body = this.bodyOf(fields);
    const earlier = outbox.waitingAtStart.find((letter) => letter.body.id === body.id);
    const letter = { url, body, at: earlier?.at ?? Date.now(), author: this.reader.author };
    outbox.keep(letter);
    const reply = await this.untilAnswered("offline", async (isRetry) => {
      await outbox.empty();
      return outbox.deliver(letter, isRetry || Boolean(earlier));
    });
    outbox.discard(letter);
    return reply;
  }

  /**
   * Asks for what means nothing once the page is left.
   * @template {object} [Answer=Reply]
   * @param {string} url
   * @param {Fields} fields
   * @returns {Promise<Answer | ErrorReply>}
   */
  ask(url, fields) {
    const body = this.bodyOf(fields);
    return this.untilAnswered("unreached", () => requestInAnyRun(url, body));
  }

  /**
   * What this learner last sent to this address, if it was never confirmed.
   * @param {string} url
   */
  unsent(url) {
    const own = this.outbox.waitingAtStart.filter(
      (letter) => letter.url === url && letter.body.pupil === this.reader.pupil,
    );
    return /** @type {Fields | undefined} */ (own.pop()?.body);
  }

  /**
   * @param {Fields & {id?: string}} fields
   * @returns {Body & {id: string}}
   */
  bodyOf(fields) {
    const id = fields.id ?? newId();
    const { lang, letters, vowels, you } = this.data;
    return { pupil: this.reader.pupil, letters, run: this.run, ...fields, id, key: id, lang, vowels, you };
  }

  /**
   * @param {"offline" | "unreached"} offline The words for a lost connection.
   * @param {(isRetry: boolean) => Promise<Result>} send
   * @returns {Promise<any>}
   */
  async untilAnswered(offline, send) {
    const { words } = this.data;
    const timer = setTimeout(() => this.notify(words.slow, true), BEFORE_NOTICE);
    for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
      const { reply, failure } = await send(wait > FIRST_WAIT);
      clearTimeout(timer);
      if (reply) {
        this.run = reply.run ?? this.run;
        this.notify(reply.notice ?? "", false);
        return reply;
      }
      this.notify(failure === "offline" ? words[offline] : words.slow, true);
      await waitToRetry(wait);
    }
  }
}

/**
 * The sender of a page that the server made.
 * @template {object} Fields
 * @template {object} Reply
 * @param {View} view
 * @returns {Sender<Fields, Reply>}
 */
export function pageSender(view) {
  const { pupil, author } = view.part("own").dataset;
  const notice = view.part("notice");
  return new Sender(pageOutbox(), { pupil: Number(pupil), author }, view.data, (text, isWaiting) => {
    // A screen reader would repeat it.
    if (notice.textContent !== text) notice.textContent = text;
    notice.classList.toggle("waiting", isWaiting);
  });
}
