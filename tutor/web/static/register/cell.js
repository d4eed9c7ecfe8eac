/** One cell of the register: a button for attendance, or a field for a mark. */
import { digits } from "../shared/digits.js";
import { one } from "./saving-status.js";

/** @type {(value: string) => number[]} The exercises that a value such as "-2 5" names. */
export const wrongIn = (value) => (/^-\d+( \d+)*$/.test(value) ? value.slice(1).split(" ").map(Number) : []);

export class Cell {
  /**
   * @param {HTMLElement} box
   * @param {HTMLElement} row
   * @param {HTMLElement} head
   */
  constructor(box, row, head) {
    this.box = box;
    this.control = /** @type {HTMLInputElement} */ (one(box, "input, button"));
    this.column = head.dataset.column;
    this.key = `${this.column}/${row.dataset.pupil}`;
    this.name = `\u2068${one(row, "th").textContent}\u2069 · ${head.dataset.name}`;
    /** 0 for attendance. */
    this.outOf = Number(head.dataset.outOf);
    /** While it is, the field keeps what was typed, however the server would write it. */
    this.isBeingTyped = false;
    this.drawn = "";
    this.control.setAttribute("aria-label", this.name);
  }

  /**
   * @param {string} value
   * @param {"saved" | "waiting" | "refused"} state
   * @param {Record<string, string>} presences Their names.
   */
  draw(value, state, presences) {
    const drawn = `${value}|${state}|${this.isBeingTyped}`;
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.box.dataset.state = state;
    this.box.dataset.value = value;
    if (this.outOf) this.drawMark(value, state === "refused");
    else {
      this.control.textContent = presences[value] ?? "";
      this.control.setAttribute("aria-label", `${this.name} ${this.control.textContent}`);
    }
  }

  /**
   * @param {string} value
   * @param {boolean} isRefused
   */
  drawMark(value, isRefused) {
    const wrong = isRefused ? [] : wrongIn(value);
    this.control.setAttribute("aria-invalid", String(isRefused));
    one(this.box, "small").textContent = wrong.length ? `✗ ${wrong.map(digits).join(" ")}` : "";
    if (this.isBeingTyped) return;
    const score = wrong.length ? String(this.outOf - wrong.length) : value;
    this.control.value = score.replace(/\d/g, (digit) => digits(Number(digit)));
    if (document.activeElement === this.control) this.control.select();
  }
}
