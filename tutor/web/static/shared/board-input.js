/** Choosing squares and moving pieces, by tap, keyboard or drag. */
import { squareOf } from "./board.js";
import { enableDragging } from "./drag.js";
import { closest, present } from "./view.js";

/** @import { Board } from "./board.js" */
/** @import { Pieces } from "./placement.js" */

/**
 * @typedef {object} Mover
 * @property {() => boolean} ready Called before each touch. False while the board takes no move.
 * @property {(origin: string, target: string | undefined, dragged: boolean) => unknown} move No target: off the board.
 * @property {() => string} [side] The learner's colour, where they play only one.
 * @property {boolean} [isFree] Pieces are only being placed, so nothing is a try at castling.
 * @property {(origin: string) => string[] | undefined} [dots]
 * @property {(square: string) => boolean} [tap] Sees each tap first. True if it has dealt with it.
 */

/**
 * In columns and rows of the screen, so that the keys follow a flipped board.
 * @type {Record<string, [number, number] | undefined>}
 */
const KEY_STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
};

/**
 * Makes the board one stop for the Tab key, with the arrow keys moving inside it.
 * @param {Board} board
 * @param {string} [side] The stop begins on a piece of this colour.
 */
export function enableFocus(board, side = "w") {
  const own = board.order.filter((square) => board.pieceAt(square)?.[0] === side);
  let current = board.cell(own[own.length - 1] ?? board.order[56]);
  for (const cell of board.cells.values()) cell.tabIndex = cell === current ? 0 : -1;
  board.view.listen(board.grid, "focusin", ({ target }) => {
    current.tabIndex = -1;
    current = closest(target, "[data-square]") ?? current;
    current.tabIndex = 0;
  });
  board.view.listen(board.grid, "keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      const { x, y } = board.centre(squareOf(current));
      const [column, row] = [x + step[0], y + step[1]].map((at) => Math.min(7, Math.max(0, Math.floor(at))));
      board.cell(board.order[8 * row + column]).focus();
      event.preventDefault();
    } else if (event.key === "Enter" || event.key === " ") {
      current.click();
      event.preventDefault();
    }
  });
}

/**
 * @param {Board} board
 * @param {(square: string) => unknown} handle Called for a tap, a click, Enter or Space.
 */
export function onSquare(board, handle) {
  board.element.classList.add("live");
  board.view.listen(board.grid, "click", ({ target }) => {
    const cell = closest(target, "[data-square]");
    if (cell) handle(squareOf(cell));
  });
}

/**
 * A second tap on one's own piece is a change of mind, unless it takes the king where castling would.
 * @param {Pieces} pieces
 * @param {string} held
 * @param {string} tapped
 * @param {Pick<Mover, "side" | "isFree">} mover
 */
export function isChangeOfMind(pieces, held, tapped, { side, isFree }) {
  const [first, second] = [present(pieces.get(held)), pieces.get(tapped)];
  if (!second) return false;
  if (second[0] !== first[0]) return second[0] === side?.();
  const isKingAlongRank = first[1] === "K" && tapped[1] === held[1];
  const isCastling = isKingAlongRank && (second[1] === "R" || /^e[18][cg]/.test(held + tapped));
  return Boolean(isFree) || !isCastling;
}

/**
 * @param {Board} board
 * @param {Mover} mover
 * @returns {() => void} Lets go of the piece in hand.
 */
export function enableMoving(board, mover) {
  const { view } = board;
  /** @type {string | null} */
  let held = null;

  /** @param {string | null} square */
  function hold(square) {
    const piece = square && board.pieceAt(square);
    held = piece ? square : null;
    board.flag("chosen", held ? [held] : []);
    board.flag("dot", (held && mover.dots?.(held)) || []);
    if (piece) view.announce(view.word("picked", { piece: view.data.pieces[piece] }));
  }

  onSquare(board, (square) => {
    if (!mover.ready() || mover.tap?.(square)) return;
    const origin = held && board.pieceAt(held) ? held : null;
    if (square === origin) {
      hold(null);
    } else if (!origin || isChangeOfMind(board.pieces, origin, square, mover)) {
      hold(square);
    } else {
      hold(null);
      mover.move(origin, square, false);
    }
  });
  view.listen(board.grid, "keydown", (event) => {
    if (event.key === "Escape") hold(null);
  });

  board.element.classList.add("movable");
  enableDragging(view, board.grid, (pressed) => {
    const origin = closest(pressed, "[data-square]")?.dataset.square;
    if (!origin || !mover.ready() || !board.pieceAt(origin)) return null;
    return {
      element: board.pieceElement(origin),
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
