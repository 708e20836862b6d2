// The players, the labs, search, print and an exported page in Firefox.
//
// Playwright drives only its own build of Firefox, so these use Puppeteer, over WebDriver BiDi.
// The page's clock is the real one: a test waits for what it expects, and times nothing.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, afterEach, before, it } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { MOVES } from "./moves.js";
import { assertNamesKeepListings } from "./paper.js";
import { CHAPTERS, LABS, PATIENCE, PROJECTS, REPOSITORY, buildSite, findBrowser, pageOf, serve } from "./site.js";
import { Workshop } from "./workshop.js";

/** @import { Browser, KeyInput, Page } from "puppeteer-core" */

/** No name can be looked up, so neither a page nor Firefox itself can leave this machine. */
const PREFERENCES = { "network.dns.disabled": true, "network.proxy.type": 0, "general.smoothScroll": false };
const FLIGHT = fileURLToPath(new URL("flight.txt", import.meta.url));

/** @type {Browser} */
let browser;
/** @type {Page} */
let page;
/** @type {Awaited<ReturnType<typeof serve>>} */
let host;
/** @type {string[]} */
const faults = [];

before(async () => {
  host = await serve(buildSite());
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]);
  browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox: PREFERENCES, timeout: PATIENCE });
  page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport({ width: 1280, height: 900 });
  page.on("pageerror", (error) => void faults.push(`${page.url()}: ${error}`));
  page.on("console", (message) => {
    if (["error", "warn"].includes(message.type())) faults.push(`${page.url()}: ${message.text()}`);
  });
});
afterEach(() => assert.deepEqual(faults.splice(0), []));
after(async () => {
  await browser?.close();
  host?.server.close();
});

/** @param {string} name */
async function visit(name) {
  await page.goto(host.base + name);
  await page.waitForSelector(":is(.player, .lab):not(.ready)", { hidden: true });
}

/** @param {string} selector */
const textsOf = (selector) => page.$$eval(selector, (all) => all.map((part) => part.textContent ?? ""));

/** @type {(selector: string, pattern: RegExp) => Promise<unknown>} */
const waitForText = (selector, { source }) =>
  page.waitForFunction((selector, source) => RegExp(source).test(document.querySelector(selector)?.textContent ?? ""), {}, selector, source);

const picture = () => page.$eval("canvas", (canvas) => canvas.toDataURL());

/** @param {string} before */
const waitForAnotherPicture = (before) =>
  page.waitForFunction((before) => document.querySelector("canvas")?.toDataURL() !== before, {}, before);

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
    await type("Space");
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
  await waitForText(".news", /Hit the/);
  for (const key of ["Enter", "p", "ArrowRight", "ArrowRight"]) await type(key);
  assert.deepEqual(await textsOf(".status span"), ["Tick 2", "Frozen"]);
  const plain = await picture();
  await type("h");
  await waitForAnotherPicture(plain);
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
  await visit("glossary.html?search=spans_overlap");
  await page.waitForSelector(".teaser.rewritten");
  await page.waitForFunction(() => !document.querySelector(".teaser:not(.rewritten)"));
  const previews = (await textsOf(".teaser")).join("\n");
  assert.match(previews, /spans_overlap/);
  assert.doesNotMatch(previews, /a_start <|a_end >/);
});

it("a printout keeps each file's name with its listing", async () => {
  for (const name of ["chapter12.html", "chapter20.html"]) {
    await visit(name);
    await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
    assertNamesKeepListings(await page.pdf({ format: "A4" }), await textsOf("p.file"));
  }
});

it("an exported page plays from the disk, and gives the desktop program's trace", async () => {
  const workshop = new Workshop();
  workshop.finishTheBook();
  await page.goto(pathToFileURL(workshop.export("17", "17.html")).href);
  await page.waitForSelector("main[data-layout]");
  await waitForAnotherPicture(await picture());
  await page.click("canvas");
  await page.waitForSelector("#restart.over");
  await type("Enter");
  await page.waitForSelector("#restart:not(.over)");

  const flags = ["--headless", "--trace", "--script", FLIGHT, "--ticks", "1000"];
  const native = execFileSync("cargo", ["run", "--quiet", "-p", "chapter17", "--", ...flags], { cwd: REPOSITORY, encoding: "utf8" });
  assert.match(native, /"scored/);
  assert.equal(await page.evaluate(`replay(${JSON.stringify(fs.readFileSync(FLIGHT, "utf8"))}, 1000)`), native);
});
