/** Plays one step, in any part of a document and against any judge. */
import { View } from "../shared/view.js";
import { cards } from "./inputs/cards.js";
import { moves } from "./inputs/moves.js";
import { options } from "./inputs/options.js";
import { pieces } from "./inputs/pieces.js";
import { reading } from "./inputs/reading.js";
import { squares } from "./inputs/squares.js";
import { Player } from "./player.js";
import { enableTermCards } from "./term-cards.js";

/** @import { StepData } from "shapes" */
/** @import { Input, Judge, Memory } from "./player.js" */

/** @type {Record<StepData["answered_with"], (player: Player) => Input>} */
const INPUTS = { cards, moves, options, pieces, reading, squares };

/**
 * @param {HTMLElement} root It holds a step's markup, as `learn/step.html` writes it.
 * @param {StepData} data
 * @param {Judge} judge
 * @param {Memory} [memory] Without one, a half-done answer is lost with the page.
 * @returns {{started: Promise<void>, unmount: () => void}} To mount the step again, give it fresh markup.
 */
export function mountStep(root, data, judge, memory) {
  const view = new View(root, data);
  const player = new Player(view, judge, INPUTS[data.answered_with], memory);
  player.feedback.reader.open(data.aloud);
  enableTermCards(view);
  return {
    started: player.start(),
    unmount() {
      player.remember();
      view.close();
    },
  };
}
