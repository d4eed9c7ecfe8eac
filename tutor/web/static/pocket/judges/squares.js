/** Steps in which squares are chosen. */
import { nameOf, SQUARES } from "../chess/position.js";

/** @import { Hint, Judgement } from "../replies.js" */
/** @import { Rules } from "../step-judge.js" */

const NAMES = SQUARES.map(nameOf);

/**
 * @param {object} facts
 * @param {Record<string, string[]>} facts.wanted Each with the arrows that show why.
 * @param {Record<string, Judgement>} facts.unwanted
 * @param {Judgement} facts.solved
 * @param {[string, Hint][]} facts.nudges
 * @param {Hint} facts.reveal
 * @returns {Rules}
 */
export const squares = ({ wanted, unwanted, solved, nudges, reveal }) => ({
  judge({ answer }) {
    const extra = NAMES.find((name) => answer.includes(name) && !wanted[name]);
    if (extra) return unwanted[extra];
    const missed = NAMES.filter((name) => wanted[name] && !answer.includes(name));
    if (!missed.length) return solved;
    const [square] = missed;
    const said = [{ key: "wrong.missed-squares", values: { count: missed.length, square } }];
    return { outcome: "wrong", said, marks: [square], arrows: wanted[square] };
  },
  nudge: ({ answer }) => (nudges.find(([name]) => !answer.includes(name)) ?? nudges[0])[1],
  reveal: () => reveal,
});
