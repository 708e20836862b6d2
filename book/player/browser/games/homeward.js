// Chapter 24's exported game. Each device by itself must reach every menu.

import assert from "node:assert/strict";
import { it } from "node:test";
import { boxOf, phone } from "./shelf.js";

/** @import { Played, Shelf } from "./shelf.js" */

const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];
/** By the report's `screen`. */
const SCREENS = ["title", "levels", "options", "play", "pause", "cleared", "ending"];

/** @param {Played} game */
const screenOf = async (game) => SCREENS[(await game.now()).values.screen];

/** @param {Played} game */
const storedBy = (game) => game.page.evaluate(() => Object.values(localStorage).join());

/** @param {Shelf} shelf */
export function testHomeward(shelf) {
  it("works Homeward's menus with only a gamepad, and keeps its options", async (test) => {
    const game = await shelf.open(test, "homeward");
    /** @type {[number[], string][]} */
    const moves = [
      [[A], "title"],
      [[DOWN, A], "levels"],
      [[A, RIGHT, A], "play"],
      [[START], "pause"],
      [[START], "play"],
      [[B, DOWN, DOWN, A], "options"],
      [[LEFT, DOWN, RIGHT, B], "pause"],
      [[DOWN, A], "title"],
      [[UP, START], "options"],
    ];
    for (const [buttons, screen] of moves) {
      for (const button of buttons) await game.gamepad(0, [button]).then(() => game.gamepad(0, []));
      assert.equal(await screenOf(game), screen, `${buttons}`);
    }
    assert.ok((await game.events()).includes("jumped"));
    assert.match(await storedBy(game), /version 2\\nvolume 3\\nlanguage zh/);

    const again = await shelf.visit(game.page, "homeward");
    for (const button of [A, UP, A, LEFT]) await again.gamepad(0, [button]).then(() => again.gamepad(0, []));
    await again.play(500);
    assert.match(await storedBy(again), /volume 2\\nlanguage zh/);
  });

  it("works them with only a finger", async (test) => {
    const game = await shelf.open(test, "homeward", phone(844, 370));
    const box = await boxOf(game.canvas);
    /** Where in the picture each tap is. @type {[number, number, string][]} */
    const taps = [
      [300, 30, "title"],
      [300, 30, "title"],
      [120, 128, "levels"],
      [192, 114, "levels"],
      [192, 89, "play"],
      [370, 14, "pause"],
      [192, 139, "options"],
      [218, 89, "options"],
      [192, 139, "pause"],
      [192, 89, "play"],
    ];
    for (const [x, y, screen] of taps) {
      await game.touch(0, { x: box.x + (x / 384) * box.width, y: box.y + (y / 216) * box.height });
      await game.lift(0);
      assert.equal(await screenOf(game), screen, `${x}, ${y}`);
    }
    assert.match(await storedBy(game), /volume 1/);
    for (const name of ["jump", "pause"]) {
      await game.touch(0, await game.middleOf(name));
      await game.play(100);
      await game.lift(0);
    }
    assert.ok((await game.events()).includes("jumped"));
    assert.equal(await screenOf(game), "pause");
  });
}
