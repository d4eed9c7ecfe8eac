/** The parents' page: each note is saved as it is typed, and a report can be saved as an image. */
import { Saver } from "../register/saver.js";
import { all, one, savingStatus } from "../register/saving-status.js";
import { imageOf } from "./image.js";

const TYPING_PAUSE = 800;
const DOUBLE_TAP = 1500;

const root = one(document, "#reports");
const pupils = all(root, "[data-pupil]").map((section) => ({
  section,
  key: section.dataset.pupil ?? "",
  name: section.dataset.name ?? "",
  field: /** @type {HTMLTextAreaElement} */ (one(section, "textarea")),
}));

function allowNotes() {
  const values = Object.fromEntries(pupils.map(({ key, field }) => [key, field.defaultValue]));
  const saver = new Saver(root.dataset.url ?? "", values);
  const drawStatus = savingStatus(saver, (key) => pupils.find((pupil) => pupil.key === key)?.name ?? "");
  saver.onChange = () => {
    for (const { section, key, field } of pupils) {
      const note = saver.shown(key);
      const isRefused = Boolean(saver.edits.get(key)?.refusal);
      // The server tidies spaces, which must not vanish from under the teacher's fingers.
      if (words(field.value) !== words(note)) field.value = note;
      field.setAttribute("aria-invalid", String(isRefused));
      showNote(section, isRefused ? (saver.values[key] ?? "") : note);
    }
    drawStatus();
  };
  for (const { key, field } of pupils) {
    field.oninput = () => saver.set(key, field.value, { after: TYPING_PAUSE });
    field.onblur = () => saver.sendIn(0);
  }
  saver.start();
}

/** @param {string} text */
const words = (text) => text.replace(/\s+/g, " ").trim();

/**
 * @param {HTMLElement} section
 * @param {string} note
 */
function showNote(section, note) {
  one(section, ".note").hidden = !note.trim();
  const paragraph = one(section, ".note p");
  if (paragraph.textContent !== note) paragraph.textContent = note;
}

/**
 * @param {HTMLElement} report
 * @param {string} name
 */
function saveImage(report, name) {
  Object.assign(document.createElement("a"), { href: imageOf(report), download: `${name}.png` }).click();
}

for (const { section, name } of pupils) {
  let savedAt = -Infinity;
  one(section, "[data-save-image]").onclick = (event) => {
    if (event.timeStamp - savedAt < DOUBLE_TAP) return;
    savedAt = event.timeStamp;
    saveImage(one(section, ".report"), name);
  };
}
if (document.getElementById("saving")) allowNotes();
root.dataset.started = "";
