/** The register's page. */
import { Grid } from "./grid.js";
import { Pad } from "./pad.js";
import { Saver } from "./saver.js";
import { all, one, savingStatus } from "./saving-status.js";

const root = one(document, "#register");
const { url, values, presences, chosen, isOpen } = JSON.parse(one(root, "script").textContent ?? "");
const saver = new Saver(url, values);
const grid = new Grid(one(root, "table"), saver, () => saver.onChange());

function drawCells() {
  for (const cell of grid.cells) {
    const edit = saver.edits.get(cell.key);
    cell.draw(saver.shown(cell.key), edit ? (edit.refusal ? "refused" : "waiting") : "saved", presences);
  }
}

function allowWriting() {
  const pad = new Pad(one(root, "#pad"), (value, movesOn) => grid.write(value, movesOn));
  const drawStatus = savingStatus(saver, (key) => grid.cells.find((cell) => cell.key === key)?.name ?? "");
  saver.onChange = () => {
    drawCells();
    drawStatus();
    pad.showFor(grid.chosen, saver.shown(grid.chosen.key));
  };
  for (const button of all(root, "[data-all-present]")) {
    button.onclick = () => grid.markAllPresent(button.dataset.allPresent);
  }
  grid.listen();
  saver.start();
  // The grid and the pad fill a phone's screen between them.
  root.addEventListener("click", () => root.scrollIntoView({ block: "nearest" }));
  const first = grid.cells.find((cell) => cell.column === chosen);
  grid.choose(first ?? grid.chosen);
  if (first) {
    root.scrollIntoView({ block: "nearest" });
    grid.focus(first);
  } else grid.chosen.control.focus({ preventScroll: true });
}

if (isOpen) allowWriting();
else drawCells();
root.dataset.started = "";
