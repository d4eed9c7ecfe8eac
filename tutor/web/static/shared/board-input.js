/** Choosing squares and moving pieces, by tap, keyboard or drag. */
import { enableDragging } from "./drag.js";
import { announce, data, word } from "./page.js";

/** In columns and rows of the screen, so that the keys follow a flipped board. */
const KEY_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Home: [-7, 0], End: [7, 0] };

/**
 * Makes the board one stop for the Tab key, with the arrow keys moving inside it.
 * @param {import("./board.js").Board} board
 */
export function enableFocus(board) {
  const own = board.order.filter((square) => board.pieceAt(square)?.[0] === data.side);
  let current = board.cells.get(own[own.length - 1] ?? board.order[56]);
  for (const cell of board.cells.values()) cell.tabIndex = cell === current ? 0 : -1;
  board.grid.addEventListener("focusin", ({ target }) => {
    current.tabIndex = -1;
    current = target;
    current.tabIndex = 0;
  });
  board.grid.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const { x, y } = board.centre(current.dataset.square);
      const [column, row] = [x + step[0], y + step[1]].map((at) => Math.min(7, Math.max(0, Math.floor(at))));
      board.cells.get(board.order[8 * row + column]).focus();
    } else if (event.key === "Enter" || event.key === " ") {
      current.click();
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * @param {import("./board.js").Board} board
 * @param {(square: string) => void} handle Called for a tap, a click, Enter or Space.
 */
export function onSquare(board, handle) {
  board.element.classList.add("live");
  board.grid.addEventListener("click", ({ target }) => {
    const cell = target.closest("[data-square]");
    if (cell) handle(cell.dataset.square);
  });
}

/**
 * @typedef {object} Mover
 * @property {() => boolean} ready Called before each touch. False while the board takes no move.
 * @property {(origin: string, target: string | undefined, dragged: boolean) => void} move No target: off the board.
 * @property {boolean} [isFree] Pieces are only being placed, so nothing is a try at castling.
 * @property {(origin: string) => string[]} [dots]
 * @property {(square: string) => boolean} [tap] Sees each tap first. True if it has dealt with it.
 */

/**
 * @param {import("./board.js").Board} board
 * @param {Mover} mover
 * @returns {() => void} Lets go of the piece in hand.
 */
export function enableMoving(board, mover) {
  /** @type {string | null} */
  let held = null;
  /** @param {string | null} square */
  const hold = (square) => {
    held = square;
    board.flag("chosen", square ? [square] : []);
    board.flag("dot", (square && mover.dots?.(square)) || []);
    if (square) announce(word("picked", { piece: data.pieces[board.pieceAt(square)] }));
  };

  /** A second tap on one's own piece is a change of mind, unless it takes the king where castling would. */
  const changesMind = (square) => {
    const [first, second] = [board.pieceAt(held), board.pieceAt(square)];
    const isAlongRank = first[1] === "K" && square[1] === held[1] && second?.[0] === first[0] && !mover.isFree;
    if (isAlongRank && (second[1] === "R" || /^e[18][cg]/.test(held + square))) return false;
    return second?.[0] === first[0] || second?.[0] === data.side;
  };

  onSquare(board, (square) => {
    if (!mover.ready() || mover.tap?.(square)) return;
    const origin = held && board.pieceAt(held) ? held : null;
    if (square === origin) return hold(null);
    if (!origin || changesMind(square)) return hold(board.pieceAt(square) ? square : null);
    hold(null);
    mover.move(origin, square, false);
  });
  board.grid.addEventListener("keydown", (event) => event.key === "Escape" && hold(null));

  board.element.classList.add("movable");
  enableDragging(board.grid, (pressed) => {
    const origin = pressed.closest("[data-square]")?.dataset.square;
    if (!origin || !mover.ready() || !board.pieceAt(origin)) return null;
    return {
      element: board.cells.get(origin).firstElementChild,
      lifted: () => hold(origin),
      dropped(x, y) {
        const target = board.squareAt(x, y);
        if (target === origin) return;
        hold(null);
        mover.move(origin, target, true);
      },
    };
  });
  return () => hold(null);
}
