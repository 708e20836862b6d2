// The game's keys: where they are on a keyboard, and what is holding them down.

/** @import { Controls, Key } from "./calls.js" */

/** The arrows, as they lie in a cross from top to bottom. */
const ARROWS = ["up", "left", "down", "right"];

/**
 * A keyboard on a screen gives its keys no `code`.
 * @param {KeyboardEvent} event
 */
export const placeOf = (event) => event.code || event.key.replace(" ", "Space");

/**
 * The key that a game hears in this event, if any.
 * @param {KeyboardEvent} event
 * @param {Controls} controls
 */
export const keyOf = (event, { places }) => places.find(({ code }) => code === placeOf(event))?.key;

/**
 * M, or the key in its place under a layout that has none.
 * @param {KeyboardEvent} event
 */
export const isMuteKey = ({ key, code }) => key.toLowerCase() === "m" || code === "KeyM";

/** @param {Key[]} keys */
export const hasArrows = (keys) => keys.some((key) => ARROWS.includes(key));

/**
 * A game's keys for a reader, in lines such as `{ ways: [["↓"], ["S"]], action: "pause" }`. The
 * arrows that have no action share a line: `{ ways: [["←", "→"], ["A", "D"]] }`.
 * @param {Controls} controls
 * @returns {{ ways: string[][], action?: string }[]}
 */
export function listKeys({ keys, actions, places }) {
  /** @param {Key} key */
  const signsOf = (key) => places.filter((place) => place.key === key).map(({ sign }) => sign);
  /** @param {Key[]} line keys that have as many places as each other */
  const waysOf = (line) => signsOf(line[0]).map((_, way) => line.map((key) => signsOf(key)[way]));
  const arrows = ARROWS.filter((key) => keys.includes(key));
  const [named, unnamed] = [arrows.filter((key) => actions[key]), arrows.filter((key) => !actions[key])];
  const press = { ways: [...waysOf(["space"]), ...(keys.length === 0 ? waysOf(["up"]) : [])], action: actions.space };
  return [
    ...(unnamed.length > 0 ? [{ ways: waysOf(unnamed) }] : []),
    ...(keys.includes("space") || actions.space ? [press] : []),
    ...named.map((key) => ({ ways: waysOf([key]), action: actions[key] })),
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
    const concerned = new Set([...(this.#holders.get(holder) ?? []), ...keys]);
    const before = [...concerned].map((key) => ({ key, wasDown: this.has(key) }));
    if (keys.length > 0) this.#holders.set(holder, keys);
    else this.#holders.delete(holder);
    for (const { key, wasDown } of before) if (this.has(key) !== wasDown) this.#onChange(key, !wasDown);
  }

  releaseAll() {
    for (const holder of [...this.#holders.keys()]) this.set(holder, []);
  }
}
