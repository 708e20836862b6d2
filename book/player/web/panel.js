// The buttons and the status beside a player.

import { DEBUGGING_KEYS } from "./debugging.js";
import { add, addButton, setText } from "./elements.js";
import { listKeys, writeHint } from "./hints.js";
import { MUTE, RESTART, signFor } from "./keys.js";
import { Timeline } from "./timeline.js";
import { say } from "./words.js";

/** @import { About, Controls } from "./calls.js" */
/** @import { Host } from "./host.js" */
/** @import { Seeker } from "./seeker.js" */

/** Chapter 03's speed follows the frame rate, and chapter 04 cures that. */
const CHAPTERS_WITH_A_SWITCH = [3, 4];
const RATES = [30, 60, 144];
/** player.css shows the pad, and hides the keys, by the same query. */
export const TOUCH_SCREEN = matchMedia("(pointer: coarse)");

/** What quits a window gives the keys back to the page. */
export const LEAVE = { always: "F8", usual: "Escape", sign: "Esc" };

export class Panel {
  #freeze;
  #hitboxes;
  /** @type {HTMLButtonElement | undefined} */
  #mute;
  #ticks;
  #news;
  #note;
  #gamepads;
  #timeline;
  /** @type {Seeker | undefined} */
  #seeker;

  /**
   * Its buttons are idle until `connect`.
   * @param {Element} parent
   * @param {Element} stage holds the picture
   * @param {number} chapter 0 for a project
   * @param {About} about
   */
  constructor(parent, stage, chapter, about) {
    const { sound, typing } = about;
    this.element = add(parent, "div", { className: "panel", inert: true });
    const buttons = add(this.element, "div", { className: "buttons" });
    addButton(buttons, say("Restart"), signFor(RESTART, about), () => this.#seeker?.host.restart());
    this.#freeze = addButton(buttons, say("Freeze"), signFor(DEBUGGING_KEYS.toggleFreeze, about), () => this.#seeker?.toggleFreeze());
    this.#hitboxes = addButton(buttons, say("Hitboxes"), signFor(DEBUGGING_KEYS.toggleHitboxes, about), () => this.#seeker?.toggleHitboxes());
    if (sound) this.#mute = addButton(buttons, say("Mute"), signFor(MUTE, about), () => this.#seeker?.host.toggleMute());
    this.showMuted(false);
    if (typing) {
      const keyboard = add(buttons, "button", { type: "button", className: "keyboard", textContent: say("Keyboard") });
      keyboard.addEventListener("click", () => this.#seeker?.host.raiseKeyboard());
    }

    if (CHAPTERS_WITH_A_SWITCH.includes(chapter)) {
      addRateSwitch(this.element, (rate) => {
        const host = this.#seeker?.host;
        host?.act(() => host.rust.call("set_rate", rate));
      });
    }
    this.#timeline = new Timeline(this.element, stage, about);

    const status = add(this.element, "p", { className: "status" });
    this.#ticks = add(status, "span", { className: "ticks", textContent: say("Tick {tick}", { tick: 0 }) });
    this.#news = add(status, "span", { className: "news", role: "status" });

    this.#note = add(this.element, "div", { className: "save-note", role: "alert" });
    addKeyList(this.element, about);
    this.#gamepads = add(this.element, "p", { className: "gamepads" });
  }

  /** @param {Seeker} seeker */
  connect(seeker) {
    this.#seeker = seeker;
    this.#timeline.connect(seeker);
    this.element.inert = false;
  }

  /** @param {boolean} muted */
  showMuted(muted) {
    if (this.#mute) this.#mute.ariaPressed = String(muted);
  }

  /** @param {Host} host */
  show({ status, onHold }) {
    const { frozen, hitboxes, paused, death, ending, tapRestarts } = status;
    this.#timeline.show();
    this.#freeze.ariaPressed = String(frozen);
    this.#hitboxes.ariaPressed = String(hitboxes);
    setText(this.#ticks, say("Tick {tick}", { tick: this.#seeker?.tick ?? 0 }));
    const end = ending === null ? death !== null && say("Game over") : say(ending);
    const stop = frozen ? say("Frozen") : (paused || onHold) && say("Paused");
    const next = tapRestarts && TOUCH_SCREEN.matches && say("Tap to restart");
    setText(this.#news, [end, stop || next].filter(Boolean).join(say(". ")));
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
    this.#timeline.show();
    setText(this.#news, say("The game stopped ({cause}). Reload the page to play again.", { cause }));
  }
}

/**
 * @param {Element} parent
 * @param {Controls} controls
 */
function addKeyList(parent, controls) {
  const list = add(parent, "p", { className: "keys" });
  if (controls.typing) add(list, "span", { textContent: say("Type") });
  for (const { ways, action } of [...listKeys(controls), { ways: [[signFor(LEAVE, controls)]], action: say("give the keys back") }]) {
    const line = add(list, "span");
    ways.forEach((way, index) => {
      if (index > 0) line.append(say(" or "));
      for (const key of way) add(line, "kbd", { textContent: key });
    });
    if (action) line.append(` ${action}`);
  }
}

/**
 * @param {Element} parent
 * @param {(rate: number) => void} onRate
 */
function addRateSwitch(parent, onRate) {
  const label = say("Frames a second");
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
