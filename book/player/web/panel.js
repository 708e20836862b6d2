// The buttons and the status beside a player.

import { add, setText } from "./dom.js";
import { hasArrows, listKeys } from "./keys.js";

/** @import { About, Controls } from "./calls.js" */
/** @import { Host } from "./host.js" */
/** @typedef {"restart" | "toggle_freeze" | "step" | "toggle_hitboxes"} Command */
/** @typedef {{ command(command: Command): void, setRate(rate: number): void, toggleMute(): void }} Actions */

/** Chapter 03's speed follows the frame rate, and chapter 04 cures that. */
const CHAPTERS_WITH_A_SWITCH = [3, 4];
const RATES = [30, 60, 144];
/** player.css shows the pad, and hides the keys, by the same query. */
export const TOUCH_SCREEN = matchMedia("(pointer: coarse)");

export class Panel {
  #freeze;
  #hitboxes;
  /** @type {HTMLButtonElement | undefined} */
  #mute;
  #ticks;
  #news;
  /** @type {Actions | undefined} */
  #actions;

  /**
   * Its buttons are idle until `connect`.
   * @param {Element} parent
   * @param {number} chapter 0 for a project
   * @param {About} about
   */
  constructor(parent, chapter, about) {
    const { keys, sound } = about;
    this.element = add(parent, "div", { className: "panel", inert: true });
    const buttons = add(this.element, "div", { className: "buttons" });
    /** @type {(label: string, key: string, command: Command) => HTMLButtonElement} */
    const button = (label, key, command) => addButton(buttons, label, key, () => this.#actions?.command(command));
    button("Restart", "Enter", "restart");
    this.#freeze = button("Freeze", "P", "toggle_freeze");
    button("Step", hasArrows(keys) ? "N" : "→", "step");
    this.#hitboxes = button("Hitboxes", "H", "toggle_hitboxes");
    if (sound) this.#mute = addButton(buttons, "Mute", "M", () => this.#actions?.toggleMute());
    this.showMuted(false);

    if (CHAPTERS_WITH_A_SWITCH.includes(chapter)) addRateSwitch(this.element, (rate) => this.#actions?.setRate(rate));

    const status = add(this.element, "p", { className: "status" });
    this.#ticks = add(status, "span", { className: "ticks", textContent: "Tick 0" });
    this.#news = add(status, "span", { className: "news", role: "status" });

    addKeyList(this.element, about);
  }

  /** @param {Actions} actions */
  connect(actions) {
    this.#actions = actions;
    this.element.inert = false;
  }

  /** @param {boolean} muted */
  showMuted(muted) {
    if (this.#mute) this.#mute.ariaPressed = String(muted);
  }

  /** @param {Host} host */
  show({ status, onHold }) {
    const { ticks, frozen, hitboxes, paused, death, ending, tapRestarts } = status;
    this.#freeze.ariaPressed = String(frozen);
    this.#hitboxes.ariaPressed = String(hitboxes);
    setText(this.#ticks, `Tick ${ticks}`);
    const end = ending ?? (death !== null && "Game over");
    const stop = frozen ? "Frozen" : (paused || onHold) && "Paused";
    const next = tapRestarts && TOUCH_SCREEN.matches && "Tap to restart";
    setText(this.#news, [end, stop || next].filter(Boolean).join(". "));
  }

  /** @param {string} cause */
  showFailure(cause) {
    setText(this.#news, `The game stopped (${cause}). Reload the page to play again.`);
  }
}

/**
 * @param {Element} parent
 * @param {Controls} controls
 */
function addKeyList(parent, controls) {
  const list = add(parent, "p", { className: "keys" });
  for (const { ways, action } of [...listKeys(controls), { ways: [["Esc"]], action: "give the keys back" }]) {
    const line = add(list, "span");
    ways.forEach((way, index) => {
      if (index > 0) line.append(" or ");
      for (const key of way) add(line, "kbd", { textContent: key });
    });
    if (action) line.append(` ${action}`);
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
