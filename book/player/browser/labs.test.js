// Each lab's verdict changes by mouse, by finger and by keyboard.

import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { LABS, PHONE, startSite } from "./site.js";

/** @import { BrowserContextOptions, Locator } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Site } from "./site.js" */

/** @type {Site} */
let site;
before(async () => (site = await startSite()));
after(() => site?.stop());

/**
 * What to move, and the answers before and after. `drag` is in the units of a diagram, which is
 * 360 wide; a slider is dragged from its middle to past its left end.
 * @type {Record<string, { part: string, drag: number[], keys: string[], from: string[], to: string[] }>}
 */
const MOVES = {
  // At gravity 0.05 a free flap would rise 247.5. The bird passes the 208 above it on tick 60,
  // and falls 208 from rest in 91 more.
  "08": {
    part: "Gravity",
    drag: [-130, 0],
    keys: Array(8).fill("ArrowLeft"),
    from: ["47.5 pixels", "39 ticks"],
    to: ["208 pixels", "151 ticks"],
  },
  12: {
    part: "Box a",
    drag: [60, 0],
    keys: Array(6).fill("Shift+ArrowRight"),
    from: ["no overlap", "overlap", "miss"],
    to: ["overlap", "overlap", "hit"],
  },
  14: {
    part: "Large circle",
    drag: [70, 50],
    keys: [...Array(14).fill("Shift+ArrowRight"), ...Array(10).fill("Shift+ArrowDown")],
    from: ["miss", "miss"],
    to: ["miss", "hit"],
  },
  15: {
    part: "Bird",
    drag: [72, 0],
    keys: Array(4).fill("Shift+ArrowRight"),
    from: ["hit", "hit", "miss"],
    to: ["hit", "hit", "hit"],
  },
  16: {
    part: "Speed",
    drag: [-130, 0],
    keys: Array(6).fill("ArrowRight"),
    from: ["miss", "hit"],
    to: ["hit", "hit"],
  },
  // With no release, the note stops after 5 ms at about 440 Hz: 2.2 cycles, which is near a peak.
  18: {
    part: "Release, ms",
    drag: [-130, 0],
    keys: ["Home"],
    from: ["no jump", "no jump", "120 ms"],
    to: ["no jump", "a click", "5 ms"],
  },
  20: {
    part: "End of the move",
    drag: [0, -100],
    keys: Array(5).fill("Shift+ArrowUp"),
    from: ["a top", "1"],
    to: ["none", "0"],
  },
  // From (-24, 12) to (66, 52), where it reaches the large box and shares a cell with one more.
  21: {
    part: "Blue box",
    drag: [90, 40],
    keys: [...Array(9).fill("Shift+ArrowRight"), ...Array(4).fill("Shift+ArrowDown")],
    from: ["4", "1", "0"],
    to: ["4", "2", "1"],
  },
};

/**
 * @param {TestContext} test
 * @param {string} chapter
 * @param {BrowserContextOptions} [options]
 */
