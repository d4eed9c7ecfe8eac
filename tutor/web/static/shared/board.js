/** Draws positions, arrows and marks on the server's squares. It knows no rule of chess. */
import { changesBetween, parsePlacement, writePlacement } from "./placement.js";
import { all, fill, present } from "./view.js";

/** @import { Drawing, Frame } from "shapes" */
/** @import { View } from "./view.js" */

const SLIDE_TIME = 260;

/** @type {(cell: HTMLElement) => string} */
export const squareOf = (cell) => present(cell.dataset.square);

export class Board {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.element = view.part("board");
    this.grid = all(".squares", this.element)[0];
    this.cells = new Map(all("[data-square]", this.grid).map((cell) => [squareOf(cell), cell]));
    /** @type {string[]} The squares as they are on the screen, from the top left. */
    this.order = [];
    /** @type {string[]} */
    this.arrows = [];
    this.layOut();
    view.onClick("flip", () => this.flip());
  }

  /** @param {string} square */
  cell(square) {
    return present(this.cells.get(square));
  }

  /** @param {string} square */
  pieceElement(square) {
    return all(".piece", this.cell(square))[0];
  }

  /** @param {string} square */
  pieceAt(square) {
    return this.cell(square).dataset.piece;
  }

  /**
   * @param {string} square
   * @param {string} [piece] None empties the square.
   */
  put(square, piece) {
    const cell = this.cell(square);
    if (piece) cell.dataset.piece = piece;
    else delete cell.dataset.piece;
    this.label(cell);
  }

  get pieces() {
    return new Map(all("[data-piece]", this.grid).map((cell) => [squareOf(cell), present(cell.dataset.piece)]));
  }

  get placement() {
    return writePlacement(this.pieces);
  }

  /**
   * @param {Frame} frame
   * @returns {Promise<unknown>} Settles when the pieces have landed.
   */
  show({ placement, move, check }) {
    const slides = [];
    for (const { square, piece, origin } of changesBetween(this.pieces, parsePlacement(placement), move)) {
      this.put(square, piece);
      if (origin) slides.push(this.slide(origin, square));
    }
    this.flag("last", move ? [move.slice(0, 2), move.slice(2, 4)] : []);
    this.flag("check", check ? [check] : []);
    return Promise.all(slides);
  }

  /**
   * @param {string} origin
   * @param {string} target
   * @returns {Promise<unknown>}
   */
  slide(origin, target) {
    const [from, to] = [this.centre(origin), this.centre(target)];
    const start = `translate(${100 * (from.x - to.x)}%, ${100 * (from.y - to.y)}%)`;
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : SLIDE_TIME;
    const keyframes = { transform: [start, "none"], zIndex: [3, 3] };
    const sliding = this.pieceElement(target).animate(keyframes, { duration, easing: "ease-out" });
    return new Promise((resolve) => {
      sliding.onfinish = resolve;
      sliding.oncancel = resolve;
    });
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
   * @param {Drawing} drawing
   * @param {string} [tone] An outcome, or "hint". The style sheet colours it.
   */
  point({ arrows = [], marks = [] }, tone = "") {
    this.element.dataset.tone = tone;
    this.arrows = arrows;
    this.flag("mark", marks);
    this.drawArrows();
  }

  /** Puts the keyboard where it last was on the board. */
  focus() {
    all('[tabindex="0"]', this.grid)[0]?.focus();
  }

  flip() {
    for (const parent of [this.grid, ...this.grid.children]) parent.append(...[...parent.children].reverse());
    this.layOut();
  }

  /** Follows the order of the squares in the page, which a flip reverses. */
  layOut() {
    this.order = all("[data-square]", this.grid).map(squareOf);
    this.order.forEach((square, index) => {
      const cell = this.cell(square);
      cell.dataset.rank = index % 8 === 0 ? square[1] : "";
      cell.dataset.file = index >= 56 ? square[0] : "";
      this.label(cell);
    });
    this.drawArrows();
  }

  /**
   * In squares, from the top left corner.
   * @param {string} square
   */
  centre(square) {
    const index = this.order.indexOf(square);
    return { x: (index % 8) + 0.5, y: Math.floor(index / 8) + 0.5 };
  }

  /**
   * The square at a point of the window.
   * @param {number} x
   * @param {number} y
   * @returns {string | undefined}
   */
  squareAt(x, y) {
    const box = this.grid.getBoundingClientRect();
    const column = Math.floor((8 * (x - box.left)) / box.width);
    const row = Math.floor((8 * (y - box.top)) / box.height);
    return column >= 0 && column < 8 ? this.order[8 * row + column] : undefined;
  }

  drawArrows() {
    const shapes = this.arrows.map((arrow) => {
      const [from, to] = [this.centre(arrow.slice(0, 2)), this.centre(arrow.slice(2, 4))];
      const tip = Math.hypot(to.x - from.x, to.y - from.y) - 0.08;
      const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      const shape = document.createElementNS("http://www.w3.org/2000/svg", "path");
      shape.setAttribute("d", `M.3-.08H${tip - 0.36}V-.24L${tip} 0L${tip - 0.36} .24V.08H.3Z`);
      shape.setAttribute("transform", `translate(${from.x} ${from.y}) rotate(${degrees})`);
      shape.dataset.arrow = arrow;
      return shape;
    });
    fill(present(this.element.querySelector(".arrows")), shapes);
  }

  /** @param {HTMLElement} cell */
  label(cell) {
    const { view } = this;
    const parts = cell.dataset.piece ? [view.data.pieces[cell.dataset.piece]] : [];
    if (cell.classList.contains("star")) parts.push(view.word("star"));
    if (!parts.length) parts.push(view.word("empty"));
    if (cell.classList.contains("dot")) parts.push(view.word("target"));
    if (cell.classList.contains("mark")) parts.push(view.word("marked"));
    const contents = parts.reduce((first, second) => view.word("both", { first, second }));
    cell.setAttribute("aria-label", view.word("square", { square: squareOf(cell), contents }));
    cell.setAttribute("aria-selected", String(cell.classList.contains("chosen")));
  }
}
