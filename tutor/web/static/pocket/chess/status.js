/** How a game stands: the twin of `rules/status.py`, except that it doesn't see dead pawn walls. */
import { attackers, checkers, legalMoves, RAYS, without } from "./moves.js";
import { capturedSquare, isDrill, kingOf, lineage, nameOf, other, SQUARES } from "./position.js";

/** @import { Position } from "./position.js" */

/** @type {(status: string) => boolean} */
export const endsGame = (status) => status !== "playing" && status !== "check";

/** @type {(position: Position) => string} A drill never draws. */
export function statusOf(position) {
  const [isInCheck, isStuck] = [checkers(position).length > 0, !legalMoves(position).length];
  if (isInCheck && isStuck) return "checkmate";
  if (!isDrill(position)) {
    if (isStuck) return "stalemate";
    if (cannotMate(position, "w") && cannotMate(position, "b")) return "insufficient-material";
    if (repetitions(position) >= 5) return "fivefold-repetition";
    if (position.clock >= 150) return "seventy-five-moves";
  }
  return isInCheck ? "check" : "playing";
}

/** @type {(position: Position) => string | undefined} The draw that may be claimed here. */
export function claimOf(position) {
  if (isDrill(position)) return undefined;
  if (repetitions(position) >= 3) return "threefold-repetition";
  return position.clock >= 100 && legalMoves(position).length ? "fifty-moves" : undefined;
}

/** @type {(position: Position, colour: string) => boolean} Not even with the opponent's help. */
export function cannotMate({ pieces }, colour) {
  /** @type {(side: string) => string} */
  const army = (side) => pieces.map((piece) => (piece[0] === side && piece[1] !== "K" ? piece[1] : "")).join("");
  const [own, enemy] = [army(colour), army(other(colour))];
  if (own === "N") return /^Q*$/.test(enemy);
  if (!/^B+$/.test(own)) return !own;
  const shades = SQUARES.filter((square) => pieces[square][1] === "B").map((square) => (square + (square >> 3)) % 2);
  return new Set(shades).size === 1 && !/[PN]/.test(enemy);
}

/** @type {(position: Position) => string} Equal for two that the repetition rule calls the same. */
export function keyOf(position) {
  const { pieces, turn, corners, passed } = position;
  const takesInPassing =
    passed >= 0 && legalMoves(position).some((move) => move.to === passed && capturedSquare(position, move) >= 0);
  return `${pieces}${turn}${corners}${takesInPassing ? nameOf(passed) : ""}`;
}

/** @type {(position: Position) => string[]} Of the positions since the last capture or pawn move, latest first. */
export const recentKeys = (position) =>
  lineage(position)
    .slice(0, position.clock + 1)
    .map(keyOf);

/** @type {(position: Position) => number} */
const repetitions = (position) => recentKeys(position).filter((key, _, [own]) => key === own).length;

/** @type {(position: Position) => string[]} One arrow to each square that the king can't use. */
export function coveringArrows(position) {
  const { pieces, turn } = position;
  const king = kingOf(position);
  if (king < 0) return [];
  const around = RAYS.K[king].flat().filter((square) => pieces[square][0] !== turn);
  return [king, ...around.sort((first, second) => first - second)].flatMap((square) =>
    attackers(without(pieces, king), other(turn), square)
      .slice(0, 1)
      .map((attacker) => nameOf(attacker) + nameOf(square)),
  );
}
