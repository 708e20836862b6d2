// The mouse, its wheel, and the fingers on a game's picture.

import { followPresses } from "./fingers.js";

/** @import { Key } from "./calls.js" */
/** @import { Manner } from "./fingers.js" */
/**
 * @typedef {object} Target
 * @property {(event: MouseEvent) => void} point
 * @property {(key: Key, down: boolean) => void} button
 * @property {(event: PointerEvent, key: Key) => boolean} admits whether a press is for the game, and not for the page
 */

const [LEFT, RIGHT] = ["mouse-left", "mouse-right"];
/** Each one's number in an event's `button`, and its bit in `buttons`. */
const MOUSE_BUTTONS = [{ key: LEFT, number: 0, bit: 1 }, { key: RIGHT, number: 2, bit: 2 }];
/** A wheel that has rested for this many milliseconds is beginning a new turn. */
const WHEEL_REST = 200;

export class Pointer {
  /** Whether a finger stands for the right button. */
  fingerIsRight = false;
  #keys;
  #target;
  /** @type {Set<Key>} */
  #down = new Set();
  /** The finger that holds a button. @type {{ id: number, key: Key } | undefined} */
  #finger;
  /** Whether the mouse went down in the game, and has a button down still. */
  #hasMouse = false;

  /**
   * @param {Key[]} keys those that the game lists
   * @param {Target} target
   */
  constructor(keys, target) {
    this.#keys = keys;
    this.#target = target;
  }

  /**
   * @param {HTMLElement} area
   * @param {Pick<Manner, "mayScroll" | "keepsDrags">} manner
   */
  listen(area, { mayScroll, keepsDrags }) {
    this.#listenToMouse(area);
    followPresses(area, {
      mayScroll,
      keepsDrags: () => this.#finger !== undefined || keepsDrags(),
      press: (event) => event.pointerType !== "mouse" && this.#land(event),
      drag: (event) => event.pointerType !== "mouse" && this.#isSteering(event) && this.#target.point(event),
      release: (event) => {
        if (event.pointerId !== this.#finger?.id) return;
        // A touch that is cancelled has no place.
        if (event.type === "pointerup") this.#target.point(event);
        this.#set(this.#finger.key, false);
        this.#finger = undefined;
      },
    });
  }

  /**
   * The pad's button for the right one. Beside a finger that is down, it is held too. Alone, it
   * changes which button a finger is.
   * @param {boolean} down
   */
  pushRightButton(down) {
    if (down && !this.#finger) this.fingerIsRight = !this.fingerIsRight;
    else if (this.#finger?.key !== RIGHT) this.#set(RIGHT, down);
  }

  releaseAll() {
    this.#finger = undefined;
    this.#hasMouse = false;
    for (const key of [...this.#down]) this.#set(key, false);
  }

  /**
   * A game that lists a button follows one finger. To any other, each finger is a click.
   * @param {PointerEvent} event
   */
  #isSteering({ pointerId }) {
    return pointerId === this.#finger?.id || !this.#keys.includes(this.fingerIsRight ? RIGHT : LEFT);
  }

  /** @param {PointerEvent} event */
  #land(event) {
    const key = this.fingerIsRight ? RIGHT : LEFT;
    if (this.#finger || !this.#target.admits(event, key)) return;
    this.#set(key, true);
    if (this.#keys.includes(key)) this.#finger = { id: event.pointerId, key };
    else this.#set(key, false);
  }

  /** @param {HTMLElement} area */
  #listenToMouse(area) {
    const buttons = MOUSE_BUTTONS.filter(({ key }) => key === LEFT || this.#keys.includes(key));
    let hadRightButton = false;
    // While one button is down, another's change comes as a move.
    for (const name of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
      area.addEventListener(name, (event) => {
        if (event.pointerType !== "mouse") return;
        const pushed = buttons.find(({ number, bit }) => event.button === number && event.buttons & bit);
        if (pushed) {
          if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
          this.#hasMouse = true;
          hadRightButton ||= pushed.key === RIGHT;
          if (this.#target.admits(event, pushed.key)) this.#set(pushed.key, true);
        }
        if (!this.#hasMouse) return;
        this.#target.point(event);
        for (const { key, bit } of buttons) if (!(event.buttons & bit)) this.#set(key, false);
        this.#hasMouse = event.buttons !== 0;
      });
    }
    for (const name of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
      area.addEventListener(name, (event) => event.pointerType === "mouse" && this.#hasMouse && this.releaseAll());
    }
    addEventListener("pointerdown", () => (hadRightButton = false), { capture: true });
    /** @param {Event} event */
    const onMenu = (event) => {
      if (hadRightButton || this.#finger) event.preventDefault();
      // A menu that opens hides the end of a drag.
      else this.releaseAll();
      hadRightButton = false;
    };
    // Windows opens the menu as the button comes up, which may be outside the picture. This listener
    // comes first, because the keyboard's lets go of its keys if the menu is to open.
    addEventListener("contextmenu", onMenu, { capture: true });
  }

  /**
   * @param {Key} key
   * @param {boolean} down
   */
  #set(key, down) {
    if (this.#down.has(key) === down) return;
    if (down) this.#down.add(key);
    else this.#down.delete(key);
    this.#target.button(key, down);
  }
}

/** Makes a function that gives the whole notches in each turn of a wheel or a touchpad, and keeps the rest. */
export function countNotches() {
  let [rest, lastTime] = [0, -Infinity];
  /** @param {WheelEvent} event */
  return ({ deltaMode, deltaY }) => {
    // A notch is 100 or 120 pixels, three lines, or a page.
    const turn = deltaY / [deltaY % 120 === 0 ? 120 : 100, 3, 1][deltaMode];
    const isFresh = performance.now() - lastTime > WHEEL_REST;
    lastTime = performance.now();
    if (isFresh || turn * rest < 0) rest = 0;
    // Some systems give a notch fewer pixels, and macOS as few as 4 for a slow one.
    const isNotch = Math.abs(turn) >= (isFresh ? 0.04 : 0.5);
    rest += isNotch ? Math.sign(turn) * Math.max(1, Math.round(Math.abs(turn))) : turn;
    const notches = Math.trunc(rest);
    rest -= notches;
    return notches;
  };
}
