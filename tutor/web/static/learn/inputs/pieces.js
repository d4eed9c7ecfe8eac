/** `setup`: the learner places pieces. */
import { data } from "../page.js";
import { enablePlacing } from "../placing.js";
import { board, player } from "../player.js";

let placement = data.start.placement;

/** @param {string} [shown] */
function show(shown = placement) {
  placement = shown;
  board.show({ placement });
}

function changed() {
  placement = board.placement;
  board.point(data);
}

const putDown = enablePlacing(board, () => player.ready(), changed);

player.start({
  fields: () => ({ answer: [placement] }),
  reset() {
    putDown();
    show(data.start.placement);
  },
  load: ({ answer }) => show(answer[0]),
  judged: (reply, sent) => show(sent.answer[0]),
  hinted: (hint) => show(hint.placement),
  restore: () => show(),
});
