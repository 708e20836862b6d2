// Each lab's verdict changes by mouse, by finger and by keyboard.

import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { MOVES } from "./moves.js";
import { LABS, PHONE, startSite } from "./site.js";

/** @import { BrowserContextOptions, Locator } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Site } from "./site.js" */

/** @type {Site} */
let site;
before(async () => (site = await startSite()));
after(() => site?.stop());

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
  assert.equal((await reasons())[0], "x: −1 to 0\ny: −1 to 0");
  assert.deepEqual(await answers(), ["4", "1", "1"]);
  // Four cells of 120 hold the 13 boxes that begin left of 120 and above 120.
  await part("Cell size").focus();
  await type(["End"]);
  assert.deepEqual(await answers(), ["4", "13", "1"]);
  assert.equal(await lab.locator("rect.b.body").count(), 12);
});

it("lab 22 shows more ahead for a lead, and a zone whose corners cross is still a box", async (test) => {
  const { part, answers, type } = await open(test, "22");
  // The aim is on the zone's right edge, at 200, and the hero is 96 behind it.
  await part("Look ahead").focus();
  await type(["End"]);
  assert.equal((await answers())[2], "280 px");
  // The first corner goes from 184 to 224, and becomes the right edge.
  await part("First corner").focus();
  await type(["Shift+ArrowRight", "Shift+ArrowRight"]);
  assert.equal((await answers())[2], "256 px");
});

it("lab 16 gives the time of impact, and both tests miss a gnat that flies over", async (test) => {
  const { part, answers, reasons, type } = await open(test, "16");
  // The gnat has 190.5 - 112 = 78.5 pixels to go, at 60 a tick.
  assert.equal((await reasons())[1], "0.31 of the way\nthrough tick 2");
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

it("lab 08 has its peak on the twentieth tick, as the chapter's figure does", async (test) => {
  const { page, reasons } = await open(test, "08");
  assert.match(await page.locator("main").innerText(), /One press, on tick 30.*the peak on tick 49/);
  assert.equal((await reasons())[0], "at the top\non tick 20");
});

it("lab 14 never rounds a hit's distance up to the reach", async (test) => {
  const { lab, part, reasons, type } = await open(test, "14");
  // To (131, 176): 71 across and 24 up from the small circle, and 71² + 24² = 5,617.
  await part("Large circle").focus();
  await type(["ArrowRight", "ArrowDown", ...Array(23).fill("Shift+ArrowDown")]);
  assert.equal((await reasons())[0], "distance 74.95\nis less than\nradii 45 + 30 = 75");
  assert.equal(await lab.locator("text.good").textContent(), "74.95");
});

it("lab 14's small circle can be dragged out of the large one", async (test) => {
  const { page, lab, part, answers, type } = await open(test, "14");
  await part("Small circle").focus();
  await type([...Array(14).fill("Shift+ArrowRight"), ...Array(28).fill("Shift+ArrowUp")]);
  const large = await part("Large circle").boundingBox();
  assert.equal((await answers())[0], "hit");
  const [start, ...rest] = await pathOf(lab, part("Small circle"), [0, 120]);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  assert.equal((await answers())[0], "miss");
  assert.deepEqual(await part("Large circle").boundingBox(), large);
});

it("lab 16 agrees with the text: a step of 39 is the first that can clear the bird", async (test) => {
  const { part, answers } = await open(test, "16");
  for (let speed = 10; speed <= 39; speed++) {
    await part("Speed").fill(`${speed}`);
    assert.deepEqual(await answers(), [speed <= 38 ? "hit" : "miss", "hit"], `${speed}`);
  }
});

it("chapter 12's diagrams give a hit the colour that its lab does, and a miss another", async (test) => {
  const { page, lab, part, type } = await open(test, "12");
  await part("Box a").focus();
  await type(MOVES[12].keys);
  const hit = await lab.locator(".hit .answer").last().evaluate((answer) => getComputedStyle(answer).color);
  const labels = await page.locator("figure text", { hasText: /^(no )?hit$/ }).evaluateAll((all, hit) => {
    return all.map((label) => `${label.textContent}: ${getComputedStyle(label).fill === hit}`);
  }, hit);
  assert.deepEqual(new Set(labels), new Set(["hit: true", "no hit: false"]));
});

/**
 * Runs in the page. Works each slider and each shape across its range, and returns the labels that
 * are cut off or run into each other.
 * @param {Element} lab
 */
function illegibleLabels(lab) {
  const faults = new Set();
  function look() {
    // A line of text is higher than its letters.
    const boxes = [...lab.querySelectorAll("text")].map((label) => {
      const { left, right, top, bottom, width, height } = label.getBoundingClientRect();
      const [across, down] = label.closest("[transform^=rotate]") ? [width / 5, 0] : [0, height / 5];
      return { label, left: left + across, right: right - across, top: top + down, bottom: bottom - down };
    });
    boxes.forEach((a, index) => {
      const frame = /** @type {SVGSVGElement} */ (a.label.ownerSVGElement);
      const { x, y, width, height } = frame.viewBox.baseVal;
      const toScreen = frame.getScreenCTM() ?? undefined;
      const [from, to] = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)].map((point) => point.matrixTransform(toScreen));
      if (a.left < from.x || a.top < from.y || a.right > to.x || a.bottom > to.y) faults.add(`"${a.label.textContent}" is cut`);
      for (const b of boxes.slice(0, index)) {
        const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        if (meet) faults.add(`"${a.label.textContent}" meets "${b.label.textContent}"`);
      }
    });
  }
  /** @param {Element} handle */
  function tour(handle) {
    for (const key of ["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown"]) {
      for (let place; place !== handle.getAttribute("transform"); look()) {
        place = handle.getAttribute("transform");
        handle.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true }));
      }
    }
  }
  const reset = () => lab.querySelector("button")?.click();
  for (const handle of lab.querySelectorAll(".handle")) {
    tour(handle);
    reset();
  }
  const sliders = /** @type {HTMLInputElement[]} */ ([...lab.querySelectorAll("[type=range]")]);
  /** @type {(slider: HTMLInputElement, share: number) => void} */
  const slide = (slider, share) => {
    slider.valueAsNumber = Number(slider.min) + (Number(slider.max) - Number(slider.min)) * share;
    slider.dispatchEvent(new Event("input"));
    look();
  };
  for (const slider of sliders) {
    for (let share = 0; share <= 1; share += 1 / 16) {
      slide(slider, share);
      for (const other of sliders.slice(0, 2)) if (other !== slider) for (const end of [0, 1]) slide(other, end);
    }
    reset();
  }
  return [...faults];
}

it("every lab's labels are whole and apart, wherever its parts are", async (test) => {
  const page = await site.newPage(test);
  for (const chapter of LABS) {
    await site.visit(page, `chapter${chapter}.html`);
    assert.deepEqual(await page.locator(".lab").evaluate(illegibleLabels), [], chapter);
  }
});

it("a lab that is out of sight gives the keys back to the page", async (test) => {
  const { page, part } = await open(test, "16");
  for (const name of ["Speed", "Gnat's start"]) {
    await part(name).focus();
    // The page notices what is in sight once a frame.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    await page.waitForFunction(() => document.activeElement === document.body);
  }
});
