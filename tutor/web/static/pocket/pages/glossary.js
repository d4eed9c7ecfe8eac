/** The glossary's index, which searches as you type. */
import { all, fill, present } from "../../shared/view.js";
import { searcher } from "../glossary-search.js";

/** @import { Glossary } from "../contents.js" */
/** @import { Page, Pocket } from "../pocket.js" */

const SHOWN_IN_FULL = 3;
const MOST_QUOTED = 40;

/** @type {(pocket: Pocket, glossary: Glossary) => Page} */
export const glossaryPage =
  (pocket, glossary) =>
  ({ query }) => {
    const order = Object.keys(glossary.indexes).find((each) => each === query.get("by")) ?? "theme";
    const view = pocket.show(glossary.indexes[order]);
    const [form, results, count] = [view.part("search"), view.part("results"), view.part("count")];
    const [box, index, search] = [
      present(form.querySelector("input")),
      [...results.children],
      searcher(glossary.names),
    ];

    /** @type {(match: {id: string, shown: string | null}, place: number) => HTMLElement} */
    function card({ id, shown }, place) {
      const term = present(glossary.terms.find((each) => each.id === id));
      const element = pocket.element(term.match);
      const [otherName, ...meaning] = all("p", element);
      if (shown && !term.headwords.includes(shown)) all("bdi", otherName)[0].textContent = shown;
      else otherName.remove();
      if (place >= SHOWN_IN_FULL) for (const part of meaning) part.remove();
      return element;
    }

    function showResults() {
      const typed = box.value.trim();
      const matches = search(typed);
      const list = Object.assign(document.createElement("ol"), { className: "matches" });
      list.append(...matches.map(card));
      const [nothing, wayOut] = all("#count, #results > p", pocket.nodes(glossary.no_match));
      const said = matches.length
        ? pocket.speaker.say({ key: "count.terms", values: { count: matches.length } })
        : nothing.textContent.replace("…", () => `\u2068${typed.slice(0, MOST_QUOTED)}\u2069`);
      count.textContent = typed && said;
      fill(results, !typed ? index : matches.length ? [list] : [wayOut]);
    }

    view.listen(form, "submit", (event) => event.preventDefault());
    view.listen(form, "input", () => {
      showResults();
      pocket.store.keepInHistory(`#/glossary?${new URLSearchParams({ by: order, q: box.value })}`);
    });
    box.value = query.get("q") ?? "";
    if (box.value) showResults();
    view.find(query.get("anchor")?.replace(/["\\]/g, "") ?? "")?.scrollIntoView();
  };
