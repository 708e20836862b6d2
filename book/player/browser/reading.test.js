// Searching, printing and finding the way, in the book that plain `mdbook build` makes.

import assert from "node:assert/strict";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { assertNamesKeepListings } from "./paper.js";
import { CHAPTERS, PHONE, startSite } from "./site.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "./site.js" */

/** @type {Site} */
let site;
before(async () => (site = await startSite({ player: false })));
after(() => site?.stop());

/**
 * Every run of five words in a text.
 * @param {string} text
 */
function phrasesOf(text) {
  const words = text.match(/\w+/g) ?? [];
  return words.slice(4).map((_, index) => words.slice(index, index + 5).join(" "));
}

/**
 * @param {Page} page whose search bar is open
 * @param {string} words
 */
async function search(page, words) {
  await page.locator("#mdbook-searchbar").fill(words);
  await page.keyboard.press("End");
  await page.locator("#mdbook-searchresults-header", { hasText: `'${words}'` }).waitFor();
  return page.locator("#mdbook-searchresults li");
}

/**
 * The results of a search, once each has its preview.
 * @param {Page} page whose search bar is open
 * @param {string} words
 */
async function previewed(page, words) {
  const results = await search(page, words);
  await results.locator(".teaser:not(.rewritten)").first().waitFor({ state: "detached" });
  return results;
}

