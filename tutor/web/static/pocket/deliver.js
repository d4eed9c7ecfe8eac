/** The site's page for a link from an export. It puts the link's codes in its forms. */
import { all } from "../shared/view.js";

function takeCodes() {
  const codes = location.hash.slice(1).replace(/%2B/gi, "+");
  if (codes) for (const field of all('[name="text"]', document)) field.setAttribute("value", codes);
  const hasCodes = Boolean(document.querySelector('[name="text"]:not([value=""])'));
  for (const part of all("[data-needs-codes]", document))
    part.hidden = (part.dataset.needsCodes === "yes") !== hasCodes;
}

addEventListener("hashchange", takeCodes);
takeCodes();
