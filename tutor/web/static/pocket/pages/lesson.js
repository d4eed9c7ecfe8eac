/** A lesson's page, and the advice of the placement test. */
import { all, fill, present } from "../../shared/view.js";
import { placeOf } from "../pocket.js";
import { Progress } from "../progress.js";
import { leadOn, rate } from "./parts.js";

/** @import { Lesson } from "../contents.js" */
/** @import { Page, Pocket } from "../pocket.js" */

/** @type {(pocket: Pocket, lesson: Lesson) => Page} */
export const lessonPage = (pocket, lesson) => () => {
  const progress = new Progress(pocket.contents, pocket.work);
  if (!lesson.heroes) return showPlacement(pocket, progress, lesson);
  const { next, stars, rating } = progress.of(lesson);
  const view = pocket.show(lesson.page);
  const unit = pocket.contents.home.units.find(({ stops }) => stops.some(({ id }) => id === lesson.id));
  if (progress.tried.includes(lesson)) {
    const { begun, done, badge = done } = lesson.heroes;
    const hero = pocket.element(next ? begun : unit && progress.hasBadge(unit) ? badge : done);
    leadOn(pocket, hero, progress, next ? lesson : progress.resume(lesson));
    if (!hero.querySelector(".continue")) all("#hand-in", hero)[0].classList.add("primary");
    rate(pocket, hero, rating);
    view.all(".hero")[0].replaceWith(hero);
  }
  view.all(".tiles > li").forEach((tile, place) => {
    const [{ id, data }, [link]] = [lesson.steps[place], all("a", tile)];
    const earned = stars.get(id);
    [all(".unseen", link)[0].textContent] = pocket.speaker.texts.data(data).aloud;
    if (id === next) link.setAttribute("aria-current", "step");
    else link.removeAttribute("aria-current");
    if (earned === undefined) return;
    tile.classList.add("done");
    fill(all(".stop", link)[0], pocket.part("done"));
    if (earned) fill(link, [...all(".stop, .thumb, .unseen", link), ...pocket.part(`stars-${earned}`)]);
  });
};

/** @type {(pocket: Pocket, progress: Progress, test: Lesson) => void} */
function showPlacement(pocket, progress, test) {
  const { known, next } = progress.placement(test);
  const unfinished = progress.tried.includes(test) && next && test.unfinished;
  const view = pocket.show(unfinished || (next ? test.page : present(test.advice)[known].page));
  if (unfinished) view.all(".continue")[0].setAttribute("href", placeOf("lessons", test.id, next));
}
