/** The live region under the board, and the sound of success. */
import { byId, data, fill, word } from "./page.js";
import { stored } from "./storage.js";

const region = byId("feedback");
const idle = region.innerHTML;
const CHIME_HERTZ = [523, 659, 784];

byId("sound").checked = !stored("localStorage", "muted");
byId("sound").onchange = ({ target }) => stored("localStorage", "muted", !target.checked);

/** While an answer is on its way, the last outcome no longer stands. */
export function awaitFeedback() {
  region.dataset.outcome = "";
}

export function clearFeedback() {
  awaitFeedback();
  byId("player").dataset.tone = "";
  region.innerHTML = idle;
}

/**
 * @param {import("./page.js").Reply} reply Its `html` was escaped by the server.
 * @param {string} [tone]
 */
export function showFeedback(reply, tone = reply.outcome ?? "hint") {
  const message = document.createElement("span");
  message.className = "message";
  if (reply.html) message.innerHTML = reply.html;
  else message.textContent = reply.message;
  const stars = reply.stars ? [byId(`stars-${reply.stars}`).content.cloneNode(true)] : [];
  fill(region, ...stars, message, ...(tone === "solved" ? [] : ruleLinks(reply)));
  region.dataset.outcome = reply.outcome ?? "";
  byId("player").dataset.tone = tone;
  // Many long cards can push it below the screen.
  region.scrollIntoView({ block: "nearest" });
}

/** @type {(reply: import("./page.js").Reply) => (Node | string)[]} */
function ruleLinks({ lesson, article }) {
  const links = [];
  if (lesson && lesson.id !== data.lesson) {
    const href = data.lessons + encodeURIComponent(lesson.id);
    links.push(" ", Object.assign(document.createElement("a"), { href, title: lesson.title, text: word("lesson") }));
  }
  if (article) {
    const law = Object.assign(document.createElement("button"), { className: "link", textContent: word("law") });
    law.onclick = () => (law.textContent = word("article", { article: `\u2066${article}\u2069` }));
    links.push(" ", law);
  }
  return links;
}

/** @param {number} notes One for each star. */
export function chime(notes) {
  if (!byId("sound").checked || !window.AudioContext) return;
  const audio = new AudioContext();
  CHIME_HERTZ.slice(0, notes).forEach((frequency, index) => {
    const [tone, volume] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    const start = audio.currentTime + 0.11 * index;
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  });
  setTimeout(() => audio.close(), 1000);
}
