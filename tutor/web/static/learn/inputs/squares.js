/** `squares`: the learner selects squares. */
import { onSquare } from "../board-input.js";
import { board, player } from "../player.js";

/** @type {string[]} */
let chosen = [];

/** @type {(squares: string[], flagged?: string[]) => void} */
function choose(squares, flagged = []) {
  chosen = squares;
  board.flag("chosen", chosen);
  board.flag("flagged", flagged);
}

board.grid.setAttribute("aria-multiselectable", true);
onSquare(board, (square) => {
  if (!player.ready()) return;
  choose(chosen.includes(square) ? chosen.filter((other) => other !== square) : [...chosen, square]);
});

player.start({
  fields: () => ({ answer: chosen }),
  reset: () => choose([]),
  load: ({ answer }) => choose(answer),
  judged: (reply, sent) => choose(sent.answer, reply.flagged),
});
