// Left, Right and Jump for a lab that is played: from the keyboard, and from three buttons.

import { add } from "../dom.js";
import { say } from "../words.js";

/** @typedef {"left" | "right" | "jump"} Action */
/** @typedef {{ way: number, pressed: boolean, held: boolean }} Controls */

/** @type {Record<string, Action | undefined>} */
const KEYS = { ArrowLeft: "left", KeyA: "left", ArrowRight: "right", KeyD: "right", Space: "jump", ArrowUp: "jump" };
/** @type {[Action, string, string][]} */
const BUTTONS = [
  ["left", "←", say("Left")],
  ["right", "→", say("Right")],
  ["jump", say("Jump"), say("Jump")],
];

export class Pad {
  /** What each key or finger holds. @type {Map<string | number, Action>} */
  #holders = new Map();
  /** What has gone down since the last tick, so that the shortest tap is not lost. @type {Set<Action>} */
  #fresh = new Set();
  /** @type {Map<Action, HTMLElement>} */
  #buttons = new Map();
  #onPress;

  /**
   * @param {HTMLElement} field hears the keys while it has the focus. The buttons go under it.
   * @param {() => void} onPress
   */
  constructor(field, onPress) {
    this.#onPress = onPress;
    field.addEventListener("keydown", (event) => {
      if (event.key === "Escape") field.blur();
      const action = KEYS[event.code];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (!event.repeat) this.#hold(event.code, action);
    });
    field.addEventListener("keyup", (event) => this.#hold(event.code));
    field.addEventListener("blur", () => {
      for (const holder of this.#holders.keys()) this.#hold(holder);
    });

    const row = add(/** @type {HTMLElement} */ (field.parentElement), "div", { className: "thumbs" });
    field.after(row);
    for (const [action, textContent, ariaLabel] of BUTTONS) {
      const button = add(row, "button", { type: "button", tabIndex: -1, textContent, ariaLabel });
      this.#buttons.set(action, button);
      button.addEventListener("pointerdown", (event) => {
        // A thumb may slide from one arrow to the other.
        if (button.hasPointerCapture(event.pointerId)) button.releasePointerCapture(event.pointerId);
        field.focus({ preventScroll: true });
        this.#hold(event.pointerId, action);
      });
      button.addEventListener("pointerenter", (event) => event.buttons && this.#hold(event.pointerId, action));
      for (const name of /** @type {const} */ (["pointerup", "pointerleave", "pointercancel"])) {
        button.addEventListener(name, (event) => this.#hold(event.pointerId));
      }
      // These would take the focus from the field, and open a menu under a thumb that rests.
      for (const name of ["mousedown", "contextmenu"]) button.addEventListener(name, (event) => event.preventDefault());
    }
  }

  /** Whether nothing is down. */
  get isIdle() {
    return this.#holders.size + this.#fresh.size === 0;
  }

  /**
   * The controls for one tick.
   * @returns {Controls}
   */
  take() {
    const down = new Set([...this.#holders.values(), ...this.#fresh]);
    const pressed = this.#fresh.has("jump");
    this.#fresh.clear();
    return { way: Number(down.has("right")) - Number(down.has("left")), pressed, held: down.has("jump") };
  }

  /**
   * @param {string | number} holder a key's code, or a pointer's id
   * @param {Action} [action] nothing, if it has let go
   */
  #hold(holder, action) {
    if (action && this.#holders.get(holder) !== action) this.#fresh.add(action);
    if (action) this.#holders.set(holder, action);
    else this.#holders.delete(holder);
    const down = new Set(this.#holders.values());
    for (const [name, button] of this.#buttons) button.classList.toggle("down", down.has(name));
    if (action) this.#onPress();
  }
}
