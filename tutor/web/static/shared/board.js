/** Draws positions, arrows and marks on the server's squares. It knows no rule of chess. */
import { all, data, fill, prefersStillness, word } from "./page.js";

const FILES = "abcdefgh";
const SLIDE_TIME = 260;

export class Board {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.grid = element.querySelector(".squares");
    /** @type {Map<string, HTMLElement>} */
    this.cells = new Map(all("[data-square]", element).map((cell) => [cell.dataset.square, cell]));
    /** @type {string[]} */
    this.arrows = [];
    this.layOut();
  }

  /** @type {(square: string) => string | undefined} */
  pieceAt(square) {
    return this.cells.get(square).dataset.piece;
  }

  /** @type {(square: string, piece?: string) => void} */
  put(square, piece) {
    const cell = this.cells.get(square);
    if (piece) cell.dataset.piece = piece;
    else delete cell.dataset.piece;
    this.label(cell);
  }

  /** @returns {string} The first field of a FEN. */
  get placement() {
    const letter = (piece = "w1") => (piece[0] === "w" ? piece[1] : piece[1].toLowerCase());
    const rows = [..."87654321"].map((rank) => [...FILES].map((file) => letter(this.pieceAt(file + rank))));
    return rows.map((row) => row.join("").replace(/1+/g, (run) => run.length)).join("/");
  }

  /**
   * Draws a frame. Each piece that changed squares slides from where its like stood.
   * @param {import("./page.js").Frame} frame
   * @returns {Promise<unknown>} Settles when the pieces have landed.
   */
  show(frame) {
    const wanted = parsePlacement(frame.placement);
    const changed = [...this.cells.keys()].filter((square) => this.pieceAt(square) !== wanted.get(square));
    const left = new Map(changed.map((square) => [square, this.pieceAt(square)]));
    const slides = changed.map((square) => {
      const piece = wanted.get(square);
      this.put(square, piece);
      const isTheMove = frame.move?.slice(2, 4) === square && left.get(frame.move.slice(0, 2));
      const origin = isTheMove ? frame.move.slice(0, 2) : changed.find((other) => left.get(other) === piece);
      if (!piece || !origin) return null;
      left.delete(origin);
      return this.slide(origin, square);
    });
    this.flag("last", frame.move ? [frame.move.slice(0, 2), frame.move.slice(2, 4)] : []);
    this.flag("check", frame.check ? [frame.check] : []);
    return Promise.all(slides);
  }

  /** @type {(origin: string, target: string) => Promise<unknown>} */
  slide(origin, target) {
    const [from, to] = [this.centre(origin), this.centre(target)];
    const start = `translate(${100 * (from.x - to.x)}%, ${100 * (from.y - to.y)}%)`;
    const timing = { duration: prefersStillness ? 0 : SLIDE_TIME, easing: "ease-out" };
    const piece = this.cells.get(target).firstElementChild;
    const sliding = piece.animate({ transform: [start, "none"], zIndex: [3, 3] }, timing);
    return new Promise((resolve) => (sliding.onfinish = sliding.oncancel = resolve));
  }

  /**
   * Gives a class to these squares and to no other.
   * @param {"last" | "check" | "mark" | "star" | "dot" | "chosen" | "flagged" | "answer"} name
   * @param {string[]} squares
   */
  flag(name, squares) {
    for (const [square, cell] of this.cells) {
      if (cell.classList.contains(name) === squares.includes(square)) continue;
      cell.classList.toggle(name);
      this.label(cell);
    }
  }

  /**
   * @param {{arrows?: string[], marks?: string[]}} drawing
   * @param {string} [tone] An outcome, or "hint". The style sheet colours it.
   */
  point({ arrows = [], marks = [] }, tone = "") {
    this.element.dataset.tone = tone;
    this.arrows = arrows;
    this.flag("mark", marks);
    this.drawArrows();
  }

  flip() {
    for (const parent of [this.grid, ...this.grid.children]) parent.append(...[...parent.children].reverse());
    this.layOut();
  }

  /** Follows the order of the squares in the page, which a flip reverses. */
  layOut() {
    this.order = all("[data-square]", this.grid).map((cell, index) => {
      cell.dataset.rank = index % 8 === 0 ? cell.dataset.square[1] : "";
      cell.dataset.file = index >= 56 ? cell.dataset.square[0] : "";
      this.label(cell);
      return cell.dataset.square;
    });
    this.drawArrows();
  }

  /** @type {(square: string) => {x: number, y: number}} In squares, from the top left corner. */
  centre(square) {
    const index = this.order.indexOf(square);
    return { x: (index % 8) + 0.5, y: Math.floor(index / 8) + 0.5 };
  }

  /** @type {(x: number, y: number) => string | undefined} The square at a point of the window. */
  squareAt(x, y) {
    const box = this.grid.getBoundingClientRect();
    const [column, row] = [(x - box.left) / box.width, (y - box.top) / box.height].map((at) => Math.floor(8 * at));
    return column >= 0 && column < 8 ? this.order[8 * row + column] : undefined;
  }

  drawArrows() {
    const canvas = this.element.querySelector(".arrows");
    const shapes = this.arrows.map((arrow) => {
      const [from, to] = [this.centre(arrow.slice(0, 2)), this.centre(arrow.slice(2, 4))];
      const tip = Math.hypot(to.x - from.x, to.y - from.y) - 0.08;
      const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      const shape = document.createElementNS(canvas.namespaceURI, "path");
      shape.setAttribute("d", `M.3-.08H${tip - 0.36}V-.24L${tip} 0L${tip - 0.36} .24V.08H.3Z`);
      shape.setAttribute("transform", `translate(${from.x} ${from.y}) rotate(${degrees})`);
      shape.dataset.arrow = arrow;
      return shape;
    });
    fill(canvas, ...shapes);
  }

  /** @param {HTMLElement} cell */
  label(cell) {
    const has = (name) => cell.classList.contains(name);
    const things = [data.pieces[cell.dataset.piece], has("star") && word("star")].filter(Boolean);
    const notes = [has("dot") && word("target"), has("mark") && word("marked")].filter(Boolean);
    const parts = [...(things.length ? things : [word("empty")]), ...notes];
    const contents = parts.reduce((first, second) => word("and", { first, second }));
    cell.setAttribute("aria-label", word("square", { square: cell.dataset.square, contents }));
    cell.setAttribute("aria-selected", has("chosen"));
  }
}

/** @type {(placement: string) => Map<string, string>} Pieces such as "wK", by square. */
function parsePlacement(placement) {
  const pieces = new Map();
  [...placement.replace(/\d/g, (count) => " ".repeat(count)).replace(/\//g, "")].forEach((letter, index) => {
    const colour = letter === letter.toUpperCase() ? "w" : "b";
    if (letter !== " ") pieces.set(FILES[index % 8] + (8 - Math.floor(index / 8)), colour + letter.toUpperCase());
  });
  return pieces;
}
