/** Fills in the catalogues' sentences, as `wording/speaker.py` does. */
import { nameOf } from "./chess/position.js";
import { Texts } from "./contents.js";

/** @import { Said } from "shapes" */
/** @import { Contents } from "./contents.js" */

/** @typedef {{type: string, square?: number}} Placed A piece as a sentence names it. */
/** @typedef {string | number | Placed | Sentence} Item */
/** @typedef {{key: string, values?: Record<string, Item | Item[]>}} Sentence */
/** @typedef {Sentence | number} Saying A number is that of a text which came worded, as HTML. */

/**
 * @typedef {object} Phrasebook
 * @property {Record<string, string[]>} sentences Each has a form for each plural, or only one.
 * @property {Record<string, string[]>} without_squares
 * @property {Record<string, {cases: Record<string, string>, is_feminine: boolean}>} pieces
 * @property {string} pair What joins a list of two.
 * @property {string[]} joins What joins the items of a longer one, and then its last.
 * @property {string} plurals The form of each count below 200.
 */

const AGREEMENT = /\[(\w+):([^[\]|]*)\|([^[\]|]*)\]/g;
const SLOT = /%\((\w+)\)s(?:\[(acc|gen)\])?/g;
const LATIN = /([A-Za-z][A-Za-z0-9]*)/;

/** @type {(text: string) => string} */
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
/** @type {(html: string) => string} Python escapes only these. */
const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, "")
    .replace(/&(#\d+|\w+);/g, (_, /** @type {string} */ name) =>
      name[0] === "#" ? String.fromCharCode(Number(name.slice(1))) : ({ lt: "<", gt: ">", quot: '"' }[name] ?? "&"),
    );

/** @type {(value?: Item | Item[]) => Placed | undefined} */
function firstPiece(value) {
  const first = Array.isArray(value) ? value[0] : value;
  return typeof first === "object" && "type" in first ? first : undefined;
}

export class Speaker {
  /**
   * @param {Contents} contents
   * @param {{hasVowels: boolean, isGirl: boolean, namesSquares: boolean}} voice
   */
  constructor(contents, voice) {
    this.contents = contents;
    this.voice = voice;
    this.texts = new Texts(contents, voice.hasVowels, voice.isGirl);
    /** @type {Phrasebook} */
    this.book = this.texts.data(contents.phrasebook);
    this.isRightToLeft = this.texts.data(contents.common).lang.startsWith("ar");
    /** @type {Map<string, Speaker>} */
    this.others = new Map();
  }

  /** @param {Partial<Speaker["voice"]>} changes */
  but(changes) {
    const key = JSON.stringify(changes);
    const speaker = this.others.get(key) ?? new Speaker(this.contents, { ...this.voice, ...changes });
    this.others.set(key, speaker);
    return speaker;
  }

  /**
   * @param {Saying[]} sayings
   * @returns {Said}
   */
  said(sayings) {
    const html = sayings.map((each) => (typeof each === "number" ? this.texts.text(each) : this.html(this.say(each))));
    return {
      message: this.say(...sayings),
      html: html.join(" "),
      aloud: this.but({ hasVowels: true }).say(...sayings),
    };
  }

  /** @param {Saying[]} sayings */
  say(...sayings) {
    return sayings
      .map((each) => (typeof each === "number" ? textOf(this.texts.text(each)) : this.fill(each)))
      .join(" ");
  }

  /** @param {string} text */
  html(text) {
    const parts = (this.isRightToLeft ? text.split(LATIN) : [text]).map(escaped);
    return parts.map((part, index) => (index % 2 ? `<bdi dir="ltr">${part}</bdi>` : part)).join("");
  }

  /**
   * @param {Sentence} sentence
   * @returns {string}
   */
  fill({ key, values = {} }) {
    const { book } = this;
    const [forms, count] = [
      (this.voice.namesSquares ? book.sentences : book.without_squares)[key],
      Number(values.count),
    ];
    const form = forms.length > 1 ? Number(book.plurals[count < 100 ? count : 100 + (count % 100)]) : 0;
    const template = forms[form].replace(AGREEMENT, (_, name, masculine, feminine) =>
      book.pieces[firstPiece(values[name])?.type ?? ""]?.is_feminine ? feminine : masculine,
    );
    const text = template.replace(SLOT, (_, name, ending) => this.worded(values[name], ending));
    const opensWithPiece = firstPiece(values[/^%\((\w+)\)s/.exec(template)?.[1] ?? ""]);
    return opensWithPiece ? text[0].toUpperCase() + text.slice(1) : text;
  }

  /**
   * @param {Item | Item[]} value
   * @param {string} [ending] The grammatical case of a piece's name.
   * @returns {string}
   */
  worded(value, ending = "nom") {
    if (Array.isArray(value)) return this.listed(value.map((item) => this.worded(item, ending)));
    if (typeof value !== "object") return String(value);
    if ("key" in value) return this.fill(value);
    const { cases, is_feminine } = this.book.pieces[value.type];
    if (value.square === undefined || !this.voice.namesSquares) return cases[ending];
    const values = { piece: cases[ending], square: nameOf(value.square) };
    return this.book.sentences["piece-on-square"][0]
      .replace(AGREEMENT, is_feminine ? "$3" : "$2")
      .replace(SLOT, (_, /** @type {keyof typeof values} */ name) => values[name]);
  }

  /** @param {string[]} items */
  listed(items) {
    const [middle, last] = this.book.joins;
    return items.length < 3 ? items.join(this.book.pair) : items.slice(0, -1).join(middle) + last + items.slice(-1);
  }
}
