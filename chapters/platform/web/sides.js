// Whose each key is, and which keys are directions. A phone's pad and the gamepads both go by this.

import { ARROWS, hasArrows, isMouseKey } from "./keys.js";

/** @import { Controls, Key } from "./calls.js" */
/**
 * One player's keys.
 * @typedef {object} Side
 * @property {Partial<Record<string, Key>>} directions by the arrow that each is, or is like
 * @property {Key[]} buttons the rest: Space, then those with a named action, then the others
 */

/** The letter that mirrors each arrow. @type {Record<string, Key>} */
const MIRROR = { up: "w", left: "a", down: "s", right: "d" };
export const AXES = [["left", "right"], ["up", "down"]];

/**
 * The first player's side, and the second's if the game is for two.
 * @param {Controls} controls
 * @returns {Side[]}
 */
export function sidesOf({ keys, actions, secondPlayer }) {
  const isMirrored = ARROWS.every((arrow) => keys.includes(arrow) === keys.includes(MIRROR[arrow]));
  const letters = isMirrored ? Object.values(MIRROR) : [];
  // A game that gives the arrows to its second player leaves the letters to its first.
  const seconds = hasArrows(secondPlayer) ? secondPlayer : [...secondPlayer, ...letters];

  /** @param {Key[]} own */
  function sideOf(own) {
    /** @param {string} arrow */
    const hasLetter = (arrow) => own.includes(MIRROR[arrow]);
    const lettered = isMirrored ? ARROWS.filter(hasLetter) : AXES.filter((axis) => axis.every(hasLetter)).flat();
    const pairs = hasArrows(own)
      ? ARROWS.filter((arrow) => own.includes(arrow)).map((arrow) => [arrow, arrow])
      : lettered.map((arrow) => [arrow, MIRROR[arrow]]);
    /** @param {Key} key */
    const rank = (key) => (key === "space" ? 0 : actions[key] ? 1 : 2);
    const buttons = own.filter((key) => !pairs.some((pair) => pair[1] === key)).sort((a, b) => rank(a) - rank(b));
    return { directions: Object.fromEntries(pairs), buttons };
  }
  const all = keys.filter((key) => !isMouseKey(key));
  const [first, second] = [all.filter((key) => !seconds.includes(key)), all.filter((key) => seconds.includes(key))];
  return (second.length > 0 ? [first, second] : [first]).map(sideOf);
}
