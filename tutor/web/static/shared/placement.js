/** Where the pieces stand. A piece is a code such as "wK", and a placement is the first field of a FEN. */

/** @typedef {Map<string, string>} Pieces By square. */

/** From a8 to h1, as a FEN lists them. */
const SQUARES = [..."87654321"].map((rank) => [..."abcdefgh"].map((file) => file + rank));

/** @type {(text: string) => boolean} */
export const isPlacement = (text) => /^([1-8pnbrqk]+\/){7}[1-8pnbrqk]+$/i.test(text);

/** @type {(placement: string) => Pieces} */
export function parsePlacement(placement) {
  const letters = placement.replace(/\d/g, (count) => " ".repeat(Number(count))).replace(/\//g, "");
  /** @type {Pieces} */
  const pieces = new Map();
  SQUARES.flat().forEach((square, index) => {
    const letter = letters.charAt(index).trim();
    if (letter) pieces.set(square, (letter === letter.toUpperCase() ? "w" : "b") + letter.toUpperCase());
  });
  return pieces;
}

/** @type {(pieces: Pieces) => string} */
export function writePlacement(pieces) {
  const letter = (piece = "w1") => (piece[0] === "w" ? piece[1] : piece[1].toLowerCase());
  const rows = SQUARES.map((rank) => rank.map((square) => letter(pieces.get(square))).join(""));
  return rows.join("/").replace(/1+/g, (run) => String(run.length));
}

/**
 * What must change on the board. A piece that arrives comes from where its like has left, if there is one.
 * @param {Pieces} before
 * @param {Pieces} after
 * @param {string} [move] In UCI. It settles which of two like pieces moved, and where a promoted one came from.
 * @returns {{square: string, piece?: string, origin?: string}[]}
 */
export function changesBetween(before, after, move = "") {
  const changed = SQUARES.flat().filter((square) => before.get(square) !== after.get(square));
  const left = new Set(changed.filter((square) => before.has(square)));
  const [moveOrigin, moveTarget] = [move.slice(0, 2), move.slice(2, 4)];
  return changed.map((square) => {
    const piece = after.get(square);
    if (!piece) return { square };
    const isTheMove = square === moveTarget && left.has(moveOrigin);
    const origin = isTheMove ? moveOrigin : [...left].find((other) => before.get(other) === piece);
    if (origin) left.delete(origin);
    return { square, piece, origin };
  });
}
