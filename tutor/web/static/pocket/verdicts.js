/** The sentences for a verdict and for the state of a game, as `wording/verdicts.py` chooses them. */
import { attackers, checkers } from "./chess/moves.js";
import { capturedSquare, nameOf, namesOf, other, play } from "./chess/position.js";
import { surpriseOf } from "./chess/referee.js";
import { claimOf, endsGame, statusOf } from "./chess/status.js";

/** @import { Move, Position } from "./chess/position.js" */
/** @import { Verdict } from "./chess/referee.js" */
/** @import { Placed, Sentence } from "./speaker.js" */

/** @type {(position: Position, square: number) => Placed} */
export const placed = ({ pieces }, square) => ({ type: pieces[square][1], square });
/** @type {(position: Position, square: number) => Placed} */
export const anywhere = ({ pieces }, square) => ({ type: pieces[square][1] });
/** @type {(position: Position, squares: number[]) => Placed[]} By the names of their squares. */
export const allPlaced = (position, squares) =>
  [...squares].sort((one, two) => (nameOf(one) < nameOf(two) ? -1 : 1)).map((square) => placed(position, square));

/** @type {(verdict: Verdict) => Sentence[]} */
export function verdictSentences(verdict) {
  const { position, move, breach, wanted } = verdict;
  if (wanted) return [{ key: "lacks-piece", values: { piece: { type: wanted } } }];
  if (!breach) {
    const after = play(position, move);
    const isQuiet = statusOf(after) === "playing" && !claimOf(after);
    return [moveSentence(position, move), ...(isQuiet ? [] : [stateSentence(after)])];
  }
  const causes = allPlaced(position, breach.by);
  const values = {
    ...valuesOf(position, move),
    by: breach.rule === "double-check" ? causes : causes.slice(0, 1),
    focus: nameOf(breach.focus ?? move.to),
  };
  const isBlacksTurn = breach.rule === "not-your-turn" && position.turn === "b";
  const isBadChoice = breach.rule === "promotion-invalid" && "KP".includes(move.promotion ?? "-");
  const key = `rule.${isBlacksTurn ? "blacks-turn" : isBadChoice ? "bad-promotion" : breach.rule}`;
  const surprise = surpriseOf(verdict);
  return [{ key, values }, ...(surprise ? [{ key: `note.${surprise}` }] : [])];
}

/** @type {(position: Position, move: Move) => Sentence} What a legal move does. */
export function moveSentence(position, move) {
  const { from, to, promotion } = move;
  const [values, captured] = [valuesOf(position, move), capturedSquare(position, move)];
  if (position.pieces[from][1] === "K" && Math.abs(to - from) === 2) {
    const harmless = to > from ? [from + 3] : [from - 4, from - 3];
    const squares = namesOf(
      harmless.filter((square) => attackers(position.pieces, other(position.turn), square).length),
    );
    const key = squares.length ? "move.castling-past-attack" : "move.castling";
    return { key, values: { ...values, squares, crossed: nameOf((from + to) / 2) } };
  }
  if (promotion) return { key: "move.promotion", values: { ...values, choice: { type: promotion } } };
  if (captured < 0) return { key: "move.plain", values };
  const victim = placed(position, captured);
  return { key: captured === to ? "move.capture" : "move.en-passant", values: { ...values, victim } };
}

/** @type {(position: Position) => Sentence} */
export function stateSentence(position) {
  const status = statusOf(position);
  const state = endsGame(status) ? status : (claimOf(position) ?? status);
  return { key: `state.${state}`, values: { by: allPlaced(position, checkers(position)) } };
}

/** @type {(position: Position, move: Move) => Sentence["values"]} */
const valuesOf = (position, { from, to }) => ({
  origin: nameOf(from),
  target: nameOf(to),
  ...(position.pieces[from] && { piece: anywhere(position, from), piece_here: placed(position, from) }),
});
