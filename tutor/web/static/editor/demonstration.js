/** The big board for the projector: free set-up, arrows, and the referee. */
import { enableFocus, enableMoving } from "./board-input.js";
import { Board } from "./board.js";
import { clearFeedback, showFeedback } from "./feedback.js";
import { choosePromotion, land } from "./moving.js";
import { request } from "./network.js";
import { all, byId, data, word } from "./page.js";
import { enablePlacing } from "./placing.js";

const board = new Board(byId("board"));
let mode = "play";
let start = board.placement;
/** @type {Record<string, any>[]} The moves since the set-up, as the server gave them. */
let played = [];
/** @type {{arrows: string[], marks: string[]}} */
let drawing = { arrows: [], marks: [] };
/** @type {string | null} */
let first = null;
let isJudging = false;

function show() {
  drawing = { arrows: [], marks: [] };
  board.point(drawing);
  return board.show(played.at(-1)?.frame ?? { placement: start });
}

/** @param {string} placement */
function setUp(placement) {
  [start, played] = [placement, []];
  clearFeedback();
  show();
}

/** @type {(origin: string, target: string) => void} From a square to itself is a ring. Drawing twice erases. */
function draw(origin, target) {
  const [key, item] = origin === target ? ["marks", origin] : ["arrows", origin + target];
  drawing[key] = drawing[key].includes(item) ? drawing[key].filter((each) => each !== item) : [...drawing[key], item];
  board.point(drawing);
}

/** @type {(origin: string, target: string | undefined, dragged: boolean) => Promise<void>} */
async function move(origin, target, dragged) {
  if (!target) return;
  if (mode === "draw") return draw(origin, target);
  data.side = board.pieceAt(origin)[0];
  const position = { fen: `${start} ${played[0]?.mover ?? data.side} KQkq`, after: played.map((each) => each.uci).join(" ") };
  const ask = async (uci) => (await request(data.board, { ...position, move: uci })).reply ?? { message: word("unreached") };
  byId("player").classList.toggle("busy", (isJudging = true));
  land(board, origin, target, dragged);
  let reply = await ask(origin + target);
  if (reply.rule === "promotion-missing") reply = await ask(origin + target + (await choosePromotion()));
  if (reply.node) played.push(reply.node);
  show();
  const outcome = reply.node ? "continue" : "illegal";
  board.point(reply, outcome);
  showFeedback({ ...reply, outcome });
  byId("player").classList.toggle("busy", (isJudging = false));
}

/** @param {string} square */
function tap(square) {
  if (mode !== "draw") return false;
  if (first) draw(first, square);
  first = first ? null : square;
  board.flag("chosen", first ? [first] : []);
  return true;
}

const putDown = enablePlacing(board, () => mode === "pieces", () => setUp(board.placement));
const letGo = enableMoving(board, { ready: () => mode !== "pieces" && !isJudging, move, tap });
enableFocus(board);

for (const button of all("[data-mode]")) {
  button.onclick = () => {
    [mode, first] = [button.dataset.mode, null];
    for (const each of all("[data-mode]")) each.setAttribute("aria-pressed", each === button);
    byId("setting-up").hidden = mode !== "pieces";
    putDown();
    letGo();
  };
}
for (const button of all("[data-placement]")) button.onclick = () => setUp(button.dataset.placement);
byId("flip").onclick = () => board.flip();
byId("back").onclick = () => isJudging || (played.pop(), clearFeedback(), show());
