/** The learner picks from buttons: one, or several and then "Check". */
import { present } from "../../shared/view.js";

/** @import { Input, Player } from "../player.js" */

/** @type {(button: HTMLElement) => string} */
const idOf = (button) => present(button.dataset.option);

/**
 * @param {Player} player
 * @returns {Input}
 */
export function options(player) {
  const { view } = player;
  const buttons = view.all("[data-option]");
  const takesSeveral = Boolean(view.find("check"));
  const chosen = () => buttons.filter((button) => button.getAttribute("aria-pressed") === "true").map(idOf);

  /** @param {string[]} ids */
  function choose(ids) {
    if (!takesSeveral) return;
    for (const button of buttons) button.setAttribute("aria-pressed", String(ids.includes(idOf(button))));
  }

  /**
   * @param {string} name
   * @param {string[]} [ids]
   */
  function mark(name, ids = []) {
    for (const button of buttons) button.classList.toggle(name, ids.includes(idOf(button)));
  }

  /**
   * Under a board on a phone, the feedback takes the place of the buttons until the learner has read it.
   * @param {"wrong" | "hint"} after
   */
  function makeRoom(after) {
    const resume = view.part("resume");
    resume.textContent = present(resume.dataset[after]);
    player.setAway(true);
    if (view.part("answers").offsetParent) player.setAway(true, false);
    else resume.focus();
  }

  /** @param {string} id */
  function pick(id) {
    if (!player.ready()) return;
    if (!takesSeveral) {
      player.submit({ answer: [id] });
      return;
    }
    choose(chosen().includes(id) ? chosen().filter((other) => other !== id) : [...chosen(), id]);
    mark("flagged");
    player.feedback.clear();
  }

  for (const button of buttons) view.listen(button, "click", () => pick(idOf(button)));

  return {
    answer: () => ({ answer: chosen() }),
    reset() {
      choose([]);
      for (const name of ["flagged", "right", "hinted"]) mark(name);
    },
    load: ({ answer }) => choose(answer),
    async judged(reply, sent) {
      mark("flagged", reply.flagged);
      mark("right", reply.outcome === "solved" ? sent.answer : []);
      if (reply.frames) await player.board?.show(reply.frames[0]);
      if (reply.outcome === "wrong") makeRoom("wrong");
      return reply;
    },
    hinted(hint) {
      mark("hinted", hint.items);
      makeRoom("hint");
    },
  };
}
