/** Help with the text: reading it aloud, and the cards that explain its terms. */
import { openDialog } from "../shared/dialog.js";
import { closest } from "../shared/view.js";

/** @import { View } from "../shared/view.js" */

/**
 * Only a voice on the device itself: the others send the text to another host.
 * @param {View} view
 */
export function enableReadingAloud(view) {
  const speech = window.speechSynthesis;
  if (!speech) return;
  const language = view.part("prompt").lang.slice(0, 2);
  const findVoice = () => speech.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));
  const offer = () => {
    view.part("speak").hidden = !findVoice();
  };
  offer();
  // Before version 16, Safari's is no event target.
  if (speech instanceof EventTarget) view.listen(speech, "voiceschanged", offer);
  view.listen(window, "pagehide", () => speech.cancel());
  view.onClick("speak", () => {
    const voice = findVoice();
    if (speech.speaking || !voice) return speech.cancel();
    const said = view.all("#feedback .message");
    const parts = said.length ? said : view.all("#prompt, .caption, [data-option]");
    const utterance = new SpeechSynthesisUtterance(parts.map((part) => part.textContent.trim()).join(".\n"));
    speech.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 }));
  });
}

/** @param {View} view */
export function enableTermCards(view) {
  view.listen(view.root, "click", (event) => {
    const card = view.find(`term-${closest(event.target, "[data-term]")?.dataset.term}`);
    if (!card) return;
    event.preventDefault();
    openDialog(card);
  });
}
