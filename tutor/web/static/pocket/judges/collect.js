/** Landing on stars and taking pieces: the twin of `exercises/collect.py`. */
import { capturesOf } from "../chess/material.js";
import { attackers } from "../chess/moves.js";
import { moveNamed, nameOf, namesOf, other, play, replay, squareNamed, uci, withTurn } from "../chess/position.js";
import { preyOf, shortestRoute, squaresLeft } from "../chess/routes.js";
import { allPlaced } from "../verdicts.js";
import { hintAt, moveRules, praised, startOf } from "./moving.js";

/** @import { Move, Position } from "../chess/position.js" */
/** @import { Terms } from "../chess/routes.js" */
/** @import { Contents } from "../contents.js" */
/** @import { Judgement } from "../replies.js" */
/** @import { Rules } from "../step-judge.js" */
/** @import { Place, Start } from "./moving.js" */

/** @typedef {Start & Terms & {stars: string[], route: string[], nearly_shortest: number, success: number[] | null}} Facts */

// A verdict must come at once. A hint may take a moment.
const VERDICT_NODES = 150;
const HINT_NODES = 20000;

/** @type {(facts: Facts, contents: Contents) => Rules} */
export function collect(facts, contents) {
  const start = startOf(facts);
  const { turn } = start;
  /** @type {(moves: string[]) => string[]} */
  const starsAfter = (moves) => facts.stars.filter((star) => !moves.some((move) => move.slice(2, 4) === star));

  /** @type {(moves: string[], position: Position, nodes: number) => ReturnType<typeof shortestRoute>} */
  const routeFrom = (moves, position, nodes) =>
    moves.every((move, index) => move === facts.route[index])
      ? facts.route.slice(moves.length).map(moveNamed)
      : shortestRoute(position, starsAfter(moves).map(squareNamed), facts, nodes);

  /** @type {(place: Place, move: Move) => Judgement} */
  function judgeMove(place, move) {
    const [landed, moves] = [play(place.position, move), [...place.moves, uci(move)]];
    const [square, threats] = [nameOf(move.to), attackers(landed.pieces, other(turn), move.to)];
    if (facts.safe && threats.length) {
      return {
        outcome: "wrong",
        said: [{ key: "wrong.attacked-square", values: { square, by: allPlaced(landed, threats) } }],
        refutation: capturesOf(landed, move.to).slice(0, 1).map(uci),
        arrows: threats.map((threat) => nameOf(threat) + square),
      };
    }
    const [position, stars] = [withTurn(landed, turn), starsAfter(moves).map(squareNamed)];
    const [left, prey] = [squaresLeft(position, stars, facts), preyOf(position, facts)];
    if (!left.length) return { ...solved(moves.length - facts.route.length), position };
    // Only a pawn can't go back, so only a pawn's move is worth a search.
    const mayBeStuck = !facts.impossible && place.position.pieces[move.from][1] === "P";
    if (mayBeStuck && routeFrom(moves, position, VERDICT_NODES) === "none") {
      return { outcome: "wrong", said: [{ key: "wrong.dead-end" }], marks: namesOf(left) };
    }
    const [key, count] = prey.length ? ["continue.pieces", prey.length] : ["continue.stars", stars.length];
    return { outcome: "continue", said: [{ key, values: { count } }], position };
  }

  /** @type {(extra: number) => Judgement} */
  function solved(extra) {
    if (extra <= 0) return praised({ outcome: "solved", said: [{ key: "solved.shortest" }] }, facts.success);
    const said = [{ key: "solved.longer", values: { count: facts.route.length } }];
    return { outcome: "solved", said, max_stars: extra <= facts.nearly_shortest ? 2 : 1 };
  }

  const rules = moveRules(facts, contents, {
    positionAfter: (moves) => withTurn(replay(start, moves), turn),
    judgeMove,
    hint({ moves, position }, isSolution) {
      if (facts.impossible)
        return { said: [{ key: isSolution ? "hint.impossible" : "hint.look-at-dots" }], dots: !isSolution };
      const route = routeFrom(moves, position, HINT_NODES);
      return hintAt(position, typeof route === "string" ? undefined : route[0], isSolution);
    },
  });
  return {
    ...rules,
    judge(answer) {
      const judgement = rules.judge(answer);
      return "problem" in judgement ? judgement : { ...judgement, stars_left: starsAfter(judgement.accepted ?? []) };
    },
  };
}
