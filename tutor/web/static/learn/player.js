/** What every kind of step shares: sending an answer, hints, starting again, and going on. */
import { asEvent, askHint, sendAttempt, unsentAttempt } from "./api.js";
import { enableFocus } from "./board-input.js";
import { Board } from "./board.js";
import { awaitFeedback, chime, clearFeedback, showFeedback } from "./feedback.js";
import { all, byId, data, pause } from "./page.js";
import { enableReadingAloud, enableTermCards } from "./reading.js";
import { Stepper } from "./stepper.js";
import { stored } from "./storage.js";
import { keepUnfinished, unfinished } from "./unfinished.js";

/** @typedef {import("./page.js").Reply} Reply */

/**
 * @typedef {object} Kind What a kind of step adds to the player.
 * @property {() => Record<string, any>} fields The answer so far, as the API takes it.
 * @property {() => void} reset
 * @property {(fields: Record<string, any>) => void} [load] Puts back an answer that was not yet sent.
 * @property {(reply: Reply, sent: Record<string, any>) => unknown} [judged] Shows a reply, before the feedback.
 * @property {(hint: Reply) => void} [hinted]
 * @property {() => void} [restore] Puts back what a refutation or the history has hidden.
 * @property {(node: Record<string, any>, isStart: boolean) => void} [stepped]
 */

const AHEAD_AFTER = 1000;

export const board = byId("board") && new Board(byId("board"));

export const player = {
  /** @type {Kind} */
  kind: null,
  /** @type {Stepper | null} */
  stepper: null,
  busy: false,
  solved: false,
  /** The page shows something other than what the learner answers on. */
  away: false,
  /** @type {Record<string, any> | null} */
  sent: null,

  /** @param {Kind} kind */
  async start(kind) {
    this.kind = kind;
    for (const place of byId("own").dataset.done.match(/\d+/g) ?? []) all(".track i")[place].classList.add("done");
    enableReadingAloud();
    enableTermCards();
    byId("resume").onclick = () => this.resume();
    byId("hint")?.addEventListener("click", () => this.hint());
    byId("retry")?.addEventListener("click", () => this.retry());
    byId("check")?.addEventListener("click", () => this.ready() && this.submit(kind.fields()));
    if (board) {
      byId("flip").onclick = () => board.flip();
      board.show(data.start);
      enableFocus(board);
    }
    if (data.stepper) {
      this.stepper = new Stepper(board, (node, isStart) => this.stepped(node, isStart), () => this.busy);
      this.stepper.load(data.stepper.nodes, data.stepper.start);
      await this.exclusively(() => this.stepper.replayLastMove());
    }
    this.reset();
    byId("skip")?.addEventListener("click", (event) => this.skip(event));
    await this.goOnFromBefore();
    byId("player").dataset.started = "";
    fetchAhead();
  },

  async goOnFromBefore() {
    const [unsent, before] = [unsentAttempt(), unfinished()];
    if (unsent && !unsent.skip) await this.submit(unsent);
    else if (before?.solved || (before?.fields.answer.length && !this.kind.load)) await this.submit(before.sent);
    else if (before) this.kind.load?.(before.fields);
    const keep = () => keepUnfinished(this.sent?.skip ? null : { fields: this.kind.fields(), sent: this.sent, solved: this.solved });
    // Only an exercise has anything to lose.
    if (data.is_exercise) for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, keep);
  },

  /** @param {MouseEvent} event "I don't know" is an answer too, or the test could not tell it from a pause. */
  async skip(event) {
    event.preventDefault();
    if (this.busy) return;
    await this.exclusively(() => this.send({ answer: [], skip: true }));
    location.assign(byId("skip").href);
  },

  /** @type {(fields: Record<string, any>) => Promise<Reply>} */
  send(fields) {
    this.sent = asEvent(fields);
    return sendAttempt(this.sent);
  },

  /** Whether the step takes an answer now. It first comes back from a refutation or the history. */
  ready() {
    if (this.busy || this.solved) return false;
    if (this.away) this.comeBack();
    return true;
  },

  /** @type {(fields: Record<string, any>) => Promise<void>} */
  submit(fields) {
    awaitFeedback();
    return this.exclusively(async () => {
      const reply = await this.send(fields);
      board?.point({});
      const shown = (await this.kind.judged?.(reply, fields)) ?? reply;
      if (shown.outcome) board?.point(shown.arrows || shown.marks ? shown : {}, shown.outcome);
      if (shown.message) showFeedback(shown);
      if (shown.outcome === "solved") this.celebrate(shown.stars);
    });
  },

  hint() {
    if (!this.ready()) return;
    this.exclusively(async () => {
      const hint = await askHint(this.kind.fields());
      if (hint.arrows || hint.marks) board?.point(hint, "hint");
      this.kind.hinted?.(hint);
      showFeedback(hint);
    });
  },

  retry() {
    if (this.busy) return;
    this.setSolved(false);
    clearFeedback();
    this.reset();
  },

  reset() {
    this.leave(false);
    this.stepper?.select(data.stepper.start);
    board?.show(data.start);
    board?.point(data);
    this.kind.reset();
  },

  /** @type {(away: boolean, offerReturn?: boolean) => void} */
  leave(away, offerReturn = away) {
    this.away = away;
    byId("resume").hidden = !offerReturn;
    byId("player").classList.toggle("away", offerReturn);
  },

  comeBack() {
    this.leave(false);
    this.stepper?.select(data.stepper.start);
    board?.point(data);
    if (this.kind.restore) this.kind.restore();
    else board?.show(data.start);
  },

  resume() {
    if (!this.ready()) return;
    clearFeedback();
    (byId("player").querySelector("[data-option]") ?? board?.grid.querySelector('[tabindex="0"]'))?.focus();
  },

  /** @type {(node: Record<string, any>, isStart: boolean) => void} */
  stepped(node, isStart) {
    board.point({});
    if (this.kind.stepped) this.kind.stepped(node, isStart);
    else if (isStart && !this.solved) this.comeBack();
    else this.leave(true, !byId("resume").hidden);
  },

  /** @param {number} [stars] */
  celebrate(stars) {
    this.setSolved(true);
    document.querySelector(".track .here").classList.add("done");
    if (stars) chime(stars);
    byId("next").focus({ preventScroll: true });
  },

  /** @param {boolean} solved */
  setSolved(solved) {
    this.solved = solved;
    byId("player").classList.toggle("solved", solved);
    byId("next").hidden = !solved;
  },

  /** @type {(work: () => Promise<unknown>) => Promise<void>} */
  async exclusively(work) {
    this.busy = true;
    byId("player").classList.add("busy");
    try {
      await work();
    } finally {
      this.busy = false;
      byId("player").classList.remove("busy");
    }
  },
};

/** Fetches the scripts of the other kinds of step, so that the next step needs only its page. */
async function fetchAhead() {
  if (stored("sessionStorage", import.meta.url)) return;
  await pause(AHEAD_AFTER);
  try {
    // One at a time, which leaves room on a slow network for an answer.
    for (const name of data.scripts) await (await fetch(new URL(name, import.meta.url))).text();
    stored("sessionStorage", import.meta.url, true);
  } catch {
    // They are fetched when they are needed.
  }
}
