/** Steps that are answered with options, or only read. */
/** @import { Hint, Judgement } from "../replies.js" */
/** @import { Rules } from "../step-judge.js" */

/**
 * @param {object} facts
 * @param {[string, Judgement][]} facts.decisive The first of these that is chosen settles the answer.
 * @param {Judgement[]} facts.by_count Otherwise, the number of options does.
 * @param {Hint} facts.nudge
 * @param {Hint} facts.reveal
 * @returns {Rules}
 */
export const options = ({ decisive, by_count, nudge, reveal }) => ({
  judge: ({ answer }) => decisive.find(([option]) => answer.includes(option))?.[1] ?? by_count[answer.length],
  nudge: () => nudge,
  reveal: () => reveal,
});
