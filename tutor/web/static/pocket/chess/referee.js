/** Why a move is illegal: the twin of `rules/referee.py`, to which the tests hold it. */
import { attackers, between, checkers, without } from "./moves.js";
import { capturedSquare, kingOf, lineage, nameOf, namesOf, other } from "./position.js";

/** @import { Rule } from "shapes" */
/** @import { Move, Position } from "./position.js" */

/** @typedef {{rule: Rule, by: number[], focus?: number}} Breach The rule, who is the cause, and where. */

/**
 * @typedef {object} Verdict
 * @property {Position} position
 * @property {Move} move
 * @property {Breach} [breach] None if the move is legal.
 * @property {number} [corner] The rook's, if the move tries to castle.
 * @property {string} [wanted] The letter of a piece that a typed move names, and the player lacks.
 */

/** @type {Record<string, Rule>} */
const SHAPE_RULES = {
  P: "pawn-shape",
  N: "knight-shape",
  B: "bishop-shape",
  R: "rook-shape",
  Q: "queen-shape",
  K: "king-shape",
};
const KING_KEPT_OFF = /^(castle-(in|through|into)-check|king-takes-protected|king-into-check)$/;

/** @type {(rule: Rule, by?: number[], focus?: number) => Breach} */
const broken = (rule, by = [], focus) => ({ rule, by, focus });
/** @type {(colour: string) => number} */
export const kingsHome = (colour) => (colour === "w" ? 4 : 60);
/** @type {(colour: string, square: number) => number} 1 to 8, from this player's side. */
const ownRank = (colour, square) => (colour === "w" ? (square >> 3) + 1 : 8 - (square >> 3));

/** @type {(position: Position, move: Move) => Verdict} Castling comes back as e1g1, never e1h1. */
export function judge(position, move) {
  const { pieces, turn } = position;
  const [piece, offset, rook] = [pieces[move.from], move.to - move.from, `${turn}R`];
  if (!piece) return { position, move, breach: broken("no-piece", [], move.from) };
  if (piece[0] !== turn) return { position, move, breach: broken("not-your-turn", [], move.from) };
  const isOntoRook = (offset === 3 || offset === -4) && pieces[move.to] === rook;
  const isAtHome = piece[1] === "K" && move.from === kingsHome(turn);
  if (isAtHome && (isOntoRook || (Math.abs(offset) === 2 && pieces.includes(rook)))) {
    return judgeCastling(position, offset > 0, move.promotion);
  }
  const breach = movementBreach(position, move) ?? safetyBreach(position, move) ?? promotionBreach(position, move);
  return { position, move, breach };
}

/** @type {(position: Position, isShort: boolean, promotion?: string) => Verdict} The king may stand anywhere. */
export function judgeCastling(position, isShort, promotion) {
  const [home, king] = [kingsHome(position.turn), kingOf(position)];
  if (king < 0) return missingPiece(position, "K");
  const [corner, move] = [home + (isShort ? 3 : -4), { from: king, to: home + (isShort ? 2 : -2), promotion }];
  const breach = rightBreach(position, corner) ?? pathBreach(position, corner) ?? promotionBreach(position, move);
  return { position, move, breach, corner };
}

/** @type {(position: Position, wanted: string) => Verdict} */
export const missingPiece = (position, wanted) => ({
  position,
  move: { from: 0, to: 0 },
  breach: broken("no-piece"),
  wanted,
});

/** @type {(position: Position, move: Move) => Breach | undefined} */
function movementBreach({ pieces, turn, passed }, { from, to }) {
  const [type, met] = [pieces[from][1], pieces[to]];
  const [files, ahead] = [Math.abs((to & 7) - (from & 7)), ownRank(turn, to) - ownRank(turn, from)];
  const isPawn = type === "P";
  if (isPawn && ahead < 0) return broken("pawn-backward");
  if (!hasShape(type, files, ahead)) return broken(SHAPE_RULES[type]);
  if (isPawn && ahead === 2 && ownRank(turn, from) !== 2) return broken("pawn-double-step");
  const blockers = between(from, to).filter((square) => pieces[square]);
  if (blockers.length) return broken("path-blocked", [blockers[0]]);
  if (met[0] === turn) return broken("own-piece", [to]);
  if (isPawn && !files && met) return broken("pawn-blocked", [to]);
  if (isPawn && files && !met) {
    const beside = (from & 56) | (to & 7);
    if (pieces[beside] !== `${other(turn)}P` || ownRank(turn, from) !== 5) return broken("pawn-no-capture");
    if (to !== passed) return broken("en-passant-unavailable", [beside]);
  }
  return met[1] === "K" ? broken("king-capture", [to]) : undefined;
}

