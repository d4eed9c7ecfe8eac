/** The cards that explain a step's terms. */
import { openDialog } from "../shared/dialog.js";
import { closest } from "../shared/view.js";

/** @import { View } from "../shared/view.js" */

/** @param {View} view */
export function enableTermCards(view) {
  view.listen(view.root, "click", (event) => {
    const card = view.find(`term-${closest(event.target, "[data-term]")?.dataset.term}`);
    if (!card) return;
    event.preventDefault();
    openDialog(card);
  });
}
