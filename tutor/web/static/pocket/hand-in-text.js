/** Writes a lesson's work as a code to send. `docs/pocket.md` gives the format. */
import { squareNamed } from "./chess/position.js";

/** @import { KeptAnswer, Run } from "./work.js" */

const SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-+";
const MOVE = /^([a-h][1-8])([a-h][1-8])([qrbn]?)$/;
const [REPEATED, PLAIN, UNICODE, MOVED, PAIR] = [0, 1, 2, 3, 4];

/** @type {(count: number) => string} */
export const randomSymbols = (count) =>
  Array.from(crypto.getRandomValues(new Uint8Array(count)), (byte) => SYMBOLS[byte % 64]).join("");

/** @type {(value: number) => string} Five bits in each symbol, the lowest first. 32 is added while more follow. */
const number = (value) => (value < 32 ? SYMBOLS[value] : SYMBOLS[32 + (value % 32)] + number(Math.floor(value / 32)));
/** @type {(name: string) => string} */
const square = (name) => SYMBOLS[squareNamed(name)];

/** @type {(text: string) => string} CRC-32, as zlib has it. */
function checkOf(text) {
  let sum = -1;
  for (const symbol of text) {
    sum ^= symbol.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return (~sum >>> 0).toString(16).padStart(8, "0");
}

/**
 * @param {{device: string, lesson: string, made: number, sent: number}} header
 * @param {Run[]} runs The latest last.
 */
export function handInCode({ device, lesson, made, sent }, runs) {
  /** @type {string[]} */
  const words = [];

  /** @type {(text: string) => string} */
  function word(text) {
    const [move, pair] = [MOVE.exec(text), /^([^:]+):([^:]+)$/.exec(text)];
    if (move) return number(5 * " qrbn".indexOf(move[3] || " ") + MOVED) + square(move[1]) + square(move[2]);
    if (pair) return number(PAIR) + word(pair[1]) + word(pair[2]);
    if (words.includes(text)) return number(5 * words.indexOf(text) + REPEATED);
    words.push(text);
    if (/^[A-Za-z0-9/-]*$/.test(text)) return number(5 * text.length + PLAIN) + text.replace(/\//g, "+");
    return number(5 * [...text].length + UNICODE) + [...text].map((char) => number(char.codePointAt(0) ?? 0)).join("");
  }

  /** @type {(answer: KeptAnswer, before: string[]) => string} */
  function answer({ items, help, branch, hasReplies, isSkip }, before) {
    const flags = help + (isSkip ? 4 : 0) + (hasReplies ? 8 : 0) + (branch ? 16 : 0);
    const kept = [...items, null].findIndex((item, index) => item !== before[index]);
    const head = number(flags) + (branch ? word(branch) : "") + number(kept) + number(items.length - kept);
    return head + items.slice(kept).map(word).join("");
  }

  let later = Math.max(0, sent);
  let body = device + word(lesson) + number(made) + number(later);
  for (const run of [...runs].reverse()) {
    const gap = Math.min(later, Math.max(0, later - run.at));
    later -= gap;
    body += word(run.step) + run.stamp + run.id + number(gap) + number(run.answers.length);
    body += run.answers.map((each, index) => answer(each, run.answers[index - 1]?.items ?? [])).join("");
  }
  return `CHESS1.${body}.${checkOf(body)}.END`;
}
