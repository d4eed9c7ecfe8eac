/** King and one piece against king, played exactly from the tables of `engine/endings.py`. */
import { legalMoves } from "./moves.js";
import { kingOf, other, play, SQUARES } from "./position.js";

/** @import { Position } from "./position.js" */

/** @typedef {Record<string, string>} Endings By the piece's small letter. `written_out` gives their form. */

export const DRAWN = 1000;
// So that a win with a new queen is nearer than any with the pawn.
const WITH_A_PAWN = 100;
const KINGS_TRIANGLE = SQUARES.filter((square) => square >> 3 <= (square & 7) && (square & 7) < 4);

/** @type {(position: Position) => boolean} */
export const isKnown = ({ pieces, corners }) =>
  pieces.filter(Boolean).length === 3 && pieces.includes("wK") && pieces.includes("bK") && !corners.length;

/** @type {(position: Position) => number} */
const thirdMan = ({ pieces }) => pieces.findIndex((piece) => piece && piece[1] !== "K");
/** @type {(position: Position) => string} */
export const strongerSide = (position) => position.pieces[thirdMan(position)][0];

/** @type {(position: Position, endings: Endings) => number} How far the stronger side is from winning, or `DRAWN`. */
export function distance(position, endings) {
  const square = thirdMan(position);
  const [colour, type] = position.pieces[square] ?? "";
  const table = endings[type?.toLowerCase()];
  if (!table) return DRAWN;
  if (position.turn === colour) {
    return Math.min(DRAWN, ...legalMoves(position).map((move) => 1 + distance(play(position, move), endings)));
  }
  let men = [kingOf(position, colour), square, kingOf(position, other(colour))].map((man) =>
    colour === "w" ? man : man ^ 56,
  );
  if (men[type === "P" ? 1 : 0] & 4) men = men.map((man) => man ^ 7);
  if (type !== "P" && men[0] & 32) men = men.map((man) => man ^ 56);
  if (type !== "P" && men[0] >> 3 > (men[0] & 7)) men = men.map((man) => ((man & 7) << 3) | (man >> 3));
  const [king, piece, lone] = men;
  const row = type === "P" ? 32 * king + 4 * (piece >> 3) + (piece & 7) : 64 * KINGS_TRIANGLE.indexOf(king) + piece;
  const moves = table.charCodeAt(64 * row + lone) - 48;
  return moves < 0 ? DRAWN : moves + (type === "P" ? WITH_A_PAWN : 0);
}
