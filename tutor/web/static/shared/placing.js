/** Placing pieces from a palette, and moving them freely. */
import { enableMoving } from "./board-input.js";
import { enableDragging } from "./drag.js";
import { all, closest } from "./view.js";

/**
 * @param {import("./board.js").Board} board
 * @param {() => boolean} ready
 * @param {() => void} changed
 * @returns {() => void} Puts down whatever is in hand.
 */
export function enablePlacing(board, ready, changed) {
  const { view } = board;
  const palette = view.part("palette");
  /** @type {HTMLElement | null} The palette's button in use: a piece, or the eraser. */
  let tool = null;

  /** @param {HTMLElement | null} button */
  function take(button) {
    tool = button;
    letGo();
    for (const each of all("[data-place]", palette)) each.setAttribute("aria-pressed", String(each === button));
  }

  /**
   * @param {string} square
   * @param {string} [piece]
   */
  function put(square, piece) {
    board.put(square, piece);
    changed();
    view.announce(board.cell(square).getAttribute("aria-label") ?? "");
  }

  const letGo = enableMoving(board, {
    ready,
    isFree: true,
    tap(square) {
      if (tool) put(square, board.pieceAt(square) === tool.dataset.place ? "" : tool.dataset.place);
      return Boolean(tool);
    },
    move(origin, target) {
      const piece = board.pieceAt(origin);
      board.put(origin);
      if (target) put(target, piece);
      else put(origin);
    },
  });

  view.listen(palette, "click", ({ target }) => {
    const button = closest(target, "[data-place]");
    if (button && ready()) take(button === tool ? null : button);
  });

  enableDragging(view, palette, (pressed) => {
    const button = closest(pressed, "[data-place]");
    if (!button?.dataset.place || !ready()) return null;
    return {
      element: all(".piece", button)[0],
      dropped(x, y) {
        const square = board.squareAt(x, y);
        if (square) put(square, button.dataset.place);
      },
    };
  });
  return () => take(null);
}
