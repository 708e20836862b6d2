// Chapter 08: the arc of one flap.

import { say } from "../words.js";
import { Lab } from "./lab.js";
import { clipped, dot, line, moved, picture, polyline, rect, short, text } from "./svg.js";

/** @import { Rust } from "../rust.js" */

const AREA = { x: 0, y: 0, width: 360, height: 290 };
/** Where the world's origin is in the diagram. */
const ORIGIN = { x: 42, y: 22 };

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("one flap"),
    task: say("Each dot is the top of the bird on one tick. Can you double the height and keep the time?"),
    height: AREA.height,
    reasonLines: 2,
    drags: false,
  });
  const gravity = lab.slider(say("Gravity"), { min: 0.05, max: 1, step: 0.025, value: () => game.gravity });
  const flap = lab.slider(say("Flap speed"), { min: -12, max: -2, step: 0.25, value: () => game.flapSpeed });

  const rust = await lab.waitFor(loading);
  if (!rust) return;
  const game = rust.call("lab_constants");
  const gameArc = rust.call("lab_arc", game.gravity, game.flapSpeed).points;
  const { bird } = rust.call("lab_sprites");
  const birdPicture = picture(bird);

  lab.show(() => {
    const { points, peakTick, rise, backTick, atCeiling } = rust.call("lab_arc", gravity(), flap());
    const [start, peak] = [points[0], points[peakTick]];
    const back = backTick === null ? undefined : points[backTick];
    const right = AREA.width - ORIGIN.x;
    const inView = points.filter(({ x, y }) => x < right && y < AREA.height);
    const labelAt = { x: Math.min(peak.x, right - 50), y: peak.y - 8 };
    // Under the arc, or past the end of one that is too short to hold it.
    const backLabelX = back && back.x > 70 ? back.x - 4 : (back?.x ?? 0) + 70;

    const world = [
      rect("faint band", { x: -ORIGIN.x, y: -ORIGIN.y, width: AREA.width, height: ORIGIN.y }),
      line(atCeiling ? "bad" : "faint", -ORIGIN.x, 0, right, 0),
      text("faint small", 6 - ORIGIN.x, -7, say("ceiling")),
      line("faint dashed thin", -ORIGIN.x, start.y, right, start.y),
      polyline("faint dashed", gameArc),
      line("faint dashed", right - 118, 252, right - 98, 252),
      text("faint small", right - 92, 256, say("the game's arc")),
      moved(start.x - bird.width, start.y, 1, [birdPicture]),
      polyline("a thin", inView),
      ...inView.map((point) => dot("a", point, 1)),
      line("b", peak.x, start.y, peak.x, peak.y),
      dot("b", peak),
      text("b bold middle halo", labelAt.x, labelAt.y, say("{rise} up", { rise: short(rise) })),
      back && back.x < right ? dot("", back) + text("end halo", backLabelX, start.y + 17, say("tick {tick}", { tick: backTick ?? 0 })) : "",
    ];
    return {
      shapes: [clipped(AREA, [moved(ORIGIN.x, ORIGIN.y, 1, world)])],
      verdicts: [
        {
          name: say("Height"),
          answer: say("{rise} pixels", { rise: short(rise) }),
          reason: atCeiling ? say("at the ceiling\non tick {peakTick}", { peakTick }) : say("at the top\non tick {peakTick}", { peakTick }),
        },
        {
          name: say("Time"),
          answer: backTick === null ? say("never back") : say("{backTick} ticks", { backTick }),
          reason: say("to fall back\nto the start"),
        },
      ],
    };
  });
}
