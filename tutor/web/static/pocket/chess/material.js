/** What pieces are worth, and what a series of captures on one square gains. */
import { legalMoves } from "./moves.js";
import { capturedSquare, play } from "./position.js";

/** @import { Move, Position } from "./position.js" */

/** @type {Record<string, number>} */
export const VALUES = { P: 1, N: 3, B: 3, R: 5, Q: 9, K: 100 };

/** @type {(position: Position, square: number) => number} */
export const valueAt = ({ pieces }, square) => (pieces[square] ? VALUES[pieces[square][1]] : 0);

/** @type {(position: Position, colour: string) => number} The king aside. */
export const material = ({ pieces }, colour) =>
  pieces.reduce(
    (sum, piece) => (piece !== "" && piece[0] === colour && piece[1] !== "K" ? sum + VALUES[piece[1]] : sum),
    0,
  );

/** @type {(position: Position) => number} How far the side to move is ahead. */
export const balance = (position) =>
  (material(position, "w") - material(position, "b")) * (position.turn === "w" ? 1 : -1);

/** @type {(position: Position, square?: number) => Move[]} Of one piece or of any, cheapest capturer first. */
export const capturesOf = (position, square) =>
  legalMoves(position)
    .filter((move) => {
      const captured = capturedSquare(position, move);
      return square === undefined ? captured >= 0 : captured === square;
    })
    .sort((first, second) => valueAt(position, first.from) - valueAt(position, second.from));

/** @type {(position: Position, square?: number) => {gain: number, move?: Move}} No move if none gains. */
export function bestCapture(position, square) {
  /** @type {{gain: number, move?: Move}} */
  let best = { gain: 0 };
  for (const move of capturesOf(position, square)) {
    const taken = valueAt(position, capturedSquare(position, move)) + (move.promotion ? VALUES[move.promotion] - 1 : 0);
    const gain = taken > best.gain ? taken - bestCapture(play(position, move), move.to).gain : 0;
    if (gain > best.gain) best = { gain, move };
  }
  return best;
}
