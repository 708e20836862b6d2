// Chapter 16: one flight, seen by the per-tick test and by the swept test.

import { say } from "../words.js";
import { Lab } from "./lab.js";
import { circle, clipped, line, moved, picture, rect, short, text } from "./svg.js";

/** @import { Flight } from "../replies.js" */
/** @import { Rust } from "../rust.js" */

const ZOOM = 1.5;
/** Each test has a lane. Measures are in the game's pixels, with the upper lane's top at y = 0. */
const LANE = { x: 0, y: 0, width: 360 / ZOOM, height: 72 };
const SECOND_LANE_TOP = LANE.height + 4;
const BIRD = { x: 80, y: 26 };
/** The gnat starts between two pixels. From a whole one, a step of 39 would always land on the bird. */
const HALF_PIXEL = 0.5;
/** The room that a tick's number needs. */
const NUMBER_WIDTH = 13;
/** Labels stand below the lowest gnat. */
const LABELS_Y = 69;
const SPEEDS = { min: 10, max: 100, step: 1 };
/** The chart of every speed, in the diagram's units. */
const CHART = { x: 56, y: 252, width: 294, rowHeight: 14 };

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("tunnelling"),
    task: say("Change the gnat's speed, or drag its start. How slow must it be before the per-tick test never misses?"),
    height: 304,
    reasonLines: 2,
  });
  const speed = lab.slider(say("Speed"), { ...SPEEDS, value: () => game.gnatSpeed });

  const rust = await lab.waitFor(loading);
  if (!rust) return;
  const game = rust.call("lab_constants");
  const birdPicture = moved(BIRD.x, BIRD.y, 1, [picture(rust.call("lab_sprites").bird)]);
  const gnat = { x: 190, y: 35 };
  lab.drag(gnat, {
    name: say("Gnat's start"),
    outline: circle("", { x: 3, y: 3, radius: 15 }),
    limits: [130, 18, 226, 54],
    grid: 1,
    zoom: ZOOM,
  });
  /** @param {number} speed */
  const fly = (speed) => rust.call("lab_flight", BIRD.x, BIRD.y, gnat.x + HALF_PIXEL, gnat.y, speed);

  lab.show(() => {
    const flight = fly(speed());
    const { seenTick, impact } = flight;
    /** @type {(top: number, parts: string[]) => string} */
    const lane = (top, parts) =>
      moved(0, top * ZOOM, ZOOM, [clipped(LANE, [rect("faint band", LANE), birdPicture, ...parts])]);
    return {
      shapes: [
        lane(0, [...perTick(flight), circle("b body", { x: gnat.x + 3, y: gnat.y + 3, radius: 10 })]),
        lane(SECOND_LANE_TOP, swept(flight)),
        text("bold", 8, 18, say("Per tick: where it is")),
        text("bold", 8, SECOND_LANE_TOP * ZOOM + 18, say("Swept: where it has been")),
        ...chart(fly, speed()),
      ],
      verdicts: [
        {
          name: say("Per-tick test"),
          answer: seenTick === null ? say("miss") : say("hit"),
          reason: seenTick === null ? say("apart after\nevery tick") : say("they touch\nafter tick {seenTick}", { seenTick }),
          hit: seenTick !== null,
        },
        {
          name: say("Swept test"),
          answer: impact ? say("hit") : say("miss"),
          reason: impact ? say("{time} of the way\nthrough tick {tick}", { time: short(impact.time), tick: impact.tick }) : say("nothing is\nin its path"),
          hit: impact !== null,
        },
      ],
    };
  });
}

/** @param {Flight} flight */
function perTick({ bird, gnats, seenTick }) {
  // Slow gnats stand too close for a number each. The count goes both ways from the one that is seen.
  const every = Math.ceil(NUMBER_WIDTH / (gnats[0].x - gnats[1].x));
  return [
    rect("a hollow", bird),
    ...gnats.map((gnat, tick) => {
      const colour = tick === seenTick ? "good" : "b";
      const hasNumber = tick > 0 && (tick - (seenTick ?? 0)) % every === 0 && gnat.x + 3 >= NUMBER_WIDTH / 2;
      return rect(`${colour} solid gnat`, gnat) + (hasNumber ? text(`${colour} tiny middle`, gnat.x + 3, LABELS_Y, tick) : "");
    }),
  ];
}

/** @param {Flight} flight */
function swept({ bird, gnats, impact }) {
  const sweeps = gnats.slice(1).map((gnat, before) => {
    const colour = before + 1 === impact?.tick ? "good body" : "b";
    return rect(colour, { ...gnat, width: gnats[before].x + gnat.width - gnat.x });
  });
  if (!impact) return [rect("a hollow", bird), ...sweeps];
  const { gnat, time } = impact;
  const label = text("good tiny bold", gnat.x + 2, LABELS_Y, say("impact at {time}", { time: short(time) }));
  return [rect("a hollow", bird), ...sweeps, rect("good solid gnat", gnat), label];
}

/**
 * A bar for each speed at which a test sees the gnat, and a mark at the chosen speed.
 * @param {(speed: number) => Flight} fly
 * @param {number} chosen
 */
function chart(fly, chosen) {
  const { x, y, rowHeight } = CHART;
  const count = SPEEDS.max - SPEEDS.min + 1;
  const width = CHART.width / count;
  /** @param {number} speed */
  const middle = (speed) => x + (speed - SPEEDS.min + 0.5) * width;
  const flights = Array.from({ length: count }, (_, index) => fly(SPEEDS.min + index));

  /** @type {(name: string, top: number, sees: (flight: Flight) => boolean) => string[]} */
  const row = (name, top, sees) => [
    text("small end", x - 6, top + 11, name),
    rect("faint band", { x, y: top, width: CHART.width, height: rowHeight }),
    ...flights.map((flight, index) =>
      sees(flight) ? rect("good bar", { x: x + index * width, y: top, width, height: rowHeight }) : "",
    ),
  ];
  const bottom = y + 2 * rowHeight + 3;
  return [
    text("small faint", x, y - 8, say("Hits at each speed from {min} to {max}", SPEEDS)),
    ...row(say("per tick"), y, (flight) => flight.seenTick !== null),
    ...row(say("swept"), y + rowHeight + 3, (flight) => flight.impact !== null),
    line("strong", middle(chosen), y - 3, middle(chosen), bottom + 4),
    text("small bold middle", middle(chosen), bottom + 16, chosen),
  ];
}
