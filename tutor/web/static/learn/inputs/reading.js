/** The learner reads, and steps through the moves. */
/** @import { MoveNode } from "shapes" */
/** @import { Input, Player } from "../player.js" */

/**
 * @param {Player} player
 * @returns {Input}
 */
export function reading(player) {
  const { view, data, feedback } = player;
  const [watch, next] = [view.find("watch"), view.part("next")];
  let hasWatchedAll = false;

  /**
   * @param {MoveNode} node
   * @param {boolean} isStart
   */
  function stepped(node, isStart) {
    /** @param {"arrows" | "marks"} name */
    const drawn = (name) => [...(isStart ? data[name] : []), ...(node[name] ?? [])];
    player.board?.point({ arrows: drawn("arrows"), marks: drawn("marks") });
    if (node.html) feedback.show(node, "comment");
    else feedback.clear();
    if (!watch) return;
    // The big button plays the moves first, so that a child who only presses it sees them all.
    const hadFocus = document.activeElement === watch;
    if (!node.next) hasWatchedAll = true;
    watch.hidden = hasWatchedAll;
    next.hidden = !hasWatchedAll;
    if (hasWatchedAll && hadFocus) next.focus();
  }

  view.onClick("watch", () => {
    if (!player.isBusy) player.moveList?.go(player.moveList.node.next);
  });
  // Leaving by either link marks the step as read.
  for (const id of ["next", "game"]) {
    view.onClick(id, async (event) => {
      event.preventDefault();
      if (player.isBusy) return;
      await player.submit({ answer: [] });
      location.assign(view.partOf(id, HTMLAnchorElement).href);
    });
  }

  return {
    answer: () => ({ answer: [] }),
    reset() {
      if (player.moveList) stepped(player.moveList.node, true);
    },
    judged: () => ({}),
    stepped,
  };
}
