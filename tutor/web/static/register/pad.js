/** The buttons under the grid, which stand in for a keyboard. They write in the chosen cell. */
import { digits } from "../shared/digits.js";
import { wrongIn } from "./cell.js";
import { all, one } from "./saving-status.js";

/** @import { Cell } from "./cell.js" */

// A second tap this soon would write in the next pupil's cell.
const DOUBLE_TAP = 400;

export class Pad {
  /**
   * @param {HTMLElement} root
   * @param {(value: string, movesOn: boolean) => void} write
   */
  constructor(root, write) {
    this.root = root;
    this.write = write;
    this.numbers = one(root, "#numbers");
    this.ticksWrong = /** @type {HTMLInputElement} */ (one(root, "#ticks-wrong"));
    this.outOf = 0;
    this.value = "";
    /** What undoing the last tick goes back to. */
    this.beforeTicks = "";
    /** @type {Cell | undefined} */
    this.cell = undefined;
    /** @type {{button?: HTMLElement, at: number}} */
    this.lastTap = { at: 0 };
    this.ticksWrong.onchange = () => this.draw();
    // The cell keeps the focus.
    root.onmousedown = (event) => event.preventDefault();
    root.onclick = (event) => this.tap(event);
  }

  /**
   * @param {Cell} cell
   * @param {string} value
   */
  showFor(cell, value) {
    if (cell !== this.cell) this.beforeTicks = "";
    this.cell = cell;
    this.value = value;
    one(this.root, "#chosen").textContent = cell.name;
    if (cell.outOf !== this.outOf) {
      this.outOf = cell.outOf;
      this.numbers.textContent = "";
      for (let number = 0; number <= cell.outOf; number++) this.numbers.append(numberButton(number));
    }
    this.draw();
  }

  draw() {
    for (const part of all(this.root, "[data-for]")) part.hidden = (part.dataset.for === "mark") !== this.outOf > 0;
    const { checked } = this.ticksWrong;
    const wrong = wrongIn(this.value);
    this.numbers.classList.toggle("ticking", checked);
    all(this.numbers, "button").forEach((button, number) => {
      if (!number) button.textContent = checked ? (this.numbers.dataset.noneWrong ?? "") : digits(0);
      const isChosen = checked ? wrong.includes(number) : this.value === String(number);
      button.setAttribute("aria-pressed", String(isChosen));
    });
  }

  /** @param {MouseEvent} event */
  tap(event) {
    const button = /** @type {HTMLElement} */ (event.target).closest("button");
    if (!button || (button === this.lastTap.button && event.timeStamp - this.lastTap.at < DOUBLE_TAP)) return;
    this.lastTap = { button, at: event.timeStamp };
    if (button.id === "next-pupil") this.write(this.value, true);
    else if (button.parentElement === this.numbers && this.ticksWrong.checked) this.tick(Number(button.value));
    else this.write(button.value, button.value !== "");
  }

  /** @param {number} number 0 says that none is wrong. */
  tick(number) {
    const before = wrongIn(this.value);
    const wrong = before.includes(number) ? before.filter((each) => each !== number) : [...before, number];
    if (!before.length) this.beforeTicks = this.value;
    if (!number) this.write(String(this.outOf), true);
    else this.write(wrong.length ? `-${wrong.sort((a, b) => a - b).join(" ")}` : this.beforeTicks, false);
  }
}

/** @param {number} number */
function numberButton(number) {
  const properties = { type: "button", className: "button", value: String(number), textContent: digits(number) };
  return Object.assign(document.createElement("button"), properties);
}
