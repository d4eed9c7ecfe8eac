/** The home page: the greeting, and the path. */
import { all, present } from "../../shared/view.js";
import { lessonIn } from "../contents.js";
import { placeOf } from "../pocket.js";
import { Progress } from "../progress.js";
import { countStars, leadOn, rate } from "./parts.js";

/** @import { Lesson, Stop, Unit } from "../contents.js" */
/** @import { Page, Pocket } from "../pocket.js" */

/** @type {(pocket: Pocket) => Page} */
export const homePage = (pocket) => () => {
  const { contents } = pocket;
  const progress = new Progress(contents, pocket.work);
  const current = progress.resume();
  /** @type {(lessons: Lesson[]) => number} */
  const starsIn = (lessons) => lessons.reduce((sum, lesson) => sum + progress.of(lesson).total, 0);

  function hero() {
    const element = pocket.element(contents.home.heroes[!current ? "done" : progress.tried.length ? "begun" : "fresh"]);
    leadOn(pocket, element, progress, current);
    countStars(pocket, element, starsIn(progress.tried));
    pocket.markChoices(all("#welcome .switch a", element), pocket.chosen);
    const hasChosen = Object.keys(pocket.chosen).some((name) => name !== "theme");
    if (hasChosen && !pocket.isWelcoming) for (const part of all("#welcome, #vowels-note", element)) part.remove();
    return element;
  }

  /** @type {(unit: Unit) => HTMLElement} */
  function card(unit) {
    const element = pocket.element(unit.cards[Number(progress.hasBadge(unit))]);
    const lessons = unit.stops.map(({ id }) => present(lessonIn(contents, id)));
    countStars(pocket, element, starsIn(lessons));
    element.toggleAttribute("open", contents.home.units.length === 1 || lessons.some((lesson) => lesson === current));
    all(".road", element)[0].append(...unit.stops.map((stop, place) => line(stop, lessons[place])));
    return element;
  }

  /** @type {(stop: Stop, lesson: Lesson) => HTMLElement} */
  function line(stop, lesson) {
    const { next, stars, rating } = progress.of(lesson);
    const element = pocket.element(next ? stop.open[Number(stars.size > 0)][Number(lesson === current)] : stop.done);
    if (next) all("a", element)[0].setAttribute("href", placeOf("lessons", lesson.id, next));
    for (const bar of element.querySelectorAll("progress"))
      Object.assign(bar, { max: lesson.step_ids.length, value: stars.size });
    rate(pocket, element, rating);
    return element;
  }

  const [path] = pocket.show(contents.home.page).all(".path");
  path.before(hero());
  path.append(...contents.home.units.map(card));
};
