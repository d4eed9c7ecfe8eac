/** Filling in the parts that the home page and a lesson's page share. */
import { all, present } from "../../shared/view.js";
import { placeOf } from "../pocket.js";

/** @import { Lesson } from "../contents.js" */
/** @import { Pocket } from "../pocket.js" */
/** @import { Progress } from "../progress.js" */

/** @type {(pocket: Pocket, hero: HTMLElement, progress: Progress, lesson: Lesson | undefined) => void} */
export function leadOn(pocket, hero, progress, lesson) {
  const [button] = all(".continue", hero);
  if (!lesson) return button?.remove();
  button.setAttribute("href", placeOf("lessons", lesson.id, present(progress.of(lesson).next)));
  for (const title of all("span span", button)) title.textContent = pocket.speaker.texts.text(lesson.title);
}

/** @type {(pocket: Pocket, parent: HTMLElement, count: number) => void} */
export function countStars(pocket, parent, count) {
  for (const stars of all(".stars", parent)) {
    stars.setAttribute("aria-label", pocket.speaker.say({ key: "count.stars", values: { count } }));
    present(stars.lastChild).textContent = ` ${count}`;
    if (!count) stars.remove();
  }
}

/** @type {(pocket: Pocket, parent: HTMLElement, rating: number) => void} */
export function rate(pocket, parent, rating) {
  for (const stars of all(".stars", parent)) stars.replaceWith(...pocket.part(`stars-${rating}`));
}
