// Chapter 21: the cells of a box, and the boxes that share one with it.

import { say } from "../words.js";
import { Lab } from "./lab.js";
import { clipped, dot, line, moved, rect, short, text } from "./svg.js";

/** @import { Cells } from "../replies.js" */
/** @import { Rust } from "../rust.js" */

const AREA = { x: 0, y: 0, width: 360, height: 240 };
/** Where the world's (0, 0) is in the diagram. */
const ORIGIN = { x: 120, y: 80 };
const LOOKS = { skipped: "faint", tested: "b body", hit: "good body" };

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("the grid"),
    task: say("Drag the blue box, and change the cells. Amber boxes get a test and miss. Grey ones are never looked at."),
    height: AREA.height,
    reasonLines: 2,
  });
  const box = { x: 96, y: 92, width: 44, height: 36 };
  lab.drag(box, {
    name: say("Blue box"),
    outline: rect("", { ...box, x: 0, y: 0 }),
    limits: [2, 2, AREA.width - 2 - box.width, AREA.height - 2 - box.height],
    grid: 2,
  });
  const cellSize = lab.slider(say("Cell size"), { min: 10, max: 120, step: 10, value: 40 });

  const rust = await lab.waitFor(loading);
  if (!rust) return;
  lab.show(() => {
    const size = cellSize();
    const inWorld = { ...box, x: box.x - ORIGIN.x, y: box.y - ORIGIN.y };
    const { area, block, count, others } = rust.call("lab_cells", inWorld.x, inWorld.y, box.width, box.height, size);
    const tests = others.filter(({ fate }) => fate !== "skipped").length;
    const hits = others.filter(({ fate }) => fate === "hit").length;
    const shapes = [
      rect("a band", pixelsOf(block, size)),
      ...borders(area, size),
      ...others.map((other) => rect(LOOKS[other.fate], other.box)),
      rect("a body", inWorld),
      dot("", { x: 0, y: 0 }),
      text("small halo", 5, -5, "0, 0"),
    ];
    const columns = `x: ${say("{from} to {to}", { from: short(block.left), to: short(block.right) })}`;
    const rows = `y: ${say("{from} to {to}", { from: short(block.top), to: short(block.bottom) })}`;
    return {
      shapes: [clipped(AREA, [moved(ORIGIN.x, ORIGIN.y, 1, shapes)]), rect("faint thin hollow", AREA)],
      verdicts: [
        { name: say("Cells"), answer: `${count}`, reason: `${columns}\n${rows}` },
        { name: say("Tests"), answer: `${tests}`, reason: say("against {count}\nfor all pairs", { count: others.length }) },
        { name: say("Hits"), answer: `${hits}`, reason: say("the same at\nany cell size"), hit: hits > 0 },
      ],
    };
  });
}

/**
 * @param {Cells} cells
 * @param {number} size
 */
function pixelsOf({ left, top, right, bottom }, size) {
  return { x: left * size, y: top * size, width: (right - left + 1) * size, height: (bottom - top + 1) * size };
}

/**
 * @param {Cells} area
 * @param {number} size
 */
function borders(area, size) {
  const { x, y, width, height } = pixelsOf(area, size);
  const lines = [];
  for (let at = x; at < x + width; at += size) lines.push(line("faint thin ghost", at, y, at, y + height));
  for (let at = y; at < y + height; at += size) lines.push(line("faint thin ghost", x, at, x + width, at));
  return lines;
}
