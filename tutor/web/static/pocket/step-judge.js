/** The player's judge with no server: it judges, keeps the score, and notes what is to be handed in. */
import { cards } from "./judges/cards.js";
import { collect } from "./judges/collect.js";
import { options } from "./judges/options.js";
import { pieces } from "./judges/pieces.js";
import { play } from "./judges/play.js";
import { squares } from "./judges/squares.js";
import { table } from "./judges/table.js";
import { errorReply, hintReply, judgementReply } from "./replies.js";

/** @import { Answer, Judge } from "../learn/player.js" */
/** @import { Contents, Step } from "./contents.js" */
/** @import { Hint, Judgement, Unreadable } from "./replies.js" */
/** @import { Speaker } from "./speaker.js" */
/** @import { Run, Work } from "./work.js" */

/**
 * @typedef {object} Rules Of one step. They keep no score.
 * @property {(answer: Answer) => Judgement | Unreadable} judge
 * @property {(soFar: Answer) => Hint} nudge
 * @property {(soFar: Answer) => Hint} reveal
 * @property {boolean} [dots]
 * @property {boolean} [hasReplies] What is handed in has the opponent's move after each of the learner's.
 */

/** @type {Record<Step["judge"], (facts: any, contents: Contents) => Rules>} */
const JUDGES = { cards, collect, options, pieces, play, squares, table };
// As in `services/progress/scoring.py`. Further mistakes cost no star, so they are not handed in.
const MANY_MISTAKES = 3;

/** @type {(run: Run) => number} */
const starsFor = ({ help, mistakes }) => (help === 2 || mistakes >= MANY_MISTAKES ? 1 : help || mistakes ? 2 : 3);

/**
 * @param {Work} work
 * @param {string} lessonId
 * @param {Step} step
 * @param {boolean} isExercise
 * @param {Speaker} speaker
 * @returns {Judge}
 */
export function stepJudge(work, lessonId, step, isExercise, speaker) {
  const rules = JUDGES[step.judge](step.facts, speaker.contents);
  // Made now, so that the first verdict doesn't wait for it.
  speaker.but({ hasVowels: true });

  /** @type {(run: Run, answer: Answer, judgement: Judgement) => void} */
  function score(run, { id, answer, branch }, judgement) {
    const { outcome, excused, max_stars = 3, items = answer } = judgement;
    const isMistake = (outcome === "wrong" || outcome === "illegal") && !excused;
    run.last = id;
    run.mistakes += Number(isMistake);
    if (outcome === "solved") {
      run.isOpen = Boolean(judgement.branch);
      run.stars = isExercise ? Math.min(starsFor(run), max_stars) : 0;
    }
    if (outcome === "solved" || (isMistake && run.mistakes <= MANY_MISTAKES)) {
      run.answers.push({ items, branch, help: run.help, hasReplies: rules.hasReplies });
    }
  }

  return {
    async attempt(answer) {
      const judgement = rules.judge(answer);
      if ("problem" in judgement) return errorReply(judgement, speaker);
      const earlier = work.runs(lessonId).find((run) => run.last && run.last === answer.id);
      const { stars } = earlier ?? work.change(lessonId, step, (run) => score(run, answer, judgement));
      const reply = judgementReply(judgement, speaker, rules.dots);
      return stars && judgement.outcome === "solved" ? { ...reply, stars } : reply;
    },
    async hint(soFar) {
      const written = step.hints.length;
      const { hints } = work.change(lessonId, step, (run) => {
        run.hints += 1;
        run.help = run.hints > written + 1 ? 2 : 1;
      });
      if (hints <= written) return hintReply({ said: step.hints[hints - 1] }, "words", speaker);
      if (hints === written + 1) return hintReply(rules.nudge(soFar), "piece", speaker);
      return hintReply(rules.reveal(soFar), "solution", speaker);
    },
    skip: async () =>
      work.change(lessonId, step, (run) => {
        run.isOpen = false;
        run.answers.push({ items: [], help: run.help, isSkip: true });
      }),
  };
}
