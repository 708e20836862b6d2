// What players and labs both ask of the page.

import { watchSight } from "./sight.js";

/** @import { Sight } from "./sight.js" */

export { add, setText } from "./elements.js";

/**
 * mdBook turns the page on an arrow key, searches on S, and opens its sidebar on a swipe. This hides
 * from it the arrows and swipes that begin inside `element`, and any key that an earlier listener took.
 * @param {HTMLElement} element
 */
export function keepGestures(element) {
  element.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.key.startsWith("Arrow")) event.stopPropagation();
  });
  element.addEventListener("touchstart", (event) => event.stopPropagation(), { passive: true });
  element.addEventListener("touchmove", (event) => event.stopPropagation(), { passive: true });
}

/** How many pixels at the top of the window mdBook's bar may cover. */
export const barHeight = () => parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--menu-bar-height"));

/**
 * Takes the focus from `element`, or from a part of it, as it leaves the screen. The keys are
 * then the page's again.
 * @param {Element} element
 * @param {Sight[]} [tooLittle] what counts as having left
 */
export function releaseKeysOutOfSight(element, tooLittle = ["none"]) {
  watchSight(element, barHeight(), (sight) => {
    if (!tooLittle.includes(sight)) return;
    const focused = document.activeElement;
    if (element.contains(focused) && (focused instanceof HTMLElement || focused instanceof SVGElement)) focused.blur();
  });
}
