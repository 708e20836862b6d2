// Going back in the book's player: the slider, and the key that rewinds.

import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { assertNear, openPlayer } from "./reader.js";
import { PHONE, startSite } from "./site.js";

/** @import { Player } from "./reader.js" */
/** @import { Site } from "./site.js" */

/** @type {Site} */
let site;
before(async () => (site = await startSite()));
after(() => site?.stop());

/** @param {Player} game */
const sliderOf = (game) => game.player.getByRole("slider", { name: "Tick" });
/** @param {Player} game */
const lengthOf = async (game) => Number(await sliderOf(game).getAttribute("max"));

/**
 * The point of the slider that is this share of the way along it.
 * @param {Player} game
 * @param {number} share
 */
async function placeOn(game, share) {
  const box = await sliderOf(game).boundingBox();
  assert.ok(box);
  return { x: box.x + 10 + (box.width - 20) * share, y: box.y + box.height / 2 };
}

/**
 * Presses keys, with no round trip for each.
 * @param {Player} game
 * @param {string[]} keys
 */
const type = (game, keys) =>
  game.canvas.evaluate((canvas, keys) => {
    for (const key of keys) {
      for (const name of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(name, { key, bubbles: true }));
    }
  }, keys);

it("goes back by mouse and keys to the picture that was played, and plays on in place of the rest", async (test) => {
  const game = await openPlayer(site, test, "12");
  const { keyboard, mouse } = game.page;
  assert.ok(await sliderOf(game).isDisabled());
  await game.canvas.focus();
  // A flap on tick 3, and the bird lands on tick 74.
  await type(game, ["n", "n", " ", ...Array(38).fill("n")]);
  const atTick40 = await game.picture();
  await keyboard.press("p");
  await game.play(2000);
  const length = await lengthOf(game);
  assertNear(length, 160);

  const [start, hit] = [await placeOn(game, 0.9), await placeOn(game, 74 / length)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(hit.x + 3, hit.y, { steps: 4 });
  await mouse.up();
  assert.deepEqual([await game.ticks(), await game.news()], [74, "Game over. Frozen"]);
  await keyboard.press("ArrowLeft");
  assert.deepEqual([await game.ticks(), await game.news()], [73, "Frozen"]);
  assert.equal(await sliderOf(game).getAttribute("aria-valuetext"), `73 of ${length}. The hit is on 74`);
  await keyboard.press("End");
  assert.equal(await game.ticks(), length);
  await sliderOf(game).fill("40");
  assert.equal(await game.picture(), atTick40);

  // The trail's colour, which only a frozen game with hitboxes has.
  const hasTrail = () =>
    game.canvas.evaluate((element) => {
      const canvas = /** @type {HTMLCanvasElement} */ (element);
      const bytes = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
      return new Uint32Array(bytes?.buffer ?? new ArrayBuffer(0)).includes(0xffe0ff7d);
    });
  assert.ok(!(await hasTrail()));
  await keyboard.press("h");
  assert.ok(await hasTrail());

  for (const key of ["Space", "p"]) await keyboard.press(key);
  await game.play(700);
  assertNear(await lengthOf(game), 82);
  assert.deepEqual([await game.news(), await hasTrail(), await game.player.locator(".hit").isVisible()], ["", false, false]);
  assert.equal(await game.page.evaluate(() => document.activeElement?.tagName), "CANVAS");
});

it("steps back on a key, and runs back while it is held", async (test) => {
  const game = await openPlayer(site, test, "07");
  const { keyboard } = game.page;
  await game.canvas.click();
  await keyboard.press("Space");
  await game.play(2000);
  const length = await game.ticks();
  for (const key of ["b", "F6", "ArrowLeft"]) await keyboard.press(key);
  await game.button("Back").click();
  await game.play(500);
  assert.equal(await game.ticks(), length - 4);
  await keyboard.down("b");
  await game.play(1300);
  await keyboard.up("b");
  await game.play(500);
  assertNear(await game.ticks(), length - 65);
  assert.equal(await lengthOf(game), length);
});

it("follows a finger, and a replay makes no sound and stores no score", async (test) => {
  const game = await openPlayer(site, test, "19", PHONE);
  await game.canvas.tap();
  await game.page.evaluate(`
    sounds = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) { sounds++; start.apply(this, times); };`);
  await game.canvas.tap();
  await game.playUntil(async () => Number(await game.page.evaluate("sounds")) > 0 && (await game.news()).startsWith("Game over"));
  await game.button("Freeze").tap();
  await game.page.evaluate("sounds = stores = 0; Storage.prototype.setItem = () => stores++");
  const length = await lengthOf(game);

  await game.touch("touchStart", await placeOn(game, 1));
  for (const share of [0.7, 0.4, 0.2]) await game.touch("touchMove", await placeOn(game, share));
  await game.touch("touchEnd");
  assertNear(await game.ticks(), length * 0.2);
  const tick = await game.ticks();
  await game.button("Back").tap();
  assert.equal(await game.ticks(), tick - 1);
  await sliderOf(game).fill(`${length}`);
  assert.match(await game.news(), /^Game over/);
  assert.deepEqual(await game.page.evaluate("[sounds, stores]"), [0, 0]);
});

it("shows how far a slow replay has got, and can give it up", async (test) => {
  const game = await openPlayer(site, test, "21");
  await game.canvas.click();
  await game.page.keyboard.press("Space");
  await game.playUntil(async () => (await game.ticks()) >= 100);
  const length = await lengthOf(game);
  // As on a very slow computer, each look at the clock finds it much later.
  await game.page.evaluate("let now = 0; performance.now = () => (now += 100)");
  const progress = game.player.getByRole("progressbar", { name: "Replaying" });
  await game.page.keyboard.press("b");
  await game.play(50);
  const share = Number(await progress.getAttribute("value"));
  assert.ok(share > 0 && share < 1, `${share}`);

  await game.page.keyboard.press("Escape");
  await game.play(200);
  assert.ok(await progress.isHidden());
  assert.equal(await game.ticks(), Math.round(share * (length - 1)));
  assert.equal(await lengthOf(game), length);

  // Play that is asked for on the way begins where the seek ends.
  await sliderOf(game).fill(`${length - 1}`);
  await game.page.keyboard.press("p");
  assert.equal(await game.news(), "Frozen");
  await game.playUntil(async () => (await game.news()) === "");
  assert.ok((await game.ticks()) >= length - 1);
});
