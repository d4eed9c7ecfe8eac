/** Moving about the register, and writing in it from the keyboard. */
import { westernDigits } from "../shared/digits.js";
import { Cell } from "./cell.js";
import { all } from "./saving-status.js";

/** @import { Saver } from "./saver.js" */

// A digit, and the first letter of the word in Arabic, French and English.
const PRESENCE_KEYS = { present: "1حp", absent: "0غa", late: "2تمrl", excused: "3عe" };
const TYPING_PAUSE = 1200;

export class Grid {
  /**
   * @param {HTMLElement} table
   * @param {Saver} saver
   * @param {() => void} onChoice
   */
  constructor(table, saver, onChoice) {
    this.saver = saver;
    this.onChoice = onChoice;
    const heads = all(table, "[data-column]");
    this.rows = all(table, "[data-pupil]").map((row) =>
      all(row, "td").map((box, place) => new Cell(box, row, heads[place])),
    );
    this.cells = this.rows.flat();
    this.chosen = this.cells[0];
    this.chosen.control.tabIndex = 0;
    /** What Escape goes back to. */
    this.beforeTyping = "";
  }

  listen() {
    for (const cell of this.cells) {
      const { control } = cell;
      control.onfocus = () => this.choose(cell);
      cell.box.onclick = () => this.focus(cell);
      control.onkeydown = (event) => this.press(event);
      control.oninput = () => {
        if (!cell.isBeingTyped) this.beforeTyping = this.saver.shown(cell.key);
        cell.isBeingTyped = true;
        this.saver.set(cell.key, westernDigits(control.value).trim(), { after: TYPING_PAUSE });
      };
      control.onblur = () => this.endTyping(cell);
    }
  }

  /** @param {Cell} cell */
  focus(cell) {
    cell.control.focus({ preventScroll: true });
    if (cell.outOf && !cell.isBeingTyped) cell.control.select();
    cell.box.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Cell} cell It alone is a stop for Tab, which would otherwise visit every cell. */
  choose(cell) {
    this.chosen.control.tabIndex = -1;
    this.chosen.box.classList.remove("chosen");
    this.chosen = cell;
    cell.control.tabIndex = 0;
    cell.box.classList.add("chosen");
    this.onChoice();
  }

  /**
   * @param {string} value
   * @param {boolean} movesOn
   */
  write(value, movesOn) {
    this.endTyping(this.chosen);
    if (value !== this.saver.shown(this.chosen.key)) this.saver.set(this.chosen.key, value);
    this.move(movesOn ? 1 : 0, 0);
  }

  /** @param {string | undefined} column Those who have something there keep it. */
  markAllPresent(column) {
    const cells = this.cells.filter((cell) => cell.column === column);
    for (const { key } of cells) if (!this.saver.shown(key)) this.saver.set(key, "present", { yields: true });
    this.focus(cells[0]);
  }

  /** @param {Cell} cell */
  endTyping(cell) {
    if (!cell.isBeingTyped) return;
    cell.isBeingTyped = false;
    this.saver.sendIn(0);
    this.saver.onChange();
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  move(down, across) {
    this.endTyping(this.chosen);
    const row = this.rows.findIndex((cells) => cells.includes(this.chosen));
    this.focus(this.rows[row + down]?.[this.rows[row].indexOf(this.chosen) + across] ?? this.chosen);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const right = document.dir === "rtl" ? -1 : 1;
    /** @type {Record<string, [number, number]>} */
    const moves = {
      Enter: [event.shiftKey ? -1 : 1, 0],
      ArrowDown: [1, 0],
      ArrowUp: [-1, 0],
      ArrowRight: [0, right],
      ArrowLeft: [0, -right],
    };
    // A click may have left a caret in the old mark.
    if (this.chosen.outOf && !this.chosen.isBeingTyped && event.key.length === 1) this.chosen.control.select();
    const presence = this.chosen.outOf ? undefined : presenceOf(event.key);
    if (event.key in moves) this.move(...moves[event.key]);
    else if (presence) this.write(presence, true);
    else if (event.key === "Escape" && this.chosen.isBeingTyped) this.write(this.beforeTyping, false);
    else if (["Delete", "Backspace"].includes(event.key) && !this.chosen.isBeingTyped) this.write("", false);
    else return;
    event.preventDefault();
  }
}

/** @param {string} key */
function presenceOf(key) {
  const typed = westernDigits(key).toLowerCase();
  return Object.entries(PRESENCE_KEYS).find(([, keys]) => [...keys].includes(typed))?.[0];
}
