/** Steps in which cards are put into groups. */
/** @import { Hint, Judgement } from "../replies.js" */
/** @import { Rules } from "../step-judge.js" */

/**
 * @param {object} facts
 * @param {Record<string, Judgement>} facts.misplaced By "card:group".
 * @param {Judgement[]} facts.by_count By the number of cards, if all are in their places.
 * @param {[string, Hint][]} facts.nudges For each right item, in the order in which they are hinted.
 * @param {Hint} facts.reveal
 * @returns {Rules}
 */
export const cards = ({ misplaced, by_count, nudges, reveal }) => ({
  judge({ answer }) {
    const wrong = answer.flatMap((item) => misplaced[item] ?? []);
    return wrong.length
      ? { ...wrong[0], flagged: wrong.flatMap((each) => each.flagged ?? []) }
      : by_count[answer.length];
  },
  nudge: ({ answer }) => (nudges.find(([item]) => !answer.includes(item)) ?? nudges[0])[1],
  reveal: () => reveal,
});
