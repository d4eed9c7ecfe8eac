/** The lesson being edited: its changes, their undoing, and saving. It is the data of a lesson file. */
import { byId, data, pause } from "./page.js";
import { stored } from "../shared/storage.js";
import { call, refuse } from "./server.js";

const BEFORE_SAVING = 600;
const UNDO_STEPS = 200;

/** @typedef {Record<string, any>} Data */
/** @typedef {{text: string, index: number, place?: string[]}} Snapshot */

// Undo outlasts a preview and a switch of settings, as long as nobody has saved in between.
const HISTORY = `undo ${data.url}`;
const KEPT_CHARACTERS = 1_000_000;
const kept = stored("sessionStorage", HISTORY);
/** @type {Snapshot[][]} */
const [past, future] = kept?.version === data.version ? [kept.past, kept.future] : [[], []];
/** @type {(() => void)[]} */
const watchers = [];
let lastTopic = "";
/** @type {string[] | undefined} */
let returnTo;
let saved = JSON.stringify(data.document);
/** @type {Promise<void> | null} */
let saving = null;

export const draft = {
  /** @type {Data} */
  lesson: data.document,
  version: data.version,
  index: 0,

  /** @returns {Data | undefined} */
  get step() {
    return this.lesson.steps[this.index];
  },

  /** @param {() => void} watcher Called after every change, and when another step is chosen. */
  watch(watcher) {
    watchers.push(watcher);
  },

  /** @param {number} index */
  select(index) {
    this.index = Math.max(0, Math.min(index, this.lesson.steps.length - 1));
    for (const watcher of watchers) watcher();
  },

  /**
   * @param {(step: Data) => void} change It may set `index` too.
   * @param {string} [topic] Changes in a row on one topic, such as typing in one field, are undone together.
   */
  edit(change, topic = "") {
    const before = snapshot();
    change(this.step);
    if (snapshot().text === before.text) return this.select(this.index);
    if (!topic || `${before.index} ${topic}` !== lastTopic) past.push(before);
    past.splice(0, past.length - UNDO_STEPS);
    future.length = 0;
    lastTopic = `${before.index} ${topic}`;
    changed();
  },

  /** @param {(step: Data) => void} change Belongs to the last edit, and is undone with it. */
  amend(change) {
    change(this.step);
    changed();
  },

  /** @type {() => string[]} The chosen move, which undo and redo return to. */
  place: () => [],

  /** @returns {string[] | undefined} */
  takePlace() {
    const place = returnTo;
    returnTo = undefined;
    return place;
  },

  undo: () => travel(past, future),
  redo: () => travel(future, past),
  canUndo: () => past.length > 0,
  canRedo: () => future.length > 0,

  /** @returns {Promise<boolean>} Whether the server now has everything. */
  async flush() {
    await (saving ??= save(0));
    return isSaved();
  },
};

/** @type {(kind: string) => string} Progress is kept under a step's id, so one is never used twice. */
export const newId = (kind) => `${kind}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** @type {(value: any) => string[]} A file may give a list as one line of words. */
export const asList = (value) => (Array.isArray(value) ? value : String(value ?? "").split(/[\s,،]+/).filter(Boolean));

/** @type {(list: string[], item: string) => string[]} */
export const toggled = (list, item) => (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]);

/** @type {(step: Data, key: string, value: any) => void} An empty value is left out, as in a file. */
export function put(step, key, value) {
  if (value?.length || (value && typeof value === "object" && Object.keys(value).length)) step[key] = value;
  else delete step[key];
}

const snapshot = () => ({ text: JSON.stringify(draft.lesson), index: draft.index, place: draft.place() });
const isSaved = () => snapshot().text === saved;

/** @type {(from: Snapshot[], to: Snapshot[]) => void} */
function travel(from, to) {
  if (!from.length) return;
  to.push(snapshot());
  const { text, index, place } = from.pop();
  returnTo = place;
  Object.assign(draft, { lesson: JSON.parse(text), index });
  lastTopic = "";
  changed();
  returnTo = undefined;
}

function changed() {
  draft.select(draft.index);
  saving ??= save(BEFORE_SAVING);
}

/** @param {"saved" | "saving" | "failed"} state */
function show(state) {
  byId("saving").dataset.state = state;
  byId("saving").textContent = byId("saving").dataset[state];
}

/** @param {number} delay */
async function save(delay) {
  show("saving");
  await pause(delay);
  while (!isSaved()) {
    const { text } = snapshot();
    const body = { document: JSON.parse(text), version: draft.version };
    const reply = await call(`${data.url}/draft`, body, () => show("failed"));
    if (reply.error === "conflict") {
      await settle(reply.document, reply.version);
    } else if (reply.error) {
      refuse(reply.message, reply.error);
      break;
    } else {
      [saved, draft.version] = [text, reply.version];
      if (!byId("sign-in").hidden) refuse("");
    }
  }
  show(isSaved() ? "saved" : "failed");
  saving = null;
}

/**
 * Another tab has saved. The teacher picks a version, and the other stays one undo away.
 * @type {(theirs: Data, version: number) => Promise<void>}
 */
async function settle(theirs, version) {
  const dialog = byId("conflict");
  dialog.returnValue = "";
  while (!dialog.returnValue) {
    dialog.showModal();
    await new Promise((resolve) => (dialog.onclose = resolve));
  }
  [saved, draft.version] = [JSON.stringify(theirs), version];
  if (dialog.returnValue === "mine") past.push({ text: saved, index: draft.index });
  else draft.edit(() => (draft.lesson = theirs));
  lastTopic = "";
  draft.select(draft.index);
}

addEventListener("pagehide", () => {
  const most = Math.max(1, Math.floor(KEPT_CHARACTERS / 2 / saved.length));
  stored("sessionStorage", HISTORY, { version: draft.version, past: past.slice(-most), future: future.slice(-most) });
});
addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());
