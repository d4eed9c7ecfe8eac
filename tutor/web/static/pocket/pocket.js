/** What every page of an export has: its contents, the learner's work and settings, and a way to show markup. */
import { all, present, View } from "../shared/view.js";
import { Speaker } from "./speaker.js";
import { Store } from "./store.js";
import { Work } from "./work.js";

/** @import { PageData } from "shapes" */
/** @import { Contents, Html } from "./contents.js" */

/**
 * @typedef {object} Visit
 * @property {URLSearchParams} query
 * @property {boolean} isAgain The same page was open just now, before a reload or a switch of settings.
 */

/** @typedef {(visit: Visit) => (() => void) | undefined | void} Page Shows itself. It may give what closes it. */

export class Pocket {
  /**
   * @param {Contents} contents
   * @param {DOMStringMap} given What the export's maker chose.
   */
  constructor(contents, { vowels = "off", you = "m", site = "", made, afresh = "{}" }) {
    this.contents = contents;
    this.siteUrl = site;
    /** @type {Record<string, string>} */
    this.defaults = { vowels, you, theme: "auto" };
    this.store = new Store();
    this.work = new Work(this.store, Number(made));
    for (const [id, at] of Object.entries(JSON.parse(afresh))) this.work.startAfresh(id, at);
    this.anySpeaker = new Speaker(contents, { hasVowels: false, isGirl: false, namesSquares: true });
    this.isWelcoming = false;
    this.hasWarned = false;
  }

  /** @returns {Record<string, string>} Only what the learner has chosen. */
  get chosen() {
    return this.store.get("settings") ?? {};
  }

  get settings() {
    return { ...this.defaults, ...this.chosen };
  }

  get speaker() {
    const { vowels, you } = this.settings;
    return this.anySpeaker.but({ hasVowels: vowels === "on", isGirl: you === "f" });
  }

  /** @returns {PageData} */
  get pageData() {
    return this.speaker.texts.data(this.contents.common);
  }

  /** @param {Html} html */
  nodes(html) {
    return Object.assign(document.createElement("template"), { innerHTML: this.speaker.texts.html(html) }).content;
  }

  /** @param {Html} html */
  element(html) {
    return all("*", this.nodes(html))[0];
  }

  /** @param {string} name Of a part in `pocket/parts.html`. */
  part(name) {
    return [...present(this.nodes(this.contents.parts).querySelector(`[data-part="${name}"]`)).children];
  }

  /**
   * Each page gets a body of its own, so that what the last one still has to do can't touch it.
   * @param {Html} html
   */
  show(html) {
    const body = Object.assign(document.createElement("body"), { innerHTML: this.speaker.texts.html(html) });
    const [title] = all("title", body);
    title.remove();
    document.title = title.textContent;
    body.className = present(title.dataset.page);
    const { vowels, theme } = this.settings;
    Object.assign(document.documentElement.dataset, { vowels, theme });
    all(".settings > .card", body)[0].prepend(...this.part("switches"));
    this.markChoices(all(".switch a", body), this.settings);
    document.body = body;
    const view = new View(body, this.pageData);
    if (!this.store.isLasting) this.warn(view);
    return view;
  }

  /**
   * @param {HTMLElement[]} links
   * @param {Record<string, string>} choices
   */
  markChoices(links, choices) {
    for (const link of links) {
      const switched = [...new URLSearchParams(link.getAttribute("href") ?? "")];
      if (switched.some(([name, value]) => choices[name] === value)) link.setAttribute("aria-current", "true");
    }
  }

  /** @param {View} view A board needs the whole screen, so beside one the warning comes only once. */
  warn(view) {
    const [warning] = this.part("no-storage");
    const notice = view.find("player") && view.part("notice");
    if (!notice) view.all(".bar")[0].after(warning);
    else if (!this.hasWarned) {
      notice.append(Object.assign(warning, { className: "" }));
      view.listen(view.root, "click", () => warning.remove());
    }
    this.hasWarned = true;
  }
}

/** @type {(...parts: string[]) => string} */
export const placeOf = (...parts) => `#/${parts.map(encodeURIComponent).join("/")}`;
