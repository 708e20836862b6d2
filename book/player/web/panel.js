// The buttons and the status beside a player.

import { add, setText } from "./dom.js";
import { listKeys, writeHint } from "./hints.js";
import { MUTE, RESTART, signFor } from "./keys.js";

/** @import { About, Controls } from "./calls.js" */
/** @import { Host } from "./host.js" */
/** @typedef {"restart" | "toggle_freeze" | "step" | "toggle_hitboxes"} Command */
/** @typedef {{ command(command: Command): void, setRate(rate: number): void, toggleMute(): void, raiseKeyboard(): void }} Actions */

/** Chapter 03's speed follows the frame rate, and chapter 04 cures that. */
const CHAPTERS_WITH_A_SWITCH = [3, 4];
const RATES = [30, 60, 144];
/** player.css shows the pad, and hides the keys, by the same query. */
export const TOUCH_SCREEN = matchMedia("(pointer: coarse)");

/** The window's keys, but H for hitboxes: a page needs Tab to move the focus. */
export const DEBUGGING_KEYS = {
  toggle_freeze: { always: "F1", usual: "P" },
  step: { always: "F2", usual: "N" },
  toggle_hitboxes: { always: "F9", usual: "H" },
};
/** What quits a window gives the keys back to the page. */
export const LEAVE = { always: "F8", usual: "Escape", sign: "Esc" };

/**
 * Whether ↓ freezes and → steps. In a game of more than one button, a slip of the finger must not.
 * @param {Controls} controls
 */
export const leavesArrowsFree = ({ keys, typing }) => !typing && keys.every((key) => key === "space");

export class Panel {
  #freeze;
  #hitboxes;
  /** @type {HTMLButtonElement | undefined} */
  #mute;
  #ticks;
  #news;
  #note;
  #gamepads;
  /** @type {Actions | undefined} */
  #actions;

  /**
   * Its buttons are idle until `connect`.
   * @param {Element} parent
   * @param {number} chapter 0 for a project
   * @param {About} about
   */
  constructor(parent, chapter, about) {
    const { sound, typing } = about;
    this.element = add(parent, "div", { className: "panel", inert: true });
    const buttons = add(this.element, "div", { className: "buttons" });
    /** @type {(label: string, key: string, command: Command) => HTMLButtonElement} */
    const button = (label, key, command) => addButton(buttons, label, key, () => this.#actions?.command(command));
    button("Restart", signFor(RESTART, about), "restart");
    this.#freeze = button("Freeze", signFor(DEBUGGING_KEYS.toggle_freeze, about), "toggle_freeze");
    button("Step", leavesArrowsFree(about) ? "→" : signFor(DEBUGGING_KEYS.step, about), "step");
    this.#hitboxes = button("Hitboxes", signFor(DEBUGGING_KEYS.toggle_hitboxes, about), "toggle_hitboxes");
    if (sound) this.#mute = addButton(buttons, "Mute", signFor(MUTE, about), () => this.#actions?.toggleMute());
    this.showMuted(false);
    if (typing) {
      const keyboard = add(buttons, "button", { type: "button", className: "keyboard", textContent: "Keyboard" });
      keyboard.addEventListener("click", () => this.#actions?.raiseKeyboard());
    }

    if (CHAPTERS_WITH_A_SWITCH.includes(chapter)) addRateSwitch(this.element, (rate) => this.#actions?.setRate(rate));

    const status = add(this.element, "p", { className: "status" });
    this.#ticks = add(status, "span", { className: "ticks", textContent: "Tick 0" });
    this.#news = add(status, "span", { className: "news", role: "status" });

    this.#note = add(this.element, "div", { className: "save-note", role: "alert" });
    addKeyList(this.element, about);
    this.#gamepads = add(this.element, "p", { className: "gamepads" });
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

  /** @param {string} words */
  showNote(words) {
    add(this.#note, "p", { textContent: words });
  }

  /** @param {string[][]} lines */
  showGamepads(lines) {
    writeHint(this.#gamepads, lines);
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
  if (controls.typing) add(list, "span", { textContent: "Type" });
  for (const { ways, action } of [...listKeys(controls), { ways: [[signFor(LEAVE, controls)]], action: "give the keys back" }]) {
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
