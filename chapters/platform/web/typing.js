// Typed text. Dead keys, input methods, paste and a phone's keyboard work only in a text field, so
// a game that takes typing has one, which is out of sight unless something is half composed.

import { say } from "./words.js";

/** The field always holds this, because a phone's Backspace says nothing when there is nothing to delete. */
const FILLER = " ";

/**
 * @typedef {object} Reader
 * @property {(text: string) => void} type is given text that is finished
 * @property {(code: string) => void} tap is given the `code` of a key that a phone's keyboard did not name
 */

/**
 * Whether a key is an input method's, or an accent that waits for its letter. Safari reports the
 * key that ends a composition after its end, and only its `keyCode` tells.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229 || event.key === "Dead";

/**
 * Whether a keyboard has a key that types something, or edits it. A phone's does not report Shift.
 * @param {import("./calls.js").Key} key
 */
export const isOnPhoneKeyboard = (key) => /^([a-z]|digit\d|space|enter|backspace)$/.test(key);

/** @param {string} text */
function codeThatTypes(text) {
  if (/^[a-z]$/i.test(text)) return `Key${text.toUpperCase()}`;
  if (/^\d$/.test(text)) return `Digit${text}`;
  return text === " " ? "Space" : undefined;
}

/**
 * Makes the field, which pad.css draws.
 * @param {Reader} reader
 */
export function makeTypingField({ type, tap }) {
  const field = Object.assign(document.createElement("textarea"), { className: "typing", rows: 1, ariaLabel: say("Type into the game") });
  for (const name of ["autocomplete", "autocorrect", "autocapitalize"]) field.setAttribute(name, "off");
  field.spellcheck = false;
  /** What the field held when the game last heard of it. */
  let heard = FILLER;
  /** Whether the last key said which it was, so that the game has had it already. */
  let keyWasNamed = false;

  function empty() {
    heard = field.value = FILLER;
    field.setSelectionRange(FILLER.length, FILLER.length);
  }
  /** Tells the game how the field has changed. @param {string} [inputType] */
  function read(inputType) {
    const [before, after] = [[...heard], [...field.value]];
    heard = field.value;
    let kept = 0;
    while (kept < before.length && before[kept] === after[kept]) kept++;
    for (let left = before.length; left > kept; left--) tap("Backspace");
    const text = after.slice(kept).join("");
    if (text === "\n" && inputType !== "insertFromPaste") return tap("Enter");
    const code = inputType === "insertText" && !keyWasNamed && codeThatTypes(text);
    if (text) type(text);
    if (code) tap(code);
  }

  field.addEventListener("focus", empty);
  field.addEventListener("keydown", (event) => {
    keyWasNamed = event.key === " " || (event.code !== "" && !isComposing(event));
    // An arrow or a shortcut may have moved the caret.
    if (!event.isComposing && event.keyCode !== 229) empty();
  });
  field.addEventListener("beforeinput", (event) => event.inputType.startsWith("history") && event.preventDefault());
  field.addEventListener("input", (event) => {
    if (field.classList.contains("composing")) return;
    const { inputType } = /** @type {InputEvent} */ (event);
    // Firefox reports a composition's text again after its end.
    if (inputType === "insertCompositionText" && field.value === heard) return;
    read(inputType);
    keyWasNamed = false;
    empty();
  });
  field.addEventListener("compositionstart", () => field.classList.add("composing"));
  field.addEventListener("compositionend", () => {
    field.classList.remove("composing");
    read();
    // An input method may begin its next piece at once, and emptying the field would break that.
    setTimeout(() => field.classList.contains("composing") || empty());
  });
  return field;
}

/**
 * Calls `onChange` with the height that a phone's keyboard leaves of the window, or with nothing once it has gone.
 * @param {HTMLElement} field
 * @param {(height?: number) => void} onChange
 */
export function watchPhoneKeyboard(field, onChange) {
  function look() {
    const height = visualViewport ? visualViewport.height * visualViewport.scale : Infinity;
    const isUp = document.activeElement === field && height < document.documentElement.clientHeight - 1;
    onChange(isUp ? height : undefined);
  }
  for (const name of ["resize", "scroll"]) visualViewport?.addEventListener(name, look);
}
