/** What the steps that are answered with moves share: the twin of `exercises/move_step.py`. */
import { nameOf, parseFen, play, replay, uci } from "../chess/position.js";
import { illegal, readMove } from "../replies.js";
import { placed } from "../verdicts.js";

/** @import { Move, Position } from "../chess/position.js" */
/** @import { Contents } from "../contents.js" */
/** @import { Hint, Judgement } from "../replies.js" */
/** @import { Rules } from "../step-judge.js" */

/** @typedef {{fen: string, history: string, dots: boolean, impossible?: boolean, claimed?: Judgement}} Start */
/** @typedef {{moves: string[], branch: string, position: Position}} Place Where the learner's right moves have led. */

/**
 * @typedef {object} Kind
 * @property {(moves: string[], branch: string) => Position} positionAfter
 * @property {(place: Place, move: Move) => Judgement} judgeMove The move is legal.
 * @property {(place: Place, isSolution: boolean) => Hint} hint
 */

/** @type {(moves: string) => string[]} */
export const listOf = (moves) => moves.split(" ").filter(Boolean);
/** @type {(facts: Start) => Position} */
export const startOf = ({ fen, history }) => replay(parseFen(fen), listOf(history));

/** @type {(facts: Start, contents: Contents, kind: Kind) => Rules} The player sends only moves that stand, and one more. */
export function moveRules(facts, contents, kind) {
  /** @type {(moves: string[], branch?: string) => Place} */
  const placeAt = (moves, branch = "") => ({ moves, branch, position: kind.positionAfter(moves, branch) });

  /** @type {(isSolution: boolean) => Rules["nudge"]} */
  const hint = (isSolution) => (soFar) => {
    const place = placeAt(soFar.answer, soFar.branch);
    return { ...kind.hint(place, isSolution), position: place.position };
  };

  return {
    dots: facts.dots,
    judge({ answer, branch, letters }) {
      const place = placeAt(answer.slice(0, -1), branch);
      const { moves, position } = place;
      const [last, stays] = [answer[answer.length - 1], { position, accepted: moves }];
      if (last === undefined) return { outcome: "continue", said: [{ key: "your-move" }], ...stays };
      if (facts.claimed && /^(impossible|مستحيل)$/i.test(last.trim())) {
        return { ...facts.claimed, ...stays, items: [...moves, "impossible"] };
      }
      const verdict = readMove(contents, position, last, letters);
      if ("problem" in verdict) return verdict;
      const items = [...moves, verdict.wanted || verdict.move.from === verdict.move.to ? last : uci(verdict.move)];
      const judgement = verdict.breach
        ? illegal(contents, verdict)
        : { landed: play(position, verdict.move), ...kind.judgeMove(place, verdict.move) };
      const stands = judgement.outcome === "solved" || judgement.outcome === "continue";
      const excused = judgement.excused || facts.impossible;
      return { items, ...judgement, ...(stands ? { accepted: items } : stays), excused };
    },
    nudge: hint(false),
    reveal: hint(true),
  };
}

/** @type {(position: Position, move: Move | undefined, isSolution: boolean) => Hint} */
export function hintAt(position, move, isSolution) {
  if (!move) return { said: [{ key: "hint.start-again" }] };
  const values = {
    piece: placed(position, move.from),
    target: nameOf(move.to),
    choice: { type: move.promotion ?? "" },
  };
  if (!isSolution) return { said: [{ key: "hint.piece", values }], marks: [nameOf(move.from)], dots: true };
  const key = move.promotion ? "hint.promotion" : "hint.move";
  return { said: [{ key, values }], arrows: [uci(move).slice(0, 4)], dots: true };
}

/** @type {(judgement: Judgement, success: number[] | null) => Judgement} With the author's words, if there are any. */
export const praised = (judgement, success) =>
  success && judgement.outcome === "solved" ? { ...judgement, said: [{ key: "solved" }, ...success] } : judgement;
