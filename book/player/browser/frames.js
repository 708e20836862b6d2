// A display whose frames come only when a test asks for them.

/** @import { Page } from "playwright-core" */

/**
 * Returns a way to show some frames, each a sixtieth of a second after the last.
 * @param {Page} page
 */
export async function takeOverFrames(page) {
  const display = await page.evaluateHandle(() => {
    const display = { now: 1e6, waiting: /** @type {FrameRequestCallback[]} */ ([]) };
    window.requestAnimationFrame = (callback) => display.waiting.push(callback);
    return display;
  });
  return (/** @type {number} */ count) =>
    display.evaluate((display, count) => {
      for (let frame = 0; frame < count; frame++) {
        display.now += 1000 / 60;
        for (const callback of display.waiting.splice(0)) callback(display.now);
      }
    }, count);
}
