/** Steps for which Python has judged every legal move: goals and lines. */
import { play, replay, uci, withTurn } from "../chess/position.js";
import { listOf, moveRules, startOf } from "./moving.js";

/** @import { Contents } from "../contents.js" */
/** @import { Hint, Judgement } from "../replies.js" */
/** @import { Rules } from "../step-judge.js" */
/** @import { Start } from "./moving.js" */

/** @typedef {{line: string, moves: Record<string, Judgement>, nudge: Hint, reveal: Hint}} Turn */

/** @type {(facts: Start & {turns: Record<string, Turn>}, contents: Contents) => Rules} */
export function table(facts, contents) {
  const start = startOf(facts);
  /** @type {(moves: string[], branch: string) => Turn} */
  const turnAt = (moves, branch) => facts.turns[`${branch}|${moves.join(" ")}`];
  /** @type {(moves: string[], branch: string) => import("../chess/position.js").Position} */
  const positionAfter = (moves, branch) => withTurn(replay(start, listOf(turnAt(moves, branch).line)), start.turn);

  return moveRules(facts, contents, {
    positionAfter,
    judgeMove({ moves, branch, position }, move) {
      const judgement = turnAt(moves, branch).moves[uci(move)];
      const { outcome, reply, branch: next } = judgement;
      return {
        ...judgement,
        position:
          outcome === "continue"
            ? positionAfter([...moves, uci(move)], branch)
            : replay(play(position, move), reply ? [reply] : []),
        branch: next && { ...next, position: positionAfter(next.moves, next.id) },
      };
    },
    hint: ({ moves, branch }, isSolution) => turnAt(moves, branch)[isSolution ? "reveal" : "nudge"],
  });
}
