/** Playing on against the computer: the twin of `exercises/play.py`. */
import { DRAWN, distance, isKnown, strongerSide } from "../chess/endings.js";
import { balance, bestCapture, valueAt } from "../chess/material.js";
import { legalMoves } from "../chess/moves.js";
import { stubbornMove } from "../chess/opponent.js";
import { moveNamed, nameOf, other, play as played, replay, uci } from "../chess/position.js";
import { claimOf, coveringArrows, endsGame, statusOf } from "../chess/status.js";
import { anywhere, placed, stateSentence, verdictSentences } from "../verdicts.js";
import { hintAt, moveRules, praised, startOf } from "./moving.js";

/** @import { Strength } from "../chess/opponent.js" */
/** @import { Move, Position } from "../chess/position.js" */
/** @import { Contents } from "../contents.js" */
/** @import { Judgement } from "../replies.js" */
/** @import { Rules } from "../step-judge.js" */
/** @import { Place, Start } from "./moving.js" */

/** @typedef {Start & {goal: "mate" | "promote" | "draw", within: number, proof: string[], success: number[] | null}} Facts */

// A verdict must come at once. A hint may take a moment.
const DEFENDER = { depth: 4, nodes: 300 };
const ADVISER = { depth: 8, nodes: 30000 };
const WARM_UP_AFTER = 20;

/** @type {(facts: Facts, contents: Contents) => Rules} */
export function play(facts, contents) {
  const { goal, proof } = facts;
  const start = startOf(facts);
  /** @type {Map<string, string>} The opponent's reply to each line so far. */
  const replies = new Map();

  /** @type {(line: string[], position: Position, strength: Strength) => string} Python's, while its game is followed. */
  const bestAfter = (line, position, strength) =>
    (line.every((move, index) => move === proof[index]) && proof[line.length]) ||
    uci(stubbornMove(position, strength, contents.endings));

  /** @type {(line: string[]) => string} */
  function replyTo(line) {
    const reply = replies.get(String(line)) ?? bestAfter(line, replay(start, line), DEFENDER);
    replies.set(String(line), reply);
    return reply;
  }

  /** @type {(moves: string[]) => string[]} */
  function withReplies(moves) {
    /** @type {string[]} */
    const line = [];
    for (const move of moves) line.push(move, replyTo([...line, move]));
    return line;
  }

  /** @type {(before: Position, move: Move) => Judgement | undefined} If the move settles it with no reply. */
  function afterMove(before, move) {
    const position = played(before, move);
    const status = statusOf(position);
    const arrows = status === "checkmate" ? coveringArrows(position) : [];
    const promotes = goal === "promote" && move.promotion && !endsGame(status) && !bestCapture(position, move.to).move;
    if (status !== "checkmate" && !promotes) return goal === "draw" ? drawn(position) : gameEnded(position);
    const said = [{ key: "solved" }, ...verdictSentences({ position: before, move })];
    return { outcome: "solved", said, position, arrows };
  }

  /** @type {(place: Place, move: Move, reply: string) => Judgement} */
  function afterReply(place, move, reply) {
    const landed = played(place.position, move);
    const [position, count] = [replay(landed, [reply]), facts.within - place.moves.length - 1];
    const draw = goal === "draw" && drawn(position);
    if (draw) return { ...draw, reply };
    if (endsGame(statusOf(position)) || isHopeless(landed)) {
      const punished = punishment(place.position, move) ?? { outcome: "wrong", said: [], refutation: [reply] };
      return { ...punished, said: [...punished.said, { key: goal === "draw" ? "wrong.draw-lost" : "wrong.win-lost" }] };
    }
    if (count) return { outcome: "continue", said: [{ key: "continue.play", values: { count } }], position, reply };
    if (goal !== "draw") return { outcome: "wrong", said: [{ key: "wrong.out-of-moves" }] };
    if (balance(position) < Math.min(balance(start), 0) - 1 && !isKnown(position)) {
      return { outcome: "wrong", said: [{ key: "wrong.draw-lost" }], refutation: [reply] };
    }
    return { outcome: "solved", said: [{ key: "solved.held" }], position, reply };
  }

  /** @type {(position: Position) => boolean} Only where the ending is known exactly. */
  function isHopeless(position) {
    if (!isKnown(position)) return false;
    const winner = distance(position, contents.endings) < DRAWN && strongerSide(position);
    return goal === "draw" ? winner === other(start.turn) : winner !== start.turn;
  }

  // A search is several times slower the first time that it runs, so that time comes while the learner reads.
  setTimeout(() => stubbornMove(start, DEFENDER, contents.endings), WARM_UP_AFTER);

  const rules = moveRules(facts, contents, {
    positionAfter: (moves) => replay(start, withReplies(moves)),
    judgeMove(place, move) {
      const line = [...withReplies(place.moves), uci(move)];
      const settled = afterMove(place.position, move);
      const judgement = settled ?? { ...afterReply(place, move, replyTo(line)), items: [...line, replyTo(line)] };
      return praised({ items: line, ...judgement }, facts.success);
    },
    hint: ({ moves, position }, isSolution) =>
      hintAt(position, moveNamed(bestAfter(withReplies(moves), position, ADVISER)), isSolution),
  });
  return {
    ...rules,
    hasReplies: true,
    judge(answer) {
      const judgement = rules.judge(answer);
      if ("problem" in judgement || judgement.outcome !== "illegal") return judgement;
      return { ...judgement, items: [...withReplies(judgement.accepted ?? []), ...(judgement.items ?? []).slice(-1)] };
    },
  };
}

/** @type {(position: Position) => Judgement | undefined} */
function drawn(position) {
  const status = statusOf(position);
  if (status === "checkmate" || !(endsGame(status) || claimOf(position))) return undefined;
  const arrows = status === "stalemate" ? coveringArrows(position) : [];
  return { outcome: "solved", said: [{ key: "solved" }, stateSentence(position)], position, arrows };
}

/** @type {(position: Position) => Judgement | undefined} */
function gameEnded(position) {
  const status = statusOf(position);
  if (!endsGame(status)) return undefined;
  const said = [{ key: "wrong.game-over", values: { status: stateSentence(position) } }];
  return { outcome: "wrong", said, arrows: status === "stalemate" ? coveringArrows(position) : [] };
}

/** @type {(before: Position, move: Move) => Judgement | undefined} The mate or capture that the move allows. */
function punishment(before, move) {
  const after = played(before, move);
  const mate = legalMoves(after).find((reply) => statusOf(played(after, reply)) === "checkmate");
  if (mate) {
    const values = { piece: anywhere(after, mate.from), target: nameOf(mate.to) };
    return { outcome: "wrong", said: [{ key: "wrong.allows-mate", values }], refutation: [uci(mate)] };
  }
  const { gain, move: capture } = bestCapture(after);
  if (!capture || gain <= valueAt(before, move.to)) return undefined;
  const values = { piece: placed(after, capture.from), victim: { type: after.pieces[capture.to][1] ?? "P" } };
  return { outcome: "wrong", said: [{ key: "wrong.loses-piece", values }], refutation: [uci(capture)] };
}
