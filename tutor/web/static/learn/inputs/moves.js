/** `collect`, `goal`, `line` and `play`: the learner moves, and the server says what follows. */
import { enableMoving } from "../board-input.js";
import { clearFeedback } from "../feedback.js";
import { choosePromotion, enableTyping, land, playFrames } from "../moving.js";
import { byId, data, pause, word } from "../page.js";
import { board, player } from "../player.js";

const BEFORE_NEXT_BRANCH = 1200;

/** @type {{moves: string[], branch: string, frame: import("../page.js").Frame, stars: string[]}} */
let state;

const letGo = enableMoving(board, {
  ready: () => player.ready(),
  dots: (origin) => state.frame.targets?.[origin],
  move(origin, target, dragged) {
    if (!target) return;
    land(board, origin, target, dragged);
    send(origin + target);
  },
});

enableTyping((move) => player.ready() && send(move));
byId("undo")?.addEventListener("click", () => {
  // After a refutation, the move to take back is the refuted one.
  if (!byId("resume").hidden) player.resume();
  else if (player.ready() && state.moves.length) player.submit({ answer: state.moves.slice(0, -1), branch: "" });
});
byId("impossible")?.addEventListener("click", () => player.ready() && send("impossible"));

/** @param {string} move */
function send(move) {
  letGo();
  player.submit({ answer: [...state.moves, move], branch: state.branch });
}

function restore() {
  letGo();
  board.flag("star", state.stars);
  return board.show(state.frame);
}

/** @type {(reply: import("../page.js").Reply, sent: Record<string, any>) => Promise<object>} */
async function judged(reply, sent) {
  if (!reply.error) byId("typed").value = "";
  const tookBack = sent.answer.length < state.moves.length;
  state = {
    moves: reply.accepted ?? state.moves,
    branch: sent.branch,
    frame: reply.board ?? state.frame,
    stars: reply.stars_left ?? state.stars,
  };
  if (reply.rule === "promotion-missing") {
    const letter = await choosePromotion();
    const fields = { answer: [...state.moves, reply.tried + letter], branch: state.branch };
    if (letter) return judged(await player.send(fields), fields);
    clearFeedback();
    await restore();
    return {};
  }
  board.flag("star", state.stars);
  await (reply.frames && !tookBack ? playFrames(board, reply.frames) : restore());
  // A refutation stays on the board for as long as the learner wants to look at it.
  if (reply.outcome === "wrong" && reply.frames) player.leave(true);
  if (!reply.next_branch) return reply;
  await pause(BEFORE_NEXT_BRANCH);
  await playFrames(board, reply.next_frames);
  state = { ...state, moves: reply.next_answer, branch: reply.next_branch, frame: reply.next_frames[1] };
  return { outcome: "continue", message: word("branch") };
}

player.start({
  fields: () => ({ answer: state.moves, branch: state.branch }),
  reset() {
    state = { moves: [], branch: "", frame: data.start, stars: data.stars };
    restore();
  },
  hinted({ targets }) {
    if (targets) state.frame = { ...state.frame, targets };
  },
  judged,
  restore,
});
