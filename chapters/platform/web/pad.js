// Buttons on the screen for the keys that a game lists.

import { followPresses } from "./fingers.js";
import { hasArrows } from "./keys.js";

/** @import { Controls, Key } from "./calls.js" */
/** @import { HeldKeys } from "./keys.js" */

/**
 * Makes the buttons, which pad.css draws. Returns a function that lights those that are held.
 * @param {HTMLElement} pad
 * @param {Controls} controls
 * @param {HeldKeys} held
 * @param {() => boolean} mayScroll whether a finger that lands now may only mean to scroll
 */
export function fillPad(pad, { keys, actions }, held, mayScroll) {
  /** @type {(parent: Element, className: string) => HTMLElement} */
  const addPart = (parent, className) => parent.appendChild(Object.assign(document.createElement("div"), { className }));
  /** @type {Map<Element, Key[]>} */
  const cells = new Map();
  /** @type {(parent: Element, holds: Key[]) => void} */
  const addCell = (parent, holds) => {
    const cell = addPart(parent, holds.length === 1 ? `pad-key pad-${holds[0]}` : "");
    cells.set(cell, holds);
    if (holds.length !== 1) return;
    const action = actions[holds[0]] ?? "";
    Object.assign(cell, { role: "button", ariaLabel: action || holds[0], textContent: action });
  };

  const [columns, rows] = [lineOf("left", "right", keys), lineOf("up", "down", keys)];
  if (hasArrows(keys)) {
    const arrows = addPart(pad, "pad-arrows");
    arrows.style.setProperty("--columns", `${columns.length}`);
    arrows.classList.toggle("pad-cross", columns.length > 1 && rows.length > 1);
    // A corner of the cross is not drawn, and holds both of its neighbours.
    for (const row of rows) for (const column of columns) addCell(arrows, [...row, ...column]);
  }
  // A game of one button needs none: its picture is that button.
  if (keys.includes("space") || (actions.space && keys.length > 0)) addCell(pad, ["space"]);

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
      press: follow,
      drag: follow,
      release: (event) => held.set(event.pointerId, []),
    });
    // A long touch would open a menu or a magnifier, and a click would move the focus.
    for (const name of ["contextmenu", "mousedown"]) part.addEventListener(name, (event) => event.preventDefault());
    part.addEventListener("touchstart", (event) => !mayScroll() && event.cancelable && event.preventDefault());
  }

  return () => {
    for (const [cell, holds] of cells) cell.classList.toggle("pad-held", holds.length === 1 && held.has(holds[0]));
  };
}

/**
 * What each cell along one axis of the arrows holds. With both axes in use, they form a cross.
 * @param {Key} first
 * @param {Key} last
 * @param {Key[]} keys
 * @returns {Key[][]}
 */
function lineOf(first, last, keys) {
  const own = [first, last].filter((key) => keys.includes(key));
  const hasOtherAxis = keys.some((key) => key !== "space" && !own.includes(key));
  if (!hasOtherAxis) return own.map((key) => [key]);
  if (own.length === 0) return [[]];
  return [...(own.includes(first) ? [[first]] : []), [], ...(own.includes(last) ? [[last]] : [])];
}
