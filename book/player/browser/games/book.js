// The same games in the book's player.

import assert from "node:assert/strict";
import { it } from "node:test";
import { SIXTEEN, SMALL_PHONES, assertUsable } from "./keys.js";
import { moveMouse, nameIn } from "./puzzle.js";
import { boxOf, phone } from "./shelf.js";

/** @import { Site } from "../site.js" */
/** @import { Played, Shelf } from "./shelf.js" */

/** @param {Played} game */
const hasKeys = async ({ page }) => (await page.locator(".player:focus-within").count()) === 1;

/**
 * @param {Shelf} shelf
 * @param {() => Site} site
 */
export function testBook(shelf, site) {
  it("follows a game's size and keys in the book, on a phone", async (test) => {
    const game = await shelf.openInBook(site(), test, shelf.withKeys("left,right,up,down,space"), phone(390, 750));
    const { width, height, right } = await boxOf(game.canvas);
    assert.ok(right <= 390 && Math.abs(width / height - 640 / 360) < 0.01);
    await game.canvas.tap();
    await game.touch(1, await game.middleOf("up"));
    for (const key of ["ArrowRight", "ArrowDown"]) await game.page.keyboard.down(key);
    assert.deepEqual(await game.held(), ["right", "up", "down"]);
    await game.lift(1);
    await game.page.keyboard.press("Escape");
    assert.deepEqual(await game.held(), []);
  });

  it("leaves a game of the book its keys, and keeps its own on function keys", async (test) => {
    const game = await shelf.openInBook(site(), test, shelf.withKeys("p,n,h,m,s,enter,escape,sound"));
    const { page } = game;
    assert.deepEqual(await page.locator(".panel button kbd, .keys > :last-child kbd").allTextContents(), ["F4", "F1", "F9", "F3", "B", "F2", "F8"]);
    await game.canvas.click();
    for (const key of ["p", "n", "h", "m", "s", "Enter", "Escape", "ArrowDown"]) await page.keyboard.press(key);
    assert.deepEqual(await game.events(), ["h", "m", "n", "p", "s", "enter", "escape"]);
    assert.deepEqual([await page.evaluate("commands"), await game.runs(), await hasKeys(game)], [[], 1, true]);
    for (const key of ["F1", "F2", "F9", "F3", "F4", "F8"]) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate("commands"), ["set_frozen", "step", "show_hitboxes"]);
    assert.deepEqual([await game.button("Mute").getAttribute("aria-pressed"), await game.runs(), await hasKeys(game)], ["true", 2, false]);
  });

  it("plays the puzzle in the book, which keeps the wheel until the game is in play", async (test) => {
    const game = await shelf.openInBook(site(), test, "puzzle");
    const { page } = game;
    await page.evaluate("turns = []; addEventListener('wheel', (event) => turns.push(event.defaultPrevented))");
    const turnWheel = () => game.canvas.dispatchEvent("wheel", { deltaY: 100, cancelable: true });
    await turnWheel();
    await game.canvas.click();
    await game.play(100);
    await turnWheel();
    assert.deepEqual(await page.evaluate("turns"), [false, true]);

    await page.keyboard.type("s?");
    await moveMouse(game, 50, 110);
    await page.mouse.down();
    await moveMouse(game, 360, 110);
    await page.mouse.up();
    await page.keyboard.type("pnh");
    assert.deepEqual([await nameIn(game), await game.events(), await page.evaluate("commands")], ["s?pnh", ["grabbed", "placed"], []]);
    await shelf.assertReplays("puzzle", game);
    for (const key of ["Escape", "Shift+Tab"]) {
      await game.canvas.click();
      await page.keyboard.press(key);
      assert.ok(!(await hasKeys(game)), key);
    }
  });

  it("keeps a game of the book above a phone's keyboard", async (test) => {
    const game = await shelf.openInBook(site(), test, shelf.withKeys("typing,tall"), phone(360, 640));
    await game.button("Keyboard").tap();
    await game.page.evaluate("leaveHeight(330)");
    const { y, bottom } = await boxOf(game.canvas);
    assert.ok(y >= 50 && bottom <= 330 && bottom - y > 250, `${y} to ${bottom}`);
    await game.page.keyboard.insertText("é");
    assert.match((await game.recording()).script, /"é"/);
  });

  it("gives a gamepad to a game of the book only while that has the focus", async (test) => {
    const game = await shelf.openInBook(site(), test, shelf.withKeys("left,right"));
    await game.gamepad(0, [14]);
    assert.equal((await game.now()).tick, 0);
    assert.match(await game.page.locator(".gamepads").innerText(), /Stick: ← →/);
    await game.canvas.focus();
    await game.gamepad(0, [15]);
    assert.deepEqual(await game.held(), ["right"]);
    await game.page.keyboard.press("Escape");
    await game.gamepad(0, [14, 15]);
    assert.deepEqual(await game.held(), []);
  });

  it("saves the counter in the book, and reports a damaged save there", async (test) => {
    const game = await shelf.openInBook(site(), test, "counter");
    await game.canvas.click();
    await game.page.keyboard.press("Space");
    await shelf.assertReplays("counter", game);
    const [key] = await game.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("saved-game")));
    await game.page.evaluate((key) => localStorage.setItem(key, "?"), key);
    await game.page.reload();
    assert.match(await game.page.locator(".save-note").innerText(), /set aside/);
  });

  for (const [width, height] of SMALL_PHONES) {
    it(`fits sixteen keys in the book, on a phone of ${width} x ${height}`, async (test) => {
      const game = await shelf.openInBook(site(), test, shelf.withKeys(SIXTEEN["two players"]), phone(width, height));
      await assertUsable(game, "in the book");
    });
  }
}
