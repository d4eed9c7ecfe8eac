/** The speed games. The server sets the questions, lists the knight's jumps, and scores the answers. */
import { Board } from "../shared/board.js";
import { enableFocus, enableMoving, onSquare } from "../shared/board-input.js";
import { digits } from "../shared/digits.js";
import { Feedback } from "../shared/feedback.js";
import { pageSender } from "../shared/sender.js";
import { filledIn, leftToRight, pageData, pause, View } from "../shared/view.js";

/** @import { PageData, Question, ScoreReply, SpeedGameRequest } from "shapes" */

/**
 * @typedef {object} SpeedData
 * @property {string} attempts
 * @property {string} game
 * @property {string} seed
 * @property {Required<Question>[]} questions
 * @property {Record<string, string[]> | null} jumps
 * @property {number} seconds
 * @property {number} lives
 * @property {Record<number, string>} lengths The words for a path of so many jumps.
 * @property {Record<string, string>} corrections
 */

const TIME_TO_SEE_A_MISTAKE = 1600;

/** @type {PageData & SpeedData} */
const data = pageData();
const view = new View(document.body, data);
const board = new Board(view);
const feedback = new Feedback(view);
/** @type {import("../shared/sender.js").Sender<SpeedGameRequest, ScoreReply>} */
const sender = pageSender(view);
const names = view.all("#answers button");

/** @type {string[][]} */
const answers = [];
/** @type {string[]} The squares that the knight has stood on. */
let path = [];
let isTimed = false;
let isPlaying = false;
let isShowingMistake = false;
let score = 0;
let { lives } = data;

const question = () => data.questions[answers.length];
const ready = () => isPlaying && !isShowingMistake;

function showMeters() {
  view.part("score").textContent = digits(score);
  view.part("lives").textContent = digits(lives);
}

/**
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
function correct(key, values = {}) {
  feedback.show({ outcome: "wrong", message: filledIn(data.corrections[key], values) });
}

function ask() {
  const { square, options, path: shortest } = question();
  showMeters();
  feedback.clear();
  board.flag("flagged", []);
  board.point({ marks: options.length ? [square] : [] });
  view.part("question").textContent = options.length ? "" : square;
  view.part("player").dataset.asked = String(answers.length);
  options.forEach((name, index) => {
    names[index].textContent = name;
  });
  if (!shortest.length) return;
  view.part("question").textContent = data.lengths[shortest.length - 1];
  board.flag("star", [square]);
  if (path.length) board.put(path[path.length - 1]);
  path = [shortest[0]];
  board.put(path[0], "wN");
}

/** @param {string[]} squares */
async function answer(squares) {
  if (!ready()) return;
  const { square, path: shortest } = question();
  const chosen = squares[squares.length - 1];
  answers.push(squares);
  if (chosen === square) {
    score += 1;
    feedback.chime(1);
  } else {
    lives -= 1;
    isShowingMistake = true;
    board.flag("flagged", [chosen]);
    board.point({ marks: [square], arrows: shortest.slice(1).map((stop, index) => shortest[index] + stop) }, "solved");
    correct(data.game, { chosen: leftToRight(chosen), square: leftToRight(square) });
    await pause(TIME_TO_SEE_A_MISTAKE * (shortest.length ? 2 : 1));
    isShowingMistake = false;
  }
  if (!question() || (!isTimed && !lives)) finish();
  else if (isPlaying) ask();
}

/** @param {string | undefined} target */
function jump(target) {
  const origin = path[path.length - 1];
  if (!target || target === origin) return;
  if (!data.jumps?.[origin].includes(target)) {
    correct("no-jump");
    return;
  }
  feedback.clear();
  board.put(origin);
  board.put(target, "wN");
  path.push(target);
  if (path.length === question().path.length) answer(path.slice(1));
}

/** @param {boolean} withClock */
function start(withClock) {
  isTimed = withClock;
  isPlaying = true;
  const hasOptions = question().options.length > 0;
  for (const id of ["rules", "modes", isTimed ? "chances" : "clock"]) view.part(id).hidden = true;
  view.part("meters").hidden = false;
  view.part("answers").hidden = !hasOptions;
  board.element.classList.toggle("unlabelled", isTimed);
  ask();
  (hasOptions ? names[0] : board).focus();
  if (isTimed) tick(performance.now() + 1000 * data.seconds);
}

/** @param {number} end */
function tick(end) {
  const left = Math.ceil((end - performance.now()) / 1000);
  view.part("seconds").textContent = digits(Math.max(left, 0));
  if (left <= 0) finish();
  else if (isPlaying) setTimeout(tick, 200, end);
}

function finish() {
  if (!isPlaying) return;
  isPlaying = false;
  showMeters();
  view.part("answers").hidden = true;
  view.part("question").textContent = "";
  report({ seed: data.seed, timed: isTimed, answers });
}

/** @param {SpeedGameRequest} game */
async function report(game) {
  view.part("modes").hidden = true;
  feedback.show({ ...(await sender.send(data.attempts, game)), outcome: "solved" });
  feedback.chime(3);
  view.part("again").hidden = false;
  view.part("again").focus();
}

enableFocus(board);
view.onClick("timed", () => start(true));
view.onClick("untimed", () => start(false));
for (const button of names) view.listen(button, "click", () => answer([button.textContent]));
if (data.game === "find-square") onSquare(board, (square) => answer([square]));
if (data.jumps) {
  enableMoving(board, {
    ready,
    move: (_, target) => jump(target),
    tap(square) {
      jump(square);
      return true;
    },
  });
}
const unsent = sender.unsent(data.attempts);
if (unsent) report(unsent);
view.part("player").dataset.started = "";
