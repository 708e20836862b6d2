// The Chinese edition beside the English one: the switch, search, the words round the pages, and a phone.
// No test needs a section's translation to be current, or a Chinese font.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { visitEveryPage } from "./every_page.js";
import { CHAPTERS, LABS, PHONE, PROJECTS, REPOSITORY, pageOf, startSite } from "./site.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "./site.js" */

/** @type {Site} */
let site;
before(async () => (site = await startSite({ editions: ["zh-CN"] })));
after(() => site?.stop());

/** @type {Record<string, string | undefined>} */
const WORDS = JSON.parse(fs.readFileSync(path.join(REPOSITORY, "book/zh-CN/src/words.json"), "utf8"));
/** @param {string} english */
const said = (english) => WORDS[english] || english;
/** @param {string} name */
const htmlOf = (name) => fs.readFileSync(path.join(site.folder, name), "utf8");

/**
 * The results of a search, once each has its preview. The words arrive with no key, as from an input method.
 * @param {Page} page whose search bar is open
 * @param {string} words
 */
async function search(page, words) {
  await page.locator("#mdbook-searchbar").fill(words);
  await page.locator("#mdbook-searchresults-header", { hasText: `“${words}”` }).waitFor();
  const results = page.locator("#mdbook-searchresults li");
  await results.locator(".teaser:not(.rewritten)").first().waitFor({ state: "detached" });
  return results;
}

describe("the Chinese edition", () => {
  it("has the English one's pages, anchors, listings and pictures, and every include filled", () => {
    const files = fs.readdirSync(site.folder, { recursive: true, encoding: "utf8" });
    const pages = files.filter((file) => file.endsWith(".html") && !file.startsWith("zh-CN"));
    assert.ok(pages.length > 50);
    for (const name of pages) {
      const [english, chinese] = [name, `zh-CN/${name}`].map(htmlOf);
      assert.match(chinese, /<html lang="zh-CN"/, name);
      assert.doesNotMatch(chinese, /\{\{#include/, name);
      for (const kind of [/(?<=<h\d[^>]* id=")[^"]*/g, /(?<=<code class="language-rust">).*?<\/code>/gs, /(?<=<img src=")[^"]*/g]) {
        assert.deepEqual(chinese.match(kind), english.match(kind), name);
      }
    }
  });

  it("loads its chapters and projects, which are the largest pages, in 500 KB", (test) => {
    const names = [...CHAPTERS, ...PROJECTS].map((chapter) => `zh-CN/${pageOf(chapter)}`);
    return visitEveryPage(site, test, async () => {}, names);
  });

  it("switches to the section that is being read, and back", async (test) => {
    const page = await site.newPage(test, PHONE);
    await site.visit(page, "chapter08.html");
    await page.locator("#flap").evaluate((heading) => scrollTo({ top: scrollY + heading.getBoundingClientRect().top + 200, behavior: "instant" }));
    await page.getByRole("link", { name: "中文" }).press("Enter");
    await page.waitForURL(`${site.base}zh-CN/chapter08.html#flap`);

    await site.visit(page, "zh-CN/answers/chapter08.html#3-design-a-flap");
    await page.locator("a.language", { hasText: "English" }).press("Enter");
    await page.waitForURL(`${site.base}answers/chapter08.html#3-design-a-flap`);
  });

  it("says how to get an edition that was not built", async (test) => {
    const page = await site.newPage(test, undefined, /404/);
    await page.route("**/zh-CN/**", (route) => route.fulfill({ status: 404 }));
    await site.visit(page, "setup.html");
    await page.getByRole("link", { name: "中文" }).click();
    await page.getByRole("alert").getByText("cargo learn book").waitFor();
    assert.equal(page.url(), `${site.base}setup.html`);
  });

  it("finds Chinese words, and shows nothing of a fold or an answer", async (test) => {
    const page = await site.newPage(test);
    await site.visit(page, "zh-CN/chapter08.html");
    const folded = (await page.locator("details.answer p").allTextContents()).join().match(/[\u4e00-\u9fff]{8}/g) ?? [];
    await page.keyboard.press("s");

    for (const words of ["重力", "小鸟 速度", "速度小鸟重力", "flap_speed"]) {
      const results = await search(page, words);
      assert.ok((await results.locator(`a[href*="chapter08.html"]`).count()) > 0, words);
      assert.ok((await results.locator(".teaser em").count()) > 0, words);
      assert.equal(await results.locator(`a[href*="answers/"]`).count(), 0, words);
    }
    assert.equal(await (await search(page, "饕餮(")).count(), 0);
    for (const words of folded.slice(0, 3)) {
      const previews = await (await search(page, words)).locator(`a[href*="chapter08.html"] + .teaser`).allTextContents();
      assert.ok(previews.some((it) => it.includes(said("Found in a folded answer or hint.")) && !it.includes(words)), words);
    }

    await page.goto(`${pathToFileURL(path.join(site.folder, "zh-CN/setup.html"))}?search=重力`);
    await page.locator(`#mdbook-searchresults a[href*="chapter08.html"]`).first().waitFor();
  });

  it("gives mdBook, the player and the labs their Chinese words, and fits a phone", async (test) => {
    const page = await site.newPage(test, PHONE);
    for (const chapter of [...LABS, "project4"]) {
      await site.visit(page, `zh-CN/${pageOf(chapter)}`);
      const tooWide = await page.locator("html, #mdbook-menu-bar, .menu-title, .player, .player button, .lab, .lab .verdict").evaluateAll((all) =>
        all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className),
      );
      assert.deepEqual(tooWide, [], chapter);
    }
    await site.visit(page, "zh-CN/chapter08.html");
    for (const name of [said("Unfold all answers"), said("Reset"), said("Search"), "重新开始"]) {
      assert.equal(await page.getByRole("button", { name, exact: true }).count(), 1, name);
    }
    assert.match(`${await page.locator(".player .keys").textContent()}`, new RegExp(said("flap")));
    assert.match(await page.title(), new RegExp(said("08. Gravity")));
  });
});
