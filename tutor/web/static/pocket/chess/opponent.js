/** A small opponent. Its search is limited in nodes, so the same position gets the same move on every phone. */
import { DRAWN, distance, isKnown, strongerSide } from "./endings.js";
import { evaluate } from "./evaluation.js";
import { valueAt } from "./material.js";
import { checkers, legalMoves } from "./moves.js";
import { play } from "./position.js";
import { keyOf, recentKeys } from "./status.js";

/** @import { Endings } from "./endings.js" */
/** @import { Move, Position } from "./position.js" */

/** @typedef {{depth: number, nodes: number, whim?: number, blind?: number, sees_replies?: boolean}} Strength */

const WIN = 100000;
const CAPTURE_PLIES = 4;

/** @type {(moves: Move[], worth: (move: Move) => number) => Move[]} */
const bestFirst = (moves, worth) =>
  moves
    .map((move) => ({ move, score: worth(move) }))
    .sort((first, second) => second.score - first.score)
    .map(({ move }) => move);

/** @type {(position: Position, moves: Move[]) => Move[]} */
const capturesFirst = (position, moves) =>
  bestFirst(moves, ({ from, to, promotion }) =>
    position.pieces[to] ? 200 + 10 * valueAt(position, to) - valueAt(position, from) : 80 * Number(promotion === "Q"),
  );

/**
 * @param {Position} position Its side to move has a move.
 * @param {Strength} strength As in `engine/opponent.py`.
 * @param {(position: Position) => boolean} [isBeaten] Whether the side to move has lost a small game.
 * @returns {Move}
 */
export function chooseMove(position, { depth, nodes, whim = 0, blind = 0, sees_replies = true }, isBeaten) {
  const moves = capturesFirst(position, legalMoves(position));
  if (Math.random() < blind) {
    const plain = moves.filter(({ promotion = "Q" }) => promotion === "Q");
    return plain[Math.floor(Math.random() * plain.length)];
  }
  const whims = new Map(moves.map((move) => [move, Math.round(Math.random() * whim)]));
  const seen = new Set(recentKeys(position));
  let nodesLeft = nodes;

  /** @type {(here: Position, left: number, alpha: number, beta: number, ply: number) => number} */
  function score(here, left, alpha, beta, ply) {
    nodesLeft -= 1;
    if (isBeaten?.(here)) return ply - WIN;
    if (ply <= 2 && seen.has(keyOf(here))) return 0;
    const [replies, isInCheck] = [legalMoves(here), checkers(here).length > 0];
    if (!replies.length) return isInCheck ? ply - WIN : 0;
    const mayRest = left <= (isInCheck ? -2 : 0);
    let best = mayRest ? evaluate(here) : -2 * WIN;
    if (left <= -CAPTURE_PLIES) return best;
    const worthTrying = mayRest ? replies.filter((move) => here.pieces[move.to] || move.promotion === "Q") : replies;
    for (const move of capturesFirst(here, worthTrying)) {
      if (best >= beta || nodesLeft < 0) break;
      best = Math.max(best, scoreOf(here, move, left - 1, Math.max(alpha, best), beta, ply + 1));
    }
    return best;
  }

  /** @type {(here: Position, move: Move, left: number, alpha: number, beta: number, ply: number) => number} */
  function scoreOf(here, move, left, alpha, beta, ply) {
    const after = play(here, move);
    // The turn stays only once the other side has no pieces.
    return after.turn === here.turn ? WIN - ply : -score(after, left, -beta, -alpha, ply);
  }

  for (let left = 0; left < depth && moves.length > 1; left++) {
    let best = -2 * WIN;
    for (const move of [...moves]) {
      const bonus = whims.get(move) ?? 0;
      const found = scoreOf(position, move, sees_replies ? left : -CAPTURE_PLIES, best - bonus, 2 * WIN, 1);
      if (nodesLeft < 0) return moves[0];
      // No whim puts off a win that is in sight.
      const total = found + (Math.abs(found) < WIN / 2 ? bonus : 0);
      if (total <= best) continue;
      best = total;
      moves.unshift(...moves.splice(moves.indexOf(move), 1));
    }
    if (Math.abs(best) > WIN / 2) break;
  }
  return moves[0];
}

/** @type {(position: Position, strength: Strength, endings: Endings) => Move} Exact, where the ending is known. */
export function stubbornMove(position, strength, endings) {
  if (!isKnown(position)) return chooseMove(position, strength);
  const [isDefending, seen] = [strongerSide(position) !== position.turn, new Set(recentKeys(position))];
  return bestFirst(legalMoves(position), (move) => {
    const after = play(position, move);
    const [far, looks] = [distance(after, endings), -evaluate(after)];
    if (isDefending || far < DRAWN) return (isDefending ? WIN : -WIN) * far + looks;
    // With no win to force, it plays on: it keeps its pawn, and leaves the defender few safe moves.
    const replies = legalMoves(after).map((reply) => play(after, reply));
    const givesUp = !replies.length || !replies.every(isKnown);
    const safe = replies.filter((reply) => distance(reply, endings) === DRAWN).length;
    return -WIN * (DRAWN + 2 * Number(givesUp) + Number(seen.has(keyOf(after)))) + looks - 30 * safe;
  })[0];
}
