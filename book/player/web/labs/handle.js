// Something in a diagram that moves by mouse, finger or arrow key.

import { isShortcut } from "../keys.js";
import { say } from "../words.js";

/** @import { Point } from "../replies.js" */
/**
 * @typedef {object} Handle
 * @property {string} name
 * @property {string} outline the SVG shape to take hold of, placed as if the point were (0, 0)
 * @property {[left: number, top: number, right: number, bottom: number]} limits of the point
 * @property {number} grid the point keeps to multiples of this, so that edges can meet exactly
 * @property {number} [zoom] units of the diagram to one of the point's
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SHIFT_STEPS = 5;

/**
 * Adds the handle to `svg`, and returns a function that puts the point back where it began.
 * @param {SVGSVGElement} svg
 * @param {Point} point
 * @param {Handle} handle
 * @param {() => void} onMove
 */
export function makeHandle(svg, point, { name, outline, limits, grid, zoom = 1 }, onMove) {
  const attributes = `class="handle" tabindex="0" role="application" aria-label="${name}"
    aria-roledescription="${say("shape that the arrow keys move")}"`;
  svg.insertAdjacentHTML("beforeend", `<g ${attributes}>${outline}</g>`);
  const element = /** @type {SVGGElement} */ (svg.lastElementChild);
  const [left, top, right, bottom] = limits;
  const start = { x: point.x, y: point.y };

  /** @type {(x: number, y: number) => void} */
  const place = (x, y) => {
    point.x = Math.min(Math.max(Math.round(x / grid) * grid, left), right);
    point.y = Math.min(Math.max(Math.round(y / grid) * grid, top), bottom);
    element.setAttribute("transform", `scale(${zoom}) translate(${point.x} ${point.y})`);
  };
  /** @param {PointerEvent} event */
  const pointer = ({ clientX, clientY }) =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.scale(zoom).inverse());

  /** From the pointer to the point, so that the shape does not jump when it is picked up. */
  let offset = { x: 0, y: 0 };
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const { x, y } = pointer(event);
    offset = { x: point.x - x, y: point.y - y };
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("pointermove", (event) => {
    if (!element.hasPointerCapture(event.pointerId)) return;
    const { x, y } = pointer(event);
    place(x + offset.x, y + offset.y);
    onMove();
  });
  // A finger on a shape drags it. Anywhere else in the diagram, it scrolls the page.
  element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });

  element.addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way || isShortcut(event)) return;
    event.preventDefault();
    const step = event.shiftKey ? grid * SHIFT_STEPS : grid;
    place(point.x + way[0] * step, point.y + way[1] * step);
    onMove();
  });

  place(start.x, start.y);
  return () => place(start.x, start.y);
}
