// Chapter 18: one note, to see and to hear.

import { playPastSilentSwitch } from "../speaker.js";
import { say } from "../words.js";
import { Lab } from "./lab.js";
import { line, polyline, rect, short, text } from "./svg.js";

/** @import { Rect } from "../replies.js" */
/** @import { Rust } from "../rust.js" */

const WHOLE = { x: 4, y: 18, width: 352, height: 84 };
const START = { x: 4, y: 128, width: 170, height: 84 };
const END = { ...START, x: 186 };
/** A close-up shows this much of the note, and this much of the silence beside it, in samples. */
const [CLOSE, SILENCE] = [384, 96];
/** A step from silence that is smaller than this is no steeper than the wave itself. */
const LEAST_JUMP = 0.05;
/** That of a note in the game. */
const VOLUME = 0.2;

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lab = new Lab(root, {
    title: say("one note"),
    task: say("Hear it with and without its envelope. How short a release makes a click?"),
    height: 218,
    reasonLines: 1,
    drags: false,
  });
  const wave = lab.choice(say("Wave"), [say("Triangle"), say("Round"), say("Square")]);
  const envelope = lab.choice(say("Envelope"), [say("On"), say("Off")]);
  const attack = lab.slider(say("Attack, ms"), { min: 0, max: 100, step: 1, value: 5 });
  const release = lab.slider(say("Release, ms"), { min: 0, max: 400, step: 1, value: 115 });
  const from = lab.slider(say("Pitch, Hz"), { min: 100, max: 1200, step: 10, value: 320 });
  const to = lab.slider(say("Slide to, Hz"), { min: 100, max: 1200, step: 10, value: 560 });
  const speaker = new Speaker();
  lab.button(say("Hear it"), () => speaker.play(note()));

  const rust = await lab.waitFor(loading);
  if (!rust) return;
  const note = () => {
    const { rate, bare, faded } = rust.call("lab_note", wave(), from(), to(), attack(), release());
    return { rate, levels: envelope() === 0 ? faded : bare };
  };

  lab.show(() => {
    const { rate, levels } = note();
    const silence = Array(SILENCE).fill(0);
    const part = (/** @type {number} */ first) => Array.from({ length: CLOSE }, (_, index) => levels[first + index] ?? 0);
    const closeMs = (CLOSE * 1000) / rate;
    const [first, last] = [levels.at(0) ?? 0, levels.at(-1) ?? 0];
    const edge = (START.width * SILENCE) / (CLOSE + SILENCE);
    return {
      shapes: [
        ...plot(WHOLE, say("The whole note"), "a thin", levels),
        ...plot(START, say("Its first {closeMs} ms", { closeMs }), "a", [...silence, ...part(0)]),
        ...plot(END, say("Its last {closeMs} ms", { closeMs }), "a", [...part(levels.length - CLOSE), ...silence]),
        jump(START.x + edge, first),
        jump(END.x + END.width - edge, last),
      ],
      verdicts: [
        verdict(say("Start"), first, say("{from} to {to}", { from: 0, to: short(first) })),
        verdict(say("End"), last, say("{from} to {to}", { from: short(last), to: 0 })),
        { name: say("Length"), answer: `${short((levels.length * 1000) / rate)} ms`, reason: say("{count} samples", { count: levels.length }) },
      ],
    };
  });
}

/** @type {(level: number) => boolean} */
const clicks = (level) => Math.abs(level) >= LEAST_JUMP;

/** @type {(name: string, level: number, reason: string) => import("./lab.js").Verdict} */
const verdict = (name, level, reason) => ({ name, answer: clicks(level) ? say("a click") : say("no jump"), reason });

/** @type {(area: Rect, level: number) => number} */
const heightOf = (area, level) => area.y + area.height / 2 - level * (area.height / 2 - 4);

/** @type {(x: number, level: number) => string} */
const jump = (x, level) => (clicks(level) ? line("bad thick", x, heightOf(START, 0), x, heightOf(START, level)) : "");

/**
 * @param {Rect} area
 * @param {string} title
 * @param {string} classes
 * @param {number[]} levels
 */
function plot(area, title, classes, levels) {
  // Where many samples share a column, only their highest and their lowest can be seen.
  const size = Math.max(1, Math.floor(levels.length / area.width));
  const points = [];
  for (let first = 0; first < levels.length; first += size) {
    const column = levels.slice(first, first + size);
    const ends = [Math.min(...column), Math.max(...column)].sort((a, b) => column.indexOf(a) - column.indexOf(b));
    const x = area.x + (area.width * first) / levels.length;
    points.push(...ends.map((level) => ({ x, y: heightOf(area, level) })));
  }
  return [
    text("faint small", area.x, area.y - 5, title),
    rect("faint band", area),
    line("faint thin", area.x, heightOf(area, 0), area.x + area.width, heightOf(area, 0)),
    polyline(classes, points),
  ];
}

/** Plays one note at a time. */
class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioBufferSourceNode | undefined} */
  #source;

  /** @param {{ rate: number, levels: number[] }} note */
  play({ rate, levels }) {
    this.#source?.stop();
    if (levels.length === 0) return;
    playPastSilentSwitch(true);
    // A browser lets sound begin only in answer to a press.
    this.#context ??= new AudioContext();
    this.#context.resume();
    const buffer = new AudioBuffer({ length: levels.length, sampleRate: rate });
    buffer.getChannelData(0).set(levels.map((level) => level * VOLUME));
    this.#source = new AudioBufferSourceNode(this.#context, { buffer });
    this.#source.connect(this.#context.destination);
    this.#source.start();
  }
}
