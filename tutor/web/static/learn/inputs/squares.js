/** The learner selects squares. */
import { onSquare } from "../../shared/board-input.js";
import { present } from "../../shared/view.js";

/** @import { Input, Player } from "../player.js" */

/**
 * @param {Player} player
 * @returns {Input}
 */
export function squares(player) {
  const board = present(player.board);
  /** @type {string[]} */
  let chosen = [];

  /**
   * @param {string[]} names
   * @param {string[]} [flagged]
   */
  function choose(names, flagged = []) {
    chosen = names;
    board.flag("chosen", chosen);
    board.flag("flagged", flagged);
  }

  board.grid.setAttribute("aria-multiselectable", "true");
  onSquare(board, (square) => {
    if (!player.ready()) return;
    choose(chosen.includes(square) ? chosen.filter((other) => other !== square) : [...chosen, square]);
  });

  return {
    answer: () => ({ answer: chosen }),
    reset: () => choose([]),
    load: ({ answer }) => choose(answer),
    judged(reply, sent) {
      choose(sent.answer, reply.flagged);
      return reply;
    },
  };
}
