// The book's player goes by what a game says: its keys, their names, its pause and its end.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, it } from "node:test";
import { assertNear, openPlayer } from "./reader.js";
import { CHAPTERS, PHONE, PROJECTS, pageOf, startSite } from "./site.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Place, Player } from "./reader.js" */
/** @import { Site } from "./site.js" */

/** @type {Site} */
let site;
before(async () => (site = await startSite()));
after(() => site?.stop());

/** @type {(test: TestContext, chapter: string, options?: BrowserContextOptions) => Promise<Player>} */
const open = (test, chapter, options) => openPlayer(site, test, chapter, options);
const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };

/** @param {import("playwright-core").Locator} part */
async function middleOf(part) {
  const box = await part.boundingBox();
  assert.ok(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Swipes upwards, and fails unless that scrolls the page.
 * @param {Player} game
 * @param {import("playwright-core").Locator} part where the finger lands
 */
async function swipe(game, part) {
  await game.scroll("into view");
  const { x, y } = await middleOf(part);
  const from = await game.page.evaluate(() => scrollY);
  await game.touch("touchStart", { x, y });
  for (const way of [25, 50, 75]) await game.touch("touchMove", { x, y: y - way });
  await game.page.waitForFunction((from) => scrollY > from, from, { polling: "raf" });
  // A finger that stops before it lifts does not fling the page.
  await game.touch("touchMove", { x, y: y - 76 });
  await game.touch("touchEnd");
  await game.play(500);
}

/**
 * Plays win.txt to its last tick, a step at a time, and lets time run again.
 * @param {Player} game
 */
async function winProject3(game) {
  const script = fs.readFileSync(new URL("win.txt", import.meta.url), "utf8");
  const moves = Object.fromEntries([...script.matchAll(/(\d+)@(\d+)/g)].map(([, tick, x]) => [tick, Number(x)]));
  await game.canvas.evaluate((canvas, moves) => {
    /** @param {string} key */
    const press = (key) => canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    const { left, width } = canvas.getBoundingClientRect();
    // Only the last picture is looked at.
    const paint = CanvasRenderingContext2D.prototype;
    const { drawImage, putImageData } = paint;
    Object.assign(paint, { drawImage() {}, putImageData() {} });
    ["p", " "].forEach(press);
    canvas.dispatchEvent(new KeyboardEvent("keyup", { key: " ", bubbles: true }));
    for (let tick = 1; tick <= 4963; tick++) {
      const clientX = left + ((moves[tick] + 0.5) / 640) * width;
      if (tick in moves) canvas.dispatchEvent(new PointerEvent("pointermove", { clientX, bubbles: true }));
      press("n");
    }
    Object.assign(paint, { drawImage, putImageData });
    press("p");
  }, moves);
}

/** Runs in the page. `calls` gets the name and the numbers of each call to the module. */
function watchCalls() {
  /** @type {string[]} */
  const calls = [];
  const { instantiate } = WebAssembly;
  /** @param {WebAssembly.Module} module */
  async function watched(module) {
    const entries = Object.entries((await instantiate(module)).exports).map(([name, part]) => {
      if (typeof part !== "function") return [name, part];
      return [name, (/** @type {number[]} */ ...numbers) => (calls.push(`${name}(${numbers})`), part(...numbers))];
    });
    return { exports: Object.fromEntries(entries) };
  }
  Object.assign(WebAssembly, { instantiate: watched });
  Object.assign(window, { calls });
}

it("gives the game every key that any panel lists, and the book none of them", async (test) => {
  /** @type {Record<string, string | undefined>} */
  const names = { "←": "ArrowLeft", "→": "ArrowRight", "↑": "ArrowUp", "↓": "ArrowDown", Esc: "Escape" };
  /** @type {Record<string, string | undefined>} */
  const commands = { Enter: "restart()", F4: "restart()", P: "set_frozen(1)", H: "show_hitboxes(1)" };
  Object.assign(commands, { N: "step()", "→": "step()", B: "begin_seek(0)", "←": "begin_seek(0)" });
  const inOrderOfKeys = [["←", "A"], ["→", "D"], ["↑", "W"], ["↓", "S"], ["Space"]];
  const pressed = new Set();

  const page = await site.newPage(test);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(86_400_000);
  await page.addInitScript(watchCalls);
  for (const name of ["introduction.html", ...[...CHAPTERS, ...PROJECTS].map(pageOf)]) {
    await site.visit(page, name);
    const player = page.locator(".player").first();
    await player.locator("canvas").click();
    const signs = await player.locator(".panel kbd").evaluateAll((all) =>
      all.map((key) => ({ sign: `${key.textContent}`, isOnButton: key.closest("button") !== null })),
    );
    // A game that has Enter and Escape for itself leaves F4 and F8 to the page.
    const leave = signs.some(({ sign }) => sign === "F8") ? "F8" : "Esc";
    for (const { sign, isOnButton } of signs) {
      const wasMuted = await page.evaluate(() => localStorage.getItem("fledgling-v1-muted"));
      await page.keyboard.press(names[sign] ?? (sign.length === 1 ? sign.toLowerCase() : sign));
      const found = await page.evaluate(() => ({
        calls: /** @type {string[]} */ (Reflect.get(window, "calls")).splice(0),
        focus: document.activeElement?.tagName,
        muted: localStorage.getItem("fledgling-v1-muted"),
      }));
      const where = `${sign} in ${name}`;
      assert.equal(found.focus, sign === leave ? "BODY" : "CANVAS", where);
      assert.equal(found.muted !== wasMuted, sign === "M", where);
      const index = inOrderOfKeys.findIndex((ways) => ways.includes(sign));
      const call = isOnButton ? commands[sign] : `key_down(${index < 0 ? "" : `${index})`}`;
      if (sign !== "M" && sign !== leave) assert.ok(found.calls.some((it) => it.startsWith(`${call}`)), `${where}: ${found.calls}`);
      pressed.add(sign);
    }
    assert.equal(page.url(), site.base + name);
  }
  assert.deepEqual([...pressed].sort(), [...inOrderOfKeys.flat(), "Enter", "P", "B", "N", "H", "M", "Esc", "F4", "F8"].sort());
});

it("gives a game its keys while a button has the focus", async (test) => {
  const game = await open(test, "19");
  await game.canvas.click();
  await game.page.keyboard.press("Space");
  await game.button("Hitboxes").focus();
  await game.play(100);
  await game.page.keyboard.press("s");
  await game.play(100);
  assert.equal(await game.news(), "Paused");
});

it("calls keys and buttons by the game's names for them", async (test) => {
  const expected = {
    introduction: { keys: ["Space flap", "↓ or S pause"], buttons: ["pause", "flap"] },
    project2: { keys: ["Space or ↑ jump"], buttons: [] },
    project3: { keys: ["←→ or AD", "Space serve"], buttons: ["", "", "serve"] },
  };
  for (const [name, { keys, buttons }] of Object.entries(expected)) {
    const { player } = await open(test, name);
    assert.deepEqual((await player.locator(".keys > *").allTextContents()).slice(0, -1), keys);
    assert.deepEqual(await player.locator(".pad-key").allTextContents(), buttons);
  }
});

it("serves in project 3 by the button that says so", async (test) => {
  const game = await open(test, "project3", SMALL_PHONE);
  // (320, 324) of its 640 x 360, where the ball rests.
  const overThePaddle = () => game.colourAt(180, 576);
  await game.canvas.tap();
  const ball = await overThePaddle();
  await game.button("serve").tap();
  await game.play(300);
  assert.notEqual(await overThePaddle(), ball);
});

it("has a game draw its hints for the device, and nothing else", async (test) => {
  /** Chapter 12's sky and its banner, after one flap and a fall. @param {BrowserContextOptions} options */
  async function afterAFall(options) {
    const game = await open(test, "12", { ...options, viewport: { width: 1280, height: 900 } });
    await game.canvas.click();
    await game.page.keyboard.press("Space");
    await game.playUntil(async () => (await game.news()) !== "");
    return game.canvas.evaluate((element) => {
      const context = /** @type {HTMLCanvasElement} */ (element).getContext("2d");
      return [[0, 538], [574, 10]].map(([top, height]) => `${context?.getImageData(0, top, 360, height).data}`);
    });
  }
  const [keys, touch] = [await afterAFall({}), await afterAFall(SMALL_PHONE)];
  assert.deepEqual([keys[0] === touch[0], keys[1] === touch[1]], [true, false]);
});

for (const chapter of ["12", "17", "20"]) {
  it(`a swipe over ${chapter} only scrolls, before Play and while it waits`, async (test) => {
    const game = await open(test, chapter, SMALL_PHONE);
    await swipe(game, game.canvas);
    assert.ok(await game.player.locator(".play").isVisible());
    await game.button("Restart").click();
    await swipe(game, game.canvas);
    assert.equal(await game.ticks(), 0);
  });
}

it("a swipe from a button only scrolls, but a finger that rests on it holds it", async (test) => {
  const game = await open(test, "20", SMALL_PHONE);
  await swipe(game, game.button("left"));
  assert.ok(await game.player.locator(".play").isVisible());
  await game.scroll("into view");
  const { x, y } = await middleOf(game.button("left"));
  const from = await game.page.evaluate(() => scrollY);
  await game.touch("touchStart", { x, y });
  await game.play(500);
  for (const way of [10, 20, 100, 150]) await game.touch("touchMove", { x, y: y + way });
  await game.play(100);
  assert.ok((await game.ticks()) > 0);
  assert.equal(await game.player.locator(".pad-held").getAttribute("aria-label"), "left");
  assert.equal(await game.page.evaluate(() => scrollY), from);
});

it("a swipe over a paused chapter 19 only scrolls", async (test) => {
  const game = await open(test, "19", SMALL_PHONE);
  for (const name of ["flap", "pause"]) {
    await game.button(name).tap();
    await game.play(100);
  }
  const paused = await game.picture();
  for (const part of [game.canvas, game.button("flap")]) await swipe(game, part);
  assert.deepEqual([await game.news(), (await game.picture()) === paused], ["Paused", true]);
});

it("a win in project 3 is an end: it is stored, outlasts a swipe, and restarts by the game's rule", async (test) => {
  const game = await open(test, "project3", SMALL_PHONE);
  await winProject3(game);
  const end = await game.ticks();
  assert.equal(await game.news(), "You won");
  assert.deepEqual(await game.page.evaluate(() => Object.entries(localStorage).flatMap(([key, best]) => (key.includes("best") ? [best] : []))), ["50"]);
  // The left stroke of the N in "New best!", at (241, 280) of its 640 x 360.
  assert.equal(await game.colourAt(136, 498), "255,201,77,255");

  await game.play(820);
  await game.canvas.tap();
  await game.play(100);
  assertNear(await game.ticks(), end + 55);
  await game.play(200);
  await swipe(game, game.canvas);
  assert.equal(await game.news(), "You won");
  await game.scroll("into view");
  await game.canvas.tap();
  await game.play(100);
  assert.deepEqual([await game.ticks(), await game.news()], [0, ""]);
});

for (const chapter of ["12", "17", "19", "project1", "project2"]) {
  it(`a tap restarts ${chapter} on a phone, but not one that was meant as a last flap`, async (test) => {
    const game = await open(test, chapter, SMALL_PHONE);
    await game.canvas.tap();
    await game.canvas.tap();
    await game.playUntil(async () => (await game.news()) !== "");
    await game.canvas.tap();
    const end = await game.ticks();
    await game.playUntil(async () => (await game.ticks()) > end + 45);
    // Chapters 17 and 19 have their own way, and draw their own advice.
    assert.equal((await game.news()).endsWith("Tap to restart"), !["17", "19"].includes(chapter));
    await game.canvas.tap();
    await game.play(200);
    assert.equal(await game.news(), "");
    assert.equal((await game.ticks()) > 0, chapter === "19");
  });
}

// Where the middle of each paddle is: its row, and its x when it is against the left wall.
for (const [name, [row, leftmost]] of Object.entries({ 20: [306, 52], project3: [336, 56] })) {
  /**
   * Starts the run. Its places are on the paddle's row, in a world of 640 x 360.
   * @param {Player} game
   */
  async function start(game) {
    await game.canvas.click();
    await game.page.keyboard.press("Space");
    await game.play(50);
    const box = await game.canvas.boundingBox();
    assert.ok(box);
    /** @param {number} x */
    const colourAt = (x) => game.colourAt((x * 360) / 640, (row * 640) / 360);
    const paddle = await colourAt(320);
    return {
      /** @type {(x: number, y?: number) => Place} */
      place: (x, y = row) => ({ x: box.x + (x / 640) * box.width, y: box.y + (y / 360) * box.height }),
      /** @param {number} x */
      hasPaddleAt: async (x) => (await colourAt(x)) === paddle && (await colourAt(320)) !== paddle,
    };
  }

  it(`the paddle of ${name} follows a finger's drag, and the page stays`, async (test) => {
    const game = await open(test, name, SMALL_PHONE);
    const { place, hasPaddleAt } = await start(game);
    const from = await game.page.evaluate(() => scrollY);
    await game.touch("touchStart", place(320));
    for (const [x, y] of [[310, 240], [280, 200], [200, 260], [120, row]]) await game.touch("touchMove", place(x, y));
    await game.play(600);
    assert.ok(await hasPaddleAt(120));
    assert.equal(await game.page.evaluate(() => scrollY), from);
  });

  it(`the paddle of ${name} follows a mouse that has left the picture`, async (test) => {
    const game = await open(test, name);
    const { place, hasPaddleAt } = await start(game);
    const { x, y } = place(-40);
    await game.page.mouse.move(x, y);
    await game.play(800);
    assert.ok(await hasPaddleAt(leftmost));
  });
}

/** @type {Record<string, (game: Player) => Promise<unknown>>} */
const LOSSES_OF_SIGHT = {
  "is scrolled away": (game) => game.scroll("away"),
  async "is left behind the menu bar"({ canvas, page }) {
    await canvas.evaluate((canvas) => scrollBy({ top: canvas.getBoundingClientRect().bottom - 40, behavior: "instant" }));
    await page.locator("canvas:not(:focus)").waitFor();
  },
  "is on a phone that turns": ({ page }) => page.setViewportSize({ width: 640, height: 360 }),
};
for (const [how, loseSight] of Object.entries(LOSSES_OF_SIGHT)) {
  it(`a run that ${how} waits for a press`, async (test) => {
    const game = await open(test, "12", SMALL_PHONE);
    await game.canvas.tap();
    await game.canvas.tap();
    await game.play(500);
    await loseSight(game);
    await game.player.getByText("Paused").waitFor();
    const stoppedAt = await game.ticks();
    await game.play(1000);
    await game.scroll("into view");
    await game.play(1000);
    assert.equal(await game.ticks(), stoppedAt);
    assert.ok(await game.player.getByText("Resume").isVisible());

    // With no flap in that press, the bird would land on tick 74.
    await game.canvas.tap();
    await game.play(900);
    assertNear(await game.ticks(), stoppedAt + 54);
    assert.equal(await game.news(), "");
  });
}

it("the tap that resumes project 1 is no miss, and a miss shows its cost", async (test) => {
  const game = await open(test, "project1");
  const orangePixels = () =>
    game.canvas.evaluate((element) => {
      const { data } = /** @type {CanvasRenderingContext2D} */ (/** @type {HTMLCanvasElement} */ (element).getContext("2d")).getImageData(0, 440, 140, 60);
      return data.filter((red, at) => at % 4 === 0 && red > 220 && data[at + 2] < 100).length;
    });
  await game.canvas.click();
  await game.page.keyboard.press("Space");
  await game.play(100);
  await game.scroll("away");
  await game.scroll("into view");
  for (const isAMiss of [false, true]) {
    await game.canvas.click({ position: { x: 70, y: 500 } });
    await game.play(100);
    assert.equal((await orangePixels()) > 100, isAMiss);
  }
  await game.play(500);
  assert.equal(await orangePixels(), 0);
});

it("remembers Mute from one page to the next", async (test) => {
  const game = await open(test, "18");
  await game.button("Mute").click();
  await site.visit(game.page, "chapter19.html");
  assert.ok(await game.isPressed("Mute"));
  await game.button("Mute").click();
  await site.visit(game.page, "chapter18.html");
  assert.ok(!(await game.isPressed("Mute")));
});
