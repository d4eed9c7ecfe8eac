/** A page's own requests. Each is tried until the server answers, while a notice says why it takes long. */
import { newId, request, waitToRetry } from "./network.js";
import { deliver, discard, empty, keep, waitingAtStart } from "./outbox.js";
import { byId, data, word } from "./page.js";

/** @typedef {import("./page.js").Reply} Reply */

const FIRST_WAIT = 500;
const LONGEST_WAIT = 5000;
const BEFORE_NOTICE = 1500;

const { author } = byId("own").dataset;
/** Whose page this is. A guest is 0, so that their late answer never goes to a pupil who has signed in since. */
export const pupil = Number(byId("own").dataset.pupil);

/** @type {string | null} */
let run = null;
let hintsSeen = 0;

/** @type {(fields: Record<string, any>) => Record<string, any>} An answer, with the id that it keeps for good. */
export function asEvent(fields) {
  const id = fields.id ?? newId();
  return { pupil, revision: data.revision, letters: data.letters, run, ...fields, id, key: id, lang: data.lang };
}

/**
 * @param {Record<string, any>} fields An answer, with its `id` if it was sent before.
 * @returns {Promise<Reply>}
 */
export async function sendAttempt(fields) {
  const body = asEvent(fields);
  const earlier = waitingAtStart.find((letter) => letter.body.id === body.id);
  const letter = { url: data.attempts, body, at: earlier?.at ?? Date.now(), author };
  keep(letter);
  const reply = await untilAnswered(async (isRetry) => {
    await empty();
    return deliver(letter, isRetry || Boolean(earlier));
  });
  discard(letter);
  return reply;
}

/** @returns {Record<string, any> | undefined} What this learner last answered here, if it was never confirmed. */
export const unsentAttempt = () =>
  waitingAtStart.filter(({ url, body }) => url === data.attempts && body.pupil === pupil).pop()?.body;

/** @type {(fields: Record<string, any>) => Promise<Reply>} */
export const askHint = (fields) => ask(data.hints, { hints_seen: hintsSeen++, ...fields });

/** @type {(url: string, fields: Record<string, any>) => Promise<Reply>} For what means nothing once the page is left. */
export function ask(url, fields) {
  const body = asEvent(fields);
  return untilAnswered(async () => {
    const result = await request(url, body);
    return result.reply?.error === "unknown-run" ? request(url, { ...body, run: null }) : result;
  }, "unreached");
}

/**
 * @param {(isRetry: boolean) => Promise<import("./network.js").Result>} send
 * @param {string} [offline] The words for a lost connection.
 * @returns {Promise<Reply>}
 */
async function untilAnswered(send, offline = "offline") {
  const timer = setTimeout(() => notify(word("slow"), true), BEFORE_NOTICE);
  for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    const { reply, failure } = await send(wait > FIRST_WAIT);
    clearTimeout(timer);
    if (reply) {
      run = reply.run ?? run;
      notify(reply.notice ?? "", false);
      return reply;
    }
    notify(word(failure === "offline" ? offline : "slow"), true);
    await waitToRetry(wait);
  }
}

/** @type {(text: string, isWaiting: boolean) => void} */
function notify(text, isWaiting) {
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
  byId("notice").classList.toggle("waiting", isWaiting);
}
