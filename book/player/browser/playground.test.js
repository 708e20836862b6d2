// Chapter 23's lab is played: by keys, by fingers, and by its two demonstrations.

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
 * Opens the lab, and takes over the display's frames, so that a test can count its ticks.
 * @param {TestContext} test
 * @param {BrowserContextOptions} [options]
 */
async function open(test, options) {
  const page = await site.newPage(test, options);
  await site.visit(page, "chapter23.html");
  const lab = page.locator(`[data-lab="23"]`);
  await lab.evaluate((element) => element.scrollIntoView({ block: "center", behavior: "instant" }));
  return {
    page,
    lab,
    ticks: await takeOverFrames(page),
    /** @param {number} card counted from 0 */
    verdict: async (card) => (await lab.locator(".verdict").nth(card).innerText()).replaceAll("\n", " "),
    heroX: async () => Number(await lab.locator("rect.body").getAttribute("x")),
    /** @param {string} name of a switch or a button */
    async use(name) {
      await lab.getByText(name, { exact: true }).dispatchEvent("click");
    },
  };
}

it("a hold has the height that was asked for, and so has a tap once its kindness is off", async (test) => {
  const { page, lab, ticks, verdict, use } = await open(test);
  const place = await lab.boundingBox();
  assert.equal(await verdict(0), "A held jump 56 high 80 long, in 40 ticks");
  /** @param {number} held */
  async function jump(held) {
    await lab.getByRole("application").focus();
    await page.keyboard.down("Space");
    await ticks(held);
    await page.keyboard.up("Space");
    await ticks(60);
    return verdict(1);
  }
  assert.equal(await jump(30), "Your jump 56 high at the top after 20 ticks");
  assert.equal(await verdict(2), "Your press on time it needed no kindness");
  assert.equal(await jump(0), "Your jump 17.4 high at the top after 10 ticks");
  await use("Tap cut");
  assert.equal(await jump(0), "Your jump 56 high at the top after 20 ticks");
  assert.deepEqual(await lab.boundingBox(), place);
});

it("the grace saves a reader who presses 6 ticks late, but not 7", async (test) => {
  const { page, lab, ticks, verdict, use } = await open(test);
  // From x = 19 it goes 9 in 8 ticks, and then 2 a tick. So tick 42 takes it to 96, off the ledge.
  for (const [late, expected] of /** @type {const} */ ([
    [6, "Your press saved 6 ticks late, in the grace"],
    [7, "Your press lost 7 ticks late"],
  ])) {
    await lab.getByRole("application").focus();
    await page.keyboard.down("ArrowRight");
    await ticks(41 + late);
    await page.keyboard.press("Space");
    await ticks(1);
    await page.keyboard.up("ArrowRight");
    assert.equal(await verdict(2), expected);
    await use("Reset");
  }
  assert.ok(page.url().endsWith("chapter23.html"));
});

it("each demonstration is saved by its own kindness, and lost without it", async (test) => {
  const { ticks, verdict, use } = await open(test);
  for (const [button, kindness, saved, lost] of /** @type {const} */ ([
    ["Watch: too late", "Grace", /saved 4 ticks late/, /lost 4 ticks late/],
    ["Watch: too early", "Memory", /saved \d ticks early, remembered/, /lost \d ticks early/],
  ])) {
    for (const expected of [saved, lost]) {
      await use(button);
      await ticks(130);
      assert.match(await verdict(2), expected);
      await use(kindness);
    }
  }
});

it("two thumbs run and jump at once, and the page stays still", async (test) => {
  const { page, lab, ticks, verdict, heroX } = await open(test, PHONE);
  const place = await lab.boundingBox();
  const touchPoints = [];
  for (const [id, name] of ["Right", "Jump"].entries()) {
    const box = await lab.getByRole("button", { name, exact: true }).boundingBox();
    assert.ok(box && box.height >= 44);
    touchPoints.push({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 });
  }
  const device = await page.context().newCDPSession(page);
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await ticks(22);
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await ticks(60);
  // 19, then 9 in 8 ticks and 28 in 14, and 3 to stop.
  assert.equal(await heroX(), 59);
  assert.equal(await verdict(1), "Your jump 56 high at the top after 20 ticks");
  assert.deepEqual(await lab.boundingBox(), place);
});
