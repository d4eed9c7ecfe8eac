/** What lessons and games do alike with a move: land it, type it, promote with it, and play what follows. */
import { openDialog } from "./dialog.js";
import { all, pause } from "./view.js";

/** @import { Frame } from "shapes" */
/** @import { Board } from "./board.js" */
/** @import { View } from "./view.js" */

const BEFORE_REPLY = 350;

/**
 * The piece lands at once. The judge's answer then settles what really happened.
 * @param {Board} board
 * @param {string} origin
 * @param {string} target
 * @param {boolean} dragged
 */
export function land(board, origin, target, dragged) {
  board.put(target, board.pieceAt(origin));
  board.put(origin);
  board.point({});
  if (!dragged) board.slide(origin, target);
}

/**
 * @param {Board} board
 * @param {Frame[]} frames
 */
export async function playFrames(board, [first, ...others]) {
  await board.show(first);
  for (const frame of others) {
    await pause(BEFORE_REPLY);
    board.view.announce(frame.spoken);
    await board.show(frame);
  }
}

/**
 * @param {View} view
 * @param {(text: string) => unknown} send
 * @returns {() => void} Empties the box.
 */
export function enableTyping(view, send) {
  const [form, button, box] = [view.part("typing"), view.part("type"), view.partOf("typed", HTMLInputElement)];
  view.listen(form, "submit", (event) => {
    event.preventDefault();
    if (box.value.trim()) send(box.value);
  });
  button.setAttribute("aria-expanded", "false");
  view.listen(button, "click", () => {
    const isOpen = form.classList.toggle("open");
    button.setAttribute("aria-expanded", String(isOpen));
    if (isOpen) box.focus();
  });
  return () => {
    box.value = "";
  };
}

/**
 * @param {View} view
 * @param {string} side
 * @returns {Promise<string>} The letter of the piece, or "" if the player cancels.
 */
export function choosePromotion(view, side) {
  const dialog = view.part("promotion");
  for (const button of all(".palette button", dialog)) {
    const piece = side + button.getAttribute("value")?.toUpperCase();
    all(".piece", button)[0].dataset.icon = piece;
    button.title = view.data.pieces[piece];
    button.setAttribute("aria-label", button.title);
  }
  return openDialog(dialog);
}
