/** The learner places pieces. The answer's one item is the placement. */
import { enablePlacing } from "../../shared/placing.js";
import { present } from "../../shared/view.js";

/** @import { Input, Player } from "../player.js" */

/**
 * @param {Player} player
 * @returns {Input}
 */
export function pieces(player) {
  const { data } = player;
  const board = present(player.board);
  let placement = data.start.placement;

  function show(shown = placement) {
    placement = shown;
    board.show({ placement });
  }

  function changed() {
    placement = board.placement;
    board.point(data);
  }

  const putDown = enablePlacing(board, () => player.ready(), changed);

  return {
    answer: () => ({ answer: [placement] }),
    reset() {
      putDown();
      show(data.start.placement);
    },
    load: ({ answer }) => show(answer[0]),
    judged(reply, sent) {
      show(sent.answer[0]);
      return reply;
    },
    hinted: (hint) => show(hint.placement),
    restore: () => show(),
  };
}
