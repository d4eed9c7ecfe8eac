/** The open step's position: its FEN, and what the server reads from it and from its moves. */
import { all, byId, data } from "./page.js";
import { draft, put } from "./draft.js";
import { call } from "./server.js";
import { tree } from "./tree.js";

export const INITIAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const PLACEMENT = /^([1-8pnbrqk]+\/){7}[1-8pnbrqk]+$/i;

/** @type {(fen: any) => string} */
export const placementOf = (fen) => PLACEMENT.exec(String(fen).trim().split(/\s+/)[0])?.[0] ?? "8/8/8/8/8/8/8/8";

export const position = {
  /** @type {import("./page.js").Reply} The last reply, which `isLoading` says is out of date. */
  known: {},
  isLoading: false,

  get fen() {
    return String(draft.step.fen ?? INITIAL);
  },

  get after() {
    return [draft.step.after ?? []].flat().join(" ");
  },

  /** Asks again if the step's position or moves are not those that were last read. */
  async load() {
    const asked = { fen: this.fen, after: this.after, moves: [draft.step.moves ?? []].flat().join(" ") };
    const key = JSON.stringify([draft.step.id, asked.fen, asked.after]);
    if (key === loadedKey && asked.moves === tree.text) return;
    const path = draft.takePlace() ?? (key === loadedKey ? tree.path : []);
    const turn = ++requests;
    [loadedKey, tree.text, this.isLoading] = [key, asked.moves, true];
    tree.load([], []);
    const reply = await call(data.board, asked);
    if (turn !== requests) return;
    Object.assign(this, { known: reply, isLoading: false });
    wasRefused = Boolean(reply.error);
    tree.load(reply.nodes, path);
    tree.side = reply.turn ?? "w";
    dropImpossibleRights(reply);
    draft.select(draft.index);
  },

  /** After a refusal, such as an ended sign-in, the next `load` asks again. */
  forgetRefusal() {
    if (wasRefused) loadedKey = "";
  },

  /** @param {string} [placement] Every castling is claimed that the teacher hasn't unticked. */
  write(placement = placementOf(this.fen)) {
    const rights = all("[name=right]").filter((box) => box.checked || box.disabled);
    const turn = document.querySelector("[name=turn]:checked").value;
    const [, , , passed = "-", quiet = "0", number = "1"] = this.fen.trim().split(/\s+/);
    written = [placement, turn, rights.map((box) => box.value).join("") || "-", passed, quiet, number].join(" ");
    draft.edit((step) => (step.fen = written));
  },

  /** @param {{written: string}[]} moves */
  setHistory(moves) {
    draft.edit((step) => put(step, "after", moves.map((move) => move.written).join(" ")));
  },

  show() {
    const [, turn = "w", rights = "KQkq"] = this.fen.trim().split(/\s+/);
    for (const radio of all("[name=turn]")) radio.checked = radio.value === (turn === "b" ? "b" : "w");
    for (const box of all("[name=right]")) {
      box.disabled = !(this.known.possible_rights ?? "").includes(box.value);
      box.checked = rights.includes(box.value);
    }
    byId("history").textContent = (this.known.history ?? []).map((move) => move.label).join("  ");
    byId("salvage").hidden = this.isLoading || !this.known.is_cut;
  },
};

let loadedKey = "";
let requests = 0;
let wasRefused = false;
draft.place = () => tree.path;
let written = "";

/**
 * Only from a FEN that was written here. In one that was pasted, the check points the false right out.
 * @param {import("./page.js").Reply} reply
 */
function dropImpossibleRights({ possible_rights: possible, en_passant: passed }) {
  if (!possible || draft.step?.fen !== written) return;
  const fields = written.split(" ");
  fields[2] = [...fields[2]].filter((right) => possible.includes(right)).join("") || "-";
  fields[3] = passed;
  if (fields.join(" ") === written) return;
  loadedKey = loadedKey.replace(written, fields.join(" "));
  draft.amend((step) => (step.fen = fields.join(" ")));
}

byId("position").addEventListener("change", ({ target }) => ["turn", "right"].includes(target.name) && position.write());
