// Chapter 23: a hero to play, with its numbers on sliders and a switch for each kindness.

import { say } from "../words.js";
import { Lab } from "./lab.js";
import { Pad } from "./pad.js";
import { circle, clipped, dot, line, moved, polyline, rect, short, text, within } from "./svg.js";

/** @import { HeroTick, Point, Rect } from "../replies.js" */
/** @import { Rust } from "../rust.js" */
/** @import { Verdict } from "./lab.js" */
/** @import { Controls } from "./pad.js" */
/** @typedef {(last: HeroTick | undefined) => Controls | undefined} Demo gives nothing once it is over */

const AREA = { x: 0, y: 0, width: 360, height: 180 };
/** The room is 320 pixels wide. */
const SCALE = 1.125;
/** The corner of the ledge, in the room. */
const LEDGE = { x: 96, y: 112 };
const TICK_MS = 1000 / 60;
const TRAIL_TICKS = 150;

/** @type {(box: Rect) => Point} */
const feetOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height });
/** @type {(count: number) => string} */
const ticks = (count) => (count === 1 ? say("1 tick") : say("{count} ticks", { count }));
/** @type {(pixels: number) => string} */
const high = (pixels) => say("{height} high", { height: short(pixels, 1) });

/**
 * Runs off the ledge, and presses four ticks too late.
 * @returns {Demo}
 */
function latePress() {
  let inAir = 0;
  return (last) => {
    if (inAir > 0 && (last?.standing || last?.fell)) return undefined;
    if (last && !last.standing) inAir++;
    return { way: 1, pressed: inAir === 4, held: inAir >= 4 };
  };
}

/**
 * Jumps on the spot, and presses again about three ticks before it lands.
 * @returns {Demo}
 */
function earlyPress() {
  let [again, landings] = [false, 0];
  return (last) => {
    if (!last) return { way: 0, pressed: true, held: true };
    if (last.standing && ++landings === 2) return undefined;
    const pressed = !again && feetOf(last.hero).y + 3 * last.velocity.y > LEDGE.y;
    again ||= pressed;
    return { way: 0, pressed, held: true };
  };
}

/**
 * @param {HeroTick} [settled] the tick that settled the last press
 * @returns {Verdict}
 */
