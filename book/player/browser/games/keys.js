// Every key, on a keyboard and on a phone's pad.

import assert from "node:assert/strict";
import { it } from "node:test";
import { boxOf, phone } from "./shelf.js";

/** @import { Played, Shelf } from "./shelf.js" */

const NAMED = "space=jump,b=bomb,c=crouch,e=use,f=fire,g=grenade,i=inventory,m=map,q=swap,r=reload,shift=run,escape=menu";
/** Sixteen keys, shared out in each way that changes the pad. */
export const SIXTEEN = {
  "a cross": `left,right,up,down,${NAMED}`,
  "no directions": `${NAMED},x=dodge,z=talk,digit1=sword,digit2=shield`,
  "two directions": `left,right,${NAMED},x=dodge,z=talk`,
  "two players": "left,right,up,down,w,a,s,d,space=fire,k=bomb,l=shield,enter=pause,2:f=fire,2:g=bomb,2:h=shield,escape=menu",
};
export const SMALL_PHONES = [[320, 568], [568, 320]];

/**
 * Fails unless every button is on the screen, large enough, and clear of the picture and the others.
 * @param {Played} game
 * @param {string} where
 */
export async function assertUsable({ page }, where) {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const parts = page.locator(":is(canvas, #tools button, .pad-key):visible");
  const boxes = await parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
  for (const [index, a] of boxes.entries()) {
    const which = `${where}: ${JSON.stringify(a)}`;
    assert.ok(a.x >= 0 && a.y >= 0 && a.right <= width + 0.5 && a.bottom <= height + 0.5, which);
    assert.ok(Math.min(a.width, a.height) >= 43.9, which);
    const isClear = (/** @type {DOMRect} */ b) => Math.max(b.x - a.right, a.x - b.right, b.y - a.bottom, a.y - b.bottom) > -0.5;
    assert.ok(boxes.slice(index + 1).every(isClear), which);
  }
  const picture = await boxOf(page.locator("canvas"));
  assert.ok(Math.max(picture.width, picture.height) >= 220, `${where}: ${JSON.stringify(picture)}`);
}

/** @param {Shelf} shelf */
export function testKeys(shelf) {
  it("plays Pong for two, whose Enter serves and whose W is not Up", async (test) => {
    const game = await shelf.open(test, "pong");
    const { keyboard } = game.page;
    assert.deepEqual((await game.page.locator("#hint").innerText()).split("  ·  "), ["↑ ↓", "W S", "Enter: serve", "Shift: hard", "F4: restart"]);
    for (const key of ["w", "ArrowDown", "ShiftRight", "NumpadEnter"]) await keyboard.down(key);
    await game.play(700);
    assert.deepEqual(await game.events(), []);
    await keyboard.up("NumpadEnter");
    assert.deepEqual(await game.events(), ["smashed"]);
    const { left, right } = await game.corners();
    assert.deepEqual([left[1], right[1]], [0, 270 - 48]);
    await shelf.assertReplays("pong", game);
    await keyboard.press("F4");
    assert.equal(await game.runs(), 2);
  });

  it("hears every key of the table by its code, going down and coming up", async (test) => {
    const game = await shelf.open(test, shelf.withKeys("all,sound"));
    const codes = [
      ...["Left", "Right", "Up", "Down"].map((way) => `Arrow${way}`),
      "Space",
      ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
      ...[..."0123456789"].map((digit) => `Digit${digit}`),
      ...["Enter", "Escape", "ShiftLeft", "Backspace"],
    ];
    for (const code of codes) {
      await game.page.keyboard.press(code);
      await game.play(40);
    }
    assert.deepEqual(await game.events(), codes.map((code) => code.replace(/^(Arrow|Key)|(?<=Shift)Left/, "").toLowerCase()));
    // A French keyboard has its M beside L.
    await game.canvas.dispatchEvent("keydown", { key: "m", code: "Semicolon" });
    assert.deepEqual([await game.runs(), await game.button("Mute").getAttribute("aria-pressed")], [1, "false"]);
    await game.page.keyboard.press("F3");
    assert.equal(await game.button("Mute").getAttribute("aria-pressed"), "true");
    assert.match(`${await game.page.locator("#hint").textContent()}`, /F4: restart {2}· {2}F3: mute$/);
  });

  it("tries every key, a drag, the wheel and typing before it exports", () => {
    assert.match(shelf.tryExport("all,typing,wary"), /it has met everything/);
  });

  for (const [width, height] of SMALL_PHONES) {
    it(`gives each of Pong's players a side of a phone of ${width} x ${height}`, async (test) => {
      const game = await shelf.open(test, "pong", phone(width, height));
      await assertUsable(game, "pong");
      const [s, up] = await Promise.all(["s", "up"].map(game.middleOf));
      assert.ok(s.x < width / 3 && up.x > (width * 2) / 3);
      await game.touch(1, s);
      await game.touch(2, up);
      await game.play(700);
      await game.button("serve").tap();
      const { left, right } = await game.corners();
      assert.deepEqual([left[1], right[1], await game.events()], [270 - 48, 0, ["served"]]);
      await shelf.assertReplays("pong", game);
    });

    it(`fits sixteen keys on a phone of ${width} x ${height}`, async (test) => {
      const { page } = await shelf.open(test, "pong", phone(width, height));
      for (const [name, wishes] of Object.entries({ ...SIXTEEN, tall: `${SIXTEEN["two players"]},tall` })) {
        const game = await shelf.visit(page, shelf.withKeys(`${wishes},sound`));
        assert.equal(await page.locator(".pad-key:visible").count(), 16, name);
        await assertUsable(game, name);
        await game.touch(1, await game.middleOf("menu"));
        assert.deepEqual(await game.held(), ["escape"]);
        await game.lift(1);
      }
    });

    it(`reaches every key of the table on a phone of ${width} x ${height}`, async (test) => {
      const game = await shelf.open(test, shelf.withKeys("all"), phone(width, height));
      const seen = new Set();
      for (let page = 0; page < 6; page++) {
        await assertUsable(game, `page ${page}`);
        for (const name of await game.page.locator(".pad-key:visible").evaluateAll((all) => all.map((key) => key.ariaLabel))) seen.add(name);
        await game.button("More").tap();
      }
      // "More" has no label, and a finger is the left button.
      assert.deepEqual([seen.size, seen.has(null), seen.has("mouse-left")], [47, true, false]);
    });
  }
}
