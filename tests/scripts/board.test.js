import assert from "node:assert/strict";
import { test } from "node:test";
import { placeAfter } from "../../tutor/web/static/learn/inputs/moves.js";
import { isChangeOfMind } from "../../tutor/web/static/shared/board-input.js";
import {
  changesBetween,
  isPlacement,
  parsePlacement,
  writePlacement,
} from "../../tutor/web/static/shared/placement.js";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

function slides(before, after, move) {
  const changes = changesBetween(parsePlacement(before), parsePlacement(after), move);
  return changes
    .filter(({ origin }) => origin)
    .map(({ origin, square }) => origin + square)
    .sort();
}

test("a placement is written as it was read", () => {
  for (const placement of [START, "8/8/8/8/8/8/8/8", "r3k2r/8/4B3/8/8/3b4/8/R3K2R"]) {
    assert.equal(writePlacement(parsePlacement(placement)), placement);
  }
  assert.deepEqual(
    [...parsePlacement("7k/8/8/8/8/8/8/N7")],
    [
      ["h8", "bK"],
      ["a1", "wN"],
    ],
  );
});

test("half a placement is none", () => {
  assert.deepEqual([START, "8/8/8", `${START} w`].map(isPlacement), [true, false, false]);
});

test("both pieces slide in castling", () => {
  assert.deepEqual(slides("8/8/8/8/8/8/8/R3K2R", "8/8/8/8/8/8/8/R4RK1", "e1g1"), ["e1g1", "h1f1"]);
});

test("a promoted piece comes from its pawn's square", () => {
  assert.deepEqual(slides("8/5P2/8/8/8/8/8/8", "5R2/8/8/8/8/8/8/8", "f7f8r"), ["f7f8"]);
});

test("a captured piece that is put back comes from nowhere", () => {
  assert.deepEqual(slides("R7/8/8/8/8/8/8/8", "q7/8/8/8/8/8/8/R7"), ["a8a1"]);
});

test("a second tap changes the piece in hand, unless it could be a move", () => {
  const pieces = parsePlacement("r3k3/8/8/8/8/8/4P3/R3KBNR");
  const white = { side: () => "w" };
  for (const [held, tapped, mover, expected] of [
    ["e1", "e2", white, true],
    ["e1", "f1", white, true],
    ["e1", "h1", white, false],
    ["e1", "g1", white, false],
    ["e1", "h1", { isFree: true }, true],
    ["a1", "a8", white, false],
    ["a1", "a4", white, false],
    ["a8", "a1", white, true],
    ["a8", "a1", {}, false],
  ]) {
    assert.equal(isChangeOfMind(pieces, held, tapped, mover), expected, held + tapped);
  }
});

test("the learner goes on from where the reply says, and else from where they were", () => {
  const before = { moves: ["a1a6"], branch: "", frame: { placement: "before" }, stars: ["f6"] };
  const reply = { accepted: [], board: { placement: "after" }, stars_left: [] };
  assert.deepEqual(placeAfter(before, { branch: "1" }, reply), {
    moves: [],
    branch: "1",
    frame: reply.board,
    stars: [],
  });
  assert.deepEqual(placeAfter(before, {}, {}), before);
});
