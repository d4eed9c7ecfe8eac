/** Which of a lesson's tries are handed in. */
import { handInCode } from "./hand-in-text.js";
import { atSameStep, bestOf, nowInSeconds } from "./work.js";

/** @import { Run, Work } from "./work.js" */

// It leaves room for a name in a message of 1,000 characters.
const LONGEST = 940;

/** @type {(work: Work, lesson: string) => Run[]} */
export const answeredRuns = (work, lesson) => work.of(lesson).runs.filter(({ answers }) => answers.length);

/** @type {(work: Work, lesson: string) => string} Where all are too long, what changes no mark is left out. */
export function codeFor(work, lesson) {
  const all = answeredRuns(work, lesson);
  const best = all.filter((run) => run === bestOf(atSameStep(all, run)));
  const { device, made } = work.of(lesson);
  const header = { device, lesson, made, sent: nowInSeconds() };
  const exercises = best.filter(({ stars }) => stars !== 0);
  const codes = [all, best, exercises.length ? exercises : best].map((runs) => handInCode(header, runs));
  return codes.find((code) => code.length <= LONGEST) ?? codes[2];
}
