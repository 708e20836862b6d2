// The game's keys: where they are on a keyboard, and what is holding them down.

/** @import { Key } from "./calls.js" */

/**
 * In the order of Rust's `Key::ALL`.
 * @type {Key[]}
 */
export const KEYS = ["left", "right", "up", "down", "space"];

/**
 * By `code`, which is a key's place, so WASD keeps its shape under any layout.
 * @type {Record<string, Key | undefined>}
 */
const PLACES = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
  KeyA: "left",
  KeyD: "right",
  KeyW: "up",
  KeyS: "down",
  Space: "space",
};

/**
 * A keyboard on a screen gives its keys no `code`.
 * @param {KeyboardEvent} event
 */
export const placeOf = (event) => event.code || event.key.replace(" ", "Space");

/**
 * The key that a game hears in this event, if any. Space and Up are every game's button.
 * @param {KeyboardEvent} event
 * @param {Key[]} named the keys that the game names
 */
export function keyOf(event, named) {
  const place = placeOf(event);
  const key = PLACES[place];
  return key && (named.includes(key) || place === "Space" || place === "ArrowUp") ? key : undefined;
}

/**
 * M, or the key in its place under a layout that has none.
 * @param {KeyboardEvent} event
 */
export const isMuteKey = ({ key, code }) => key.toLowerCase() === "m" || code === "KeyM";

/** @param {Key[]} keys */
export const hasArrows = (keys) => keys.some((key) => key !== "space");

/**
 * The keys in words, such as `["← → or A D", "Space"]`.
 * @param {Key[]} keys
 */
export function nameKeys(keys) {
  /** @type {[Key, string, string][]} */
  const signs = [["up", "↑", "W"], ["left", "←", "A"], ["down", "↓", "S"], ["right", "→", "D"]];
  const used = signs.filter(([key]) => keys.includes(key));
  const arrows = [1, 2].map((column) => used.map((row) => row[column]).join(" ")).join(" or ");
  return [...(hasArrows(keys) ? [arrows] : []), ...(keys.includes("space") ? ["Space"] : [])];
}

/**
 * Whether a key is part of one of the browser's shortcuts.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/** A key is down while anything holds it: its arrow, its letter, or a finger. */
export class HeldKeys {
  /** @type {Map<string | number, Key[]>} */
  #holders = new Map();
  #onChange;

  /** @param {(key: Key, down: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Key} key */
  has(key) {
    return [...this.#holders.values()].some((keys) => keys.includes(key));
  }

  /**
   * @param {string | number} holder a key's place, or a pointer's id
   * @param {Key[]} keys all that it holds
   */
  set(holder, keys) {
    const before = KEYS.map((key) => this.has(key));
    if (keys.length > 0) this.#holders.set(holder, keys);
    else this.#holders.delete(holder);
    KEYS.forEach((key, index) => {
      if (this.has(key) !== before[index]) this.#onChange(key, !before[index]);
    });
  }

  releaseAll() {
    for (const holder of [...this.#holders.keys()]) this.set(holder, []);
  }
}
