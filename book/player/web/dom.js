// What players and labs both ask of the page.

import { watchSight } from "./sight.js";

/** @import { Sight } from "./sight.js" */

/**
 * Makes an element at the end of `parent`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 */
export function add(parent, tag, properties) {
  const element = parent.appendChild(document.createElement(tag));
  Object.assign(element, properties);
  return element;
}

/**
 * Changes an element's text only if it differs, so that a screen reader does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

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
