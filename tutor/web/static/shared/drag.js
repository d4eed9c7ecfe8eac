/** Dragging with a mouse, a finger or a pen. A press that doesn't travel is left to be a click. */
import { View } from "./view.js";

const THRESHOLD = 6;
const FAR_OUTSIDE = -1e4;

/**
 * @typedef {object} Dragged
 * @property {HTMLElement} element What follows the pointer.
 * @property {() => void} [lifted]
 * @property {(x: number, y: number) => void} dropped At a point of the window; far outside it if called off.
 */

/**
 * @param {View} view
 * @param {HTMLElement} area
 * @param {(target: EventTarget | null) => Dragged | null} grab Says what a press on this element would drag.
 */
export function enableDragging(view, area, grab) {
  let justDropped = false;
  // Browsers follow a drag with a click, which would count as a tap.
  /** @param {MouseEvent} click */
  function swallow(click) {
    if (justDropped && click.detail) click.stopPropagation();
  }
  view.listen(area, "click", swallow, { capture: true });
  view.listen(area, "pointerdown", (press) => {
    justDropped = false;
    const dragged = press.isPrimary && press.button === 0 && grab(press.target);
    if (!dragged) return;
    follow(new View(area, view.data), press, dragged, () => {
      justDropped = true;
    });
  });
}

/**
 * @param {View} gesture Its listeners last until the pointer is released.
 * @param {PointerEvent} press
 * @param {Dragged} dragged
 * @param {() => void} beforeDrop
 */
function follow(gesture, press, dragged, beforeDrop) {
  const { element } = dragged;
  const box = element.getBoundingClientRect();
  let isLifted = false;

  /** @type {(event: PointerEvent, x: number, y: number) => void} */
  const release = (event, x, y) => {
    if (event.pointerId !== press.pointerId) return;
    gesture.close();
    if (!isLifted) return;
    beforeDrop();
    element.style.transform = "";
    dragged.dropped(x, y);
    element.classList.remove("dragged");
  };

  // Chrome takes a quick drag for a fling, in spite of `touch-action`, and then swallows the next tap.
  gesture.listen(gesture.root, "touchmove", (event) => event.preventDefault(), { passive: false });
  gesture.listen(window, "pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== press.pointerId) return;
    if (!isLifted && Math.hypot(clientX - press.clientX, clientY - press.clientY) < THRESHOLD) return;
    if (!isLifted) dragged.lifted?.();
    isLifted = true;
    element.classList.add("dragged");
    const [x, y] = [clientX - box.left - box.width / 2, clientY - box.top - box.height / 2];
    element.style.transform = `translate(${x}px, ${y}px) scale(1.2)`;
  });
  gesture.listen(window, "pointerup", (event) => release(event, event.clientX, event.clientY));
  gesture.listen(window, "pointercancel", (event) => release(event, FAR_OUTSIDE, FAR_OUTSIDE));
}
