/** Who attacks a square, and the legal moves. It is quick enough to search with, and gives no reasons. */
import { capturedSquare, kingOf, other, SQUARES } from "./position.js";

/** @import { Move, Position } from "./position.js" */

/** @type {(steps: number[][], reach: number) => number[][][]} For each square, the squares along each way. */
const rays = (steps, reach) =>
  SQUARES.map((square) =>
    steps.map(([files, ranks]) =>
      Array.from({ length: reach }, (_, far) => [(square & 7) + files * (far + 1), (square >> 3) + ranks * (far + 1)])
        .filter((place) => place.every((at) => at >= 0 && at < 8))
        .map(([file, rank]) => file + 8 * rank),
    ),
  );

/** @type {(files: number, ranks: number) => number[][]} */
const fourWays = (files, ranks) => [
  [files, ranks],
  [-ranks, files],
  [-files, -ranks],
  [ranks, -files],
];
const [STRAIGHT, SLANTING] = [fourWays(1, 0), fourWays(1, 1)];
/** @type {Record<string, number[][][]>} By a piece's letter. A pawn's captures are under its colour. */
export const RAYS = {
  R: rays(STRAIGHT, 7),
  B: rays(SLANTING, 7),
  Q: rays([...STRAIGHT, ...SLANTING], 7),
  K: rays([...STRAIGHT, ...SLANTING], 1),
  N: rays([...fourWays(1, 2), ...fourWays(2, 1)], 1),
  w: rays(SLANTING.slice(0, 2), 1),
  b: rays(SLANTING.slice(2), 1),
};
const PROMOTIONS = [..."QRBN"];

/** @type {(pieces: string[], colour: string, square: number) => number[]} */
export function attackers(pieces, colour, square) {
  const found = [];
  const lines = RAYS.Q[square];
  for (let way = 0; way < 8; way++) {
    for (const at of lines[way]) {
      const piece = pieces[at];
      if (piece === "") continue;
      const [type, isNear] = [piece[1], at === lines[way][0]];
      const isPawnsWay = way >= 4 && way >= 6 === (colour === "w");
      const reaches = type === "Q" || type === (way < 4 ? "R" : "B") || (isNear && type === "K");
      if (piece[0] === colour && (reaches || (isNear && isPawnsWay && type === "P"))) found.push(at);
      break;
    }
  }
  const knight = colour === "w" ? "wN" : "bN";
  for (const jump of RAYS.N[square]) if (jump.length && pieces[jump[0]] === knight) found.push(jump[0]);
  return found.length > 1 ? found.sort((first, second) => first - second) : found;
}

/** @type {(position: Position, colour?: string) => number[]} */
export function checkers(position, colour = position.turn) {
  const king = kingOf(position, colour);
  return king < 0 ? [] : attackers(position.pieces, other(colour), king);
}

/** @type {(from: number, to: number) => number[]} In order from `from`. None if no line joins them. */
export function between(from, to) {
  const line = RAYS.Q[from].find((squares) => squares.includes(to)) ?? [];
  return line.slice(0, line.indexOf(to));
}

/** @type {(pieces: string[], ...squares: number[]) => string[]} */
export const without = (pieces, ...squares) => pieces.map((piece, square) => (squares.includes(square) ? "" : piece));

/** @type {(position: Position) => Move[]} */
export function legalMoves(position) {
  const { turn } = position;
  const [pieces, king] = [position.pieces.slice(), kingOf(position)];
  /** @type {(move: Move) => boolean} */
  function isSafe(move) {
    const { from, to } = move;
    const captured = capturedSquare(position, move);
    if (captured >= 0) pieces[captured] = "";
    pieces[to] = pieces[from];
    pieces[from] = "";
    const threats = attackers(pieces, other(turn), from === king ? to : king);
    for (const square of [from, to, captured]) if (square >= 0) pieces[square] = position.pieces[square];
    return !threats.length;
  }
  const moves = reachingMoves(position);
  return king < 0 ? moves : [...moves.filter(isSafe), ...castlings(position, king)];
}

/** @type {(position: Position) => Move[]} */
function reachingMoves({ pieces, turn, passed }) {
  /** @type {Move[]} */
  const moves = [];
  /** @type {(square: number) => boolean} */
  const isPrey = (square) => pieces[square] !== "" && pieces[square][0] !== turn && pieces[square][1] !== "K";
  for (let from = 0; from < 64; from++) {
    if (pieces[from] === "" || pieces[from][0] !== turn) continue;
    if (pieces[from][1] === "P") {
      const step = turn === "w" ? 8 : -8;
      const targets = RAYS[turn][from].flat().filter((to) => isPrey(to) || to === passed);
      if (pieces[from + step] === "") {
        targets.push(from + step);
        if (from >> 3 === (turn === "w" ? 1 : 6) && pieces[from + 2 * step] === "") targets.push(from + 2 * step);
      }
      for (const to of targets) {
        for (const promotion of to < 8 || to > 55 ? PROMOTIONS : [undefined]) moves.push({ from, to, promotion });
      }
      continue;
    }
    for (const line of RAYS[pieces[from][1]][from]) {
      for (const to of line) {
        if (pieces[to] === "" || isPrey(to)) moves.push({ from, to, promotion: undefined });
        if (pieces[to] !== "") break;
      }
    }
  }
  return moves;
}

/** @type {(position: Position, king: number) => Move[]} */
function castlings({ pieces, turn, corners }, king) {
  return corners.flatMap((corner) => {
    if (corner < 8 !== (turn === "w") || between(king, corner).some((square) => pieces[square])) return [];
    const step = Math.sign(corner - king);
    const isSafe = [0, 1, 2].every((far) => !attackers(pieces, other(turn), king + far * step).length);
    return isSafe ? [{ from: king, to: king + 2 * step, promotion: undefined }] : [];
  });
}
