/** Steps in which pieces are set up. */
import { nameOf, piecesOf, SQUARES } from "../chess/position.js";

/** @import { Hint, Judgement } from "../replies.js" */
/** @import { Rules } from "../step-judge.js" */

/**
 * @param {{start: string, target: string, solved: Judgement, reveal: Hint}} facts
 * @returns {Rules}
 */
export function pieces({ start, target, solved, reveal }) {
  const wanted = piecesOf(target);

  /** @type {(key: string, at: number, values: {piece: {type: string}} | {count: number}) => Hint} */
  const pointing = (key, at, values) => ({
    said: [{ key, values: { ...values, square: nameOf(at) } }],
    marks: [nameOf(at)],
  });

  return {
    judge({ answer }) {
      const placed = piecesOf(answer[0]);
      const different = SQUARES.filter((square) => placed[square] !== wanted[square]);
      if (!different.length) return solved;
      const at = different.find((square) => placed[square]);
      if (at === undefined) {
        return { outcome: "wrong", ...pointing("wrong.pieces-missing", different[0], { count: different.length }) };
      }
      const type = placed[at][1];
      const key = wanted[at][1] === type ? "wrong.other-colour" : "wrong.misplaced";
      return { outcome: "wrong", ...pointing(key, at, { piece: { type } }) };
    },
    nudge({ answer }) {
      const placed = piecesOf(answer[0] ?? start);
      const at = SQUARES.find((square) => wanted[square] && placed[square] !== wanted[square]);
      return at === undefined ? reveal : pointing("hint.place", at, { piece: { type: wanted[at][1] } });
    },
    reveal: () => reveal,
  };
}
