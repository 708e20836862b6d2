// Gamepads, for which a script stands in.

import assert from "node:assert/strict";
import { it } from "node:test";

/** @import { Shelf } from "./shelf.js" */

const [A, B, X, BACK, START, UP, DOWN, LEFT] = [0, 1, 2, 8, 9, 12, 13, 14];

/** @param {Shelf} shelf */
export function testGamepads(shelf) {
  it("plays Pong with two gamepads, and lets go of one that is unplugged", async (test) => {
    const game = await shelf.open(test, "pong");
    const bats = () => game.corners().then(({ left, right }) => [left[1], right[1]]);
    await game.gamepad(1, [], [0.2, -0.3]);
    await game.gamepad(3, []);
    assert.deepEqual(await bats(), [111, 111]);
    assert.deepEqual((await game.page.locator("#hint").innerText()).split("\n"), [
      "Gamepad 1  ·  Stick: ↑ ↓  ·  B: hard  ·  Start: serve  ·  Back: restart",
      "Gamepad 2  ·  Stick: W S  ·  Start: serve  ·  Back: restart",
    ]);
    await game.gamepad(1, [], [0, -1]);
    await game.gamepad(3, [DOWN, START]);
    await game.play(700);
    await game.gamepad(3, []);
    assert.deepEqual([await bats(), await game.events()], [[222, 0], ["served"]]);

    await game.gamepad(1, [DOWN]);
    await game.gamepad(1, null);
    const [, stopped] = await bats();
    await game.gamepad(3, [UP]);
    const [left, right] = await bats();
    assert.ok(stopped > 0 && right === stopped && left < 222);
    await shelf.assertReplays("pong", game);
  });

  it("gives each pad its player's directions and actions", async (test) => {
    const { page } = await shelf.open(test, "pong");
    /** The game's keys, the buttons that are pushed, and what the first pad and the second then hold. @type {[string, number[], string, string][]} */
    const cases = [
      ["left,right,space,c,x=fire", [LEFT, A, B], "left space x", "left space x"],
      ["a,d,w", [LEFT, UP], "a", "a"],
      ["w,s,escape", [UP, START], "w escape", "w escape"],
      ["left,right,a,enter,escape", [LEFT, B, X, START], "left a enter escape", "left a enter escape"],
      ["left,right,up,a,d,w,space,2:f", [LEFT, UP, A], "left up space", "a f w"],
      ["2:up,2:down,w,s,2:space,f", [UP, A], "f w", "up space"],
    ];
    for (const [wishes, buttons, ...expected] of cases) {
      const game = await shelf.visit(page, shelf.withKeys(wishes));
      for (const [index, keys] of expected.entries()) {
        await game.gamepad(index, buttons);
        assert.equal((await game.held()).join(" "), keys, wishes);
        await game.gamepad(index, []);
      }
    }
  });

  it("starts, resumes and plays again with only a gamepad", async (test) => {
    const game = await shelf.open(test, shelf.withKeys("left,right,ends"));
    /** @param {number} button */
    const tap = (button) => game.gamepad(0, [button]).then(() => game.gamepad(0, []));
    assert.equal((await game.now()).tick, 0);
    await tap(A);
    await game.gamepad(0, [], [-1, 0]);
    await game.page.evaluate("dispatchEvent(new Event('blur'))");
    const { tick } = await game.now();
    assert.ok(tick > 0 && (await game.now()).tick === tick);
    assert.ok(await game.page.getByText("Paused. Press a button to go on").isVisible());
    await tap(START);
    assert.ok((await game.now()).tick > tick);
    await tap(A);
    assert.ok(await game.page.getByText("Play again").isVisible());
    await tap(START);
    await tap(BACK);
    assert.equal(await game.runs(), 3);
  });
}
