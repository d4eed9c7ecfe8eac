/** `sort`: the learner puts cards into groups, by two taps or by dragging. */
import { enableDragging } from "../drag.js";
import { all, announce, byId, word } from "../page.js";
import { player } from "../player.js";

const [area, tray] = [byId("sorting"), byId("tray")];
const [cards, groups] = [all("[data-card]"), all("[data-group]")];
const isPairs = Boolean(area.querySelector(".pairs"));

/** @type {HTMLElement | null} */
let held = null;

/** @param {HTMLElement | null} card */
function hold(card) {
  held = card;
  area.classList.toggle("holding", Boolean(card));
  for (const each of cards) each.setAttribute("aria-pressed", each === card);
}

/** @type {(card: HTMLElement, group?: HTMLElement | null) => void} */
function place(card, group) {
  if (isPairs && group) tray.append(...all("[data-card]", group));
  (group ?? tray).append(card);
  card.classList.remove("flagged");
  hold(null);
  if (group) announce(word("and", { first: card.textContent, second: group.firstElementChild.textContent }));
}

/** @param {string[]} [items] Each is "card:group". */
function placeAll(items = []) {
  for (const [cardId, groupId] of items.map((item) => item.split(":"))) {
    const group = groups.find((each) => each.dataset.group === groupId);
    place(cards.find((each) => each.dataset.card === cardId), group);
  }
}

area.addEventListener("click", ({ target }) => {
  if (!player.ready()) return;
  const [card, group] = [target.closest("[data-card]"), target.closest("[data-group]")];
  if (held && group && held.parentElement !== group) place(held, group);
  else if (card) hold(card === held ? null : card);
  else if (held && target === tray) place(held);
});

enableDragging(area, (pressed) => {
  const card = pressed.closest("[data-card]");
  if (!card || !player.ready()) return null;
  return { element: card, dropped: (x, y) => place(card, document.elementFromPoint(x, y)?.closest("[data-group]")) };
});

player.start({
  fields: () => ({
    answer: all("[data-group] [data-card]").map((card) => `${card.dataset.card}:${card.parentElement.dataset.group}`),
  }),
  reset: () => cards.forEach((card) => place(card)),
  load: ({ answer }) => placeAll(answer),
  judged({ flagged = [] }, sent) {
    placeAll(sent.answer);
    for (const card of cards) card.classList.toggle("flagged", flagged.includes(card.dataset.card));
  },
  hinted: (hint) => placeAll(hint.items),
});
