/** Help with the text: reading it aloud, and the cards that explain its terms. */
import { openDialog } from "./dialog.js";
import { all, byId } from "./page.js";

/** Only a voice on the device itself: the others send the text to another host. */
export function enableReadingAloud() {
  const speech = window.speechSynthesis;
  if (!speech) return;
  const language = byId("prompt").lang.slice(0, 2);
  const findVoice = () => speech.getVoices().find((voice) => voice.localService && voice.lang.startsWith(language));
  const offer = () => (byId("speak").hidden = !findVoice());
  offer();
  speech.onvoiceschanged = offer;
  addEventListener("pagehide", () => speech.cancel());
  byId("speak").onclick = () => {
    if (speech.speaking) return speech.cancel();
    const said = all("#feedback .message");
    const parts = said.length ? said : all("#prompt, .caption, [data-option]");
    const utterance = new SpeechSynthesisUtterance(parts.map((part) => part.textContent.trim()).join(".\n"));
    speech.speak(Object.assign(utterance, { voice: findVoice(), lang: findVoice().lang, rate: 0.9 }));
  };
}

export function enableTermCards() {
  document.addEventListener("click", (event) => {
    const card = byId(`term-${event.target.closest("[data-term]")?.dataset.term}`);
    if (!card) return;
    event.preventDefault();
    openDialog(card);
  });
}