function pressVerdict(settled) {
  const name = say("Your press");
  if (!settled?.press) return { name, answer: say("none yet"), reason: "" };
  const { jumped, press } = settled;
  if (press.timing === "exact") return { name, answer: say("on time"), reason: say("it needed\nno kindness") };
  const time = ticks(press.ticks);
  const [miss, kindness] =
    press.timing === "late"
      ? [say("{time} late", { time }), say("{time} late,\nin the grace", { time })]
      : [say("{time} early", { time }), say("{time} early,\nremembered", { time })];
  if (jumped) return { name, answer: say("saved"), reason: kindness, hit: true };
  return { name, answer: say("lost"), reason: miss };
}

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("a good jump"),
    task: say("Cross the gap five times. Then switch the grace off, and try again."),
    height: AREA.height,
    reasonLines: 2,
    drags: false,
  });
  const field = lab.playfield(say("The room: arrows to run, Space to jump"));
  const pad = new Pad(field, () => play());
  const switches = lab.switches(say("Kindnesses"), [say("Tap cut"), say("Grace"), say("Memory")]);
  const sliders = [
    lab.slider(say("Height"), { min: 16, max: 96, step: 2, value: () => room.height }),
    lab.slider(say("Ticks to top"), { min: 8, max: 40, step: 1, value: () => room.ticksToTop }),
    lab.slider(say("Top speed"), { min: 1, max: 4, step: 0.25, value: () => room.topSpeed }),
    lab.slider(say("Ticks to run"), { min: 0, max: 40, step: 1, value: () => room.ticksToSpeedUp }),
    lab.slider(say("Ticks to stop"), { min: 0, max: 40, step: 1, value: () => room.ticksToStop }),
  ];
  lab.button(say("Watch: too late"), () => play(latePress()));
  lab.button(say("Watch: too early"), () => play(earlyPress()));

  const loaded = await lab.waitFor(loading);
  if (!loaded) return;
  const rust = loaded;
  const room = rust.call("lab_playground");
  const scenery = [
    ...room.ground.map((tile) => rect("faint thin", tile)),
    ...room.branches.map((tile) => rect("faint bar", { ...tile, height: 3 })),
  ].join("");

  /** @type {HeroTick | undefined} */
  let last;
  /** The tick that settled the last press, and where the feet were at that press. @type {HeroTick | undefined} */
  let settled;
  let [pressedAt, settledAt] = [LEDGE, LEDGE];
  /** @type {Point[]} */
  let trail = [];
  /** The last jump, as far as it has gone. @type {{ from: number, height: number, ticks: number, rising: boolean } | undefined} */
  let jump;
  /** @type {Demo | undefined} */
  let demo;
  /** A held jump at a full run, and the numbers that it was measured with. @type {Point[]} */
  let reach = [];
  let tuned = "";
  let isPlaying = false;
  let stillTicks = 0;

  function restart() {
    rust.call("lab_playground");
    [last, settled, jump, demo, trail, tuned] = [undefined, undefined, undefined, undefined, [], ""];
  }

  function tune() {
    const [height, toTop, speed, toRun, toStop] = sliders.map((read) => read());
    const [tap, grace, memory] = switches().map(Number);
    const numbers = /** @type {const} */ ([height, toTop, speed, toRun, toStop, tap, grace, memory]);
    if (tuned !== numbers.join()) reach = rust.call("lab_playground_tune", ...numbers);
    tuned = numbers.join();
  }

  function tick() {
    const shown = demo?.(last);
    const { way, pressed, held } = shown ?? pad.take();
    if (!shown) demo = undefined;
    const before = feetOf(last?.hero ?? room.hero);
    last = rust.call("lab_playground_tick", way, Number(pressed), Number(held));
    const feet = feetOf(last.hero);

    stillTicks = last.standing && last.velocity.x === 0 ? stillTicks + 1 : 0;
    if (pressed) pressedAt = before;
    if (last.press) [settled, settledAt] = [last, pressedAt];
    if (last.jumped) jump = { from: before.y, height: 0, ticks: 0, rising: true };
    if (jump?.rising && feet.y < before.y) [jump.height, jump.ticks] = [jump.from - feet.y, jump.ticks + 1];
    else if (jump) jump.rising = false;
    if (!last.fell && (feet.x !== before.x || feet.y !== before.y)) trail = [...trail.slice(1 - TRAIL_TICKS), feet];
  }

  /**
   * Ticks 60 times a second, until the hero is at rest and no key is down.
   * @param {Demo} [next] plays from the start, in place of the reader
   */
  function play(next) {
    if (next) restart();
    demo = next;
    tune();
    if (isPlaying) return;
    isPlaying = true;
    let due = 0;
    requestAnimationFrame(function frame(now) {
      // The first frame, and one after a stall, have one tick. Half a tick of slack keeps a 60 Hz display steady.
      if (now - due > 6 * TICK_MS) due = now - TICK_MS / 2;
      for (; due <= now; due += TICK_MS) tick();
      lab.redraw();
      // A remembered press is settled on the tick after a landing.
      isPlaying = (last !== undefined && stillTicks < 2) || !pad.isIdle || demo !== undefined;
      if (isPlaying) requestAnimationFrame(frame);
    });
  }

  lab.onReset(restart);
  lab.show(() => {
    tune();
    const hero = last?.hero ?? room.hero;
    const highest = Math.max(...reach.map(({ y }) => -y));
    const press = pressVerdict(settled);
    const colour = press.hit ? "good" : settled?.jumped ? "" : "bad";
    const world = [
      scenery,
      moved(LEDGE.x, LEDGE.y, 1, [polyline("b dashed thin", [{ x: 0, y: 0 }, ...reach])]),
      ...trail.map((point) => dot("a", point, 0.4)),
      settled ? circle(`${colour} hollow strong`, { ...settledAt, radius: 4 }) : "",
      rect("a body", hero),
      dot("a", { x: hero.x + 5 + 2 * (last?.facing ?? 1), y: hero.y + 4 }, 0.7),
    ];
    const labelAt = { x: within(settledAt.x * SCALE, 26, 334), y: within(settledAt.y * SCALE + 21, 34, 174) };
    return {
      shapes: [
        clipped(AREA, [moved(0, 0, SCALE, world)]),
        line("b dashed thin", 196, 10, 216, 10),
        text("b small end halo", 356, 14, say("a held jump, running")),
        colour && settled ? text(`${colour} bold middle halo`, labelAt.x, labelAt.y, press.answer) : "",
      ],
      verdicts: [
        {
          name: say("A held jump"),
          answer: high(highest),
          reason: say("{length} long,\nin {time}", { length: short(reach[reach.length - 1].x, 0), time: ticks(reach.length) }),
        },
        {
          name: say("Your jump"),
          answer: !jump ? say("none yet") : jump.rising ? say("rising") : high(jump.height),
          reason: jump && !jump.rising ? say("at the top\nafter {time}", { time: ticks(jump.ticks) }) : "",
        },
        press,
      ],
    };
  });
}
