// Making and changing the parts of a page.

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
 * Makes a button that shows its key.
 * @param {Element} parent
 * @param {string} label
 * @param {string} key
 * @param {() => void} onClick
 */
export function addButton(parent, label, key, onClick) {
  const button = add(parent, "button", { type: "button", textContent: label });
  add(button, "kbd", { textContent: key, ariaHidden: "true" });
  button.addEventListener("click", onClick);
  return button;
}
