// Chapter 12: two boxes and their shadows.

import { say } from "../words.js";
import { Lab } from "./lab.js";
import { clipped, line, rect, text } from "./svg.js";

/** @import { Axis, Rect } from "../replies.js" */
/** @import { Rust } from "../rust.js" */

const HEIGHT = 270;
/** The axes run along the top and the left, as the screen's do. Boxes stay past this margin. */
const MARGIN = 50;
/** Each box's shadows have their own lane beside an axis. */
const LANES = { a: 22, b: 31 };
const AXIS = 40;

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("two boxes"),
    task: say("Drag the boxes. Can they hit while their shadows are apart on one axis? What if two edges meet?"),
    height: HEIGHT,
    reasonLines: 2,
  });
  const a = { x: 80, y: 80, width: 110, height: 80 };
  const b = { x: 230, y: 130, width: 80, height: 100 };
  for (const [name, box] of Object.entries({ a, b })) {
    lab.drag(box, {
      name: say("Box {name}", { name }),
      outline: rect("", { ...box, x: 0, y: 0 }),
      limits: [MARGIN, MARGIN, 356 - box.width, HEIGHT - 4 - box.height],
      grid: 2,
    });
  }

  const rust = await lab.waitFor(loading);
  if (!rust) return;
  lab.show(() => {
    const { x, y, hit } = rust.call("lab_boxes", a.x, a.y, a.width, a.height, b.x, b.y, b.width, b.height);
    return {
      shapes: [
        ...shadows("a", a, x, y),
        ...shadows("b", b, x, y),
        line("arrow", AXIS, AXIS, 356, AXIS),
        line("arrow", AXIS, AXIS, AXIS, HEIGHT - 3),
        text(`bold ${x.hit ? "good" : "faint"}`, MARGIN, 13, `x: ${word(x)}`),
        `<g transform="rotate(-90)">`,
        text(`bold end ${y.hit ? "good" : "faint"}`, -MARGIN, 12, `y: ${word(y)}`),
        "</g>",
        ...body("a", a),
        ...body("b", b),
        // What is shared is green: a's shape, seen through b's.
        clipped({ ...b, y: AXIS - 3, height: 6 }, [line("good shadow", x.a[0], AXIS, x.a[1], AXIS)]),
        clipped({ ...b, x: AXIS - 3, width: 6 }, [line("good shadow", AXIS, y.a[0], AXIS, y.a[1])]),
        clipped(b, [rect("good shared", a)]),
      ],
      verdicts: [
        axisVerdict(say("On x"), x),
        axisVerdict(say("On y"), y),
        { name: say("The boxes"), answer: hit ? say("hit") : say("miss"), reason: say("a hit needs\nboth axes"), hit },
      ],
    };
  });
}

/** @param {Axis} axis */
const word = ({ hit }) => (hit ? say("overlap") : say("no overlap"));

/**
 * @param {string} name
 * @param {Axis} axis
 */
function axisVerdict(name, axis) {
  const [a, b] = [axis.a, axis.b].map(([from, to]) => say("{from} to {to}", { from, to }));
  const reason = `a ${a}\nb ${b}`;
  return { name, answer: word(axis), reason, hit: axis.hit };
}

/**
 * A box's shadow on each axis, and the beams that cast them.
 * @param {"a" | "b"} name
 * @param {Rect} box
 * @param {Axis} x
 * @param {Axis} y
 */
function shadows(name, box, x, y) {
  const lane = LANES[name];
  const [[left, right], [top, bottom]] = [x[name], y[name]];
  return [
    rect(`${name} band`, { ...box, y: lane, height: top - lane }),
    rect(`${name} band`, { ...box, x: lane, width: left - lane }),
    ...[left, right].map((end) => line(`${name} thin dashed`, end, lane, end, top)),
    ...[top, bottom].map((end) => line(`${name} thin dashed`, lane, end, left, end)),
    line(`${name} shadow`, left, lane, right, lane),
    line(`${name} shadow`, lane, top, lane, bottom),
  ];
}

/**
 * @param {string} name
 * @param {Rect} box
 */
function body(name, box) {
  const label = text(`${name} bold middle`, box.x + box.width / 2, box.y + box.height / 2 + 5, name);
  return [rect(`${name} body`, box), label];
}
