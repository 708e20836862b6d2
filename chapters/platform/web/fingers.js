// Tells a finger that plays from one that scrolls the page.

/** A finger that has rested for this many milliseconds is not beginning a swipe. */
const REST = 400;

/**
 * @typedef {object} Manner
 * @property {() => boolean} mayScroll whether a finger that lands now may only mean to scroll
 * @property {() => boolean} keepsDrags whether one that has pressed must not scroll as it moves
 * @property {(event: PointerEvent) => void} press
 * @property {(event: PointerEvent) => void} drag
 * @property {(event: PointerEvent) => void} [release]
 */

/**
 * Calls `press` as soon as a button or a finger goes down on `area`. For a finger that may only mean
 * to scroll, it waits until that lifts or keeps still: the browser cancels one that does scroll.
 * @param {HTMLElement} area
 * @param {Manner} manner
 */
export function followPresses(area, { mayScroll, keepsDrags, press, drag, release }) {
  /** The pointers that have pressed, and are still down. @type {Set<number>} */
  const pressing = new Set();
  /** The timer of each finger that has yet to count. @type {Map<number, number>} */
  const undecided = new Map();

  /** @param {PointerEvent} event */
  function decide({ pointerId }) {
    clearTimeout(undecided.get(pointerId));
    return undecided.delete(pointerId);
  }
  /** @param {PointerEvent} event */
  function count(event) {
    decide(event);
    pressing.add(event.pointerId);
    press(event);
  }

  area.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse" || !mayScroll()) count(event);
    else undecided.set(event.pointerId, window.setTimeout(() => count(event), REST));
  });
  area.addEventListener("pointermove", (event) => pressing.has(event.pointerId) && drag(event));
  area.addEventListener("pointerup", (event) => decide(event) && count(event));
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    area.addEventListener(name, (event) => {
      decide(event);
      if (pressing.delete(event.pointerId)) release?.(event);
    });
  }
  area.addEventListener(
    "touchmove",
    (event) => pressing.size > 0 && keepsDrags() && event.cancelable && event.preventDefault(),
    { passive: false },
  );
}