async function open(test, chapter, options) {
  const page = await site.newPage(test, options);
  await site.visit(page, `chapter${chapter}.html`);
  const lab = page.locator(`[data-lab="${chapter}"]`).first();
  await lab.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
  return {
    page,
    lab,
    /** @param {string} name */
    part: (name) => lab.getByLabel(name),
    answers: () => lab.locator("[aria-live] .answer").allInnerTexts(),
    reasons: () => lab.locator("[aria-live] .reason").allInnerTexts(),
    /** @param {string[]} keys */
    async type(keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

/**
 * The points of a drag from the middle of `part`, in the page's pixels.
 * @param {Locator} lab
 * @param {Locator} part
 * @param {number[]} way
 */
async function pathOf(lab, part, [dx, dy]) {
  const [diagram, box] = [await lab.locator(".diagram").boundingBox(), await part.boundingBox()];
  assert.ok(diagram && box);
  return [0, 0.25, 0.5, 0.75, 1].map((share) => ({
    x: box.x + box.width / 2 + (share * dx * diagram.width) / 360,
    y: box.y + box.height / 2 + (share * dy * diagram.width) / 360,
  }));
}

for (const chapter of LABS) {
  assert.ok(chapter in MOVES, `add lab ${chapter} to MOVES`);
  const { part: name, drag, keys, from, to } = MOVES[chapter];

  it(`lab ${chapter} follows the mouse, and resets`, async (test) => {
    const { page, lab, part, answers } = await open(test, chapter);
    assert.deepEqual(await answers(), from);
    const [start, ...rest] = await pathOf(lab, part(name), drag);
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    await page.mouse.up();
    await page.mouse.move(start.x, start.y);
    assert.deepEqual(await answers(), to);
    await lab.getByRole("button", { name: "Reset" }).click();
    assert.deepEqual(await answers(), from);
  });

  it(`lab ${chapter} follows a finger, and the page stays still`, async (test) => {
    const { page, lab, part, answers } = await open(test, chapter, PHONE);
    const place = await lab.boundingBox();
    const [start, ...rest] = await pathOf(lab, part(name), drag);
    const device = await page.context().newCDPSession(page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    for (const point of rest) {
      await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.deepEqual(await answers(), to);
    assert.deepEqual(await lab.boundingBox(), place);
  });

  it(`lab ${chapter} works by keyboard, and the page does not turn`, async (test) => {
    const { page, lab, part, answers, type } = await open(test, chapter);
    await lab.getByRole("button", { name: "Reset" }).focus();
    const hasFocus = () => part(name).evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < 8 && !(await hasFocus()); tabs++) await type(["Tab"]);
    await type(keys);
    assert.deepEqual(await answers(), to);
    assert.ok(page.url().endsWith(`chapter${chapter}.html`));
  });
}

it("lab 12 calls a shared edge a miss, and keeps its boxes in the diagram", async (test) => {
  const { part, answers, reasons, type } = await open(test, "12");
  await part("Box a").focus();
  await type(Array(4).fill("Shift+ArrowRight"));
  assert.equal((await reasons())[0], "a 120 to 230\nb 230 to 310");
  assert.deepEqual(await answers(), ["no overlap", "overlap", "miss"]);
  await type(Array(15).fill("Shift+ArrowRight"));
  assert.equal((await reasons())[0], "a 246 to 356\nb 230 to 310");
});

it("lab 14 gives both distances, and circles that only meet miss", async (test) => {
  const { part, answers, reasons, type } = await open(test, "14");
  // From (130, 60) to (105, 140): 45 across and 60 up from the small circle, and 115 left of the box.
  await part("Large circle").focus();
  await type([...Array(5).fill("Shift+ArrowLeft"), ...Array(16).fill("Shift+ArrowDown")]);
  assert.deepEqual(await reasons(), [
    "distance 75\nis not less than\nradii 45 + 30 = 75",
    "distance 115\nis not less than\nradius 45",
  ]);
  await type(["ArrowDown"]);
  assert.deepEqual(await answers(), ["hit", "miss"]);
});

it("lab 15 lights as many pixels as it counts", async (test) => {
  const { lab, part, reasons, type } = await open(test, "15");
  const lit = async () => (await lab.locator(".lit").first().getAttribute("d"))?.match(/M/g)?.length ?? 0;
  assert.equal(await lit(), 0);
  await part("Bird").focus();
  await type(MOVES[15].keys);
  assert.ok((await lit()) > 0);
  assert.equal((await reasons())[2], `${await lit()} shared`);
});

it("lab 20 gives the time and the normal, and lifts a ball out of a seam", async (test) => {
  const { part, answers, reasons, type } = await open(test, "20");
  // The ball's bottom has 160 - 80 pixels to fall, of 128.
  assert.deepEqual(await reasons(), ["time 0.63\nnormal (0, −1)", "in at (160, 128)\nout at (160, −128)"]);
  // Its middle goes to (180, 164), which is 12 pixels deep in both blocks.
  await part("Ball").focus();
  await type([...Array(6).fill("Shift+ArrowRight"), ...Array(23).fill("ArrowDown")]);
  assert.deepEqual(await answers(), ["a top", "1"]);
  assert.deepEqual(await reasons(), ["time 0\nnormal (0, −1)", "in at (40, 48)\nout at (40, −48)"]);
});

it("lab 21 names negative cells, and the cell size changes the tests but not the hits", async (test) => {
  const { lab, part, answers, reasons, type } = await open(test, "21");
  // To (-34, -28): on the box at (-22, -34), with its bottom edge at 8.
  await part("Blue box").focus();
  await type(["Shift+ArrowLeft", ...Array(4).fill("Shift+ArrowUp")]);
  assert.equal((await reasons())[0], "columns −1 to 0\nrows −1 to 0");
  assert.deepEqual(await answers(), ["4", "1", "1"]);
  // Four cells of 120 hold the 13 boxes that begin left of 120 and above 120.
  await part("Cell size").focus();
  await type(["End"]);
  assert.deepEqual(await answers(), ["4", "13", "1"]);
  assert.equal(await lab.locator("rect.b.body").count(), 12);
});

it("lab 16 gives the time of impact, and both tests miss a gnat that flies over", async (test) => {
  const { part, answers, reasons, type } = await open(test, "16");
  // The gnat has 214 - 82 = 132 pixels to go, at 60 a tick.
  assert.equal((await reasons())[1], "0.2 of the way\nthrough tick 3");
  await part("Gnat's start").focus();
  await type(Array(4).fill("Shift+ArrowUp"));
  assert.deepEqual(await answers(), ["miss", "miss"]);
});

it("lab 18 plays the note that it shows, only when asked, and clicks without its envelope", async (test) => {
  const { page, lab, part, answers } = await open(test, "18");
  const played = await page.evaluateHandle(() => {
    /** @type {{ rate: number, levels: number[] }[]} */
    const played = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const { buffer } = this;
      const heard = { rate: buffer?.sampleRate ?? 0, levels: [...(buffer?.getChannelData(0) ?? [])] };
      this.addEventListener("ended", () => played.push(heard));
      start.call(this);
    };
    return played;
  });
  /** @param {number} count how many notes will then have played to their end */
  async function hear(count) {
    await lab.getByRole("button", { name: "Hear it" }).click();
    await page.waitForFunction(({ played, count }) => played.length >= count, { played, count });
    const notes = await played.jsonValue();
    assert.equal(notes.length, count);
    return notes[count - 1];
  }

  // 500 Hz is 96 samples a cycle, so 120 ms is 60 cycles. The attack is 240 samples of the 5,760.
  await part("Square").check();
  await part("Pitch, Hz").fill("500");
  await part("Slide to, Hz").fill("500");
  const faded = await hear(1);
  assert.deepEqual([faded.rate, faded.levels.length], [48000, 5760]);
  const gains = [0, 120, 216, 3000, 5736].map((sample) => (faded.levels[sample] / 0.2).toFixed(2));
  assert.deepEqual(gains, ["0.00", "0.50", "0.90", "0.50", "-0.00"]);

  await part("Off").check();
  assert.deepEqual(await answers(), ["a click", "a click", "120 ms"]);
  const bare = await hear(2);
  assert.ok(bare.levels.every((level) => Math.abs(level).toFixed(2) === "0.20"));

  await part("Attack, ms").fill("0");
  await part("Release, ms").fill("0");
  await lab.getByRole("button", { name: "Hear it" }).click();
  assert.deepEqual(await answers(), ["no jump", "no jump", "0 ms"]);
  await lab.getByRole("button", { name: "Reset" }).click();
  assert.ok((await part("Triangle").isChecked()) && !(await part("Off").isChecked()));
});