describe("search", () => {
  it("shows nothing of a fold or a challenge's answer, for any function that a fold holds", async (test) => {
    const page = await site.newPage(test);
    await site.visit(page, "print.html");
    const { folded, open } = await page.locator("main").evaluate((main) => {
      const folds = [...main.querySelectorAll("details")];
      for (const part of [...folds, ...main.querySelectorAll("svg")]) part.remove();
      return { folded: folds.map((fold) => fold.textContent ?? ""), open: /** @type {HTMLElement} */ (main).innerText };
    });
    const allowed = new Set(phrasesOf(open));
    const secrets = new Set(folded.flatMap(phrasesOf).filter((phrase) => !allowed.has(phrase)));
    const functions = new Set(folded.join(" ").match(/(?<=\bfn )\w+/g));
    assert.ok(secrets.size > 1000 && functions.has("spans_overlap"));

    await site.visit(page, "answers/chapter12.html");
    await page.keyboard.press("s");
    for (const words of ["death line", "pool", "Hint", "nearly the code", "kinder box", ...functions]) {
      const results = await previewed(page, words);
      const shown = await results.evaluateAll((all) => all.map((li) => [li.querySelector("a")?.href ?? "", li.textContent ?? ""]));
      for (const [address, text] of shown) {
        assert.doesNotMatch(address, /\/answers\//, words);
        assert.deepEqual(phrasesOf(text).filter((phrase) => secrets.has(phrase)), [], `${words} in ${address}`);
      }
    }
  });

  it("still leads to a step, and previews the words around what was sought", async (test) => {
    const page = await site.newPage(test);
    await site.visit(page, "chapter01.html?search=spans_overlap");
    const result = page.locator("#mdbook-searchresults li", { has: page.locator(`a[href^="chapter12"][href$="#overlaps"]`) });
    assert.match(await result.locator(".rewritten em").first().innerText(), /spans_overlap/);
    await result.getByRole("link").click();
    await page.locator("mark").first().waitFor({ state: "attached" });
    assert.equal(await page.locator("details[open]").count(), 0);
  });

  it("shows in every result why it was found, in whatever form the word stands there", async (test) => {
    const page = await site.newPage(test);
    await site.visit(page, "chapter01.html");
    await page.keyboard.press("s");
    /** @type {[string, RegExp][]} */
    const searches = [
      ["collisions", /collision/i], ["bouncing", /bounc/i], ["Skin", /\bskin/i], ["total_cmp", /total_cmp/],
      ["the pools", /pool/i], ["cut-out", /cut|out/i], ["clamp(", /clamp/], ["amber", /amber/i], ["sticks", /stick/i],
    ];
    for (const [words, form] of searches) {
      const shown = await (await previewed(page, words)).evaluateAll((all) =>
        all.map((result) => ({
          title: result.querySelector("a")?.textContent ?? "",
          marked: [...result.querySelectorAll("em")].map((word) => word.textContent ?? ""),
          hasNote: result.querySelector(".elsewhere") !== null,
        })),
      );
      assert.ok(shown.length > 0, words);
      for (const { title, marked, hasNote } of shown) {
        assert.ok(marked.length > 0 || hasNote || form.test(title), `${words} in ${title}`);
        assert.deepEqual(marked.filter((word) => !form.test(word)), [], `${words} in ${title}`);
      }
    }
  });

  it("previews the sentence that has another form of a word, and marks that form in the page", async (test) => {
    const page = await site.newPage(test);
    await site.visit(page, "chapter01.html");
    await page.keyboard.press("s");
    const result = (await previewed(page, "collisions")).filter({ hasText: "Glossary » Narrow phase" });
    assert.match(await result.locator(".teaser").innerText(), /^The exact collision test, run on each pair/);
    // This one's sentence comes straight after a table.
    const measured = page.locator("#mdbook-searchresults li", { hasText: "Measurements » Collision" });
    assert.match(await measured.locator(".teaser").innerText(), /^parry2d is a collision library/);
    await result.getByRole("link").click();
    assert.equal(await page.locator("#narrow-phase + p mark").innerText(), "collision");
  });

  it("leads to an entry of the glossary", async (test) => {
    const page = await site.newPage(test, PHONE);
    await site.visit(page, "chapter01.html?search=skin");
    await page.getByRole("link", { name: "Glossary » Skin" }).click();
    await page.waitForURL(/glossary.*#skin$/);
    const box = await page.locator("#skin + p").boundingBox();
    assert.ok(box && box.y >= 0 && box.y + box.height < PHONE.viewport.height);
  });

  it("says so when a word is only in an answer", async (test) => {
    const page = await site.newPage(test);
    await site.visit(page, "chapter01.html");
    await page.keyboard.press("s");
    const step = { has: page.locator(`a[href^="chapter21"][href$="#size"]`) };
    assert.match(await (await previewed(page, "total_cmp")).filter(step).innerText(), /Found in a folded answer/);
    assert.doesNotMatch(await (await previewed(page, "median")).filter(step).innerText(), /Found in/);
  });

  it("gives links and no previews in a book opened from the disk", async (test) => {
    const page = await site.newPage(test);
    await page.goto(pathToFileURL(path.join(site.folder, "chapter01.html")).href);
    await page.keyboard.press("s");
    const results = await search(page, "spans_overlap");
    assert.ok((await results.count()) > 0);
    assert.deepEqual(await results.allTextContents(), await results.getByRole("link").allTextContents());
  });

  it("by the browser itself unfolds no answer", async (test) => {
    const page = await site.newPage(test);
    // A link to some words finds them as Ctrl-F does. The second phrase is outside any fold.
    await site.visit(page, "chapter16.html#:~:text=signs%20look%20after&text=Birds%20eat%20gnats");
    await page.waitForFunction(() => scrollY > 0);
    assert.match(await page.locator("details").first().textContent() ?? "", /signs look after/);
    assert.equal(await page.locator("details[open]").count(), 0);
  });
});

describe("a printout", () => {
  it("from any theme has dark ink in every diagram, listing and paragraph", async (test) => {
    const page = await site.newPage(test);
    await site.visit(page, "print.html");
    await page.emulateMedia({ media: "print" });
    for (const theme of ["navy", "coal", "ayu", "rust", "light"]) {
      await page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
      await page.locator(`html.${theme}`).waitFor();
      const inks = await page.evaluate(() => {
        /** @type {(selector: string, property: "fill" | "stroke" | "color") => string[]} */
        const all = (selector, property) =>
          [...document.querySelectorAll(selector)].filter((part) => !part.closest(".buttons")).map((part) => getComputedStyle(part)[property]);
        const colours = [...all(".diagram text, marker path", "fill"), ...all(".diagram line", "stroke"), ...all("main :not(svg, svg *)", "color")];
        const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
        return [...new Set(colours)].map((colour) => {
          context.fillStyle = colour;
          context.fillRect(0, 0, 1, 1);
          const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
          return { colour, brightness: 0.3 * red + 0.59 * green + 0.11 * blue };
        });
      });
      assert.ok(inks.length > 5);
      assert.deepEqual(inks.filter(({ brightness }) => brightness > 128), [], theme);
    }
  });

  it("of the whole book keeps each file's name on the sheet of its listing", async (test) => {
    const page = await site.newPage(test, { colorScheme: "dark" });
    await site.visit(page, "print.html");
    assertNamesKeepListings(await page.pdf({ format: "A4" }), await page.locator("p.file").allTextContents());
  });
});

it("Right scrolls a wide listing that has the focus, and otherwise turns the page", async (test) => {
  const page = await site.newPage(test, { viewport: { width: 280, height: 640 } });
  await site.visit(page, "chapter12.html");
  const wide = page.locator("pre > code[tabindex]").first();
  await wide.click({ position: { x: 4, y: 4 } });
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => (document.activeElement?.scrollLeft ?? 0) > 0);
  assert.equal(page.url(), `${site.base}chapter12.html`);
  await wide.blur();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL((url) => !url.href.endsWith("chapter12.html"));
});

/**
 * Each table that is wider than its place, and each word that a table breaks, once the page has settled.
 * @param {Page} page
 */
function faultsOfTables(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const faults = [];
    const range = document.createRange();
    const wrappers = document.querySelectorAll(".table-wrapper");
    if (wrappers.length < 50) faults.push("this is not the whole book");
    for (const wrapper of wrappers) {
      if (wrapper.scrollWidth > wrapper.clientWidth) faults.push(`cut off: ${wrapper.querySelector("td")?.textContent}`);
      const texts = document.createTreeWalker(wrapper.querySelector("tbody") ?? wrapper, NodeFilter.SHOW_TEXT);
      while (texts.nextNode()) {
        // A longer name may be wider than a phone.
        for (const { 0: word, index } of texts.currentNode.textContent?.matchAll(/(?<![^ ])\w{2,20}(?![^ ])/g) ?? []) {
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          if (range.getClientRects().length > 1) faults.push(`broken: ${word}`);
        }
      }
    }
    return faults;
  });
}

