/** A position with the moves that led to it. A square is 0 (a1) to 63 (h8), and a piece is a code such as "wK". */
import { parsePlacement, writePlacement } from "../../shared/placement.js";

/** @typedef {{from: number, to: number, promotion?: string}} Move `promotion` is a capital letter. */

/**
 * @typedef {object} Position It never changes.
 * @property {string[]} pieces By square, with "" for none.
 * @property {string} turn "w" or "b".
 * @property {number[]} corners Those with which castling is still allowed.
 * @property {number} passed The square that a pawn has just stepped over, or -1.
 * @property {number} clock Half-moves since a capture or a pawn's move.
 * @property {number} number
 * @property {Position} [previous]
 * @property {Move} [move]
 */

export const SQUARES = Array.from({ length: 64 }, (_, square) => square);
/** @type {Record<string, number>} */
const CORNERS = { K: 7, Q: 0, k: 63, q: 56 };

/** @type {(square: number) => string} */
export const nameOf = (square) => "abcdefgh"[square & 7] + ((square >> 3) + 1);
/** @type {(name: string) => number} */
export const squareNamed = (name) => name.charCodeAt(0) - 97 + 8 * (Number(name[1]) - 1);
/** @type {(squares: number[]) => string[]} */
export const namesOf = (squares) => squares.map(nameOf).sort();
/** @type {(colour: string) => string} */
export const other = (colour) => (colour === "w" ? "b" : "w");
/** @type {(move: Move) => string} */
export const uci = ({ from, to, promotion = "" }) => nameOf(from) + nameOf(to) + promotion.toLowerCase();
/** @type {(text: string) => Move} */
export const moveNamed = (text) => ({
  from: squareNamed(text),
  to: squareNamed(text.slice(2)),
  promotion: text[4]?.toUpperCase(),
});
/** @type {(position: Position, colour?: string) => number} -1 on a board that lacks it. */
export const kingOf = ({ pieces, turn }, colour = turn) => pieces.indexOf(colour === "w" ? "wK" : "bK");
/** @type {(position: Position) => boolean} */
export const isDrill = (position) => kingOf(position, "w") < 0 || kingOf(position, "b") < 0;

/** @type {(placement: string) => string[]} */
export function piecesOf(placement) {
  const placed = parsePlacement(placement);
  return SQUARES.map((square) => placed.get(nameOf(square)) ?? "");
}

/** @type {(fen: string) => Position} For a FEN that Python wrote. */
export function parseFen(fen) {
  const [placement, turn, rights, passed, clock, number] = fen.split(" ");
  return {
    pieces: piecesOf(placement),
    turn,
    corners: [...rights.replace("-", "")].map((letter) => CORNERS[letter]),
    passed: passed === "-" ? -1 : squareNamed(passed),
    clock: Number(clock),
    number: Number(number),
    previous: undefined,
    move: undefined,
  };
}

/** @type {(position: Position) => string} */
export const placementOf = ({ pieces }) =>
  writePlacement(new Map(SQUARES.filter((square) => pieces[square]).map((square) => [nameOf(square), pieces[square]])));

/** @type {(position: Position) => Position[]} This position and every earlier one, latest first. */
export function lineage(position) {
  const found = [position];
  for (let earlier = position.previous; earlier; earlier = earlier.previous) found.push(earlier);
  return found;
}

/** @type {(position: Position, move: Move) => number} Where the piece that the move takes stands, or -1. */
export function capturedSquare({ pieces, turn, passed }, { from, to }) {
  if (pieces[to]) return pieces[to][0] === turn ? -1 : to;
  const beside = (from & 56) | (to & 7);
  const isInPassing = to === passed && pieces[from][1] === "P" && to - beside === (turn === "w" ? 8 : -8);
  return isInPassing && Math.abs(beside - from) === 1 ? beside : -1;
}

/** @type {(position: Position, move: Move) => Position} A side that has no pieces loses its turn. */
export function play(position, move) {
  const { from, to, promotion } = move;
  const { turn, corners } = position;
  const pieces = position.pieces.slice();
  const [type, captured, enemy] = [pieces[from][1], capturedSquare(position, move), other(turn)];
  if (captured >= 0) pieces[captured] = "";
  pieces[to] = promotion ? turn + promotion : pieces[from];
  pieces[from] = "";
  if (type === "K" && Math.abs(to - from) === 2) {
    pieces[(from + to) / 2] = `${turn}R`;
    pieces[to > from ? from + 3 : from - 4] = "";
  }
  const goesOn = pieces.some((piece) => piece !== "" && piece[0] === enemy);
  const isOwn = (/** @type {number} */ corner) => corner < 8 === (turn === "w");
  return {
    pieces,
    turn: goesOn ? enemy : turn,
    corners: corners.filter((corner) => corner !== from && corner !== to && !(type === "K" && isOwn(corner))),
    passed: goesOn && type === "P" && Math.abs(to - from) === 16 ? (from + to) / 2 : -1,
    clock: type === "P" || captured >= 0 ? 0 : position.clock + 1,
    number: position.number + Number(turn === "b"),
    previous: position,
    move,
  };
}

/** @type {(position: Position, turn: string) => Position} */
export const withTurn = (position, turn) => (turn === position.turn ? position : { ...position, turn, passed: -1 });

/** @type {(position: Position, moves: string[]) => Position} Each move says whose turn it was. */
export const replay = (position, moves) =>
  moves.map(moveNamed).reduce((before, move) => play(withTurn(before, before.pieces[move.from][0]), move), position);
