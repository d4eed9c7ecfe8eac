/** A game on /play. The server holds it, and every reply brings its whole state. */
import { sendAttempt, unsentAttempt } from "./api.js";
import { enableFocus, enableMoving } from "./board-input.js";
import { Board } from "./board.js";
import { openDialog } from "./dialog.js";
import { awaitFeedback, chime, showFeedback } from "./feedback.js";
import { choosePromotion, enableTyping, land, playFrames } from "./moving.js";
import { all, byId, data, fill } from "./page.js";
import { Stepper } from "./stepper.js";

const board = new Board(byId("board"));
const page = byId("player");
const isBusy = () => page.classList.contains("busy");

/** @type {import("./page.js").Reply} */
let state = data.state;

const stepper = new Stepper(board, stepped, isBusy);
const letGo = enableMoving(board, {
  ready,
  dots: (origin) => state.board.targets?.[origin],
  move(origin, target, dragged) {
    if (!target) return;
    land(board, origin, target, dragged);
    act({ move: origin + target });
  },
});

/** @type {(node: object, isLatest: boolean) => void} */
function stepped(node, isLatest) {
  letGo();
  board.point(isLatest ? state : {}, state.outcome);
}

/** Touching the board while looking at an earlier move comes back to the game. */
function ready() {
  if (isBusy() || state.score) return false;
  if (stepper.node.next) stepper.go(stepper.start);
  return true;
}

/** @param {Record<string, any>} fields */
async function act(fields) {
  letGo();
  awaitFeedback();
  page.classList.add("busy");
  let reply = await sendAttempt({ version: state.version, ...fields });
  if (reply.rule === "promotion-missing") {
    const letter = await choosePromotion();
    const cancelled = { ...state, frames: null, version: reply.version };
    reply = letter ? await sendAttempt({ version: reply.version, move: reply.tried + letter }) : cancelled;
  }
  if (!reply.error) {
    byId("typed").value = "";
    if (reply.frames) await playFrames(board, reply.frames);
    if (reply.outcome === "solved" && !state.score) chime(3);
    state = reply;
  }
  await show();
  if (reply.error) showFeedback(reply);
  page.classList.remove("busy");
}

async function show() {
  data.side = state.side;
  const frames = [state.start, ...state.moves];
  const last = frames.length - 1;
  fill(
    byId("moves"),
    ...state.moves.map(({ label }, index) => {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
      button.dataset.node = index + 1;
      return button;
    }),
    ...(state.score ? [Object.assign(document.createElement("strong"), { textContent: state.score })] : []),
  );
  const linked = (frame, index) => ({ ...frame, parent: index ? index - 1 : null, next: index < last ? index + 1 : null });
  stepper.load(frames.map(linked), last);
  await board.show(state.board);
  board.point(state, state.outcome);
  showFeedback(state, state.outcome === "continue" ? "comment" : state.outcome);
  page.classList.toggle("solved", Boolean(state.score));
  byId("next").hidden = !state.score;
  page.querySelector('[data-action="take-back"]').setAttribute("aria-disabled", !state.can_take_back);
}

enableFocus(board);
enableTyping((move) => ready() && act({ move }));
byId("flip").onclick = () => board.flip();
byId("more").onclick = () => openDialog(byId("menu"));
for (const button of all("[data-action]")) {
  button.onclick = () => isBusy() || act({ action: button.dataset.action });
}

show().then(async () => {
  const unsent = unsentAttempt();
  if (unsent) await act(unsent);
  page.dataset.started = "";
});
