// The players, the labs, search and print in Firefox. export.test.js plays an exported page there.
//
// The page's clock is the real one: a test waits for what it expects, and times nothing.

import assert from "node:assert/strict";
import { after, afterEach, before, it } from "node:test";
import { openFirefox } from "./firefox.js";
import { MOVES } from "./moves.js";
import { assertNamesKeepListings } from "./paper.js";
import { CHAPTERS, LABS, PROJECTS, UNREADY, buildSite, pageOf, serve } from "./site.js";

/** @import { Browser, KeyInput, Page } from "puppeteer-core" */

/** @type {Browser} */
let browser;
/** @type {Page} */
let page;
/** @type {Awaited<ReturnType<typeof serve>>} */
let host;
/** @type {string[]} */
let faults = [];

before(async () => {
  host = await serve(buildSite());
  ({ browser, page, faults } = await openFirefox());
});
afterEach(() => assert.deepEqual(faults.splice(0), []));
after(async () => {
  await browser?.close();
  host?.server.close();
});

/** @param {string} name */
async function visit(name) {
  await page.goto(host.base + name);
  await page.waitForSelector(`${UNREADY}:not(:has(.fetch))`, { hidden: true });
  await (await page.$(".fetch"))?.click();
  await page.waitForSelector(UNREADY, { hidden: true });
}

/** @param {string} selector */
const textsOf = (selector) => page.$$eval(selector, (all) => all.map((part) => part.textContent ?? ""));

/** @type {(selector: string, pattern: RegExp) => Promise<unknown>} */
const waitForText = (selector, { source }) =>
  page.waitForFunction((selector, source) => RegExp(source).test(document.querySelector(selector)?.textContent ?? ""), {}, selector, source);

/** @param {string} chord such as "Shift+ArrowUp" */
async function type(chord) {
  const keys = /** @type {KeyInput[]} */ (chord.split("+"));
  for (const key of keys) await page.keyboard.down(key);
  for (const key of keys.reverse()) await page.keyboard.up(key);
}

for (const chapter of [...CHAPTERS, ...PROJECTS]) {
  it(`${chapter} starts on a click and a key, and draws its world`, async () => {
    await visit(pageOf(chapter));
    await page.click("canvas");
    await type(" ");
    await waitForText(".ticks", /\d\d/);
    const colours = await page.$eval("canvas", (canvas) => {
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
      return new Set(new Uint32Array(pixels ?? [])).size;
    });
    assert.ok(colours > 1);
    assert.doesNotMatch((await textsOf(".news"))[0], /stopped/);
  });
}

it("the player dies, restarts, freezes, steps and shows hitboxes, and gives the keys back out of sight", async () => {
  await visit("chapter12.html");
  await page.click("canvas");
  await page.click("canvas");
  await waitForText(".news", /Game over/);
  for (const key of ["Enter", "p", "ArrowRight", "ArrowRight"]) await type(key);
  assert.deepEqual(await textsOf(".status span"), ["Tick 2", "Frozen"]);
  const picture = () => page.$eval("canvas", (canvas) => canvas.toDataURL());
  const plain = await picture();
  await type("h");
  assert.ok((await picture()) !== plain);
  await page.$eval(".lab", (lab) => lab.scrollIntoView());
  await page.waitForSelector("canvas:not(:focus)");
});

for (const chapter of LABS) {
  it(`lab ${chapter} follows the mouse and the keyboard`, async () => {
    const { part, drag, keys, from, to } = MOVES[chapter];
    await visit(pageOf(chapter));
    await page.$eval(".lab", (lab) => lab.scrollIntoView({ block: "center", behavior: "instant" }));
    const control = await page.waitForSelector(`xpath///*[@aria-label="${part}"] | //label[span="${part}"]/input`);
    const [box, diagram] = [await control?.boundingBox(), await (await page.$(".lab .diagram"))?.boundingBox()];
    assert.ok(control && box && diagram);
    assert.deepEqual(await textsOf(".verdict .answer"), from);

    const [x, y, scale] = [box.x + box.width / 2, box.y + box.height / 2, diagram.width / 360];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + drag[0] * scale, y + drag[1] * scale, { steps: 4 });
    await page.mouse.up();
    assert.deepEqual(await textsOf(".verdict .answer"), to);

    await page.click(".lab .heading button");
    assert.deepEqual(await textsOf(".verdict .answer"), from);
    await control.evaluate((control) => /** @type {HTMLElement} */ (control).focus());
    for (const key of keys) await type(key);
    assert.deepEqual(await textsOf(".verdict .answer"), to);
  });
}

it("search previews a step, and not its answer", async () => {
  await visit("chapter12.html");
  const answer = (await textsOf("details code")).join("\n").match(/fn spans_overlap.*\n\s*(.*)/)?.[1];
  assert.ok(answer);
  await visit("glossary.html?search=spans_overlap");
  await page.waitForSelector(".teaser.rewritten");
  await page.waitForFunction(() => !document.querySelector(".teaser:not(.rewritten)"));
  const previews = (await textsOf(".teaser")).join("\n");
  assert.match(previews, /spans_overlap/);
  assert.ok(!previews.includes(answer));
});

it("a printout keeps each file's name with its listing", async () => {
  for (const name of ["chapter12.html", "chapter20.html"]) {
    await visit(name);
    await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
    assertNamesKeepListings(await page.pdf({ format: "A4" }), await textsOf("p.file"));
  }
});
