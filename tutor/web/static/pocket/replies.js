/** Judgements and hints as the player takes them: the twin of `services/api/replies.py`. */
import { checkers, legalMoves } from "./chess/moves.js";
import { readTyped } from "./chess/notation.js";
import { kingOf, nameOf, placementOf, replay, uci } from "./chess/position.js";
import { causeOf } from "./chess/referee.js";
import { lessonIn } from "./contents.js";
import { moveSentence, verdictSentences } from "./verdicts.js";

/** @import { ErrorReply, Frame, HintReply, JudgementReply, Outcome, Rule } from "shapes" */
/** @import { Position } from "./chess/position.js" */
/** @import { Verdict } from "./chess/referee.js" */
/** @import { Contents } from "./contents.js" */
/** @import { Saying, Sentence, Speaker } from "./speaker.js" */

/**
 * @typedef {object} Judgement As in `exercises/judgement.py`. Moves are in UCI.
 * @property {Outcome} outcome
 * @property {Saying[]} said
 * @property {string[]} [arrows]
 * @property {string[]} [marks]
 * @property {string[]} [flagged]
 * @property {boolean} [excused]
 * @property {number} [max_stars]
 * @property {Rule} [rule]
 * @property {string} [article]
 * @property {string} [tried]
 * @property {Position} [position] Where the learner goes on from.
 * @property {string[]} [accepted]
 * @property {Position} [landed]
 * @property {string} [reply]
 * @property {string[]} [refutation]
 * @property {Frame[]} [frames] Of a step that is not answered with moves.
 * @property {string[]} [stars_left]
 * @property {{id: string, moves: string[], position?: Position}} [branch]
 * @property {string[]} [items] The answer as it is handed in, if that is not how it was given.
 */

/**
 * @typedef {object} Hint
 * @property {Saying[]} said
 * @property {string[]} [arrows]
 * @property {string[]} [marks]
 * @property {string[]} [items]
 * @property {string} [placement]
 * @property {boolean} [dots]
 * @property {Position} [position] Where the dots are.
 */

/** @typedef {{problem: Sentence}} Unreadable An answer that is no mistake, since it can't be judged. */

const BLOCKED = ["path-blocked", "own-piece", "pawn-blocked"];

/** @type {(contents: Contents, position: Position, text: string, letters?: string | null) => Verdict | Unreadable} */
export function readMove(contents, position, text, letters) {
  const verdicts = readTyped(position, text, letters ?? "en", Object.keys(contents.rules));
  if (verdicts.length === 1) return verdicts[0];
  const moves = verdicts.map(({ move }) => uci(move)).sort();
  return { problem: { key: moves.length ? "ambiguous-move" : "unreadable-move", values: { moves, text } } };
}

/** @type {(contents: Contents, verdict: Verdict) => Judgement} */
export function illegal(contents, verdict) {
  const { position, move, breach, wanted } = verdict;
  const rule = breach?.rule ?? "no-piece";
  const isDoubleStep = position.pieces[move.from][1] === "P" && Math.abs(move.to - move.from) === 16;
  return {
    outcome: "illegal",
    said: verdictSentences(verdict),
    ...causeOf(verdict),
    rule,
    article: isDoubleStep && BLOCKED.includes(rule) ? "3.7.2" : contents.rules[rule].article,
    tried: wanted ? undefined : uci(move),
    excused: rule === "promotion-missing",
  };
}

/** @type {(unreadable: Unreadable, speaker: Speaker) => ErrorReply} */
export const errorReply = ({ problem }, speaker) => ({ error: problem.key, message: speaker.say(problem) });

/** @type {(position: Position) => Record<string, string[]>} */
export function legalTargets(position) {
  /** @type {Record<string, string[]>} */
  const targets = {};
  for (const { from, to } of legalMoves(position)) {
    targets[nameOf(from)] = [...new Set([...(targets[nameOf(from)] ?? []), nameOf(to)])].sort();
  }
  return targets;
}

/** @type {(position: Position, speaker?: Speaker, dots?: boolean) => Frame} */
export function frame(position, speaker, dots) {
  const { previous, move } = position;
  const inCheck = ["w", "b"].find((colour) => checkers(position, colour).length);
  return {
    placement: placementOf(position),
    move: move && uci(move),
    check: inCheck && nameOf(kingOf(position, inCheck)),
    spoken: previous && move && speaker?.but({ namesSquares: true }).say(moveSentence(previous, move)),
    targets: dots ? legalTargets(position) : undefined,
  };
}

/** @type {(judgement: Judgement, speaker: Speaker, dots?: boolean) => JudgementReply} */
export function judgementReply(judgement, speaker, dots) {
  const { said, excused, max_stars, position, landed, branch, items, ...shown } = judgement;
  const lesson = shown.rule && lessonIn(speaker.contents, speaker.contents.rules[shown.rule].lesson);
  /** @type {JudgementReply} */
  const reply = { ...shown, ...speaker.said(said) };
  if (lesson) reply.lesson = { id: lesson.id, title: speaker.texts.text(lesson.title) };
  if (position) reply.board = frame(position, undefined, dots);
  if (landed) {
    const line = shown.reply ? [shown.reply] : (shown.refutation ?? []);
    const positions = [landed, ...line.map((_, index) => replay(landed, line.slice(0, index + 1)))];
    reply.frames = positions.map((each) => frame(each, speaker));
  }
  if (!branch?.position) return reply;
  const next_frames = [frame(branch.position.previous ?? branch.position), frame(branch.position, speaker, dots)];
  return { ...reply, next_branch: branch.id, next_answer: branch.moves, next_frames };
}

/** @type {(hint: Hint, stage: HintReply["stage"], speaker: Speaker) => HintReply} */
export const hintReply = ({ said, dots, position, ...shown }, stage, speaker) => ({
  ...shown,
  ...speaker.said(said),
  stage,
  targets: dots && position ? legalTargets(position) : undefined,
});
