// Buttons on the screen for the keys that a game lists, in a group for each thumb or each player.

import { followPresses } from "./fingers.js";
import { hasArrows, isMouseKey, signsOf } from "./keys.js";
import { AXES, sidesOf } from "./sides.js";
import { isOnPhoneKeyboard } from "./typing.js";
import { say } from "./words.js";

/** @import { Controls, Key } from "./calls.js" */
/** @import { HeldKeys } from "./keys.js" */
/** @import { Side } from "./sides.js" */

/** A small phone has room for this many buttons. Any more take turns. */
const MOST_BUTTONS = 16;
/** And for a column of this many, on its side. */
const MOST_ROWS = 6;

/**
 * What the left hand and the right hand get.
 * @param {Controls} controls
 * @returns {Side[]}
 */
function handsOf(controls) {
  const { keys, actions, typing } = controls;
  /** @param {Key} key */
  const needsButton = (key) => !(typing && isOnPhoneKeyboard(key));
  const [first, second] = sidesOf(controls).map(({ directions, buttons }) => ({
    directions: Object.fromEntries(Object.entries(directions).filter(([, key]) => needsButton(`${key}`))),
    buttons: buttons.filter(needsButton),
  }));
  // A game of one button needs none: its picture is that button.
  const namesThePress = actions.space && !keys.includes("space") && !keys.every(isMouseKey);
  if (namesThePress && needsButton("space")) first.buttons.unshift("space");
  if (keys.includes("mouse-right")) first.buttons.push("mouse-right");

  // Two players sit as they would at a keyboard, where the arrows are on the right.
  if (second) return hasArrows(keysOf(first)) ? [second, first] : [first, second];
  const { directions, buttons } = first;
  const forLeft = Object.keys(directions).length > 0 ? 0 : Math.floor(buttons.length / 2);
  const forRight = buttons.length - forLeft;
  return [{ directions, buttons: buttons.slice(forRight) }, { directions: {}, buttons: buttons.slice(0, forRight) }];
}

/** @param {Side} side */
const keysOf = ({ directions, buttons }) => [...Object.values(directions).map(String), ...buttons];

/** @type {(parent: Element, className: string) => HTMLElement} */
const addPart = (parent, className) => parent.appendChild(Object.assign(document.createElement("div"), { className }));

/**
 * Makes the buttons, which pad.css draws. Returns a function that lights those of the keys that it is told are on.
 * @param {HTMLElement} pad
 * @param {Controls} controls
 * @param {HeldKeys} held
 * @param {() => boolean} mayScroll whether a finger that lands now may only mean to scroll
 */
