// Builds the book, serves it from a sub-path, and opens its pages in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));
export const CHAPTERS = numbersIn("chapters", /^chapter(\d+)$/);
export const PROJECTS = numbersIn("chapters", /^(project\d+)$/);
export const LABS = numbersIn("book/player/web/labs", /^lab(\d+)\.js$/);
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const UNREADY = ":is(.player, .lab):not(.ready)";

const BOOK = path.join(REPOSITORY, "book");
const SUB_PATH = "/some/where/fledgling/";
/** Nothing is timed. This only ends a wait that will never be met. */
export const PATIENCE = 120_000;
/** No name can be looked up, so a page cannot leave this machine. Drawing is quicker with no pretend GPU. */
const FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--disable-gpu"];
/** @type {Record<string, string | undefined>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/**
 * The number in each name of a folder that fits `pattern`, in order.
 * @param {string} folder
 * @param {RegExp} pattern
 */
function numbersIn(folder, pattern) {
  const numbers = fs.readdirSync(path.join(REPOSITORY, folder)).flatMap((name) => name.match(pattern)?.[1] ?? []);
  assert.ok(numbers.length > 0, `nothing in ${folder} fits ${pattern}`);
  return numbers.sort();
}

/**
 * @param {Page} page
 * @param {string} chapter
 */
export const canvasOf = (page, chapter) => page.locator(`canvas[data-chapter="${chapter}"]`);

/** @param {string} chapter such as "08" or "project1" */
export const pageOf = (chapter) => (PROJECTS.includes(chapter) ? `${chapter}.html` : `chapter${chapter}.html`);

/**
 * A browser's program: the one that `variable` names, or the first of `names` on PATH.
 * @param {string} variable
 * @param {string[]} names
 */
export function findBrowser(variable, names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(fs.existsSync);
  const found = process.env[variable] || onPath;
  assert.ok(found, `${names[0]} is not on PATH. Set ${variable} to its program.`);
  return found;
}

const findChromium = () => findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome.exe"]);

export const launchChromium = () => chromium.launch({ executablePath: findChromium(), args: FLAGS, timeout: PATIENCE });

/**
 * @param {string} out
 * @param {string} scratch
 */
function buildWithoutPlayer(out, scratch) {
  // Listings are included from all over the repository, so all of its source is copied.
  const leftOut = /(^|\/)(\.git|target|node_modules|mutants\.out.*)$|^(workshop|book\/(book|src\/player|theme\/head\.hbs))$/;
  const copy = path.join(scratch, "repository");
  /** @param {string} file */
  const filter = (file) => !leftOut.test(path.relative(REPOSITORY, file).replaceAll(path.sep, "/"));
  fs.cpSync(REPOSITORY, copy, { recursive: true, filter });
  execFileSync("mdbook", ["build", path.join(copy, "book"), "--dest-dir", out], { stdio: "pipe" });
}

/** @param {string} out */
function buildWithPlayer(out) {
  const built = fs.existsSync(path.join(BOOK, "src", "player", "apps.js"));
  assert.ok(built, "Build the player first: cargo run -p fledgling-player --bin build-player");
  execFileSync("mdbook", ["build", BOOK, "--dest-dir", out], { stdio: "pipe" });
}

/** @param {string} folder */
export async function serve(folder) {
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const file = path.join(folder, pathname.slice(SUB_PATH.length));
    if (pathname.startsWith(SUB_PATH) && fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
      response.setHeader("content-type", TYPES[path.extname(file)] ?? "application/octet-stream");
      response.end(fs.readFileSync(file));
    } else {
      // The browser asks the host for an icon when a page, such as toc.html, names none.
      response.writeHead(pathname === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, base: `http://127.0.0.1:${port}${SUB_PATH}` };
}

/** Builds the book in a scratch folder, and returns the folder of its pages. */
export function buildSite({ player = true } = {}) {
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "fledgling-book-"));
  process.once("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));
  const folder = path.join(scratch, "site");
  if (player) buildWithPlayer(folder);
  else buildWithoutPlayer(folder, scratch);
  return folder;
}

/** @typedef {Awaited<ReturnType<typeof startSite>>} Site */

/** @param {{ player?: boolean, editions?: string[] }} [options] the editions are those besides English */
export async function startSite({ player = true, editions = [] } = {}) {
  const folder = buildSite({ player });
  for (const tag of editions) execFileSync("mdbook", ["build", path.join(BOOK, tag), "--dest-dir", path.join(folder, tag)], { stdio: "pipe" });
  const browser = await launchChromium();
  const { server, base } = await serve(folder);

  return {
    folder,
    base,

    /**
     * A new tab. The test fails if it logs an error, or makes a request that fails or leaves the book.
     * @param {TestContext} test
     * @param {BrowserContextOptions} [options]
     * @param {RegExp} [expected] fits the faults that the test itself causes
     */
    async newPage(test, options, expected) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
      context.setDefaultTimeout(PATIENCE);
      /** @type {string[]} */
      const faults = [];
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith("file:") && !url.startsWith(base)) faults.push(`a request outside the book: ${url}`);
      });
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(`${page.url()}: ${error}`));
      page.on("console", (message) => {
        if (message.type() === "error") faults.push(`${page.url()}: ${message.text()}`);
      });
      page.on("response", (response) => {
        if (response.status() >= 400) faults.push(`status ${response.status()}: ${response.url()}`);
      });
      test.after(async () => {
        await context.close();
        assert.deepEqual(faults.filter((fault) => !expected?.test(fault)), []);
      });
      return page;
    },

    /**
     * Opens a page, and waits for its players and labs. It presses Play for a large module, unless told not to.
     * @param {Page} page
     * @param {string} name
     */
    async visit(page, name, { fetchesLarge = true } = {}) {
      await page.goto(base + name);
      if (player && name !== "print.html") {
        await page.locator(`${UNREADY}:not(:has(.fetch))`).first().waitFor({ state: "detached" });
        if (!fetchesLarge || (await page.locator(".fetch").count()) === 0) return;
        await page.locator(".fetch").click();
        await page.locator(UNREADY).first().waitFor({ state: "detached" });
      }
    },

    async stop() {
      await browser.close();
      server.close();
    },
  };
}
