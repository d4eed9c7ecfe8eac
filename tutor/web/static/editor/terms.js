/** Picking a glossary term, and linking to it from a text. */
import { byId, data } from "./page.js";
import { draft } from "./draft.js";
import { withoutIsolates } from "./notation.js";

const MOST_LISTED = 30;

const dialog = byId("terms");
const query = dialog.querySelector("input");
/** @type {HTMLElement | null} The text that was last written in. */
let writing = null;
/** @type {Record<string, any>[]} */
let found = [];

byId("editor").addEventListener("focusin", ({ target }) => target.matches("[data-linkable]") && (writing = target));

query.oninput = async () => {
  const [typed, lang] = [query.value, draft.lesson.language ?? "ar"];
  const reply = await (await fetch(`${data.search}?${new URLSearchParams({ q: typed, edition: lang })}`)).json();
  if (typed !== query.value) return;
  found = (reply.terms ?? []).slice(0, MOST_LISTED);
  const buttons = found.map((term) => {
    const button = Object.assign(document.createElement("button"), { className: "button", value: term.id });
    button.append(...[term.ar, term.fr].map((name) => Object.assign(document.createElement("bdi"), { textContent: name })));
    return button;
  });
  byId("found-terms").replaceChildren(...buttons);
};

/** @type {(words?: string) => Promise<Record<string, any> | undefined>} */
export async function pickTerm(words = "") {
  dialog.returnValue = "";
  query.value = words;
  query.oninput();
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return found.find((term) => term.id === dialog.returnValue);
}

/** Words that are selected become the link. Otherwise the term's own name goes in at the caret. */
export async function linkTerm() {
  const field = writing?.offsetParent ? writing : document.querySelector('[data-bind="text"]');
  const { selectionStart: start, selectionEnd: end } = field;
  const selected = withoutIsolates(field.value.slice(start, end));
  const term = await pickTerm(selected.trim());
  if (!term) return;
  const words = selected.trim().replace(/[[\]|]/g, "") || (term[draft.lesson.language] ?? term.ar);
  field.setRangeText(`[[${term.id}|${words}]]${selected.match(/\s*$/)[0]}`, start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus();
}