/** @type {(type: string, files: number, ahead: number) => boolean} */
function hasShape(type, files, ahead) {
  const ranks = Math.abs(ahead);
  if (type === "P") return ahead === 1 ? files <= 1 : ahead === 2 && !files;
  if (type === "N") return files * ranks === 2;
  if (type === "K") return Math.max(files, ranks) === 1;
  return ((!files || !ranks) && type !== "B") || (files === ranks && type !== "R");
}

/** @type {(position: Position, move: Move) => Breach | undefined} */
function safetyBreach(position, move) {
  const { pieces, turn } = position;
  const [king, enemy, { from, to }] = [kingOf(position), other(turn), move];
  if (king < 0) return undefined;
  if (from === king) {
    const threats = attackers(without(pieces, king), enemy, to);
    const kings = threats.filter((square) => pieces[square][1] === "K");
    if (kings.length) return broken("kings-adjacent", kings, to);
    return threats.length ? broken(pieces[to] ? "king-takes-protected" : "king-into-check", threats, to) : undefined;
  }
  const [moved, captured, before] = [without(pieces, from), capturedSquare(position, move), checkers(position)];
  moved[to] = pieces[from];
  const byMoveAlone = attackers(moved, enemy, king).filter((square) => square !== captured);
  const threats = captured === to ? byMoveAlone : attackers(without(moved, captured), enemy, king);
  const unanswered = threats.filter((square) => before.includes(square));
  if (before.length > 1) return broken("double-check", before, king);
  if (unanswered.length) return broken("check-unanswered", unanswered, king);
  if (threats.length > byMoveAlone.length) return broken("en-passant-exposes-king", threats, king);
  return threats.length ? broken("pinned", threats, king) : undefined;
}

/** @type {(position: Position, move: Move) => Breach | undefined} */
function promotionBreach({ pieces, turn }, { from, to, promotion }) {
  const promotes = pieces[from][1] === "P" && ownRank(turn, to) === 8;
  if (!promotion) return promotes ? broken("promotion-missing") : undefined;
  return promotes && "QRBN".includes(promotion) ? undefined : broken("promotion-invalid");
}

/** @type {(position: Position, corner: number) => Breach | undefined} */
function rightBreach(position, corner) {
  const { pieces, turn, corners } = position;
  if (corners.includes(corner)) return undefined;
  const past = lineage(position);
  if (past.some((earlier) => kingOf(earlier, turn) !== kingsHome(turn))) {
    return broken("castle-king-moved", [], kingOf(position));
  }
  if (pieces[corner] !== `${turn}R`) return broken("castle-no-rook", [], corner);
  // A right on the other side shows that the king had not moved by the start, so this rook had.
  const atStart = past[past.length - 1].corners;
  const hadMoved = atStart.includes(corner ^ 7) && !atStart.includes(corner);
  const hasArrived = past.some((earlier) => earlier.move?.to === corner);
  return broken(hadMoved || hasArrived ? "castle-rook-moved" : "castle-right-lost", [], corner);
}

/** @type {(position: Position, corner: number) => Breach | undefined} */
function pathBreach({ pieces, turn }, corner) {
  const home = kingsHome(turn);
  const blockers = between(home, corner).filter((square) => pieces[square]);
  if (blockers.length) return broken("castle-blocked", blockers);
  return /** @type {Rule[]} */ (["castle-in-check", "castle-through-check", "castle-into-check"])
    .map((rule, far) => {
      const square = home + far * Math.sign(corner - home);
      return broken(rule, attackers(pieces, other(turn), square), square);
    })
    .find(({ by }) => by.length);
}

/** @type {(verdict: Verdict) => string | undefined} What a learner may not expect of an attack on their king. */
export function surpriseOf({ position, move, breach, corner }) {
  if (!breach || !KING_KEPT_OFF.test(breach.rule)) return undefined;
  const isBehind = breach.by.some((attacker) => between(attacker, move.to).includes(move.from));
  if (isBehind && corner === undefined) return "behind-the-king";
  const king = kingOf(position, other(position.turn));
  /** @type {(attacker: number) => boolean} */
  const isPinned = (attacker) =>
    attackers(without(position.pieces, attacker), position.turn, king).some((pinner) =>
      between(pinner, king).includes(attacker),
    );
  return king >= 0 && breach.by.some(isPinned) ? "attacker-is-pinned" : undefined;
}

/** @type {(verdict: Verdict) => {arrows: string[], marks: string[]}} The cause of an illegal move. */
export function causeOf({ move, breach, wanted }) {
  if (!breach || wanted) return { arrows: [], marks: [] };
  const { by, focus } = breach;
  if (focus === undefined) return { arrows: [], marks: namesOf(by.length ? by : [move.to]) };
  return { arrows: namesOf(by).map((name) => name + nameOf(focus)), marks: namesOf([...new Set([...by, focus])]) };
}
