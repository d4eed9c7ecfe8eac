/** `arbiter` and `choice`: the learner picks from buttons. */
import { clearFeedback } from "../feedback.js";
import { all, byId, data } from "../page.js";
import { board, player } from "../player.js";

const buttons = all("[data-option]");
const takesSeveral = Boolean(byId("check"));
const { move } = byId("answers").dataset;
if (move) data.arrows = [...data.arrows, move];

const pressed = () => buttons.filter((button) => button.getAttribute("aria-pressed") === "true");

/** @type {(name: string, ids?: string[]) => void} */
function mark(name, ids = []) {
  for (const button of buttons) button.classList.toggle(name, ids.includes(button.dataset.option));
}

/**
 * Under a board on a phone, the feedback takes the place of the buttons until the learner has read it.
 * @param {"wrong" | "hint"} after
 */
function makeRoom(after) {
  byId("resume").textContent = byId("resume").dataset[after];
  player.leave(true);
  if (byId("answers").offsetParent) player.leave(true, false);
  else byId("resume").focus();
}

for (const button of buttons) {
  button.onclick = () => {
    if (!player.ready()) return;
    if (!takesSeveral) return player.submit({ answer: [button.dataset.option] });
    button.setAttribute("aria-pressed", !pressed().includes(button));
    mark("flagged");
    clearFeedback();
  };
}

player.start({
  fields: () => ({ answer: pressed().map((button) => button.dataset.option) }),
  reset() {
    for (const button of pressed()) button.setAttribute("aria-pressed", false);
    for (const name of ["flagged", "right", "hinted"]) mark(name);
  },
  load({ answer }) {
    for (const button of buttons) if (answer.includes(button.dataset.option)) button.setAttribute("aria-pressed", true);
  },
  async judged(reply, sent) {
    mark("flagged", reply.flagged);
    mark("right", reply.outcome === "solved" ? sent.answer : []);
    if (reply.frames) await board.show(reply.frames[0]);
    if (reply.outcome === "wrong") makeRoom("wrong");
  },
  hinted(hint) {
    mark("hinted", hint.items);
    makeRoom("hint");
  },
});
