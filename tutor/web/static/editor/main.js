/** The lesson editor: the list of steps, the buttons, and publishing. */
import { all, byId, data } from "./page.js";
import { checkAll, forgetRefusals, showResult, stateOf, watchResults } from "./checks.js";
import { draft, newId } from "./draft.js";
import { fieldActions, showFields } from "./fields.js";
import { withIsolates } from "./notation.js";
import { position } from "./position.js";
import { call, refuse } from "./server.js";
import { showStage, stageActions } from "./stage.js";
import { linkTerm } from "./terms.js";
import { treeActions } from "./tree.js";

const KINGS = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
const EMPTY = "8/8/8/8/8/8/8/8 w - - 0 1";

/** @type {Record<string, () => import("./draft.js").Data>} */
const BLANKS = {
  explain: () => ({}),
  goal: () => ({ fen: KINGS, goal: "mate" }),
  line: () => ({ fen: KINGS }),
  squares: () => ({ fen: EMPTY }),
  collect: () => ({ fen: EMPTY }),
  arbiter: () => ({ fen: KINGS }),
  choice: () => ({ options: [{ id: newId("option") }, { id: newId("option") }] }),
  sort: () => ({}),
  setup: () => ({ fen: EMPTY }),
  play: () => ({ fen: KINGS, goal: "mate" }),
};

/** @type {(step: import("./draft.js").Data, index: number) => string} */
const titleOf = (step, index) =>
  `${index + 1}. ${all("#kinds .option").find((each) => each.value === step.kind)?.querySelector("strong").textContent ?? ""}`;

function showSteps() {
  const { steps } = draft.lesson;
  const list = byId("steps");
  while (list.children.length > steps.length) list.lastElementChild.remove();
  steps.forEach((step, index) => {
    if (!list.children[index]) list.insertAdjacentHTML("beforeend", '<li><button><b></b><span dir="auto"></span></button></li>');
    const button = list.children[index].firstChild;
    button.firstChild.textContent = titleOf(step, index);
    button.lastChild.textContent = withIsolates(String(step.text ?? "").replace(/\[\[[^|\]]*\||]]|\*\*/g, "").slice(0, 60));
    button.dataset.state = stateOf(step);
    button.onclick = () => {
      draft.select(index);
      if (byId("step").getBoundingClientRect().top < 0) byId("step").scrollIntoView();
    };
    if (index === draft.index) button.setAttribute("aria-current", "step");
    else button.removeAttribute("aria-current");
  });
  byId("step").hidden = !draft.step;
  if (draft.step) byId("step-title").textContent = titleOf(draft.step, draft.index);
  const can = { undo: draft.canUndo(), redo: draft.canRedo(), "move-up": draft.index > 0, "move-down": draft.index < steps.length - 1 };
  for (const [name, isPossible] of Object.entries(can)) {
    document.querySelector(`[data-action="${name}"]`).setAttribute("aria-disabled", !isPossible);
  }
}

/** @param {import("./draft.js").Data} step */
function insert(step) {
  draft.edit(() => draft.lesson.steps.splice((draft.index += Boolean(draft.step)), 0, step));
  byId("steps").children[draft.index].scrollIntoView({ block: "nearest", inline: "nearest" });
  document.querySelector('[data-bind="text"]').focus();
}

/** @param {1 | -1} by */
function shift(by) {
  const { steps } = draft.lesson;
  if (steps[draft.index + by]) draft.edit(() => steps.splice(draft.index + by, 0, ...steps.splice(draft.index, 1)) && (draft.index += by));
}

/** @returns {Promise<boolean>} False, with the step shown, if one of these has a problem. */
async function areSound(steps) {
  forgetRefusals();
  await checkAll();
  const faulty = steps.find((step) => stateOf(step) === "faulty");
  if (faulty) draft.select(draft.lesson.steps.indexOf(faulty)), refuse(data.unready);
  return !faulty;
}

/** @type {Record<string, (button: HTMLElement) => unknown>} */
const ACTIONS = {
  ...fieldActions,
  ...stageActions,
  ...treeActions,
  undo: draft.undo,
  redo: draft.redo,
  "link-term": linkTerm,
  "move-up": () => shift(-1),
  "move-down": () => shift(1),
  "copy-step": () => insert({ ...structuredClone(draft.step), id: newId(draft.step.kind) }),
  "remove-step": () => draft.edit(() => draft.lesson.steps.splice(draft.index, 1)),
  "add-step"() {
    const dialog = byId("kinds");
    dialog.returnValue = "";
    dialog.onclose = ({ target: { returnValue: kind } }) => kind && insert({ id: newId(kind), kind, ...BLANKS[kind]() });
    dialog.showModal();
  },
  async publish(button) {
    button.disabled = true;
    if ((await areSound(draft.lesson.steps)) && (await draft.flush())) {
      const reply = await call(`${data.url}/publish`, { version: draft.version });
      if (reply.url) location.assign(reply.url);
      else refuse(reply.message, reply.error);
    }
    button.disabled = false;
  },
};

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-action]");
  const link = event.target.closest("[data-leave], .switch a");
  if (button || link) refuse("");
  if (button) ACTIONS[button.dataset.action](button);
  if (!link) return;
  event.preventDefault();
  const isPreview = link.id === "preview" && draft.step;
  if (isPreview && !(await areSound([draft.step]))) return;
  if (!(await draft.flush())) return;
  if (link.matches(".switch a")) location.replace(link.href + location.hash);
  else location.assign(link.href + (isPreview ? `/${encodeURIComponent(draft.step.id)}` : ""));
});

// In a text field the browser's own undo is the one that is meant. `code` is the same on an Arabic keyboard.
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.target.matches("input, textarea")) return;
  if (event.code === "KeyZ" || event.code === "KeyY") (event.shiftKey || event.code === "KeyY" ? draft.redo : draft.undo)();
});

draft.watch(() => {
  showSteps();
  showFields();
  showStage();
  showResult();
  checkAll();
  history.replaceState(null, "", `${data.url}#${draft.step?.id ?? ""}`);
});
addEventListener("focus", () => {
  forgetRefusals();
  position.forgetRefusal();
  draft.select(draft.index);
  draft.flush();
});
watchResults(() => (showSteps(), showStage(), showResult()));

draft.select(draft.lesson.steps.findIndex((step) => `#${encodeURIComponent(step.id)}` === location.hash));
byId("editor").dataset.started = "";
