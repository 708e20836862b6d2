// Gamepads, by the standard mapping. A browser has no events for their buttons, so each frame asks.

import { sidesOf } from "./sides.js";
import { say } from "./words.js";

/** @import { Controls, Key } from "./calls.js" */
/** @import { HeldKeys } from "./keys.js" */
/** @typedef {{ directions: import("./sides.js").Side["directions"], buttons: Map<number, Key> }} Binding */
/**
 * @typedef {object} Listener
 * @property {() => boolean} hears whether the pads are this game's just now
 * @property {(button: number) => boolean} intercepts is told of each button that goes down, and says if that is all it does
 * @property {(count: number) => void} count is told how many are plugged in, when that changes
 */

export const [FIRST_BUTTON, BACK_BUTTON, START_BUTTON] = [0, 8, 9];
/** By their numbers in the mapping. */
export const BUTTON_NAMES = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", say("Left stick in"), say("Right stick in")];
const ACTION_BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7, 10, 11];
/** Each direction's button on the cross, and its axis of the stick with the way along that. */
const CROSS = { up: [12, 1, -1], down: [13, 1, 1], left: [14, 0, -1], right: [15, 0, 1] };
/** A stick must be pushed this far to hold a direction. It keeps it down to the second, so that a tremble is no tap. */
const [PUSHED, STILL_PUSHED] = [0.5, 0.35];

/**
 * What each player's pad does. Start is both players'. So is the press, unless a player has a better use for its button.
 * @param {Controls} controls
 * @returns {Binding[]}
 */
export function bindGamepads(controls) {
  const sides = sidesOf(controls);
  const start = ["enter", "escape"].find((key) => controls.keys.includes(key));
  const pressIsSeconds = controls.secondPlayer.includes("space");
  return sides.map(({ directions, buttons }, player) => {
    const own = buttons.filter((key) => key !== start);
    const hasPress = own.length === 0 || player === Number(pressIsSeconds);
    const actions = [...new Set(hasPress ? ["space", ...own] : own)].slice(0, ACTION_BUTTONS.length);
    const bound = new Map(actions.map((key, index) => [ACTION_BUTTONS[index], key]));
    return { directions, buttons: start ? bound.set(START_BUTTON, start) : bound };
  });
}

function standardGamepads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected && pad.mapping === "standard" ? [pad] : []));
  } catch {
    // A browser keeps them from some frames, and from a page that is not secure.
    return [];
  }
}

/**
 * Holds the game's keys as the pads say. It asks for no frames while there is no pad.
 * @param {Controls} controls
 * @param {HeldKeys} held
 * @param {Listener} listener
 */
export function followGamepads(controls, held, { hears, intercepts, count }) {
  const bindings = bindGamepads(controls);
  /** Each player's pad, by its index. One that is unplugged leaves a gap for the next. @type {(number | undefined)[]} */
  let seats = [];
  /** The parts that were down at the last look. @type {Set<string>} */
  let wereDown = new Set();
  let plugged = 0;

  function look() {
    const pads = standardGamepads();
    seats = seats.map((index) => pads.find((pad) => pad.index === index)?.index);
    /** @type {Map<string, { key?: Key, button?: number }>} */
    const down = new Map();
    for (const { index, buttons, axes } of pads) {
      if (!seats.includes(index)) seats[[...seats, undefined].indexOf(undefined)] = index;
      const binding = bindings[seats.indexOf(index) % bindings.length];
      for (const [way, [button, axis, sign]] of Object.entries(CROSS)) {
        const part = `gamepad ${index} ${way}`;
        const isPushed = axes[axis] * sign > (wereDown.has(part) ? STILL_PUSHED : PUSHED);
        if (isPushed || buttons[button]?.pressed) down.set(part, { key: binding.directions[way] });
      }
      for (const button of BUTTON_NAMES.keys()) {
        if (buttons[button]?.pressed) down.set(`gamepad ${index} ${button}`, { key: binding.buttons.get(button), button });
      }
    }

    // Only a change counts, so a stick that was left pushed does not end a hold.
    for (const part of wereDown) if (!down.has(part)) held.set(part, []);
    for (const [part, { key, button }] of down) {
      if (wereDown.has(part) || !hears() || (button !== undefined && intercepts(button))) continue;
      if (key) held.set(part, [key]);
    }
    wereDown = new Set(down.keys());
    if (pads.length !== plugged) count((plugged = pads.length));
    if (plugged > 0) requestAnimationFrame(look);
  }
  addEventListener("gamepadconnected", () => plugged === 0 && look());
  look();
}
