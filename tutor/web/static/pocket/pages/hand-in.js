/** "Hand in": the message for the teacher, and the link that does without one. */
import { all, present } from "../../shared/view.js";
import { answeredRuns, codeFor } from "../hand-in.js";
import { Progress } from "../progress.js";

/** @import { Page, Pocket } from "../pocket.js" */

/** @type {(pocket: Pocket) => Page} */
export const handInPage =
  (pocket) =>
  ({ query }) => {
    const { work, store, siteUrl } = pocket;
    const view = pocket.show(pocket.contents.hand_in);
    const [name, message] = [view.partOf("name", HTMLInputElement), view.partOf("message", HTMLTextAreaElement)];
    const lessons = new Progress(pocket.contents, work).tried
      .filter(({ id }) => answeredRuns(work, id).length)
      .reverse();
    const isNew = lessons.map(({ id }) => id === query.get("lesson") || !work.of(id).isHandedIn);
    const ticks = lessons.map((lesson, place) => {
      const row = present(view.partOf("lesson", HTMLTemplateElement).content.firstElementChild).cloneNode(true);
      const label = view.part("lessons").appendChild(/** @type {HTMLElement} */ (row));
      all("bdi", label)[0].textContent = pocket.speaker.texts.text(lesson.title);
      const checked = isNew.includes(true) ? isNew[place] : !place;
      return Object.assign(present(label.querySelector("input")), { value: lesson.id, checked });
    });
    const ticked = () => ticks.filter(({ checked }) => checked).map(({ value }) => value);

    function write() {
      const codes = ticked().map((id) => codeFor(work, id));
      message.value = [name.value.trim(), ...codes].join("\n").trim();
      view.part("link").setAttribute("href", `${siteUrl}/hand-in#${codes.join(",")}`);
      view.part("ways").hidden = !codes.length;
      view.part("copied").textContent = "";
    }

    function noteHandedIn() {
      for (const id of ticked()) work.noteHandedIn(id);
    }

    function copy() {
      write();
      message.select();
      // The clipboard's own interface is missing from a file that a messenger has opened.
      const status = view.part("copied");
      status.textContent = present(status.dataset[document.execCommand("copy") ? "done" : "failed"]);
      noteHandedIn();
    }

    name.value = store.get("name") ?? "";
    view.part("nothing").hidden = lessons.length > 0;
    view.part("work").hidden = !lessons.length;
    // The address of a site that was closed to the room leads nowhere from a phone.
    const isOutOfReach = /\/\/(localhost|127\.|\[::1)/.test(siteUrl) && /Android|Mobi/.test(navigator.userAgent);
    view.part("at-school").hidden = !siteUrl || isOutOfReach;
    view.part("share").hidden = !navigator.share;
    view.part("copy").classList.toggle("primary", !navigator.share);
    view.listen(view.part("work"), "input", write);
    view.listen(name, "input", () => store.set("name", name.value));
    // Another tab may have done more.
    view.listen(window, "focus", () => !view.part("copied").textContent && write());
    view.onClick("copy", copy);
    view.onClick("link", noteHandedIn);
    view.onClick("share", () => {
      write();
      navigator.share({ text: message.value }).then(noteHandedIn, (error) => error.name === "AbortError" || copy());
    });
    view.onClick("erase", () => {
      work.erase(pocket.contents.lessons.map(({ id }) => id));
      location.assign("#/");
    });
    write();
    return () => view.close();
  };
