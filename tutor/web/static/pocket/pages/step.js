/** A step's page: the site's player, with the judge that needs no server. */
import { mountStep } from "../../learn/mount.js";
import { stored } from "../../shared/storage.js";
import { Progress } from "../progress.js";
import { stepJudge } from "../step-judge.js";

/** @import { StepData } from "shapes" */
/** @import { Memory, Unfinished } from "../../learn/player.js" */
/** @import { Lesson } from "../contents.js" */
/** @import { Page, Pocket } from "../pocket.js" */

/** @type {Map<string, Unfinished | null>} For a browser that has no storage. */
const halfDone = new Map();

/** @type {(key: string, isAgain: boolean) => Memory} */
const memoryAt = (key, isAgain) => ({
  keep(state) {
    halfDone.set(key, state);
    stored("sessionStorage", key, state);
  },
  recall() {
    const state = halfDone.get(key) ?? stored("sessionStorage", key);
    // A learner who comes to a solved step anew wants to solve it anew.
    return state?.solved && !isAgain ? null : state;
  },
});

/** @type {(pocket: Pocket, lesson: Lesson, id: string) => Page} */
export const stepPage =
  (pocket, lesson, id) =>
  ({ isAgain }) => {
    const [{ work }, step] = [pocket, lesson.steps[lesson.step_ids.indexOf(id)]];
    const speaker = pocket.speaker.but({ namesSquares: lesson.names_squares });
    const view = pocket.show(step.page);
    const { stars } = new Progress(pocket.contents, work).of(lesson);
    for (const [place, dot] of view.all(".track i").entries())
      dot.classList.toggle("done", stars.has(lesson.step_ids[place]));
    /** @type {StepData} */
    const data = { ...view.data, ...speaker.texts.data(step.data) };
    const memory = memoryAt(`pocket/${work.device}/${lesson.id}/${step.id}/${step.stamp}`, isAgain);
    return mountStep(view.root, data, stepJudge(work, lesson.id, step, data.is_exercise, speaker), memory).unmount;
  };
