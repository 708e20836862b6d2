// Chapter 22: a camera's dead zone and look-ahead, tried on one run.

import { say } from "../words.js";
import { Lab } from "./lab.js";
import { circle, clipped, dot, line, moved, polyline, rect, text } from "./svg.js";

/** @import { Point, Rect } from "../replies.js" */
/** @import { Rust } from "../rust.js" */

const PICTURE = { x: 0, y: 0, width: 384, height: 216 };
/** Units of the diagram to a pixel of the picture. */
const ZOOM = 360 / PICTURE.width;
/** Where the map of the whole run begins, under the picture. */
const MAP_TOP = 212;
const LAST_TICK = 300;
/** The height of the level's one ledge. A camera that rises no further has ignored every hop. */
const LEDGE = 48;
const TILE = 16;

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("the camera"),
    task: say("Drag the dead zone's green corners, and slide Tick to watch. Can you ignore the hops and the step back, and see 256 pixels ahead?"),
    height: MAP_TOP + 122,
    reasonLines: 2,
  });
  const corners = [{ x: 184, y: 116 }, { x: 200, y: 128 }];
  corners.forEach((corner, index) => {
    lab.drag(corner, {
      name: [say("First corner"), say("Second corner")][index],
      outline: circle("", { x: 0, y: 0, radius: 18 }),
      limits: [8, 8, PICTURE.width - 8, PICTURE.height - 8],
      grid: 4,
      zoom: ZOOM,
    });
  });
  const lookAhead = lab.slider(say("Look ahead"), { min: 0, max: 96, step: 8, value: 32 });
  const tick = lab.slider(say("Tick"), { min: 0, max: LAST_TICK, step: 1, value: 186 });

  const rust = await lab.waitFor(loading);
  if (!rust) return;
  lab.show(() => {
    const zone = between(corners[0], corners[1]);
    const { world, ground, ticks } = rust.call("lab_camera", zone.x, zone.y, zone.width, zone.height, lookAhead());
    const { hero, aim, view } = ticks[tick()];
    const level = ground.map((block) => rect("faint", block));
    const herosPath = polyline("b dashed thin", ticks.map((moment) => middle(moment.hero)));
    const inWorld = [...tileLines(view), ...level, herosPath, rect("b solid", hero), line("", middle(hero).x, aim.y, aim.x, aim.y), dot("", aim), text("b end halo", hero.x - 4, hero.y - 2, say("hero"))];
    const picture = [
      clipped(PICTURE, [moved(-view.x, -view.y, 1, inWorld)]),
      rect("good dashed", zone),
      ...corners.map((corner) => circle("good", { ...corner, radius: 8 })),
      rect("a hollow", PICTURE),
    ];
    const scale = 360 / world.width;
    /** @type {(point: Point) => Point} */
    const onMap = ({ x, y }) => ({ x: x * scale, y: MAP_TOP + y * scale });
    const map = [
      moved(0, MAP_TOP, scale, [rect("faint thin hollow", world), ...level, rect("a band", view), rect("a thin hollow", view), rect("b solid", hero)]),
      polyline("b thin", ticks.map((moment) => onMap(middle(moment.hero)))),
      polyline("a strong", ticks.map((moment) => onMap(moment.view))),
      text("a small middle", 180, MAP_TOP + 117, say("Blue line: the path of the picture's corner")),
    ];

    const moves = ticks.slice(1).map((moment, index) => ({ x: moment.view.x - ticks[index].view.x, y: moment.view.y - ticks[index].view.y }));
    const upAndDown = moves.reduce((sum, move) => sum + Math.abs(move.y), 0);
    const back = moves.reduce((sum, move) => sum + Math.max(-move.x, 0), 0);
    const last = ticks[LAST_TICK];
    const ahead = last.view.x + last.view.width - middle(last.hero).x;
    return {
      shapes: [moved(0, 0, ZOOM, picture), ...map],
      verdicts: [
        { name: say("Up and down"), answer: inPixels(upAndDown), reason: say("the ledge is\n{height} px high", { height: LEDGE }), hit: upAndDown <= LEDGE },
        { name: say("Backwards"), answer: inPixels(back), reason: say("when the hero\nsteps back"), hit: back === 0 },
        { name: say("View ahead"), answer: inPixels(ahead), reason: say("of {width}, at the\nend of the run", { width: PICTURE.width }), hit: ahead >= (PICTURE.width * 2) / 3 },
      ],
    };
  });
}

/**
 * The box that has these opposite corners, whichever way round they are.
 * @type {(a: Point, b: Point) => Rect}
 */
const between = (a, b) => ({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) });

/** @type {(count: number) => string} */
const inPixels = (count) => say("{count} px", { count });

/** @type {(box: Rect) => Point} */
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * The borders of the tiles in view, by which the eye can tell that the picture moves.
 * @param {Rect} view
 */
function tileLines({ x, y, width, height }) {
  const lines = [];
  for (let at = x - (x % TILE); at < x + width; at += TILE) lines.push(line("faint thin ghost", at, y, at, y + height));
  for (let at = y - (y % TILE); at < y + height; at += TILE) lines.push(line("faint thin ghost", x, at, x + width, at));
  return lines;
}
