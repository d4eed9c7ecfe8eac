/** How good a position looks without moving, in hundredths of a pawn. */
import { material } from "./material.js";
import { RAYS } from "./moves.js";
import { kingOf, other, SQUARES } from "./position.js";

/** @import { Position } from "./position.js" */

/** From 0 on the edge to 3 in the centre. */
const CENTRALITY = SQUARES.map((square) => Math.min(square & 7, 7 - (square & 7), square >> 3, 7 - (square >> 3)));
const PAWN_BY_RANK = [0, 0, 3, 8, 20, 45, 90, 0];
// With no more than this against it, a king should come out.
const ENDGAME_MATERIAL = 18;

/** @type {(position: Position) => number} For the side to move. */
export function evaluate(position) {
  const [us, them] = [position.turn, other(position.turn)];
  const [ours, theirs] = [material(position, us), material(position, them)];
  return 100 * (ours - theirs) + placement(position, us, theirs) - placement(position, them, ours);
}

/** @type {(position: Position, colour: string, enemyMaterial: number) => number} */
function placement(position, colour, enemyMaterial) {
  let score = 0;
  for (let square = 0; square < 64; square++) {
    const piece = position.pieces[square];
    if (piece === "" || piece[0] !== colour) continue;
    const [type, centrality] = [piece[1], CENTRALITY[square]];
    const rank = colour === "w" ? square >> 3 : 7 - (square >> 3);
    if (type === "P") score += PAWN_BY_RANK[rank] + (centrality === 3 ? 22 : 0);
    else if (type !== "K") score += centrality * (type === "N" || type === "B" ? 12 : 3);
    else if (enemyMaterial > ENDGAME_MATERIAL) score += rank ? -40 : 45 * Number([1, 2, 6].includes(square & 7));
    else score += enemyMaterial ? 10 * centrality : hunt(position, colour);
  }
  return score;
}

/** @type {(position: Position, colour: string) => number} Shrink a bare king's room, drive it to the edge, come close. */
function hunt(position, colour) {
  const { pieces } = position;
  const [king, prey] = [kingOf(position, colour), kingOf(position, other(colour))];
  if (prey < 0) return 0;
  const barred = new Uint8Array(64);
  for (let from = 0; from < 64; from++) {
    const piece = pieces[from];
    if (piece === "" || piece[0] !== colour) continue;
    barred[from] = 1;
    for (const line of RAYS[piece[1] === "P" ? colour : piece[1]][from]) {
      for (const square of line) {
        barred[square] = 1;
        if (pieces[square] !== "" && square !== prey) break;
      }
    }
  }
  const room = [prey];
  barred[prey] = 1;
  for (const square of room) {
    for (const step of RAYS.K[square]) {
      if (!step.length || barred[step[0]]) continue;
      barred[step[0]] = 1;
      room.push(step[0]);
    }
  }
  const apart = Math.abs((king & 7) - (prey & 7)) + Math.abs((king >> 3) - (prey >> 3));
  return 300 - 4 * room.length - 25 * CENTRALITY[prey] - 5 * apart;
}
