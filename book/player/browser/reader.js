// Opens a page of the book, and plays its game. The page's clock moves only when a test moves it.

import assert from "node:assert/strict";
import { pageOf } from "./site.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Site } from "./site.js" */
/** @typedef {{ x: number, y: number }} Place */
/** @typedef {Awaited<ReturnType<typeof openPlayer>>} Player */

/**
 * @param {Site} site
 * @param {TestContext} test
 * @param {string} chapter such as "08", "project1" or "introduction"
 * @param {BrowserContextOptions} [options]
 */
export async function openPlayer(site, test, chapter, options) {
  const page = await site.newPage(test, options);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(86_400_000);
  // The course is seed 2's.
  await page.addInitScript(() => (Math.random = () => 2.5e-6));
  await site.visit(page, chapter === "introduction" ? "introduction.html" : pageOf(chapter));
  const player = page.locator(".player").first();
  const canvas = player.locator("canvas");
  const touchscreen = await page.context().newCDPSession(page);

  /**
   * Scrolls, and returns once the page's observers have been told.
   * @param {"into view" | "away"} way
   */
  const scroll = (way) =>
    canvas.evaluate((element, inSight) => {
      if (inSight) element.closest(".player")?.scrollIntoView({ block: "center", behavior: "instant" });
      else document.querySelector("main")?.lastElementChild?.scrollIntoView({ behavior: "instant" });
      return new Promise((resolve) => {
        const observer = new IntersectionObserver((changes) => {
          if (changes.at(-1)?.isIntersecting === inSight) resolve(observer.disconnect());
        });
        observer.observe(element);
      });
    }, way === "into view");
  await scroll("into view");

  return {
    page,
    player,
    canvas,
    /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Place[]) => Promise<unknown>} */
    touch: (type, ...touchPoints) => touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints }),
    scroll,
    /** @param {number} milliseconds */
    play: (milliseconds) => page.clock.runFor(milliseconds),
    /**
     * Plays in the longest frames that the game catches up, for a minute at most.
     * @param {() => Promise<boolean>} isMet
     */
    async playUntil(isMet) {
      for (let frames = 0; !(await isMet()); frames++) {
        assert.ok(frames < 240, `never met: ${isMet}`);
        await page.clock.fastForward(250);
      }
    },
    /** @param {string} name */
    button: (name) => player.getByRole("button", { name, exact: true }),
    news: () => player.getByRole("status").innerText(),
    /** @param {string} name */
    isPressed: async (name) => (await player.getByRole("button", { name, exact: true }).getAttribute("aria-pressed")) === "true",
    ticks: async () => Number((await player.locator(".ticks").innerText()).replace("Tick ", "")),
    picture: () => canvas.evaluate((element) => /** @type {HTMLCanvasElement} */ (element).toDataURL()),
    /** @type {(x: number, y: number) => Promise<string>} */
    colourAt: (x, y) =>
      canvas.evaluate(
        (element, [x, y]) => {
          const canvas = /** @type {HTMLCanvasElement} */ (element);
          // A picture of any other shape is taken as stretched to 360 x 640.
          const [across, down] = [canvas.width / 360, canvas.height / 640];
          return `${canvas.getContext("2d")?.getImageData(x * across, y * down, 1, 1).data}`;
        },
        [x, y],
      ),
  };
}

/**
 * A second holds 62 or 63 of the test clock's frames, so a count can be a few out.
 * @type {(actual: number, expected: number) => void}
 */
export const assertNear = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) <= 4, `${actual} is not near ${expected}`);
