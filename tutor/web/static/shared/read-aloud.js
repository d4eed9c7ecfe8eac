/** "Read to me": one switch, which stays on from page to page. */
import { openDialog } from "./dialog.js";
import { stored } from "./storage.js";

/** @import { View } from "./view.js" */

const KEY = "read-aloud";
const RATE = 0.9;

export class ReadAloud {
  /** @param {View} view */
  constructor(view) {
    this.view = view;
    this.button = view.find("speak");
    /** @type {SpeechSynthesis | undefined} */
    this.speech = window.speechSynthesis;
    this.isOn = false;
    /** @type {string[]} What the page asks, for when the switch is turned on. */
    this.opening = [];
    /** @type {string[]} The last feedback, for the same. */
    this.latest = [];
    /** @type {string[]} What is on the screen now, and has not been heard. */
    this.unheard = [];
    if (!this.button) return;
    this.turn(Boolean(stored("localStorage", KEY)));
    view.onClick("speak", () => this.toggle());
    view.listen(window, "pagehide", () => this.speech?.cancel());
    // Voices load late, and some browsers speak only after a tap. Before version 16, Safari's is no event target.
    if (this.speech instanceof EventTarget) view.listen(this.speech, "voiceschanged", () => this.catchUp());
    view.listen(view.root, "click", () => this.catchUp());
  }

  /** Only one on the device itself: the others send the text to another host. */
  get voice() {
    const language = (this.view.part("prompt").lang || this.view.data.lang).slice(0, 2);
    return this.speech?.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));
  }

  /** @param {boolean} isOn */
  turn(isOn) {
    this.isOn = isOn;
    this.button?.setAttribute("aria-pressed", String(isOn));
  }

  toggle() {
    if (!this.isOn && !this.voice) {
      openDialog(this.view.part("no-voice"));
      return;
    }
    this.turn(!this.isOn);
    stored("localStorage", KEY, this.isOn);
    if (this.isOn) this.read([...this.opening, ...this.latest]);
    else this.speech?.cancel();
  }

  /** @param {string[]} texts The prompt and the options. */
  open(texts) {
    this.opening = texts;
    this.read(texts);
  }

  /** @param {string} feedback */
  say(feedback) {
    this.latest = [feedback];
    this.read(this.latest);
  }

  /** @param {string[]} texts They replace whatever is being read. */
  read(texts) {
    if (!this.isOn) return;
    this.speech?.cancel();
    this.unheard = texts;
    this.catchUp();
  }

  catchUp() {
    const { unheard } = this;
    const voice = this.isOn && unheard.length > 0 && this.voice;
    if (!voice) return;
    const heard = /** @type {string[]} */ ([]);
    this.unheard = heard;
    for (const text of unheard) {
      const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: RATE });
      utterance.onerror = ({ error }) => {
        if (error === "not-allowed" && this.unheard === heard) this.unheard = unheard;
      };
      this.speech?.speak(utterance);
    }
  }
}
