/** Stepping through moves: a step's history, those that it explains, or a game's. */
import { all, announce, byId, pause } from "./page.js";

const BEFORE_LAST_MOVE = 500;

export class Stepper {
  /**
   * @param {import("./board.js").Board} board
   * @param {(node: Record<string, any>, isStart: boolean) => void} shown Called when the learner steps.
   * @param {() => boolean} isBusy
   */
  constructor(board, shown, isBusy) {
    this.board = board;
    this.shown = shown;
    const stepTo = (index) => isBusy() || this.go(index);
    byId("earlier").onclick = () => stepTo(this.node.parent);
    byId("later").onclick = () => stepTo(this.node.next);
    byId("moves").onclick = ({ target }) => stepTo(Number(target.dataset.node));
  }

  /**
   * @param {Record<string, any>[]} nodes Frames, each with the index of its `parent` and its `next`.
   * @param {number} start The one where the learner plays.
   */
  load(nodes, start) {
    this.nodes = nodes;
    this.start = start;
    this.select(start);
  }

  /** Plays the last move of the history, so that the learner sees it happen. */
  async replayLastMove() {
    const start = this.node;
    if (start.parent === null) return;
    this.board.show(this.nodes[start.parent]);
    for (const animation of this.board.element.getAnimations?.({ subtree: true }) ?? []) animation.cancel();
    await pause(BEFORE_LAST_MOVE);
    announce(start.spoken);
    await this.board.show(start);
  }

  /** @param {number | null} [index] */
  go(index) {
    if (!this.nodes[index]) return;
    this.select(index);
    this.board.show(this.node);
    announce(this.node.spoken ?? "");
    this.shown(this.node, index === this.start);
  }

  /** @param {number} index */
  select(index) {
    this.node = this.nodes[index];
    // Not `disabled`, which would throw the keyboard's focus off the button.
    byId("earlier").setAttribute("aria-disabled", this.node.parent === null);
    byId("later").setAttribute("aria-disabled", !this.node.next);
    for (const button of all("[data-node]")) {
      const isCurrent = Number(button.dataset.node) === index;
      button.setAttribute("aria-current", isCurrent);
      if (isCurrent) button.scrollIntoView({ block: "nearest", inline: "center" });
    }
  }
}
