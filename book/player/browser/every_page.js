// A visit to every page, which weighs what each one downloads.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { CHAPTERS } from "./site.js";

/** @import { Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Site } from "./site.js" */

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
 * Visits every page, and holds all that each one requests to the limit.
 * @param {Site} site
 * @param {TestContext} test
 * @param {(page: Page, name: string, requested: Set<string>) => Promise<void>} check
 * @param {string[]} [names] only these pages
 */
export async function visitEveryPage(site, test, check, names = pagesIn(site.folder)) {
  const page = await site.newPage(test);
  /** @type {Set<string>} */
  const requested = new Set();
  page.on("request", (request) => requested.add(request.url().replace(site.base, "")));

  const sizes = [];
  for (const name of names) {
    requested.clear();
    await site.visit(page, name, { fetchesLarge: false });
    await check(page, name, requested);
    // The print page is the whole book.
    if (name === "print.html") continue;
    // A browser with a window fetches the icon too.
    const icons = fs.readdirSync(site.folder).filter((file) => file.startsWith("favicon"));
    const files = [...new Set([...requested, ...icons])].map((file) => fs.readFileSync(path.join(site.folder, file)));
    sizes.push({ name, bytes: files.reduce((sum, file) => sum + gzipSync(file).length, 0) });
  }
  sizes.sort((a, b) => b.bytes - a.bytes);
  test.diagnostic(`the largest: ${JSON.stringify(sizes.slice(0, 3))}`);
  const tooLarge = sizes.filter(({ bytes }) => bytes > MOST_BYTES);
  assert.deepEqual(tooLarge, []);
}
