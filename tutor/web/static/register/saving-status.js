/** Says whether all is saved, and lists what was refused. Its markup is `register/saving.html`. */

/** @import { Saver } from "./saver.js" */

/** @type {(parent: ParentNode, selector: string) => HTMLElement} */
export const one = (parent, selector) => /** @type {HTMLElement} */ (parent.querySelector(selector));

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/**
 * @param {Saver} saver
 * @param {(key: string) => string} nameOf What a key is to the teacher.
 * @returns {() => void} Brings it up to date.
 */
export function savingStatus(saver, nameOf) {
  const status = one(document, "#saving");
  const list = one(document, "#refusals");
  const template = /** @type {HTMLTemplateElement} */ (one(document, "#refusal"));
  let listed = "";

  return () => {
    const refused = [...saver.edits].filter(([, edit]) => edit.refusal);
    let state = refused.length ? "refused" : "saved";
    if (saver.waiting.length) state = saver.obstacle ? "stuck" : "saving";
    status.dataset.state = state;
    const cause = state === "stuck" && saver.obstacle !== "offline" ? ` ${saver.obstacle}` : "";
    const text = status.dataset[state] + cause;
    // A screen reader would say it again, and a rebuilt list would lose the focus.
    if (status.textContent !== text) status.textContent = text;
    if (listed === JSON.stringify(refused)) return;
    listed = JSON.stringify(refused);
    list.textContent = "";
    for (const [key, { refusal }] of refused) {
      const item = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
      one(item, "strong").textContent = nameOf(key);
      one(item, "span").textContent = refusal?.message ?? "";
      one(item, "[data-insist]").hidden = !refusal?.is_conflict;
      one(item, "[data-insist]").onclick = () => saver.insist(key);
      one(item, "[data-give-up]").onclick = () => saver.giveUp(key);
      list.append(item);
    }
  };
}
