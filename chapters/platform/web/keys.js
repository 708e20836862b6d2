// The game's keys: where they are on a keyboard, and what is holding them down.

import { say } from "./words.js";

/** @import { Controls, Key } from "./calls.js" */

/** The arrows, as they lie in a cross from top to bottom. */
export const ARROWS = ["up", "left", "down", "right"];
/** What a reader is shown for the keys that have no place on a keyboard. @type {Record<Key, string | undefined>} */
const MOUSE_SIGNS = { "mouse-left": say("Click"), "mouse-right": say("Right click") };

/**
 * One of the page's own actions. It always has its function key, and has its usual key unless the game needs that.
 * @typedef {{ always: string, usual: string, sign?: string }} OwnKeys
 */
export const RESTART = { always: "F4", usual: "Enter" };
export const MUTE = { always: "F3", usual: "M" };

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

/** @param {Key} key */
export const isMouseKey = (key) => key in MOUSE_SIGNS;

/** @param {Key[]} keys */
export const hasArrows = (keys) => keys.some((key) => ARROWS.includes(key));

/**
 * What a reader is shown for a key: its own sign, and then any that stands in for it.
 * @param {Key} key
 * @param {Controls} controls
 */
export function signsOf(key, { places }) {
  const signs = places.filter((place) => place.key === key).map(({ sign }) => sign);
  return [...new Set([MOUSE_SIGNS[key] ?? signs].flat())];
}

/**
 * Whether the game leaves an action its usual key.
 * @param {OwnKeys} own
 * @param {Controls} controls
 */
const isLeftFree = ({ usual }, { keys, typing }) => !keys.includes(usual.toLowerCase()) && !(typing && usual.length === 1);

/**
 * The key that a hint names for one of the page's own actions.
 * @param {OwnKeys} own
 * @param {Controls} controls
 */
export const signFor = (own, controls) => (isLeftFree(own, controls) ? (own.sign ?? own.usual) : own.always);

/**
 * Whether a key asks for one of the page's own actions. A letter goes by what is printed on it, or
 * by its place if that has no Latin letter.
 * @param {KeyboardEvent} event
 * @param {OwnKeys} own
 * @param {Controls} controls
 */
export function asksFor(event, own, controls) {
  const isInPlace = event.code === `Key${own.usual}` && !/^[a-z]$/i.test(event.key);
  const isUsual = isInPlace || event.key.toLowerCase() === own.usual.toLowerCase();
  return event.key === own.always || (isUsual && isLeftFree(own, controls) && !keyOf(event, controls));
}

/**
 * Whether a key is part of one of the browser's shortcuts.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/** A key is down while anything holds it: its arrow, its letter, a finger or a gamepad. */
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
   * @param {string | number} holder a key's place, a pointer's id, or a part of a gamepad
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
