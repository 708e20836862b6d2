// Every page, with the player and without it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { visitEveryPage } from "./every_page.js";
import { CHAPTERS, PHONE, PROJECTS, canvasOf, pageOf, startSite } from "./site.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "./site.js" */

/**
 * @param {Page} page
 * @param {string} name
 */
async function assertPicturesOnly(page, name) {
  assert.equal(await page.locator("canvas:visible, .lab svg, .player button").count(), 0, name);
  const places = name === "print.html" ? 0 : await page.locator(".player, .lab").count();
  assert.equal(await page.locator(".absent:visible", { hasText: "cargo learn book" }).count(), places, name);
  assert.equal(await page.locator(".player img:visible").count(), await page.locator(".player").count(), name);
}

/**
 * The files of a page's animations: those that it has, and those that it shows.
 * @param {Page} page
 */
async function animationsOf(page) {
  const pictures = await page.locator("img[data-animation]").evaluateAll((all) =>
    all.map((picture) => ({ file: picture.dataset.animation ?? "", source: picture.getAttribute("src") })),
  );
  return {
    all: pictures.map(({ file }) => file),
    shown: pictures.filter(({ file, source }) => file === source).map(({ file }) => file),
  };
}

describe("the book with its player", () => {
  /** @type {Site} */
  let site;
  before(async () => (site = await startSite()));
  after(() => site?.stop());

  it("loads every page in 500 KB, with stills, no error and no outside request", (test) =>
    visitEveryPage(site, test, async (page, name, requested) => {
      if (name === "print.html") await assertPicturesOnly(page, name);
      const plays = name !== "print.html" && (await page.locator(".player:not(:has(.fetch))").count()) > 0;
      assert.equal([...requested].filter((file) => file.endsWith(".wasm")).length, Number(plays), name);
      assert.deepEqual((await animationsOf(page)).shown, [], name);
    }));

  it("gives each chapter its game and its lab, which fit a phone", async (test) => {
    const page = await site.newPage(test, PHONE);
    for (const chapter of [...CHAPTERS, ...PROJECTS]) {
      await site.visit(page, pageOf(chapter));
      assert.ok(await canvasOf(page, chapter).isVisible(), chapter);
      const hasLab = fs.existsSync(path.join(site.folder, "player", "labs", `lab${chapter}.js`));
      assert.equal(await page.locator(`[data-lab="${chapter}"]`).first().isVisible(), hasLab, chapter);
      for (const part of await page.locator(".player, .player button:not(.replaying *), .lab, .lab .verdict").all()) {
        const box = await part.boundingBox();
        const { width, height } = PHONE.viewport;
        assert.ok(box && box.x >= 0 && box.x + box.width <= width && box.height <= height, `${chapter}: ${JSON.stringify(box)}`);
        assert.ok(await part.evaluate((element) => element.scrollWidth <= element.clientWidth), chapter);
      }
    }
  });

  it("shows pictures, and the animation, on a page opened from the disk", async (test) => {
    const page = await site.newPage(test);
    await page.goto(pathToFileURL(path.join(site.folder, "chapter12.html")).href, { waitUntil: "networkidle" });
    await assertPicturesOnly(page, "chapter12.html");
    assert.deepEqual((await animationsOf(page)).shown, ["figures/chapter12/result.png"]);
  });
});

describe("the book without its player", () => {
  /** @type {Site} */
  let site;
  before(async () => (site = await startSite({ player: false })));
  after(() => site?.stop());

  it("loads every page in 500 KB, with animations, no labs, no error and no failed request", async (test) => {
    assert.ok(!fs.existsSync(path.join(site.folder, "player")));
    await visitEveryPage(site, test, async (page, name, requested) => {
      await assertPicturesOnly(page, name);
      const { all, shown } = await animationsOf(page);
      assert.deepEqual(shown, name === "print.html" ? [] : all, name);
      for (const file of shown) assert.ok(requested.has(file), `${file} was not counted`);
    });
  });

  it("keeps the still for a reader who asks for reduced motion", async (test) => {
    const page = await site.newPage(test, { reducedMotion: "reduce" });
    await site.visit(page, "chapter12.html");
    assert.deepEqual(await animationsOf(page), { all: ["figures/chapter12/result.png"], shown: [] });
  });
});
