/** Dragging with a mouse, a finger or a pen. A press that doesn't travel is left to be a click. */

const THRESHOLD = 6;

/**
 * @typedef {object} Dragged
 * @property {HTMLElement} element What follows the pointer.
 * @property {() => void} [lifted]
 * @property {(x: number, y: number) => void} dropped At a point of the window; far outside it if called off.
 */

/**
 * @param {HTMLElement} root
 * @param {(target: HTMLElement) => Dragged | null} grab Says what a press on this element would drag.
 */
export function enableDragging(root, grab) {
  let justDropped = false;
  // Browsers follow a drag with a click, which would count as a tap.
  root.addEventListener("click", (event) => justDropped && event.detail && event.stopPropagation(), true);
  root.addEventListener("pointerdown", (press) => {
    justDropped = false;
    const dragged = press.isPrimary && press.button === 0 && grab(press.target);
    if (!dragged) return;
    const { element } = dragged;
    const box = element.getBoundingClientRect();
    /** @type {(() => void)[]} */
    const removals = [];
    const listen = (source, type, listener) => {
      source.addEventListener(type, listener, { passive: false });
      removals.push(() => source.removeEventListener(type, listener));
    };
    const on = (type, handle) => listen(window, type, (event) => event.pointerId === press.pointerId && handle(event));
    let lifted = false;
    // Chrome takes a quick drag for a fling, in spite of `touch-action`, and then swallows the next tap.
    listen(root, "touchmove", (event) => event.preventDefault());

    on("pointermove", ({ clientX, clientY }) => {
      if (!lifted && Math.hypot(clientX - press.clientX, clientY - press.clientY) < THRESHOLD) return;
      if (!lifted) dragged.lifted?.();
      lifted = true;
      element.classList.add("dragged");
      const [x, y] = [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
      element.style.transform = `translate(${x}px, ${y}px) scale(1.2)`;
    });
    const release = (x, y) => {
      for (const remove of removals) remove();
      if (!lifted) return;
      justDropped = true;
      element.style.transform = "";
      dragged.dropped(x, y);
      element.classList.remove("dragged");
    };
    on("pointerup", (event) => release(event.clientX, event.clientY));
    on("pointercancel", () => release(-1e4, -1e4));
  });
}
