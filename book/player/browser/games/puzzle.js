// The mouse, fingers and typed text, in the drag puzzle. Its piece starts at (40, 100), and is 60 wide.

import assert from "node:assert/strict";
import { it } from "node:test";
import { boxOf, phone } from "./shelf.js";

/** @import { Played, Shelf } from "./shelf.js" */

const PHONE = phone(360, 640);

/** @param {Played} game */
export async function nameIn(game) {
  const { values } = await game.now();
  return String.fromCodePoint(...[..."abcdefgh"].flatMap((label) => values[label] ?? []));
}

/** @type {(game: Played, x: number, y: number) => Promise<void>} */
export const moveMouse = (game, x, y) => game.at(x, y).then(({ x, y }) => game.page.mouse.move(x, y));

/**
 * A key as an input method reports it, and what it makes of the composition.
 * @param {Played} game
 * @param {string} code
 * @param {string} text
 */
async function compose({ input }, code, text) {
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Process", code, windowsVirtualKeyCode: 229 });
  await input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await input.send("Input.dispatchKeyEvent", { type: "keyUp", code });
}

/** @param {Shelf} shelf */
export function testPuzzle(shelf) {
  it("drags with the mouse, also out of the window, and has the right button and the wheel", async (test) => {
    const game = await shelf.open(test, "puzzle");
    const { mouse } = game.page;
    await game.page.evaluate("menus = []; addEventListener('contextmenu', (event) => menus.push(event.defaultPrevented))");
    // All of this drag comes between two frames.
    await moveMouse(game, 50, 110);
    await mouse.down();
    await moveMouse(game, 360, 110);
    await mouse.up();
    assert.deepEqual([await game.events(), (await game.corners()).piece], [["grabbed", "placed"], [350, 100]]);

    await mouse.down();
    await mouse.move(-50, 900);
    assert.deepEqual((await game.corners()).piece, [-10, 259]);
    await mouse.up();
    await moveMouse(game, 5, 265);
    await mouse.down();
    await mouse.down({ button: "right" });
    await mouse.up();
    await mouse.up({ button: "right" });
    assert.deepEqual((await game.events()).slice(2), ["grabbed", "dropped", "grabbed", "sent_home"]);
    assert.deepEqual(await game.page.evaluate("menus"), [true]);

    // Two notches, one back, and a touchpad's creep of a notch and a half.
    for (const pixels of [240, -100, 2, 30, 30, 30, 30, 30]) await mouse.wheel(0, pixels);
    assert.equal((await game.now()).values.turns, 2);
    await shelf.assertReplays("puzzle", game);
  });

  it("holds both buttons at once, and leaves the menu to a game that does not list the right one", async (test) => {
    for (const keys of [["mouse-left", "mouse-right"], ["mouse-left"]]) {
      const game = await shelf.open(test, shelf.withKeys(`w,${keys}`));
      await game.page.keyboard.down("w");
      await game.page.evaluate("addEventListener('contextmenu', (event) => (window.hasMenu = !event.defaultPrevented))");
      await moveMouse(game, 50, 50);
      await game.page.mouse.down({ button: "right" });
      await game.page.mouse.down();
      // A menu would hide a key's coming up, so only then are the keys let go.
      const hasMenu = keys.length === 1;
      assert.deepEqual([await game.held(), await game.page.evaluate("hasMenu")], [hasMenu ? keys : ["w", ...keys], hasMenu]);
      await game.page.evaluate("dispatchEvent(new Event('blur'))");
      await game.page.keyboard.press("Space");
      assert.deepEqual(await game.held(), []);
    }
  });

  it("drags with a finger, which a second does not spoil and a cancel lets go", async (test) => {
    const game = await shelf.open(test, "puzzle", PHONE);
    assert.deepEqual(await game.page.locator(".pad-key").allTextContents(), ["Right click"]);
    await game.touch(1, await game.at(50, 110));
    await game.touch(2, await game.at(200, 20));
    await game.touch(1, await game.at(360, 110));
    await game.touch(2, await game.at(220, 60));
    await game.lift(2);
    assert.deepEqual([await game.events(), (await game.corners()).piece], [["grabbed"], [350, 100]]);
    await game.cancelTouches();
    assert.deepEqual(await game.events(), ["grabbed", "placed"]);

    // The pad's button makes a finger the right button, until it is tapped again.
    for (const event of ["sent_home", "dropped"]) {
      await game.button("mouse-right").tap();
      await game.touch(1, await game.at(50, 110));
      await game.lift(1);
      assert.equal((await game.events()).at(-1), event);
    }
    assert.equal(await game.page.locator(".typing:focus").count(), 0);
    await shelf.assertReplays("puzzle", game);
  });

  it("takes accents, a dead key, an input method and paste, and nothing half composed", async (test) => {
    const game = await shelf.open(test, "puzzle", { permissions: ["clipboard-write"] });
    const { keyboard } = game.page;
    await keyboard.type("Zox");
    await keyboard.press("Backspace");
    await game.input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", code: "BracketLeft" });
    await game.input.send("Input.imeSetComposition", { text: "¨", selectionStart: 1, selectionEnd: 1 });
    assert.equal(await nameIn(game), "Zo");
    await keyboard.insertText("ë");
    await keyboard.press("Space");

    for (const [code, text] of [["KeyN", "n"], ["KeyI", "ni"], ["KeyX", "nix"], ["Backspace", "ni"], ["Enter", "niao"]]) await compose(game, code, text);
    assert.deepEqual([await nameIn(game), await game.events()], ["Zoë ", []]);
    assert.equal(await game.page.locator(".typing").evaluate((field) => getComputedStyle(field).opacity), "1");
    await keyboard.insertText("鸟");
    // One that is given up leaves nothing, and takes nothing.
    await compose(game, "KeyA", "a");
    await compose(game, "Escape", "");
    await game.page.evaluate(() => navigator.clipboard.writeText("🐦\n!"));
    for (const key of ["Home", "Control+a", "Control+v", "Control+z", "Enter"]) await keyboard.press(key);
    assert.deepEqual([await nameIn(game), await game.events(), await game.runs()], ["Zoë 鸟🐦!", ["signed"], 1]);
    await shelf.assertReplays("puzzle", game);
  });

  it("raises a phone's keyboard, stays above it, and takes its keys that have no code", async (test) => {
    const game = await shelf.open(test, "puzzle", PHONE);
    assert.equal(await game.page.locator(".typing:focus").count(), 0);
    await game.button("Keyboard").tap();
    await game.page.evaluate("leaveHeight(320)");
    const picture = await boxOf(game.canvas);
    assert.ok(picture.bottom <= 320 && picture.width >= 280, JSON.stringify(picture));
    await game.canvas.tap();
    assert.equal(await game.page.locator(".typing:focus").count(), 1);

    await game.page.keyboard.insertText("Tomas");
    // Android says nothing but 229, and edits the field. Others name the key.
    const unnamed = { key: "Unidentified", windowsVirtualKeyCode: 229 };
    for (const key of [{ ...unnamed, commands: ["deleteBackward"] }, { key: "Backspace" }, { ...unnamed, commands: ["insertNewline"] }, { key: "Enter" }]) {
      await game.input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...key });
      await game.input.send("Input.dispatchKeyEvent", { type: "keyUp", key: key.key });
    }
    assert.deepEqual([await nameIn(game), await game.events()], ["Tom", ["signed", "signed"]]);
    await game.page.evaluate("leaveHeight(640)");
    assert.equal((await boxOf(game.page.locator("main"))).height, 640);
    await shelf.assertReplays("puzzle", game);
  });

  it("raises it on a tap of a game with no drag, and lets it stand in for the pad's letters", async (test) => {
    const game = await shelf.open(test, shelf.withKeys("typing,sound,left,right,q,space,shift"), PHONE);
    assert.deepEqual(await game.page.locator(".pad-key").evaluateAll((all) => all.map((key) => key.ariaLabel)), ["left", "right", "shift"]);
    await game.canvas.tap();
    await game.page.keyboard.insertText("q");
    await game.page.keyboard.type("ma");
    await game.input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter" });
    const { script } = await game.recording();
    assert.match(script, /type \d+ "qma"/);
    assert.deepEqual([await game.events(), await game.runs(), await game.button("Mute").getAttribute("aria-pressed")], [["q"], 1, "false"]);
  });
}
