/** The shortest way for one side, moving again and again, to land on stars and take pieces. */
import { attackers, legalMoves } from "./moves.js";
import { other, play, SQUARES, withTurn } from "./position.js";

/** @import { Move, Position } from "./position.js" */

/** @typedef {{takes_all: boolean, safe: boolean}} Terms */
/** @typedef {{position: Position, stars: number[], route: Move[]}} Stop */

/** @type {(position: Position, terms: Terms) => number[]} The enemies that are still to be taken. */
export const preyOf = ({ pieces, turn }, terms) =>
  terms.takes_all ? SQUARES.filter((square) => pieces[square][0] === other(turn) && pieces[square][1] !== "K") : [];

/** @type {(position: Position, stars: number[], terms: Terms) => number[]} */
export const squaresLeft = (position, stars, terms) => [...new Set([...stars, ...preyOf(position, terms)])];

/**
 * @param {Position} start
 * @param {number[]} allStars
 * @param {Terms} terms
 * @param {number} nodes
 * @returns {Move[] | "none" | "unknown"} Unknown if the nodes ran out.
 */
export function shortestRoute(start, allStars, terms, nodes) {
  const { turn } = start;
  const seen = new Set();
  // A*: each square left costs a move. The stops are shelved by that estimate.
  /** @type {Stop[][]} */
  const shelves = [[{ position: start, stars: allStars, route: [] }]];
  for (const shelf of shelves) {
    for (let stop = shelf?.pop(); stop; stop = shelf.pop()) {
      const { position, stars, route } = stop;
      const key = `${position.pieces}${stars}`;
      if (!squaresLeft(position, stars, terms).length) return route;
      if (seen.has(key)) continue;
      if (seen.add(key).size > nodes) return "unknown";
      for (const move of legalMoves(position)) {
        const after = withTurn(play(position, move), turn);
        if (terms.safe && attackers(after.pieces, other(turn), move.to).length) continue;
        const rest = stars.filter((star) => star !== move.to);
        const estimate = route.length + 1 + squaresLeft(after, rest, terms).length;
        shelves[estimate] = shelves[estimate] ?? [];
        shelves[estimate].push({ position: after, stars: rest, route: [...route, move] });
      }
    }
  }
  return "none";
}