it("every table is whole on a phone, after the phone is turned, and on paper", async (test) => {
  const page = await site.newPage(test, PHONE);
  await site.visit(page, "print.html");
  const app = page.locator("table", { hasText: ".retry_at_once()" }).filter({ hasText: ".keep_best_score_as(name)" });
  const hasColumns = () => app.evaluate((table) => getComputedStyle(table).display === "table");
  for (const [width, height] of [[360, 640], [640, 360], [320, 568]]) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await faultsOfTables(page), [], `${width} wide`);
    assert.equal(await hasColumns(), width === 640);
  }
  await page.emulateMedia({ media: "print" });
  // What margins of 1 cm leave of A5 and of A4.
  for (const width of [484, 718]) {
    await page.setViewportSize({ width, height: 1000 });
    assert.deepEqual(await faultsOfTables(page), [], `paper ${width} wide`);
    assert.ok(await hasColumns());
  }
});

it("a wide table's cells are apart on a phone, each with its column's name", async (test) => {
  const page = await site.newPage(test, PHONE);
  await site.visit(page, "print.html");
  const cells = await page.locator(".in-parts td:not(:empty)").evaluateAll((all) =>
    all.map((cell) => ({
      shown: getComputedStyle(cell, "::before").content.replaceAll('"', "") + cell.textContent,
      spills: cell.scrollWidth > cell.clientWidth,
    })),
  );
  assert.ok(cells.some(({ shown }) => /^For example\s*: /.test(shown)));
  assert.deepEqual(cells.filter(({ spills }) => spills), []);
});

it("each page of answers leads back to its challenges", async (test) => {
  const page = await site.newPage(test, PHONE);
  const back = page.getByRole("link", { name: "Back to the chapter" });
  for (const chapter of CHAPTERS) {
    await site.visit(page, `answers/chapter${chapter}.html`);
    assert.equal(await back.getAttribute("href"), `../chapter${chapter}.html#challenges`);
  }
  await back.click();
  await page.waitForURL(/#challenges/);
  const box = await page.locator("#challenges").boundingBox();
  assert.ok(box && box.y >= 0 && box.y < PHONE.viewport.height);
});
