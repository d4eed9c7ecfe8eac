/** The learner puts cards into groups, by two taps or by dragging. An answer's items are "card:group". */
import { enableDragging } from "../../shared/drag.js";
import { all, closest } from "../../shared/view.js";

/** @import { Input, Player } from "../player.js" */

/**
 * @param {Player} player
 * @returns {Input}
 */
export function cards(player) {
  const { view } = player;
  const [area, tray] = [view.part("sorting"), view.part("tray")];
  const [deck, groups] = [view.all("[data-card]"), view.all("[data-group]")];
  const isPairs = Boolean(area.querySelector(".pairs"));
  /** @type {HTMLElement | null} */
  let held = null;

  /** @param {HTMLElement | null} card */
  function hold(card) {
    held = card;
    area.classList.toggle("holding", Boolean(card));
    for (const each of deck) each.setAttribute("aria-pressed", String(each === card));
  }

  /**
   * @param {HTMLElement} card
   * @param {HTMLElement | null} [group] None puts it back in the tray.
   */
  function place(card, group) {
    if (isPairs && group) tray.append(...all("[data-card]", group));
    (group ?? tray).append(card);
    card.classList.remove("flagged");
    hold(null);
    if (group)
      view.announce(view.word("both", { first: card.textContent, second: all(".name", group)[0].textContent }));
  }

  /** @param {string[]} [items] */
  function placeAll(items = []) {
    for (const [cardId, groupId] of items.map((item) => item.split(":"))) {
      const card = deck.find((each) => each.dataset.card === cardId);
      const group = groups.find((each) => each.dataset.group === groupId);
      if (card) place(card, group);
    }
  }

  view.listen(area, "click", ({ target }) => {
    if (!player.ready()) return;
    const [card, group] = [closest(target, "[data-card]"), closest(target, "[data-group]")];
    if (held && group && held.parentElement !== group) place(held, group);
    else if (card) hold(card === held ? null : card);
    else if (held && target === tray) place(held);
  });

  enableDragging(view, area, (pressed) => {
    const card = closest(pressed, "[data-card]");
    if (!card || !player.ready()) return null;
    return { element: card, dropped: (x, y) => place(card, closest(document.elementFromPoint(x, y), "[data-group]")) };
  });

  /** @param {HTMLElement} group */
  const itemsIn = (group) => all("[data-card]", group).map((card) => `${card.dataset.card}:${group.dataset.group}`);

  return {
    answer: () => ({ answer: groups.flatMap(itemsIn) }),
    reset() {
      for (const card of deck) place(card);
    },
    load: ({ answer }) => placeAll(answer),
    judged(reply, sent) {
      placeAll(sent.answer);
      for (const card of deck)
        card.classList.toggle("flagged", Boolean(reply.flagged?.includes(card.dataset.card ?? "")));
      return reply;
    },
    hinted: (hint) => placeAll(hint.items),
  };
}
