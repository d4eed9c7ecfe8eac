/** Notation in the editor's boxes, which can hold no markup: its direction, and its letters. */
import { data } from "./page.js";

const RUN = new RegExp(data.notation, "g");
const ISOLATES = /[\u2066\u2069]/g;

/** @type {(text: string) => string} */
export const withoutIsolates = (text) => text.replace(ISOLATES, "");

/** @type {(text: string) => string} Unseen marks keep 1-0 and 3. Bxf7+ left-to-right among Arabic words. */
export function withIsolates(text) {
  if (!/[\u0621-\u064a]/.test(text)) return text;
  // A link's id is left alone, or its brackets would turn.
  return withoutIsolates(text).replace(RUN, (run) => (/[0-9+=½]/.test(run) ? `\u2066${run}\u2069` : run));
}

/**
 * Shows the text with its marks, and leaves the caret among the same letters.
 * @type {(box: HTMLInputElement | HTMLTextAreaElement, text: string) => void}
 */
export function showText(box, text) {
  const marked = withIsolates(text);
  if (box.value === marked || (box.dataset.composing && withoutIsolates(box.value) === text)) return;
  const lettersBefore = withoutIsolates(box.value.slice(0, box.selectionStart ?? 0)).length;
  box.value = marked;
  if (document.activeElement !== box) return;
  let caret = 0;
  while (caret < marked.length && withoutIsolates(marked.slice(0, caret)).length < lettersBefore) caret += 1;
  box.setSelectionRange(caret, caret);
}

// Changing a box while a phone's keyboard is composing a word would break the word off.
addEventListener("compositionstart", ({ target }) => {
  if (target instanceof HTMLElement) target.dataset.composing = "yes";
});
addEventListener("compositionend", ({ target }) => {
  if (target instanceof HTMLElement) delete target.dataset.composing;
});

/** @type {(typed: string) => string} A lesson's R is always the rook. A French reader's is the king. */
export const moveAsStored = (typed) =>
  data.letters === "fr" ? typed.replace(/^(\s*)r(?=[\sa-hx1-8])/i, "$1K") : typed;

/** @type {(stored: string) => string} */
export const moveAsShown = (stored) => (data.letters === "fr" ? stored.replace(/^R/, "T").replace(/^K/, "R") : stored);
