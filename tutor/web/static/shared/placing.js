/** Placing pieces from a palette, and moving them freely. */
import { enableMoving } from "./board-input.js";
import { enableDragging } from "./drag.js";
import { all, announce, byId } from "./page.js";

/**
 * @param {import("./board.js").Board} board
 * @param {() => boolean} ready
 * @param {() => void} changed
 * @returns {() => void} Puts down whatever is in hand.
 */
export function enablePlacing(board, ready, changed) {
  /** @type {HTMLElement | null} The palette's button in use: a piece, or the eraser. */
  let tool = null;

  /** @param {HTMLElement | null} button */
  function take(button) {
    tool = button;
    letGo();
    for (const each of all("[data-place]")) each.setAttribute("aria-pressed", each === button);
  }

  /** @type {(square: string, piece?: string) => void} */
  function put(square, piece) {
    board.put(square, piece);
    changed();
    announce(board.cells.get(square).getAttribute("aria-label"));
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
      if (!target) return put(origin);
      board.put(origin);
      put(target, piece);
    },
  });

  byId("palette").addEventListener("click", ({ target }) => {
    const button = target.closest("[data-place]");
    if (button && ready()) take(button === tool ? null : button);
  });

  enableDragging(byId("palette"), (pressed) => {
    const button = pressed.closest("[data-place]");
    if (!button?.dataset.place || !ready()) return null;
    return {
      element: button.firstElementChild,
      dropped: (x, y) => board.squareAt(x, y) && put(board.squareAt(x, y), button.dataset.place),
    };
  });
  return () => take(null);
}
