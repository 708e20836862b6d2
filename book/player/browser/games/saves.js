// The saved counter.

import assert from "node:assert/strict";
import { it } from "node:test";

/** @import { TestContext } from "node:test" */
/** @import { Played, Shelf } from "./shelf.js" */

/** @param {number} count */
const stored = (count) => `format 1\nsaved "次数 ${count}"\n`;
/** @type {(game: Played) => Promise<Record<string, string>>} */
const storage = ({ page }) => page.evaluate(() => ({ ...localStorage }));
/** @param {Played} game */
const noteOf = ({ page }) => page.locator("#note:visible").allInnerTexts().then((notes) => notes.join());

/** Presses so many times, and returns the count. @type {(game: Played, presses: number) => Promise<number>} */
async function count(game, presses) {
  for (let press = 0; press < presses; press++) await game.page.keyboard.press("Space");
  return (await game.now()).values.count;
}

/** @param {Shelf} shelf */
export function testSaves(shelf) {
  /**
   * Opens the counter with this under its key.
   * @param {TestContext} test
   * @param {string} value
   */
  async function openWith(test, value) {
    const first = await shelf.open(test, "counter");
    await count(first, 1);
    const [key] = Object.keys(await storage(first));
    await first.page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, value]);
    return { key, game: await shelf.visit(first.page, "counter") };
  }

  it("keeps the counter between visits, and out of a replay's reach", async (test) => {
    const { key, game } = await openWith(test, stored(40));
    assert.match(key, /^fledgling-saved-game-/);
    assert.equal(await count(game, 2), 42);
    await shelf.assertReplays("counter", game);
    const trace = /** @type {string} */ (await game.page.evaluate(`replay("1 2 3", 3)`));
    assert.equal(JSON.parse(trace.split("\n")[3]).values.count, 3);
    assert.deepEqual([await storage(game), await noteOf(game)], [{ [key]: stored(42) }, ""]);
    assert.equal(await count(await shelf.visit(game.page, "counter"), 0), 42);
  });

  it("sets each damaged save aside, and says so", async (test) => {
    const cut = stored(40).slice(0, -2);
    const { key, game } = await openWith(test, cut);
    assert.match(await noteOf(game), /damaged, so it has been set aside/);
    await game.page.evaluate((key) => localStorage.setItem(key, "{}"), key);
    assert.equal(await count(game, 1), 1);
    assert.deepEqual(await storage(game), { [key]: stored(1), [`${key}-damaged-1`]: cut, [`${key}-damaged-2`]: "{}" });
  });

  it("leaves a newer format alone, even one that came while it was not looking", async (test) => {
    const newer = "format 2\nanything";
    const { key, game } = await openWith(test, stored(5));
    await game.page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, newer]);
    assert.equal(await count(game, 1), 6);
    assert.match(await noteOf(game), /newer version/);
    const later = await shelf.visit(game.page, "counter");
    assert.match(await noteOf(later), /newer version/);
    assert.deepEqual([await count(later, 2), await storage(later)], [2, { [key]: newer }]);
  });

  it("leaves the old save whole when the storage is full, and says so once", async (test) => {
    const { key, game } = await openWith(test, stored(9));
    await game.page.evaluate(() => {
      // Each of these keys is one character, so the last leaves no room at all.
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem(String.fromCharCode(97 + Math.log2(size)), "x".repeat(size - 1));
        } catch {
          // Half as much may fit.
        }
      }
    });
    assert.equal(await count(game, 1), 10);
    assert.match(await noteOf(game), /could not be saved/);
    await game.page.locator("#note").click();
    assert.deepEqual([await count(game, 1), await noteOf(game)], [11, ""]);
    assert.equal(await game.page.evaluate((key) => localStorage.getItem(key), key), stored(9));

    await game.page.evaluate((key) => localStorage.setItem(key, "damaged"), key);
    const later = await shelf.visit(game.page, "counter");
    assert.match(await noteOf(later), /no room to set it aside/);
    await count(later, 1);
    assert.equal(await game.page.evaluate((key) => localStorage.getItem(key), key), "damaged");
  });

  it("keeps a save for the visit where storage is blocked", async (test) => {
    const { page } = await shelf.open(test, "counter");
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
    const game = await shelf.visit(page, "counter");
    await count(game, 2);
    assert.match(await noteOf(game), /could not be saved/);
    await page.keyboard.press("Enter");
    assert.equal(await count(game, 0), 2);
  });

  it("gives another tab's save to a game that has not begun, and to later ones", async (test) => {
    const game = await shelf.open(test, "counter");
    await game.page.evaluate(() => addEventListener("storage", ({ newValue }) => (document.body.id = `saved${newValue?.match(/\d+"/)?.[0][0]}`)));
    const other = await shelf.visit(await game.page.context().newPage(), "counter");
    await count(other, 3);
    await game.page.locator("#saved3").waitFor({ state: "attached" });
    assert.equal(await count(game, 1), 4);
    await count(other, 3);
    await game.page.locator("#saved6").waitFor({ state: "attached" });
    assert.equal(await count(game, 0), 4);
    await game.page.keyboard.press("Enter");
    assert.equal(await count(game, 0), 6);
  });
}
