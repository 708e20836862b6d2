// Project 4's labs play the levels that its page lists, by keys and by fingers.

import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { takeOverFrames } from "./frames.js";
import { PHONE, startSite } from "./site.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Site } from "./site.js" */

/** @type {Site} */
let site;
before(async () => (site = await startSite()));
after(() => site?.stop());

/**
 * Opens a lab, and takes over the display's frames, so that a test can count its ticks.
 * @param {TestContext} test
 * @param {string} lesson
 * @param {BrowserContextOptions} [options]
 */
async function open(test, lesson, options) {
  const page = await site.newPage(test, options);
  await site.visit(page, "project4.html");
  const lab = page.locator(`[data-lesson="${lesson}"]`);
  await lab.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
  const ticks = await takeOverFrames(page);
  return {
    page,
    lab,
    ticks,
    answers: () => lab.locator(".verdict .answer").allInnerTexts(),
    /**
     * Runs right from the start, and holds Space from each tick for some ticks.
     * @param {[number, number][]} jumps
     * @param {number} length
     */
    async run(jumps, length) {
      await lab.getByRole("application").focus();
      await page.keyboard.down("ArrowRight");
      let played = 0;
      for (const [from, held] of jumps) {
        await ticks(from - 1 - played);
        await page.keyboard.down("Space");
        await ticks(held);
        await page.keyboard.up("Space");
        played = from - 1 + held;
      }
      await ticks(length - played);
      await page.keyboard.up("ArrowRight");
    },
  };
}

// The chick's left side is at 2 × tick + 10 as a tick begins.

it("the taught level is won by two holds and a hop, which the unfair one punishes", async (test) => {
  const { page, lab, answers, run } = await open(test, "order");
  const place = await lab.boundingBox();
  /** @type {[number, number][]} */
  const jumps = [[13, 30], [68, 30], [129, 6]];
  await run(jumps, 200);
  assert.deepEqual(await answers(), ["0", "reached"]);

  await lab.getByText("Unfair", { exact: true }).dispatchEvent("click");
  assert.deepEqual(await answers(), ["0", "not yet"]);
  await run(jumps.slice(0, 1), 60);
  assert.deepEqual(await answers(), ["1", "not yet"]);

  await lab.getByRole("button", { name: "Reset" }).dispatchEvent("click");
  assert.deepEqual(await answers(), ["0", "not yet"]);
  assert.deepEqual(await lab.boundingBox(), place);
  assert.ok(page.url().endsWith("project4.html"));
});

it("the sized gaps are won, and a press one tick outside its window falls short of 6 tiles", async (test) => {
  const { lab, answers, run } = await open(test, "gaps");
  await run([[12, 30], [62, 30], [120, 30]], 200);
  assert.deepEqual(await answers(), ["0", "reached"]);
  await lab.getByText("6 and 6").dispatchEvent("click");
  await run([[30, 30]], 100);
  assert.deepEqual(await answers(), ["1", "not yet"]);
});

it("a thumb plays it, and it is drawn", async (test) => {
  const { page, lab, ticks, answers } = await open(test, "gaps", PHONE);
  const picture = () => lab.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ it) => it.toDataURL());
  const [place, first] = [await lab.boundingBox(), await picture()];
  const box = await lab.getByRole("button", { name: "Right", exact: true }).boundingBox();
  assert.ok(box);
  const device = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await ticks(60);
  assert.deepEqual(await answers(), ["1", "not yet"]);
  assert.notEqual(await picture(), first);
  assert.deepEqual(await lab.boundingBox(), place);
});
