// The game's keys: where they are on a keyboard, and what is holding them down.

/** @import { Controls, Key } from "./calls.js" */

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
 * @param {Key[]} listed the keys that the game lists
 */
export function keyOf(event, listed) {
  const place = placeOf(event);
  const key = PLACES[place];
  return key && (listed.includes(key) || place === "Space" || place === "ArrowUp") ? key : undefined;
}

/**
 * M, or the key in its place under a layout that has none.
 * @param {KeyboardEvent} event
 */
export const isMuteKey = ({ key, code }) => key.toLowerCase() === "m" || code === "KeyM";

/** @param {Key[]} keys */
export const hasArrows = (keys) => keys.some((key) => key !== "space");

/**
 * Each arrow, its sign and its letter.
 * @type {[Key, string, string][]}
 */
const SIGNS = [["up", "↑", "W"], ["left", "←", "A"], ["down", "↓", "S"], ["right", "→", "D"]];

/**
 * A game's keys for a reader, in lines such as `{ ways: [["↓"], ["S"]], action: "pause" }`. The
 * arrows that have no action share a line: `{ ways: [["←", "→"], ["A", "D"]] }`.
 * @param {Controls} controls
 * @returns {{ ways: string[][], action?: string }[]}
 */
export function listKeys({ keys, actions }) {
  /** @param {typeof SIGNS} arrows */
  const waysOf = (arrows) => [1, 2].map((column) => arrows.map((row) => row[column]));
  const arrows = SIGNS.filter(([key]) => keys.includes(key));
  const [named, unnamed] = [arrows.filter(([key]) => actions[key]), arrows.filter(([key]) => !actions[key])];
  const press = { ways: keys.length === 0 ? [["Space"], ["↑"]] : [["Space"]], action: actions.space };
  return [
    ...(unnamed.length > 0 ? [{ ways: waysOf(unnamed) }] : []),
    ...(keys.includes("space") || actions.space ? [press] : []),
    ...named.map((arrow) => ({ ways: waysOf([arrow]), action: actions[arrow[0]] })),
  ];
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
