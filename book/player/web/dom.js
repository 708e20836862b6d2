// What players and labs both ask of the page.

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
 * mdBook turns the page on an arrow key and opens its sidebar on a swipe. This hides from it
 * those that begin inside `element`.
 * @param {HTMLElement} element
 */
export function keepGestures(element) {
  element.addEventListener("keydown", (event) => {
    if (event.key.startsWith("Arrow")) event.stopPropagation();
  });
  element.addEventListener("touchstart", (event) => event.stopPropagation(), { passive: true });
  element.addEventListener("touchmove", (event) => event.stopPropagation(), { passive: true });
}

/**
 * Takes the focus from `element`, or from a part of it, as it leaves the screen. The keys are then
 * the page's again.
 * @param {Element} element
 */
export function releaseKeysOutOfSight(element) {
  new IntersectionObserver((changes) => {
    if (changes.at(-1)?.isIntersecting) return;
    const focused = document.activeElement;
    if (element.contains(focused) && (focused instanceof HTMLElement || focused instanceof SVGElement)) focused.blur();
  }).observe(element);
}
