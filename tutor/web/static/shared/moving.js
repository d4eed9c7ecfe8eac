/** What lessons and games do alike with a move: land it, type it, promote with it, and play what follows. */
import { openDialog } from "./dialog.js";
import { all, announce, byId, data, pause } from "./page.js";

const BEFORE_REPLY = 350;

/**
 * The piece lands at once. The server's answer then settles what really happened.
 * @type {(board: import("./board.js").Board, origin: string, target: string, dragged: boolean) => void}
 */
export function land(board, origin, target, dragged) {
  board.put(target, board.pieceAt(origin));
  board.put(origin);
  board.point({});
  if (!dragged) board.slide(origin, target);
}

/** @type {(board: import("./board.js").Board, frames: import("./page.js").Frame[]) => Promise<void>} */
export async function playFrames(board, [first, ...others]) {
  await board.show(first);
  for (const frame of others) {
    await pause(BEFORE_REPLY);
    announce(frame.spoken);
    await board.show(frame);
  }
}

/** @param {(text: string) => void} send */
export function enableTyping(send) {
  byId("typing").onsubmit = (event) => {
    event.preventDefault();
    if (byId("typed").value.trim()) send(byId("typed").value);
  };
  byId("type").setAttribute("aria-expanded", false);
  byId("type").onclick = () => {
    const isOpen = byId("typing").classList.toggle("open");
    byId("type").setAttribute("aria-expanded", isOpen);
    if (isOpen) byId("typed").focus();
  };
}

/** @returns {Promise<string>} The letter of the piece, or "" if the player cancels. */
export function choosePromotion() {
  const dialog = byId("promotion");
  for (const button of all(".palette button", dialog)) {
    const piece = data.side + button.value.toUpperCase();
    button.firstElementChild.dataset.icon = piece;
    button.setAttribute("aria-label", (button.title = data.pieces[piece]));
  }
  return openDialog(dialog);
}