export function fillPad(pad, controls, held, mayScroll) {
  const hands = handsOf(controls).filter((hand) => keysOf(hand).length > 0);
  /** What each button holds. @type {Map<Element, Key[]>} */
  const cells = new Map();
  /** What each "More" button does. @type {Map<Element, () => void>} */
  const turners = new Map();

  /** @type {(parent: Element, key: Key, look: string, words: string) => HTMLElement} */
  function addKey(parent, key, look, words) {
    const cell = addPart(parent, `pad-key pad-${look}`);
    const text = controls.actions[key] ?? words;
    cell.style.setProperty("--letters", `${Math.max(5, ...text.split(" ").map((word) => word.length))}`);
    cells.set(cell, [key]);
    return Object.assign(cell, { role: "button", ariaLabel: controls.actions[key] ?? key, textContent: text });
  }

  /** @type {(parent: Element, hand: Side) => void} */
  function addArrows(parent, { directions }) {
    const [columns, rows] = AXES.map((axis) => lineOf(axis, Object.keys(directions)));
    const arrows = addPart(parent, "pad-arrows");
    arrows.style.setProperty("--columns", `${columns.length}`);
    arrows.classList.toggle("pad-cross", columns.length > 1 && rows.length > 1);
    // Among other bare letters, W may be no direction at all.
    const showsLetters = hands.some(({ buttons }) => buttons.some((key) => key.length === 1 && !controls.actions[key]));
    for (const ways of rows.flatMap((row) => columns.map((column) => [...row, ...column]))) {
      const holds = ways.map((way) => `${directions[way]}`);
      // A corner of the cross is not drawn, and holds both of its neighbours.
      if (holds.length !== 1) cells.set(addPart(arrows, ""), holds);
      else addKey(arrows, holds[0], ways[0], showsLetters && holds[0] !== ways[0] ? signsOf(holds[0], controls)[0] : "");
    }
  }

  /** @type {(parent: Element, keys: Key[], room: number) => void} */
  function addButtons(parent, keys, room) {
    const grid = addPart(parent, "pad-buttons");
    const count = Math.min(keys.length, room);
    grid.style.setProperty("--across", `${Math.min(count, 3)}`);
    grid.style.setProperty("--fewest-across", `${Math.ceil(count / MOST_ROWS)}`);
    const buttons = keys.map((key) => addKey(grid, key, key === "space" ? key : "button", key === "space" ? "" : signsOf(key, controls)[0]));
    if (keys.length <= room) return;

    const more = Object.assign(addPart(grid, "pad-key pad-more"), { role: "button", textContent: say("More") });
    more.style.gridArea = `${Math.ceil(count / 3)} / -2`;
    const perPage = room - 1;
    let page = -1;
    function turn() {
      page = (page + 1) % Math.ceil(keys.length / perPage);
      buttons.forEach((button, index) => (button.hidden = Math.floor(index / perPage) !== page));
    }
    grid.classList.add("pad-paged");
    turners.set(more, turn);
    turn();
  }

  const buttonCounts = hands.map(({ buttons }) => buttons.length);
  const steering = hands.map(({ directions }) => Object.keys(directions)).filter((ways) => ways.length > 0);
  const buttonCount = buttonCounts.reduce((sum, count) => sum + count, 0);
  const spare = MOST_BUTTONS - steering.flat().length;
  for (const hand of hands) {
    const part = addPart(pad, "pad-hand");
    const others = buttonCount - hand.buttons.length;
    if (hand.buttons.length > 0) addButtons(part, hand.buttons, Math.max(spare - others, Math.floor(spare / 2)));
    if (Object.keys(hand.directions).length > 0) addArrows(part, hand);
    // Alone, the arrows are still for the left thumb and the buttons for the right.
    part.classList.toggle("pad-right-hand", hands.length > 1 ? hand === hands[1] : steering.length === 0);
  }
  const areTwoWide = steering.length > 1 && steering.flat().some((way) => AXES[0].includes(way));
  const isStacked = hands.some(({ directions, buttons }) => buttons.length > 1 && Object.keys(directions).length > 0);
  pad.classList.toggle("pad-crowded", areTwoWide || isStacked || buttonCounts.some((count) => count > 2));

  /** @param {PointerEvent} event */
  function follow(event) {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const holds = under && cells.get(under);
    // A thumb that drifts off the buttons keeps what it held.
    if (holds) held.set(event.pointerId, holds);
  }
  // The pad itself may have no box, and a browser lets only a box hold back a scroll.
  for (const part of /** @type {HTMLCollectionOf<HTMLElement>} */ (pad.children)) {
    followPresses(part, {
      mayScroll,
      keepsDrags: () => true,
      press: (event) => (turners.get(/** @type {Element} */ (event.target)) ?? follow)(event),
      drag: follow,
      release: (event) => held.set(event.pointerId, []),
    });
    // A long touch would open a menu or a magnifier, and a click would move the focus.
    for (const name of ["contextmenu", "mousedown"]) part.addEventListener(name, (event) => event.preventDefault());
    part.addEventListener("touchstart", (event) => !mayScroll() && event.cancelable && event.preventDefault());
  }

  /** @param {(key: Key) => boolean} isOn */
  return (isOn) => {
    for (const [cell, holds] of cells) cell.classList.toggle("pad-held", holds.length === 1 && isOn(holds[0]));
  };
}

/**
 * The directions of each cell along one axis of the arrows. With both axes in use, they form a cross.
 * @param {string[]} axis
 * @param {string[]} ways all that are in use
 * @returns {string[][]}
 */
function lineOf([first, last], ways) {
  const own = [first, last].filter((way) => ways.includes(way));
  if (own.length === ways.length) return own.map((way) => [way]);
  if (own.length === 0) return [[]];
  return [...(own.includes(first) ? [[first]] : []), [], ...(own.includes(last) ? [[last]] : [])];
}
