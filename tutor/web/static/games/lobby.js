/** Choosing a game, and setting up a position to start from. */
import { ask } from "./api.js";
import { enableFocus } from "./board-input.js";
import { Board } from "./board.js";
import { byId, data } from "./page.js";
import { enablePlacing } from "./placing.js";

const form = byId("lobby");
const board = new Board(byId("board"));
const isCustom = () => form.elements.game.value === "custom";

/** The server drops the castling rights that the placement rules out. */
function writeFen() {
  byId("fen").value = `${board.placement} ${form.elements.turn.value} KQkq`;
}

enableFocus(board);
enablePlacing(board, () => true, writeFen);

byId("fen").oninput = () => {
  const [placement, turn] = byId("fen").value.trim().split(/[\s_]+/);
  if (/^([1-8pnbrqk]+\/){7}[1-8pnbrqk]+$/i.test(placement)) board.show({ placement });
  form.elements.turn.value = turn === "b" ? "b" : "w";
};

form.onchange = ({ target }) => {
  byId("editor").hidden = !isCustom();
  if (target.name === "turn") writeFen();
};

form.onsubmit = async (event) => {
  event.preventDefault();
  const { game, level, side } = form.elements;
  const start = isCustom() ? { fen: byId("fen").value } : { game: game.value };
  byId("begin").disabled = true;
  const reply = await ask(data.attempts, { ...start, level: Number(level.value), side: side.value });
  byId("begin").disabled = false;
  if (reply.url) location.assign(reply.url);
  else byId("refusal").textContent = reply.message;
};

// Going back to this page restores the form's choices, but not what they show.
addEventListener("pageshow", () => (byId("editor").hidden = !isCustom()));
