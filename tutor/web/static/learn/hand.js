/** A hand that shows a move, again and again, until the learner takes over. */
/** @import { Board } from "../shared/board.js" */

const ROUND_TIME = 2600;

export class Hand {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** @type {HTMLElement | null} */
    this.element = null;
    for (const type of /** @type {const} */ (["pointerdown", "keydown"])) {
      board.view.listen(board.element, type, () => this.hide());
    }
    board.view.onClick("flip", () => this.hide());
  }

  /** @param {string} move */
  show(move) {
    this.hide();
    const hand = Object.assign(document.createElement("span"), { className: "hand" });
    hand.dataset.move = move;
    this.element = this.board.element.appendChild(hand);
    const [from, to] = [move.slice(0, 2), move.slice(2, 4)].map((square) => {
      const { x, y } = this.board.centre(square);
      return `translate(${100 * x}%, ${100 * y}%)`;
    });
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      hand.style.transform = from;
      this.board.point({ arrows: [move] }, "hint");
      return;
    }
    const pressed = " scale(.8)";
    const keyframes = {
      transform: [from, from, from + pressed, to + pressed, to, to],
      opacity: [0.6, 1, 1, 1, 1, 0],
      offset: [0, 0.15, 0.3, 0.7, 0.85, 1],
    };
    hand.animate(keyframes, { duration: ROUND_TIME, iterations: Infinity });
  }

  hide() {
    this.element?.remove();
    this.element = null;
  }
}
