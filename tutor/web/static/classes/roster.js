/** The roster's preview: the ticked columns and rows make the list of names. */
import { digits } from "../shared/digits.js";

const table = /** @type {HTMLTableElement | null} */ (document.querySelector("#sheet"));
const box = /** @type {HTMLTextAreaElement} */ (document.querySelector("#names"));
const lists = /** @type {HTMLSelectElement} */ (document.querySelector("#lists"));
const columnTicks = [...document.querySelectorAll("thead input")].map((tick) => /** @type {HTMLInputElement} */ (tick));

const typedNames = () => box.value.split("\n").filter((line) => line.trim());

let columns = columnTicks
  .filter((tick) => tick.checked)
  .sort((a, b) => Number(a.dataset.order) - Number(b.dataset.order));

/**
 * @param {string[]} names
 * @param {string[]} unwanted Each takes one name away, so that a namesake stays.
 */
function without(names, unwanted) {
  const left = [...names];
  for (const name of unwanted) {
    if (left.includes(name)) left.splice(left.indexOf(name), 1);
  }
  return left;
}

/** @param {HTMLTableRowElement[]} rows */
function namesIn(rows) {
  const size = Math.ceil(columns.length / Number(lists.value));
  const names = [];
  for (let start = 0; start < columns.length; start += size) {
    const own = columns.slice(start, start + size).map((tick) => Number(tick.value) + 1);
    names.push(
      ...rows.map((row) =>
        own
          .map((place) => row.cells[place].dataset.name)
          .filter(Boolean)
          .join(" "),
      ),
    );
  }
  return without(names.filter(Boolean), JSON.parse(box.dataset.known ?? "[]"));
}

/**
 * Marks the ticked cells, and gives their names.
 * @param {HTMLTableElement} sheet
 */
function showTicks(sheet) {
  for (const tick of columnTicks) {
    /** @type {Element} */ (tick.nextElementSibling).textContent = tick.checked
      ? digits(columns.indexOf(tick) + 1)
      : "";
  }
  const rows = [...sheet.tBodies[0].rows];
  const ticked = rows.filter((row) => row.querySelector(":checked"));
  for (const row of rows) {
    const isTicked = ticked.includes(row);
    columnTicks.forEach((tick, place) => {
      row.cells[place + 1].classList.toggle("ticked", isTicked && tick.checked);
    });
  }
  return namesIn(ticked);
}

function showCount() {
  /** @type {Element} */ (document.querySelector("#count")).textContent = digits(typedNames().length);
}

if (table) {
  let ticked = showTicks(table);
  const follow = () => {
    columns = [...new Set([...columns, ...columnTicks])].filter((tick) => tick.checked);
    const before = ticked;
    ticked = showTicks(table);
    // What the teacher typed in the list, or took out of it, stays that way.
    const [added, removed] = [without(typedNames(), before), without(before, typedNames())];
    box.value = [...without(ticked, removed), ...added].join("\n");
    showCount();
  };
  table.addEventListener("change", follow);
  lists.addEventListener("change", follow);
  box.addEventListener("input", showCount);
}
