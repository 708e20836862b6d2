// Tells a player which key and which button of a gamepad does what.

import { BACK_BUTTON, BUTTON_NAMES, bindGamepads } from "./gamepads.js";
import { ARROWS, isMouseKey, signsOf } from "./keys.js";
import { sidesOf } from "./sides.js";
import { say } from "./words.js";

/** @import { Controls, Key } from "./calls.js" */

/**
 * A game's keys, in lines such as `{ ways: [["↓"], ["S"]], action: "pause" }`. A player's directions
 * that have no action share a line, `{ ways: [["←", "→"], ["A", "D"]] }`, and so do the other such keys.
 * @param {Controls} controls
 * @returns {{ ways: string[][], action?: string }[]}
 */
export function listKeys(controls) {
  const { keys, actions } = controls;
  /** A way counts only if it has every key of the line. @param {Key[]} line */
  function waysOf(line) {
    const signs = line.map((key) => signsOf(key, controls));
    return signs[0].map((_, way) => signs.map((own) => own[way])).filter((way) => way.every(Boolean));
  }
  const sides = sidesOf(controls);
  const groups = [
    ...sides.map(({ directions }) => ARROWS.flatMap((way) => directions[way] ?? [])),
    ...sides.map(({ buttons }) => buttons.filter((key) => key !== "space")),
    ...keys.filter(isMouseKey).map((key) => [key]),
  ];
  const unnamed = groups.map((group) => group.filter((key) => !actions[key])).filter((line) => line.length > 0);
  const press = { ways: [...waysOf(["space"]), ...(keys.length === 0 ? waysOf(["up"]) : [])], action: actions.space };
  return [
    ...unnamed.map((line) => ({ ways: waysOf(line) })),
    ...(keys.includes("space") || actions.space ? [press] : []),
    ...groups.flat().flatMap((key) => (actions[key] ? [{ ways: waysOf([key]), action: actions[key] }] : [])),
  ];
}

/** Such as "Enter: restart". @type {(keys: string, action?: string) => string} */
export const keyHint = (keys, action) => (action ? say("{keys}: {action}", { keys, action }) : keys);

/**
 * The lines of `listKeys`, as text.
 * @param {Controls} controls
 */
export const keyHints = (controls) =>
  listKeys(controls).map(({ ways, action }) => keyHint(ways.map((way) => way.join(" ")).join(say(" or ")), action));

/**
 * A line for each player who has a pad, such as `["Gamepad", "Stick: ← →", "A: serve"]`.
 * @param {Controls} controls
 * @param {number} count how many pads there are
 */
export function describeGamepads(controls, count) {
  const { keys, actions } = controls;
  const bindings = bindGamepads(controls);
  /** @param {Key} key */
  function nameOf(key) {
    if (keys.includes(key)) return actions[key] ?? signsOf(key, controls)[0];
    // A game that has keys and says nothing of the press may have no use for it.
    return actions[key] ?? (keys.length === 0 ? say("play") : undefined);
  }
  return bindings.slice(0, count).map(({ directions, buttons }, player) => {
    const stick = Object.values(directions).map((key) => nameOf(`${key}`));
    return [
      bindings.length > 1 ? say("Gamepad {number}", { number: player + 1 }) : say("Gamepad"),
      ...(stick.length > 0 ? [keyHint(say("Stick"), stick.join(" "))] : []),
      ...[...buttons].flatMap(([button, key]) => (nameOf(key) ? keyHint(BUTTON_NAMES[button], nameOf(key)) : [])),
      keyHint(BUTTON_NAMES[BACK_BUTTON], say("restart")),
    ];
  });
}

/**
 * Writes lines whose parts have dots between them. A line that is too long breaks between its parts.
 * @param {HTMLElement} element
 * @param {string[][]} lines
 */
export function writeHint(element, lines) {
  const between = "  ·  ";
  if (element.textContent === lines.map((line) => line.join(between)).join("\n")) return;
  /** @param {string} textContent */
  const whole = (textContent) => Object.assign(document.createElement("span"), { className: "hint-part", textContent });
  const nodes = lines.flatMap((line) => line.flatMap((words, index) => [index > 0 ? between : "\n", whole(words)]));
  element.replaceChildren(...nodes.slice(1));
}
