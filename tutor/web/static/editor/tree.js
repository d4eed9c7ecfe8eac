/** The recorded moves: their tree, its PGN, and the panel of the chosen move. The server has judged each move. */
import { byId } from "./page.js";
import { draft, put } from "./draft.js";
import { showText, withoutIsolates } from "./notation.js";

const MISTAKES = [2, 4];

/**
 * @typedef {object} Node
 * @property {import("./page.js").Frame} frame
 * @property {Node | undefined} parent
 * @property {Node[]} children The first is the main line.
 * @property {string} comment
 * @property {string[]} arrows
 * @property {string[]} marks
 * @property {number[]} annotations
 * @property {string} [uci]
 * @property {string} [written] With its number, as PGN has it.
 * @property {string} [label] In the teacher's notation.
 * @property {"w" | "b"} [mover]
 */

export const tree = {
  /** @type {Node | null} Null while the moves can't be read. */
  root: null,
  /** @type {Node | null} */
  node: null,
  /** The side that the learner plays. */
  side: "w",
  /** The PGN that `root` was read from or last written as. */
  text: "",

  /** @type {(nodes: Record<string, any>[] | undefined, path: string[]) => void} */
  load(nodes = [], path) {
    for (const node of nodes) {
      Object.assign(node, { parent: nodes[node.parent], children: [] });
      node.parent?.children.push(node);
    }
    this.root = nodes[0] ?? null;
    this.node = path.reduce((node, uci) => node?.children.find((child) => child.uci === uci) ?? node, this.root);
  },

  /** @returns {string[]} The moves from the root to the chosen node. */
  get path() {
    const moves = [];
    for (let node = this.node; node?.parent; node = node.parent) moves.unshift(node.uci);
    return moves;
  },

  /** @param {Record<string, any>} played */
  add(played) {
    const known = this.node.children.find((child) => child.uci === played.uci);
    this.change((node) => {
      this.node = known ?? { ...played, parent: node, children: [] };
      if (!known) node.children.push(this.node);
    });
  },

  /** @type {(change: (node: Node) => void, topic?: string) => void} */
  change(change, topic) {
    change(this.node);
    this.text = [...comment(this.root), ...inOrder(this.root)].map(writePart).join(" ");
    draft.edit((step) => put(step, "moves", this.text), topic);
  },

  show() {
    const { root, node } = this;
    byId("tree").replaceChildren(...(root ? [root, ...inOrder(root)].map(showPart) : []));
    byId("node").hidden = !node?.parent || !byId("salvage").hidden;
    if (!node?.parent) return;
    showText(byId("comment"), node.comment);
    byId("mistake").hidden = draft.step.kind !== "line" || node.mover !== this.side;
    byId("mistake").firstElementChild.checked = isMistake(node);
    document.querySelector('[data-action="promote-node"]').hidden = node.parent.children[0] === node;
  },
};

/** @type {(node: Node) => boolean} */
const isMistake = (node) => node.annotations.some((number) => MISTAKES.includes(number));

/** @type {(node: Node) => (Node | string)[]} The moves below a node and their brackets, in PGN's order. */
function inOrder(node) {
  const parts = [];
  for (; node.children.length; node = node.children[0]) {
    const [main, ...others] = node.children;
    parts.push(main, ...others.flatMap((other) => ["(", other, ...inOrder(other), ")"]));
  }
  return parts;
}

/** @type {(node: Node) => string[]} */
function comment({ comment: words, marks, arrows }) {
  const drawn = (name, items) => items.length && `[%${name} ${items.map((item) => `G${item}`).join(",")}]`;
  const text = [words.trim(), drawn("csl", marks), drawn("cal", arrows)].filter(Boolean).join(" ");
  return text ? [`{ ${text} }`] : [];
}

/** @type {(part: Node | string) => string} */
const writePart = (part) =>
  typeof part === "string" ? part : [part.written, ...part.annotations.map((n) => `$${n}`), ...comment(part)].join(" ");

/** @type {(part: Node | string) => HTMLElement | string} */
function showPart(part) {
  if (typeof part === "string") return part;
  const button = document.createElement("button");
  button.textContent = part.parent ? part.label + (isMistake(part) ? "?" : "") : byId("tree").dataset.start;
  button.classList.toggle("mistake", isMistake(part));
  button.classList.toggle("commented", Boolean(part.comment));
  if (part === tree.node) button.setAttribute("aria-current", "true");
  button.onclick = () => {
    tree.node = part;
    draft.select(draft.index);
    byId("tree").querySelector("[aria-current]").focus();
  };
  return button;
}

/** @type {Record<string, () => void>} */
export const treeActions = {
  "promote-node": () => tree.change((node) => node.parent.children.sort((a, b) => (b === node) - (a === node))),
  "remove-node": () =>
    tree.change((node) => {
      node.parent.children = node.parent.children.filter((child) => child !== node);
      tree.node = node.parent;
    }),
};

// A brace would end the comment.
byId("comment").oninput = ({ target }) =>
  tree.change((node) => (node.comment = withoutIsolates(target.value).replace(/{/g, "(").replace(/}/g, ")")), `comment ${tree.path}`);

byId("mistake").firstElementChild.onchange = ({ target }) =>
  tree.change((node) => (node.annotations = target.checked ? [MISTAKES[0]] : []));
