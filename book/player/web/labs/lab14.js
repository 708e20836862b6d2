// Chapter 14: a circle against a circle, and against a box.

import { say } from "../words.js";
import { Lab } from "./lab.js";
import { circle, clipped, dot, line, rect, short, text, within } from "./svg.js";

/** @import { Gap, Point } from "../replies.js" */
/** @import { Rust } from "../rust.js" */
/** @typedef {Point & { classes: string, words: string }} Label */

const AREA = { x: 0, y: 0, width: 360, height: 270 };
/** The most that a label takes. */
const LABEL_SIZE = { width: 52, height: 13 };

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("circles"),
    task: say("Drag any shape. Take the large circle round a corner of the box, and watch the nearest point."),
    height: AREA.height,
    reasonLines: 3,
  });
  const box = { x: 220, y: 130, width: 110, height: 90 };
  const other = { x: 60, y: 200, radius: 30 };
  const ball = { x: 130, y: 60, radius: 45 };
  lab.drag(box, {
    name: say("Box"),
    outline: rect("", { ...box, x: 0, y: 0 }),
    limits: [2, 2, AREA.width - 2 - box.width, AREA.height - 2 - box.height],
    grid: 1,
  });
  // The small circle's handle lies on top, or it would be out of reach inside the large one.
  for (const [name, shape] of Object.entries({ [say("Large circle")]: ball, [say("Small circle")]: other })) {
    const edge = shape.radius + 2;
    lab.drag(shape, {
      name,
      outline: circle("", { ...shape, x: 0, y: 0 }),
      limits: [edge, edge, AREA.width - edge, AREA.height - edge],
      grid: 1,
    });
  }

  const rust = await lab.waitFor(loading);
  if (!rust) return;
  lab.show(() => {
    const { x, y, radius } = ball;
    const toCircle = rust.call("lab_two_circles", x, y, radius, other.x, other.y, other.radius);
    const toBox = rust.call("lab_circle_and_box", x, y, radius, box.x, box.y, box.width, box.height);
    const [right, bottom] = [box.x + box.width, box.y + box.height];
    const nearest = toBox.to;
    const shapes = [
      // The box's edges, drawn out: past one of these, the nearest point stops following.
      ...[box.x, right].map((edge) => line("faint thin dashed", edge, 0, edge, AREA.height)),
      ...[box.y, bottom].map((edge) => line("faint thin dashed", 0, edge, AREA.width, edge)),
      rect("b body", box),
      circle("b body", other),
      circle("a body", ball),
      ...ruler(ball, toCircle),
      ...ruler(ball, toBox),
      dot("a", ball),
      ...apart([
        ...lengthLabel(ball, toBox),
        ...lengthLabel(ball, toCircle),
        { classes: "small", x: nearest.x, y: nearest.y + (nearest.y < y ? -9 : 17), words: say("nearest") },
      ]),
    ];
    return {
      shapes: [clipped(AREA, shapes)],
      verdicts: [
        verdict(say("Circle with circle"), toCircle, say("radii {a} + {b} =", { a: radius, b: other.radius })),
        verdict(say("Circle with box"), toBox, say("radius")),
      ],
    };
  });
}

/**
 * The line that a test measures.
 * @param {Point} from
 * @param {Gap} gap
 */
const ruler = (from, { to, hit }) => [line(hit ? "good strong" : "", from.x, from.y, to.x, to.y), dot(hit ? "good" : "", to)];

/**
 * That line's length, if it has room for it.
 * @param {Point} from
 * @param {Gap} gap
 * @returns {Label[]}
 */
function lengthLabel(from, { to, distance, hit }) {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2 + 4];
  return distance > 60 ? [{ classes: hit ? "good bold" : "bold", x, y, words: short(distance) }] : [];
}

/**
 * Keeps labels inside the diagram, and leaves out one that would run into an earlier one.
 * @param {Label[]} labels
 */
function apart(labels) {
  const { width, height } = LABEL_SIZE;
  const placed = labels.map((label) => ({
    ...label,
    x: within(label.x, width / 2, AREA.width - width / 2),
    y: within(label.y, height, AREA.height - 4),
  }));
  /** @type {(a: Point, b: Point) => boolean} */
  const meet = (a, b) => Math.abs(a.x - b.x) < width && Math.abs(a.y - b.y) < height;
  return placed
    .filter((label, index) => !placed.slice(0, index).some((earlier) => meet(label, earlier)))
    .map(({ classes, x, y, words }) => text(`${classes} middle halo`, x, y, words));
}

/**
 * @param {string} name
 * @param {Gap} gap
 * @param {string} reachName
 */
function verdict(name, { distance, reach, hit }, reachName) {
  const comparison = hit ? say("is less than") : say("is not less than");
  const reason = `${say("distance")} ${short(distance)}\n${comparison}\n${reachName} ${reach}`;
  return { name, answer: hit ? say("hit") : say("miss"), reason, hit };
}
