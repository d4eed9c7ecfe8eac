/** The judge that asks the server. */
/** @import { AttemptReply } from "shapes" */
/** @import { Sender } from "../shared/sender.js" */
/** @import { Answer, Judge } from "./player.js" */

/**
 * @param {Sender<Answer, AttemptReply>} sender
 * @param {{attempts: string, hints: string}} urls
 * @param {string} revision The lesson's, as the learner sees it.
 * @returns {Judge}
 */
export function serverJudge(sender, urls, revision) {
  // The server can't count the hints of a guest whose work it doesn't save.
  let hintsSeen = 0;
  return {
    attempt: (answer) => sender.send(urls.attempts, { revision, ...answer }),
    skip: () => sender.send(urls.attempts, { revision, answer: [], skip: true }),
    hint(soFar) {
      const fields = { revision, hints_seen: hintsSeen, ...soFar };
      hintsSeen += 1;
      return sender.ask(urls.hints, fields);
    },
    unconfirmed() {
      const unsent = sender.unsent(urls.attempts);
      return unsent?.skip ? undefined : unsent;
    },
  };
}
