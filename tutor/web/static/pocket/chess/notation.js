/** Writing moves, and reading those that are typed with letters, figurines or squares. */
import { westernDigits } from "../../shared/digits.js";
import { checkers, legalMoves } from "./moves.js";
import { capturedSquare, isDrill, moveNamed, nameOf, play, SQUARES, squareNamed, uci } from "./position.js";
import { judge, judgeCastling, missingPiece } from "./referee.js";

/** @import { Move, Position } from "./position.js" */
/** @import { Verdict } from "./referee.js" */

/** @type {Record<string, string>} The figurine comes first. An `r` is a king in French, and else a rook. */
const SIGNS = { K: "♔♚kم", Q: "♕♛qdو", R: "♖♜tقر", B: "♗♝bfف", N: "♘♞ncح", P: "♙♟p" };
const SIGN = `[r${Object.values(SIGNS).join("")}]`;
const TARGET = `x?([a-h][1-8])(${SIGN}?)$`;
const BY_SQUARES = new RegExp(`^()([a-h][1-8])${TARGET}`);
const BY_PAWN = new RegExp(`^()([a-h]?)${TARGET}`);
const BY_PIECE = new RegExp(`^(${SIGN})([a-h]?[1-8]?)${TARGET}`);

/** @type {(position: Position, move: Move) => string} In figurines. */
export function written(position, move) {
  const { pieces } = position;
  const [type, from, after] = [pieces[move.from][1], nameOf(move.from), play(position, move)];
  const sign = !checkers(after).length ? "" : legalMoves(after).length ? "+" : "#";
  if (type === "K" && Math.abs(move.to - move.from) === 2) return (move.to > move.from ? "O-O" : "O-O-O") + sign;
  const target = (capturedSquare(position, move) >= 0 ? "x" : "") + nameOf(move.to);
  if (type === "P") {
    return (target[0] === "x" ? from[0] : "") + target + (move.promotion ? `=${SIGNS[move.promotion][0]}` : "") + sign;
  }
  const rivals = legalMoves(position)
    .filter((each) => each.to === move.to && each.from !== move.from && pieces[each.from] === pieces[move.from])
    .map((each) => nameOf(each.from));
  const origin = ["", from[0], from[1]].find((part) => !rivals.some((rival) => rival.includes(part))) ?? from;
  return SIGNS[type][0] + origin + target + sign;
}

/** @type {(position: Position, move: Move, followsWhite: boolean) => string} */
export function numbered(position, move, followsWhite) {
  const isBare = isDrill(position) || (followsWhite && position.turn === "b");
  return (isBare ? "" : `${position.number}${position.turn === "w" ? "." : "…"} `) + written(position, move);
}

/**
 * @param {Position} position
 * @param {string} text
 * @param {string} letters The language of the pieces' letters.
 * @param {string[]} ruleOrder
 * @returns {Verdict[]} Every legal reading, or else the one that comes closest. None if it can't be read.
 */
export function readTyped(position, text, letters, ruleOrder) {
  if (/^([a-h][1-8])(?!\1)[a-h][1-8][qrbn]?$/.test(text)) return [judge(position, moveNamed(text))];
  const spelled = westernDigits(text.normalize("NFKC"))
    .replace(/^\s*\d*\s*\.+|[\p{Cf}\p{Pd}\p{Mn}\s+#!?؟=>→,.]/gu, "")
    .replace(/[X×:*]/g, "x");
  const verdicts = readings(position, spelled, letters);
  const legal = new Map(verdicts.filter(({ breach }) => !breach).map((verdict) => [uci(verdict.move), verdict]));
  /** @type {(verdict: Verdict) => number} */
  const closeness = ({ breach, move: { from, to } }) =>
    100 * ruleOrder.indexOf(breach?.rule ?? "") - Math.hypot((from & 7) - (to & 7), (from >> 3) - (to >> 3));
  return legal.size ? [...legal.values()] : verdicts.sort((one, two) => closeness(two) - closeness(one)).slice(0, 1);
}

/** @type {(position: Position, spelled: string, letters: string) => Verdict[]} */
function readings(position, spelled, letters) {
  const text = spelled.toLowerCase();
  if (/^[o0]{2,3}$/.test(text)) return [judgeCastling(position, text.length === 2)];
  /** @type {(sign: string) => string | undefined} */
  const typeOf = (sign) =>
    Object.keys(SIGNS).find((type) => SIGNS[type].includes(sign)) ?? (letters === "fr" ? "K" : "R");
  /** @type {(pattern: RegExp) => Verdict[]} */
  function read(pattern) {
    const [, sign, origin, target, choice] = pattern.exec(text) ?? [];
    if (!target) return [];
    const type = (sign && typeOf(sign)) || "P";
    const where = origin || (type === "P" && !text.includes("x", 1) ? target[0] : "");
    const isNamed = (/** @type {number} */ square) =>
      nameOf(square).includes(where) && (pattern === BY_SQUARES || position.pieces[square] === position.turn + type);
    const [origins, to] = [SQUARES.filter(isNamed), squareNamed(target)];
    if (!origins.length) return [missingPiece(position, type)];
    const promotion = choice ? typeOf(choice) : undefined;
    return origins.filter((from) => from !== to).map((from) => judge(position, { from, to, promotion }));
  }
  if (BY_SQUARES.test(text)) return read(BY_SQUARES);
  // `b` is a file, and `B` a bishop.
  const found = (spelled[0] === text[0] ? [BY_PAWN, BY_PIECE] : [BY_PIECE, BY_PAWN]).map(read);
  return found.find((verdicts) => verdicts.some(({ wanted }) => !wanted)) ?? found.flat();
}
