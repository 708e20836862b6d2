// Chapter 20: one tick of a ball's flight, with the normal of each contact.

import { say } from "../words.js";
import { Lab } from "./lab.js";
import { circle, dot, line, polyline, rect, short } from "./svg.js";

/** @import { Bounce, Point, Rect } from "../replies.js" */
/** @import { Rust } from "../rust.js" */

const NORMAL_LENGTH = 38;
/** @type {[number, number, number, number]} */
const LIMITS = [16, 16, 344, 224];

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("one tick of flight"),
    task: say("Drag the ball, or the ring where its move would end. Aim at the seam, and at a corner. Can you get three bounces?"),
    height: 240,
    reasonLines: 2,
  });
  const [from, to] = [{ x: 60, y: 72 }, { x: 220, y: 200 }];
  const outline = circle("", { x: 0, y: 0, radius: 22 });
  lab.drag(from, { name: say("Ball"), outline, limits: LIMITS, grid: 4 });
  lab.drag(to, { name: say("End of the move"), outline, limits: LIMITS, grid: 4 });

  const rust = await lab.waitFor(loading);
  if (!rust) return;
  lab.show(() => {
    const { solids, start, hits, end, before, after } = rust.call("lab_bounce", from.x, from.y, to.x, to.y);
    const first = hits.at(0);
    const turn = middle(first?.at ?? end);
    return {
      shapes: [
        ...solids.map((solid) => rect("b", solid)),
        line("faint dashed", turn.x, turn.y, to.x, to.y),
        circle("faint body", { ...to, radius: 10 }),
        ...hits.map(({ at }) => rect("a hollow dashed thin", at)),
        polyline("a strong", [start, ...hits.map(({ at }) => at), end].map(middle)),
        ...hits.map(normalArrow),
        rect("a body", start),
        dot("a", middle(start)),
        rect("a solid", end),
      ],
      verdicts: [
        {
          name: say("First contact"),
          answer: first ? sideOf(first.normal) : say("none"),
          reason: first ? say("time {time}\nnormal {normal}", { time: short(first.time), normal: pair(first.normal) }) : say("nothing is\nin its path"),
          hit: first !== undefined,
        },
        {
          name: say("Bounces"),
          answer: `${hits.length}`,
          reason: say("in at {before}\nout at {after}", { before: pair(before), after: pair(after) }),
        },
      ],
    };
  });
}

/** @type {(rect: Rect) => Point} */
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(point: Point) => string} */
const pair = ({ x, y }) => `(${short(x, 0)}, ${short(y, 0)})`;

/** @param {Point} normal */
function sideOf({ x, y }) {
  if (x === 0) return y < 0 ? say("a top") : say("a bottom");
  return x < 0 ? say("a left side") : say("a right side");
}

/**
 * An arrow out of the side that was hit.
 * @param {Bounce["hits"][number]} hit
 */
function normalArrow({ at, normal }) {
  const centre = middle(at);
  const [x, y] = [centre.x - (normal.x * at.width) / 2, centre.y - (normal.y * at.height) / 2];
  return line("good arrow strong", x, y, x + normal.x * NORMAL_LENGTH, y + normal.y * NORMAL_LENGTH);
}
