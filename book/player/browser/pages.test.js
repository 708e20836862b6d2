// Every page, with the player and without it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { CHAPTERS, LABS, PHONE, canvasOf, startSite } from "./site.js";

/** @import { Page } from "playwright-core" */

const MOST_BYTES = 500_000;

/** @param {string} folder */
function pagesIn(folder) {
  const files = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  // A host serves 404.html at any depth, so its links assume the site's root.
  const pages = files.filter((file) => file.endsWith(".html") && file !== "404.html");
  assert.ok(pages.length > CHAPTERS.length);
  return pages.map((file) => file.replaceAll(path.sep, "/"));
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function assertPicturesOnly(page, name) {
  assert.equal(await page.locator("canvas:visible, .lab:visible, .player button").count(), 0, name);
  assert.equal(await page.locator(".player img:visible").count(), await page.locator(".player").count(), name);
}

describe("the book with its player", () => {
  /** @type {Awaited<ReturnType<typeof startSite>>} */
  let site;
  before(async () => (site = await startSite()));
  after(() => site?.stop());

  it("loads every page with no error and no outside request", async (test) => {
    const page = await site.newPage(test);
    for (const name of pagesIn(site.folder)) await site.visit(page, name);
  });

  it("gives each chapter its game and its lab, which fit a phone", async (test) => {
    const page = await site.newPage(test, PHONE);
    for (const chapter of CHAPTERS) {
      await site.visit(page, `chapter${chapter}.html`);
      assert.ok(await canvasOf(page, chapter).isVisible(), chapter);
      assert.equal(await page.locator(`[data-lab="${chapter}"]`).first().isVisible(), LABS.includes(chapter), chapter);
      for (const part of await page.locator(".player, .player button, .lab, .lab .verdict").all()) {
        const box = await part.boundingBox();
        const { width, height } = PHONE.viewport;
        assert.ok(box && box.x >= 0 && box.x + box.width <= width && box.height <= height, chapter);
        assert.ok(await part.evaluate((element) => element.scrollWidth <= element.clientWidth), chapter);
      }
    }
  });

  it("downloads at most 500 KB, compressed, for a page's player and lab", async (test) => {
    const page = await site.newPage(test);
    /** @type {Set<string>} */
    const requested = new Set();
    page.on("request", (request) => {
      if (request.url().startsWith(site.base)) requested.add(request.url().slice(site.base.length));
    });
    /** @param {string[]} files */
    const compressed = (files) =>
      files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(path.join(site.folder, file))).length, 0);

    const [players, pages] = /** @type {number[][]} */ ([[], []]);
    for (const chapter of CHAPTERS) {
      requested.clear();
      await site.visit(page, `chapter${chapter}.html`);
      await page.evaluate(() => document.fonts.ready);
      assert.ok(requested.has("player/player.wasm"));
      players.push(compressed([...requested].filter((file) => file.startsWith("player/"))));
      pages.push(compressed([...requested]));
    }
    test.diagnostic(`player and lab: up to ${Math.max(...players)} bytes`);
    test.diagnostic(`with text, fonts and pictures: ${Math.min(...pages)} to ${Math.max(...pages)} bytes`);
    assert.ok(Math.max(...players) <= MOST_BYTES, `chapters 01 to 17 download ${players.join(", ")} bytes`);
  });

  it("shows pictures on the print page, and on a page opened from the disk", async (test) => {
    const page = await site.newPage(test);
    await site.visit(page, "print.html");
    await assertPicturesOnly(page, "print.html");
    await page.goto(pathToFileURL(path.join(site.folder, "chapter12.html")).href, { waitUntil: "networkidle" });
    await assertPicturesOnly(page, "chapter12.html");
  });
});

describe("the book without its player", () => {
  /** @type {Awaited<ReturnType<typeof startSite>>} */
  let site;
  before(async () => (site = await startSite({ player: false })));
  after(() => site?.stop());

  it("shows pictures and no labs, with no error and no failed request", async (test) => {
    assert.ok(!fs.existsSync(path.join(site.folder, "player")));
    const page = await site.newPage(test);
    for (const name of pagesIn(site.folder)) {
      await site.visit(page, name);
      await assertPicturesOnly(page, name);
    }
  });
});
