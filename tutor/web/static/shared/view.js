/** A part of a document, with the data that the server gave it. Scripts reach the page only through one. */
/** @import { PageData, Words } from "shapes" */

/** @template {PageData} [Data=PageData] */
export class View {
  /**
   * @param {HTMLElement} root
   * @param {Data} data
   */
  constructor(root, data) {
    this.root = root;
    this.data = data;
    /** @type {(() => void)[]} */
    this.removals = [];
  }

  /**
   * A part that only some pages have.
   * @param {string} id
   * @returns {HTMLElement | null}
   */
  find(id) {
    return this.root.querySelector(`[id="${id}"]`);
  }

  /** @param {string} id */
  part(id) {
    return this.partOf(id, HTMLElement);
  }

  /**
   * @template {HTMLElement} Kind
   * @param {string} id
   * @param {new () => Kind} kind
   * @returns {Kind}
   */
  partOf(id, kind) {
    const found = this.find(id);
    if (found instanceof kind) return found;
    throw new Error(`The page has no ${kind.name} #${id}`);
  }

  /** @param {string} selector */
  all(selector) {
    return all(selector, this.root);
  }

  /**
   * @param {keyof Words} name
   * @param {Record<string, string>} [values]
   */
  word(name, values = {}) {
    return filledIn(this.data.words[name], values);
  }

  /** @param {string} [text] What others see happen, for a screen reader. */
  announce(text = "") {
    this.part("spoken").textContent = text;
  }

  /**
   * Listens until the view is closed.
   * @template {keyof WindowEventMap | keyof DocumentEventMap | "voiceschanged"} Type
   * @param {EventTarget | null} target
   * @param {Type} type
   * @param {(event: Type extends keyof WindowEventMap ? WindowEventMap[Type] : Event) => unknown} listener
   * @param {AddEventListenerOptions} [options]
   */
  listen(target, type, listener, options) {
    const untyped = /** @type {EventListener} */ (listener);
    target?.addEventListener(type, untyped, options);
    this.removals.push(() => target?.removeEventListener(type, untyped, options));
  }

  /**
   * Does nothing where the page has no such button.
   * @param {string} id
   * @param {(event: MouseEvent) => unknown} listener
   */
  onClick(id, listener) {
    this.listen(this.find(id), "click", listener);
  }

  close() {
    for (const remove of this.removals.splice(0)) remove();
  }
}

/** @returns {any} What the server put in the page. The caller names its shape. */
export const pageData = () => JSON.parse(present(document.getElementById("page-data")).textContent);

/**
 * @template Value
 * @param {Value | null | undefined} value What the server's markup or data is known to hold.
 * @returns {Value}
 */
export function present(value) {
  if (value === null || value === undefined) throw new Error("The page lacks something that its script needs");
  return value;
}

/** @type {(selector: string, root: ParentNode) => HTMLElement[]} */
export const all = (selector, root) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/** @type {(sentence: string, values: Record<string, string>) => string} */
export const filledIn = (sentence, values) => sentence.replace(/%\((\w+)\)s/g, (_, name) => values[name]);

/** @type {(text: string) => string} Keeps notation in order among Arabic words. */
export const leftToRight = (text) => `\u2066${text}\u2069`;

/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * `replaceChildren`, which old phones lack.
 * @param {Element} parent
 * @param {(Node | string)[]} children
 */
export function fill(parent, children) {
  parent.textContent = "";
  parent.append(...children);
}
