/** The speed games. The server sets the questions, lists the knight's jumps, and scores the answers. */
import { sendAttempt, unsentAttempt } from "./api.js";
import { enableFocus, enableMoving, onSquare } from "./board-input.js";
import { Board } from "./board.js";
import { chime, clearFeedback, showFeedback } from "./feedback.js";
import { all, byId, data, pause } from "./page.js";

const TIME_TO_SEE_A_MISTAKE = 1600;
const board = new Board(byId("board"));
const names = all("#answers button");
/** @type {string[][]} */
const answers = [];
/** @type {string[]} The squares that the knight has stood on. */
let path = [];
let [timed, playing, waiting, score, lives] = [false, false, false, 0, data.lives];

const question = () => data.questions[answers.length];
const ready = () => playing && !waiting;

/** @type {(id: string, value: number) => void} */
function showNumber(id, value) {
  byId(id).textContent = String(value).replace(/\d/g, (digit) => data.digits[digit]);
}

/** @type {(key: string, values?: Record<string, string>) => void} */
function correct(key, values = {}) {
  const message = data.says[key].replace(/%\((\w+)\)s/g, (_, name) => `\u2066${values[name]}\u2069`);
  showFeedback({ outcome: "wrong", message });
}

function ask() {
  const { square, options, path: shortest } = question();
  showNumber("score", score);
  showNumber("lives", lives);
  clearFeedback();
  board.flag("flagged", []);
  board.point({ marks: options ? [square] : [] });
  byId("question").textContent = shortest ? data.says.jumps[shortest.length - 1] : options ? "" : square;
  byId("player").dataset.asked = answers.length;
  options?.forEach((name, index) => (names[index].textContent = name));
  if (shortest) {
    board.flag("star", [square]);
    if (path.length) board.put(path[path.length - 1]);
    path = [shortest[0]];
    board.put(path[0], "wN");
  }
}

/** @param {string[]} squares */
async function answer(squares) {
  const { square, path: shortest = [] } = question();
  const chosen = squares[squares.length - 1];
  answers.push(squares);
  if (chosen === square) {
    score += 1;
    chime(1);
  } else {
    lives -= 1;
    waiting = true;
    board.flag("flagged", [chosen]);
    board.point({ marks: [square], arrows: shortest.slice(1).map((stop, index) => shortest[index] + stop) }, "solved");
    correct(data.game, { chosen, square });
    await pause(TIME_TO_SEE_A_MISTAKE * (shortest.length ? 2 : 1));
    waiting = false;
  }
  if (!question() || (!timed && !lives)) finish();
  else if (playing) ask();
}

/** @param {string | undefined} target */
function jump(target) {
  const origin = path[path.length - 1];
  if (!target || target === origin) return;
  if (!data.jumps[origin].includes(target)) return correct("no-jump");
  clearFeedback();
  board.put(origin);
  board.put(target, "wN");
  path.push(target);
  if (path.length === question().path.length) answer(path.slice(1));
}

/** @param {boolean} withClock */
function start(withClock) {
  [timed, playing] = [withClock, true];
  for (const id of ["rules", "modes", timed ? "chances" : "clock"]) byId(id).hidden = true;
  byId("meters").hidden = false;
  byId("answers").hidden = !question().options;
  board.element.classList.toggle("unlabelled", timed);
  ask();
  (question().options ? names[0] : board.grid.querySelector('[tabindex="0"]')).focus();
  if (timed) tick(performance.now() + 1000 * data.seconds);
}

/** @param {number} end */
function tick(end) {
  const left = Math.ceil((end - performance.now()) / 1000);
  showNumber("seconds", Math.max(left, 0));
  if (left <= 0) finish();
  else if (playing) setTimeout(tick, 200, end);
}

function finish() {
  if (!playing) return;
  playing = false;
  showNumber("score", score);
  showNumber("lives", lives);
  byId("answers").hidden = true;
  byId("question").textContent = "";
  report({ seed: data.seed, timed, answers });
}

/** @param {Record<string, any>} game */
async function report(game) {
  byId("modes").hidden = true;
  showFeedback({ ...(await sendAttempt(game)), outcome: "solved" });
  chime(3);
  byId("again").hidden = false;
  byId("again").focus();
}

enableFocus(board);
byId("flip").onclick = () => board.flip();
byId("timed").onclick = () => start(true);
byId("untimed").onclick = () => start(false);
for (const button of names) button.onclick = () => ready() && answer([button.textContent]);
if (data.game === "find-square") onSquare(board, (square) => ready() && answer([square]));
if (data.jumps) enableMoving(board, { ready, move: (_, target) => jump(target), tap: (square) => (jump(square), true) });
if (unsentAttempt()) report(unsentAttempt());
byId("player").dataset.started = "";
