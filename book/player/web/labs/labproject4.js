// Project 4: a tiny level to play, and an unfair one to compare it with.

import { add } from "../dom.js";
import { say } from "../words.js";
import { Lab } from "./lab.js";
import { Pad } from "./pad.js";

/** @import { Rust } from "../rust.js" */

const [WIDTH, HEIGHT] = [384, 216];

/** By `data-lesson`. A level's number is its place in `LESSONS`, in src/labs/lessons.rs. */
const LESSONS = /** @type {Record<string, { title: string, task: string, levels: [string, number][] }>} */ ({
  order: {
    title: say("show, test, twist"),
    task: say("After each death, ask whose fault it was."),
    levels: [
      [say("Taught"), 0],
      [say("Unfair"), 1],
    ],
  },
  gaps: {
    title: say("room for error"),
    task: say("Both levels can be won. Play each three times, and count the lives that it costs you."),
    levels: [
      [say("3, 4 and 5"), 2],
      [say("6 and 6"), 3],
    ],
  },
});

/**
 * @param {HTMLElement} root
 * @param {Promise<Rust>} loading
 */
export async function mount(root, loading) {
  const lesson = `${root.dataset.lesson}`;
  const { title, task, levels } = LESSONS[lesson];
  const lab = new Lab(root, { title, task, height: (360 * HEIGHT) / WIDTH, reasonLines: 1, drags: false });
  const field = lab.playfield(say("The level: arrows to run, Space to jump"));
  const canvas = add(field, "canvas", { width: WIDTH, height: HEIGHT });
  const pad = new Pad(field, () => play());
  const chosen = lab.choice(lesson === "gaps" ? say("Gaps") : say("Level"), levels.map(([name]) => name));

  const loaded = await lab.waitFor(loading);
  if (!loaded) return;
  const rust = loaded;
  rust.call("lab_lesson", 0);
  const { places } = rust.call("describe_app");
  /** Which of `levels` is open. @type {number | undefined} */
  let opened;
  let isPlaying = false;
  /** @type {Set<string>} */
  const down = new Set();

  /**
   * @param {string} key
   * @param {boolean} isDown
   */
  function hold(key, isDown) {
    const place = places.find((place) => place.key === key);
    if (!place || down.has(key) === isDown) return;
    rust.call(isDown ? "key_down" : "key_up", place.number);
    if (isDown) down.add(key);
    else down.delete(key);
  }

  /** Plays from the first press, for as long as the picture has the focus. */
  function play() {
    if (isPlaying) return;
    isPlaying = true;
    /** @type {number | undefined} */
    let before;
    requestAnimationFrame(function frame(now) {
      const { way, pressed, held } = pad.take();
      hold("left", way < 0);
      hold("right", way > 0);
      if (pressed) hold("space", false);
      hold("space", held);
      rust.call("advance", 1000 * (now - (before ?? now - 1000 / 60)));
      before = now;
      lab.redraw();
      isPlaying = document.activeElement === field;
      if (isPlaying) requestAnimationFrame(frame);
    });
  }

  lab.onReset(() => (opened = undefined));
  lab.show(() => {
    if (opened !== chosen()) {
      opened = chosen();
      rust.call("lab_lesson", levels[opened][1]);
      rust.call("open_app", 0, 0, 0);
      down.clear();
    }
    canvas.getContext("2d")?.putImageData(rust.draw(WIDTH, HEIGHT), 0, 0);
    const { deaths, won } = rust.call("lab_lesson_values");
    return {
      shapes: [],
      verdicts: [
        { name: say("Lives lost"), answer: `${deaths}`, reason: "" },
        { name: say("The signpost"), answer: won ? say("reached") : say("not yet"), reason: won ? say("jump to play again") : "", hit: won > 0 },
      ],
    };
  });
}
