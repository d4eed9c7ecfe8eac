/** The learner moves, and the judge says what follows. */
import { enableMoving } from "../../shared/board-input.js";
import { choosePromotion, enableTyping, land, playFrames } from "../../shared/moving.js";
import { pause, present } from "../../shared/view.js";
import { Hand } from "../hand.js";

/** @import { Frame, JudgementReply } from "shapes" */
/** @import { Shown } from "../../shared/feedback.js" */
/** @import { Answer, Input, Player } from "../player.js" */

/** @typedef {{moves: string[], branch: string, frame: Frame, stars: string[]}} Place Where the learner goes on from. */

const BEFORE_NEXT_BRANCH = 1200;

/** @type {(before: Place, sent: Answer, reply: JudgementReply) => Place} */
export const placeAfter = (before, sent, reply) => ({
  moves: reply.accepted ?? before.moves,
  branch: sent.branch ?? "",
  frame: reply.board ?? before.frame,
  stars: reply.stars_left ?? before.stars,
});

/**
 * @param {Player} player
 * @returns {Input}
 */
export function moves(player) {
  const { view, data } = player;
  const board = present(player.board);
  /** @type {Place} */
  const start = { moves: [], branch: "", frame: data.start, stars: data.stars };
  let place = start;
  const hand = new Hand(board);

  const letGo = enableMoving(board, {
    ready: () => player.ready(),
    side: () => data.side,
    dots: (origin) => place.frame.targets?.[origin],
    move(origin, target, dragged) {
      if (!target) return;
      land(board, origin, target, dragged);
      send(origin + target);
    },
  });
  const clearTyped = enableTyping(view, send);
  view.onClick("impossible", () => send("impossible"));
  view.onClick("undo", () => {
    // After a refutation, the move to take back is the refuted one.
    if (player.offersReturn) player.resume();
    else if (player.ready() && place.moves.length) player.submit({ answer: place.moves.slice(0, -1), branch: "" });
  });

  /** @type {(move: string) => Answer} */
  const answerWith = (move) => ({ answer: [...place.moves, move], branch: place.branch });

  /** @param {string} move */
  function send(move) {
    if (!player.ready()) return;
    letGo();
    player.submit(answerWith(move));
  }

  function restore() {
    letGo();
    board.flag("star", place.stars);
    return board.show(place.frame);
  }

  /**
   * @param {string} move It lacks the piece's letter.
   * @returns {Promise<Shown>}
   */
  async function promote(move) {
    const letter = await choosePromotion(view, data.side);
    if (letter) return player.judged(answerWith(move + letter));
    player.feedback.clear();
    await restore();
    return {};
  }

  /**
   * @param {JudgementReply} reply
   * @param {Answer} sent
   * @returns {Promise<Shown>}
   */
  async function judged(reply, sent) {
    clearTyped();
    hand.hide();
    const tookBack = sent.answer.length < place.moves.length;
    place = placeAfter(place, sent, reply);
    if (reply.rule === "promotion-missing" && reply.tried) return promote(reply.tried);
    board.flag("star", place.stars);
    await (reply.frames && !tookBack ? playFrames(board, reply.frames) : restore());
    // A refutation stays on the board for as long as the learner wants to look at it.
    if (reply.outcome === "wrong" && reply.frames) player.setAway(true);
    if (data.hand && reply.outcome === "illegal" && !place.moves.length) hand.show(data.hand);
    if (!reply.next_branch) return reply;
    const frames = present(reply.next_frames);
    await pause(BEFORE_NEXT_BRANCH);
    await playFrames(board, frames);
    place = { ...place, moves: present(reply.next_answer), branch: reply.next_branch, frame: frames[1] };
    return { outcome: "continue", message: view.word("branch"), aloud: view.word("branch_aloud") };
  }

  return {
    answer: () => ({ answer: place.moves, branch: place.branch }),
    reset() {
      place = start;
      restore();
      if (data.hand) hand.show(data.hand);
    },
    hinted({ targets, arrows }) {
      if (arrows && data.is_tour) hand.show(arrows[0]);
      if (targets) place = { ...place, frame: { ...place.frame, targets } };
    },
    judged,
    restore,
  };
}
