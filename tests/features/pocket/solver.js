/** Runs in an export's page. It solves steps by the page's own buttons and squares, and lists those that it can't. */
window.solveAll = async (steps) => {
  const find = (selector) => document.querySelector(selector);
  const channel = new MessageChannel();
  const tick = () =>
    new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
  // Layout, pauses and slides are for the eye.
  document.documentElement.style.display = "none";
  window.setTimeout = (work) => Promise.resolve().then(work);
  Element.prototype.animate = () => {
    const animation = {};
    Promise.resolve().then(() => animation.onfinish?.());
    return animation;
  };
  localStorage.setItem("muted", "true");

  async function until(holds) {
    for (const start = Date.now(); !holds(); await tick()) if (Date.now() - start > 10000) throw new Error("stuck");
  }
  async function press(...selectors) {
    for (const selector of selectors) {
      find(selector).click();
      await until(() => !find(".busy") || find("dialog[open]"));
    }
  }
  const square = (name) => `[data-square="${name}"]`;
  const ANSWER = {
    async moves(items) {
      for (const move of items) {
        await (move === "impossible"
          ? press("#impossible")
          : press(square(move.slice(0, 2)), square(move.slice(2, 4))));
        if (move.length === 5) await press(`#promotion [value="${move[4]}"]`);
      }
    },
    options: (items) => press(...items.map((id) => `[data-option="${id}"]`), ...(find("#check") ? ["#check"] : [])),
    squares: (items) => press(...items.map(square), "#check"),
    async cards(items) {
      for (const [card, group] of items.map((item) => item.split(":"))) {
        await press(`[data-card="${card}"]`, `[data-group="${group}"] .name`);
      }
      await press("#check");
    },
    async pieces(items) {
      for (const [name, piece] of items) {
        const button = `[data-place="${piece}"]`;
        await press(...(find(`${button}[aria-pressed="true"]`) ? [] : [button]), square(name));
      }
      await press("#check");
    },
  };

  const failed = [];
  for (const { place, input, items } of steps) {
    try {
      const before = document.body;
      if (location.hash !== place) {
        location.hash = place;
        await until(() => document.body !== before);
      }
      await until(() => find("#player[data-started]"));
      if (input === "reading") {
        const page = document.body;
        find("#next").click();
        await until(() => document.body !== page);
        continue;
      }
      await ANSWER[input](items);
      if (!find('[data-outcome="solved"]') || document.querySelectorAll("#feedback .earned").length !== 3) {
        failed.push([place, find("#feedback").textContent]);
      }
    } catch (error) {
      failed.push([place, String(error)]);
    }
  }
  document.documentElement.style.display = "";
  return failed;
};
