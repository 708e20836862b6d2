// SVG as text. The classes are those of the book's diagrams, and a few from lab.css.

/** @import { Circle, Point, Rect, Sprite } from "../replies.js" */

/** @type {(classes: string, rect: Rect) => string} */
export const rect = (classes, { x, y, width, height }) =>
  `<rect class="${classes}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;

/** @type {(classes: string, circle: Circle) => string} */
export const circle = (classes, { x, y, radius }) =>
  `<circle class="${classes}" cx="${x}" cy="${y}" r="${radius}"/>`;

/** @type {(classes: string, point: Point, radius?: number) => string} */
export const dot = (classes, { x, y }, radius = 3) => circle(`solid ${classes}`, { x, y, radius });

/** @type {(classes: string, x1: number, y1: number, x2: number, y2: number) => string} */
export const line = (classes, x1, y1, x2, y2) =>
  `<line class="${classes}" x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`;

/** @type {(classes: string, points: Point[]) => string} */
export const polyline = (classes, points) =>
  `<polyline class="${classes}" points="${points.map(({ x, y }) => `${x},${y}`).join(" ")}"/>`;

/** @type {(classes: string, x: number, y: number, words: string | number) => string} */
export const text = (classes, x, y, words) =>
  `<text class="${classes}" x="${x}" y="${y}">${words}</text>`;

/** @type {(x: number, y: number, scale: number, parts: string[]) => string} */
export const moved = (x, y, scale, parts) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${parts.join("")}</g>`;

/**
 * Hides whatever falls outside `area`.
 * @type {(area: Rect, parts: string[]) => string}
 */
export const clipped = ({ x, y, width, height }, parts) =>
  `<svg class="clipped" x="${x}" y="${y}" width="${width}" height="${height}"
    viewBox="${x} ${y} ${width} ${height}">${parts.join("")}</svg>`;

/** @type {(places: number[][]) => string} */
const squares = (places) => places.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");

/**
 * Pixels, in their class's colour.
 * @type {(classes: string, places: number[][]) => string}
 */
export const pixels = (classes, places) => `<path class="pixels ${classes}" d="${squares(places)}"/>`;

/**
 * A sprite in its own colours, with its top left corner at the origin.
 * @param {Sprite} sprite
 */
export function picture({ solid }) {
  const paths = [...new Set(solid.map(([, , colour]) => colour))].map((colour) => {
    const places = solid.filter((pixel) => pixel[2] === colour);
    const fill = `#${colour.toString(16).padStart(6, "0")}`;
    return `<path class="pixels" style="fill:${fill}" d="${squares(places)}"/>`;
  });
  return paths.join("");
}

/**
 * A number for the reader: no needless zeros, and a real minus sign.
 * @param {number} number
 */
export const short = (number, places = 2) => `${Number(number.toFixed(places))}`.replace("-", "−");

/**
 * Keeps a label's place inside its diagram.
 * @type {(place: number, least: number, most: number) => number}
 */
export const within = (place, least, most) => Math.min(Math.max(place, least), most);
