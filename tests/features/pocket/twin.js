/** Runs an export's scripts with no browser. Python sends a task and its cases, and compares what comes back. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { legalMoves } from "../../../tutor/web/static/pocket/chess/moves.js";
import { written } from "../../../tutor/web/static/pocket/chess/notation.js";
import { play, SQUARES, uci } from "../../../tutor/web/static/pocket/chess/position.js";
import { judge } from "../../../tutor/web/static/pocket/chess/referee.js";
import { contentsFrom, lessonIn } from "../../../tutor/web/static/pocket/contents.js";
import { Game } from "../../../tutor/web/static/pocket/game.js";
import { searcher } from "../../../tutor/web/static/pocket/glossary-search.js";
import { codeFor } from "../../../tutor/web/static/pocket/hand-in.js";
import { handInCode } from "../../../tutor/web/static/pocket/hand-in-text.js";
import { startOf } from "../../../tutor/web/static/pocket/judges/moving.js";
import { Progress } from "../../../tutor/web/static/pocket/progress.js";
import { frame, illegal, readMove } from "../../../tutor/web/static/pocket/replies.js";
import { Speaker } from "../../../tutor/web/static/pocket/speaker.js";
import { stepJudge } from "../../../tutor/web/static/pocket/step-judge.js";
import { verdictSentences } from "../../../tutor/web/static/pocket/verdicts.js";
import { Work } from "../../../tutor/web/static/pocket/work.js";

const { task, cases, items, voice } = JSON.parse(readFileSync(0, "utf8"));
const contents = items && contentsFrom((place) => items[place]);
const speaker = contents && new Speaker(contents, voice);

function account(verdict) {
  const said = speaker.say(...verdictSentences(verdict));
  if (!verdict.breach) return `${uci(verdict.move)} ${frame(play(verdict.position, verdict.move)).placement} ${said}`;
  const { rule, arrows, marks, article } = illegal(contents, verdict);
  return `${rule} ${arrows} ${marks} ${article} ${said}`;
}

function everyTry(position) {
  const moves = SQUARES.flatMap((from) => SQUARES.filter((to) => to !== from).map((to) => ({ from, to })));
  const legal = legalMoves(position);
  const promoting = legal.flatMap((move) => [..."QNK"].map((promotion) => ({ ...move, promotion })));
  return [
    ...moves.map((move) => account(judge(position, move))),
    ...[...new Set(promoting.map((move) => `${uci(move)} ${account(judge(position, move))}`))].sort(),
    ...legal.map((move) => `${uci(move)} ${written(position, move)}`).sort(),
  ];
}

function newWork(made = 0) {
  const kept = new Map();
  const store = {
    get: (key) => JSON.parse(kept.get(key) ?? "null"),
    set: (key, value) => kept.set(key, JSON.stringify(value)),
  };
  return new Work(store, made);
}

function judgeAt(work, lessonId, stepId) {
  const lesson = lessonIn(contents, lessonId);
  const step = lesson.steps.find(({ id }) => id === stepId);
  const teller = speaker.but({ namesSquares: lesson.names_squares });
  return stepJudge(work, lessonId, step, speaker.texts.data(step.data).is_exercise, teller);
}

async function act(work, lesson, acts) {
  const replies = [];
  for (const [step, method, answer, branch] of acts) {
    replies.push(await judgeAt(work, lesson, step)[method]({ answer, branch }));
  }
  return replies;
}

const TASKS = {
  tries: (start) => everyTry(startOf(start)),
  digests: (start) =>
    createHash("sha1")
      .update(everyTry(startOf(start)).join("\n"))
      .digest("hex"),
  typed({ text, letters, ...start }) {
    const verdict = readMove(contents, startOf(start), text, letters);
    return verdict.problem?.key ?? verdict.breach?.rule ?? uci(verdict.move);
  },
  search: (queries) => queries.map(searcher(contents.glossary.names)).map((found) => found.map(({ id }) => id)),
  async homework({ lesson, acts, made }) {
    const work = newWork(made);
    const replies = await act(work, lesson, acts);
    const [progress, own] = [new Progress(contents, work), lessonIn(contents, lesson)];
    const stars = Object.fromEntries(progress.of(own).stars);
    return { replies, stars, code: codeFor(work, lesson), resume: progress.resume()?.id };
  },
  /** Plays a step's first moves, and then whatever its hints say. */
  async byHints({ lesson, step, moves }) {
    const work = newWork();
    const own = judgeAt(work, lesson, step);
    const replies = [];
    for (let answer = []; !replies.length || replies.at(-1).outcome === "continue"; answer = replies.at(-1).accepted) {
      let move = moves[answer.length];
      while (!move) {
        const hint = await own.hint({ answer });
        if (hint.stage === "solution") move = hint.arrows[0];
      }
      const reply = await own.attempt({ answer: [...answer, move] });
      replies.push(reply.rule === "promotion-missing" ? await own.attempt({ answer: [...answer, `${move}q`] }) : reply);
    }
    return { replies, code: codeFor(work, lesson) };
  },
  code: ({ header, runs }) => handInCode(header, runs),
  game({ name, requests }) {
    const game = new Game(contents.games, name, { moves: [], version: 0 }, speaker);
    game.answer();
    return requests.map((request) => game.act({ version: game.version, ...request }));
  },
  /** The computer at this level against moves that are picked blindly. */
  againstChance(name) {
    const game = new Game(contents.games, name, { moves: [], version: 0 }, speaker);
    game.answer();
    while (!game.ending) {
      const moves = legalMoves(game.position);
      game.act({ version: game.version, move: uci(moves[Math.floor(Math.random() * moves.length)]) });
    }
    return game.kept;
  },
};

let seed = 1;
Math.random = () => {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
};
const results = [];
for (const each of cases) results.push(await TASKS[task](each));
process.stdout.write(JSON.stringify(results));
