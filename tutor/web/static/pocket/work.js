/** A learner's tries on this device. Later releases must read what this one stored. */
import { randomSymbols } from "./hand-in-text.js";

/** @import { Store } from "./store.js" */

/** @typedef {{items: string[], help: number, branch?: string, hasReplies?: boolean, isSkip?: boolean}} KeptAnswer */

/**
 * @typedef {object} Run One try at a step.
 * @property {string} id
 * @property {string} step
 * @property {string} stamp
 * @property {number} at In seconds, by this device's clock.
 * @property {number} hints
 * @property {number} help 1 after a hint, and 2 after the solution.
 * @property {number} mistakes
 * @property {number | null} stars
 * @property {boolean} isOpen
 * @property {boolean} [isEarlier] It was done before the lesson was set afresh.
 * @property {string} [last] The id of its latest answer.
 * @property {KeptAnswer[]} answers
 */

/** @typedef {{device: string, made: number, runs: Run[], afresh?: number, isHandedIn?: boolean}} LessonWork The latest run is last. */

export const nowInSeconds = () => Math.floor(Date.now() / 1000);

/** @type {(runs: Run[]) => Run} The latest of those with the most stars. */
export const bestOf = (runs) => runs.reduce((best, run) => ((run.stars ?? -1) >= (best.stars ?? -1) ? run : best));

/** @type {(runs: Run[], like: Run) => Run[]} */
export const atSameStep = (runs, like) =>
  runs.filter(
    ({ step, stamp, isEarlier }) => step === like.step && stamp === like.stamp && isEarlier === like.isEarlier,
  );

export class Work {
  /**
   * @param {Store} store
   * @param {number} made When this export was made, by a clock that can be trusted.
   */
  constructor(store, made) {
    this.store = store;
    this.made = made;
  }

  /** It tells a teacher's site that two messages come from one learner. */
  get device() {
    if (!this.store.get("device")) this.store.set("device", randomSymbols(6));
    return /** @type {string} */ (this.store.get("device"));
  }

  /** @returns {string[]} The lessons that were worked on, the latest last. */
  get order() {
    return this.store.get("order") ?? [];
  }

  /**
   * @param {string} lessonId
   * @returns {LessonWork}
   */
  of(lessonId) {
    return this.store.get(`lesson/${lessonId}`) ?? { device: this.device, made: this.made, runs: [] };
  }

  /** @param {string} lessonId */
  runs(lessonId) {
    return this.of(lessonId).runs.filter(({ isEarlier }) => !isEarlier);
  }

  /**
   * Changes the step's open run, or a new one.
   * @param {string} lessonId
   * @param {{id: string, stamp: string}} step
   * @param {(run: Run) => void} change
   */
  change(lessonId, { id: step, stamp }, change) {
    const { made, runs, isHandedIn, ...same } = this.of(lessonId);
    const fresh = { id: randomSymbols(3), step, stamp, at: 0, hints: 0, help: 0, mistakes: 0, stars: null };
    /** @type {Run} */
    const run = runs.find((each) => each.step === step && each.stamp === stamp && each.isOpen) ?? {
      ...fresh,
      isOpen: true,
      answers: [],
    };
    const others = runs.filter((each) => each !== run);
    change(run);
    run.at = nowInSeconds();
    // Of earlier tries, the first shows what the learner knew, and the best has their stars.
    const earlier = atSameStep(others, run);
    const kept = others.filter((each) => !earlier.includes(each) || each === earlier[0] || each === bestOf(earlier));
    this.store.set(`lesson/${lessonId}`, { ...same, made: Math.min(made, this.made), runs: [...kept, run] });
    this.store.set("order", [...this.order.filter((id) => id !== lessonId), lessonId]);
    return run;
  }

  /**
   * The lesson is to be solved again. What was done before can still be handed in.
   * @param {string} lessonId
   * @param {number} afresh When it was set. It is compared only with itself, so no clock can spoil it.
   */
  startAfresh(lessonId, afresh) {
    const own = this.of(lessonId);
    if (afresh <= (own.afresh ?? 0)) return;
    const runs = own.runs.map((run) => ({ ...run, isOpen: false, isEarlier: true }));
    this.store.set(`lesson/${lessonId}`, { ...own, afresh, runs });
  }

  /** @param {string[]} lessonIds Another export's lessons stay, as the first child's. */
  erase(lessonIds) {
    this.store.set(
      "order",
      this.order.filter((id) => !lessonIds.includes(id)),
    );
    for (const key of ["device", "name", "settings", ...lessonIds.map((id) => `lesson/${id}`)])
      this.store.set(key, null);
  }

  /** @param {string} lessonId */
  noteHandedIn(lessonId) {
    this.store.set(`lesson/${lessonId}`, { ...this.of(lessonId), isHandedIn: true });
  }
}
