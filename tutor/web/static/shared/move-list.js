/** Stepping through moves: a step's history, those that it explains, or a game's. */
import { closest, pause } from "./view.js";

/** @import { MoveNode } from "shapes" */
/** @import { Board } from "./board.js" */

const BEFORE_LAST_MOVE = 500;

export class MoveList {
  /**
   * @param {Board} board
   * @param {(node: MoveNode, isStart: boolean) => void} stepped Called when the learner steps.
   * @param {() => boolean} isBusy
   */
  constructor(board, stepped, isBusy) {
    this.board = board;
    this.view = board.view;
    this.stepped = stepped;
    /** @type {MoveNode[]} */
    this.nodes = [];
    this.start = 0;
    this.index = 0;
    /** @param {number | null | undefined} index */
    const stepTo = (index) => {
      if (!isBusy()) this.go(index);
    };
    this.view.onClick("earlier", () => stepTo(this.node.parent));
    this.view.onClick("later", () => stepTo(this.node.next));
    this.view.onClick("moves", ({ target }) => stepTo(Number(closest(target, "[data-node]")?.dataset.node)));
  }

  get node() {
    return this.nodes[this.index];
  }

  /**
   * @param {MoveNode[]} nodes
   * @param {number} start The one where the learner plays.
   */
  load(nodes, start) {
    this.nodes = nodes;
    this.start = start;
    this.select(start);
  }

  /** Plays the last move of the history, so that the learner sees it happen. */
  async replayLastMove() {
    const { frame, parent } = this.node;
    if (parent === null) return;
    this.board.show(this.nodes[parent].frame);
    for (const animation of this.board.element.getAnimations?.({ subtree: true }) ?? []) animation.cancel();
    await pause(BEFORE_LAST_MOVE);
    this.view.announce(frame.spoken);
    await this.board.show(frame);
  }

  /** @param {number | null | undefined} index Past either end, nothing happens. */
  go(index) {
    if (typeof index !== "number" || !this.nodes[index]) return;
    this.select(index);
    this.board.show(this.node.frame);
    this.view.announce(this.node.frame.spoken);
    this.stepped(this.node, index === this.start);
  }

  /** @param {number} index */
  select(index) {
    this.index = index;
    // Not `disabled`, which would throw the keyboard's focus off the button.
    this.view.part("earlier").setAttribute("aria-disabled", String(this.node.parent === null));
    this.view.part("later").setAttribute("aria-disabled", String(!this.node.next));
    for (const button of this.view.all("[data-node]")) {
      const isCurrent = Number(button.dataset.node) === index;
      button.setAttribute("aria-current", String(isCurrent));
      if (isCurrent) button.scrollIntoView({ block: "nearest", inline: "center" });
    }
  }
}
