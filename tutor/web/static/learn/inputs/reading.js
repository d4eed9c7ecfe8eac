/** `explain`: the learner reads, and steps through the moves. */
import { clearFeedback, showFeedback } from "../feedback.js";
import { all, byId, data } from "../page.js";
import { board, player } from "../player.js";

const watch = byId("watch");
let watchedAll = false;

/** @type {(node: Record<string, any>, isStart: boolean) => void} */
function stepped(node, isStart) {
  const drawn = (name) => [...(isStart ? data[name] : []), ...(node[name] ?? [])];
  board.point({ arrows: drawn("arrows"), marks: drawn("marks") });
  if (node.html) showFeedback(node, "comment");
  else clearFeedback();
  if (!watch) return;
  // The big button plays the moves first, so that a child who only presses it sees them all.
  const hadFocus = document.activeElement === watch;
  if (!node.next) watchedAll = true;
  watch.hidden = watchedAll;
  byId("next").hidden = !watchedAll;
  if (watchedAll && hadFocus) byId("next").focus();
}

watch?.addEventListener("click", () => player.busy || player.stepper.go(player.stepper.node.next));
// Leaving by either link marks the step as read.
for (const link of all("#next, #game")) {
  link.onclick = async (event) => {
    event.preventDefault();
    if (player.busy) return;
    await player.submit({ answer: [] });
    location.assign(link.href);
  };
}

player.start({
  fields: () => ({ answer: [] }),
  reset: () => player.stepper && stepped(player.stepper.node, true),
  judged: (reply) => (reply.error ? reply : {}),
  stepped,
});
