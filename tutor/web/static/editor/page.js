/** The editor's page, for its modules to share. */
import { pageData, View } from "../shared/view.js";

export { pause } from "../shared/view.js";

/** @typedef {import("shapes").Frame} Frame */
/** @typedef {Record<string, any>} Reply */

/** @type {import("shapes").PageData & Record<string, any>} */
export const data = pageData();
export const view = new View(document.body, data);

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/** @type {(selector: string, root?: ParentNode) => Element[]} */
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
