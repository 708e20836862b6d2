// The buttons and the status beside a player.

import { add, setText } from "./dom.js";
import { hasArrows, nameKeys } from "./keys.js";

/** @import { Key, Status } from "./calls.js" */
/** @typedef {"restart" | "toggle_freeze" | "step" | "toggle_hitboxes"} Command */

/** Chapter 03's speed follows the frame rate, and chapter 04 cures that. */
const CHAPTERS_WITH_A_SWITCH = [3, 4];
const RATES = [30, 60, 144];
const FIRST_CHAPTER_WITH_A_FLAP = 8;

export class Panel {
  #buttons;
  #freeze;
  #hitboxes;
  /** @type {HTMLButtonElement | undefined} */
  #mute;
  #ticks;
  #news;

  /**
   * @param {Element} parent
   * @param {number} chapter 0 for a project, whose own prompt says how to play
   * @param {Key[]} keys those that the game names
   * @param {(command: Command) => void} onCommand
   * @param {(rate: number) => void} onRate
   */
  constructor(parent, chapter, keys, onCommand, onRate) {
    this.element = add(parent, "div", { className: "panel" });
    this.#buttons = add(this.element, "div", { className: "buttons" });
    /** @type {(label: string, key: string, command: Command) => HTMLButtonElement} */
    const button = (label, key, command) => addButton(this.#buttons, label, key, () => onCommand(command));
    button("Restart", "Enter", "restart");
    this.#freeze = button("Freeze", "P", "toggle_freeze");
    button("Step", hasArrows(keys) ? "N" : "→", "step");
    this.#hitboxes = button("Hitboxes", "H", "toggle_hitboxes");

    if (CHAPTERS_WITH_A_SWITCH.includes(chapter)) addRateSwitch(this.element, onRate);

    const status = add(this.element, "p", { className: "status" });
    this.#ticks = add(status, "span", { className: "ticks" });
    this.#news = add(status, "span", { className: "news", role: "status" });

    const flap = "<kbd>Space</kbd>, <kbd>↑</kbd> or a click flaps. ";
    const leave = "<kbd>Esc</kbd> gives the keys back to the page.";
    const oneButton = chapter >= FIRST_CHAPTER_WITH_A_FLAP ? flap : "";
    const play = keys.length > 0 ? `Keys: ${nameKeys(keys).join(", ")}. ` : oneButton;
    add(this.element, "p", { className: "keys", innerHTML: play + leave });
  }

  /** @param {() => void} onClick */
  addMute(onClick) {
    this.#mute = addButton(this.#buttons, "Mute", "M", onClick);
    this.showMuted(false);
  }

  /** @param {boolean} muted */
  showMuted(muted) {
    if (this.#mute) this.#mute.ariaPressed = String(muted);
  }

  /** @param {Status} status */
  show({ ticks, frozen, hitboxes, death }) {
    this.#freeze.ariaPressed = String(frozen);
    this.#hitboxes.ariaPressed = String(hitboxes);
    setText(this.#ticks, `Tick ${ticks}`);
    setText(this.#news, [death && `Hit the ${death}`, frozen && "Frozen"].filter(Boolean).join(". "));
  }

  /** @param {string} cause */
  showFailure(cause) {
    setText(this.#news, `The game stopped (${cause}). Reload the page to play again.`);
  }
}

/**
 * @param {Element} parent
 * @param {string} label
 * @param {string} key
 * @param {() => void} onClick
 */
function addButton(parent, label, key, onClick) {
  const button = add(parent, "button", { type: "button", textContent: label });
  add(button, "kbd", { textContent: key, ariaHidden: "true" });
  button.addEventListener("click", onClick);
  return button;
}

/**
 * @param {Element} parent
 * @param {(rate: number) => void} onRate
 */
function addRateSwitch(parent, onRate) {
  const label = "Frames a second";
  const group = add(parent, "div", { className: "rates", role: "group", ariaLabel: label });
  add(group, "span", { textContent: label, ariaHidden: "true" });
  const buttons = RATES.map((rate) => {
    const ariaPressed = String(rate === 60);
    const button = add(group, "button", { type: "button", textContent: `${rate}`, ariaPressed });
    button.addEventListener("click", () => {
      for (const other of buttons) other.ariaPressed = String(other === button);
      onRate(rate);
    });
    return button;
  });
}
