// Opens an exported page, and plays it. The page's clock moves only when a test moves it.

import assert from "node:assert/strict";
import { PATIENCE } from "./site.js";

/** @import { Browser, BrowserContextOptions, Frame, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

/** What probe.rs paints, in order. */
const NUMBERS = /** @type {const} */ (["x", "y", "pointerX", "pointerY", "ticks", "held", "clicks", "score", "best"]);
const KEYS = ["left", "right", "up", "down", "space"];

/**
 * A browser's window. The test fails if a page logs an error, or asks for anything but a page.
 * @param {Browser} browser
 * @param {TestContext} test
 * @param {BrowserContextOptions} [options]
 */
export async function newWindow(browser, test, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(PATIENCE);
  /** @type {string[]} */
  const faults = [];
  context.on("request", (request) => request.isNavigationRequest() || faults.push(`a request: ${request.url()}`));
  context.on("weberror", (error) => faults.push(`${error.error()}`));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(86_400_000);
  return context;
}

/**
 * Waits for the game in a page, or in a frame of it.
 * @param {Page} page
 * @param {Frame} [frame]
 */
export async function gameIn(page, frame = page.mainFrame()) {
  await frame.locator("main[data-layout], .player.ready").waitFor();
  const canvas = frame.locator("canvas");
  /** @param {number} milliseconds */
  const play = (milliseconds) => page.clock.runFor(milliseconds);
  /** @param {string} name */
  const button = (name) => frame.getByRole("button", { name, exact: true });
  const touchscreen = await page.context().newCDPSession(page);
  /** @type {Map<number, { x: number, y: number }>} */
  const fingers = new Map();

  return {
    page,
    canvas,
    play,
    button,
    picture: () => canvas.evaluate((element) => /** @type {HTMLCanvasElement} */ (element).toDataURL()),

    /** Plays a few frames, and reads the probe's numbers. */
    async look() {
      await play(50);
      const colours = await canvas.evaluate((element, count) => {
        const canvas = /** @type {HTMLCanvasElement} */ (element);
        return Array.from({ length: count }, (_, index) => {
          const [red, green, blue] = canvas.getContext("2d")?.getImageData((index * canvas.width) / 640, 0, 1, 1).data ?? [];
          return (red << 16) | (green << 8) | blue;
        });
      }, NUMBERS.length);
      const entries = NUMBERS.map((name, index) => [name, colours[index]]);
      const numbers = /** @type {Record<typeof NUMBERS[number], number>} */ (Object.fromEntries(entries));
      return { ...numbers, held: KEYS.filter((_, bit) => numbers.held & (1 << bit)) };
    },

    /**
     * Where a point of the probe's world is in the window.
     * @param {number} x
     * @param {number} y
     */
    async placeOf(x, y) {
      const box = await canvas.boundingBox();
      assert.ok(box);
      return { x: box.x + ((x + 0.5) / 640) * box.width, y: box.y + ((y + 0.5) / 360) * box.height };
    },

    /** @param {string} name */
    async middleOf(name) {
      const box = await button(name).boundingBox();
      assert.ok(box, name);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    },

    /**
     * Puts a finger down, or moves it.
     * @param {number} id
     * @param {{ x: number, y: number }} place
     */
    async touch(id, place) {
      const type = fingers.has(id) ? "touchMove" : "touchStart";
      fingers.set(id, place);
      const touchPoints = [...fingers].map(([id, place]) => ({ id, ...place }));
      await touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints });
    },

    /** @param {number} id */
    async lift(id) {
      const touchPoints = [{ id, x: 0, y: 0, ...fingers.get(id) }];
      fingers.delete(id);
      await touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
    },

    /** As the system does when a call comes in. */
    async cancelTouches() {
      fingers.clear();
      await touchscreen.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    },
  };
}
