// The player, used as a reader uses it. The page's clock moves only when a test moves it.

import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { assertNear, openPlayer } from "./reader.js";
import { CHAPTERS, PHONE, PROJECTS, canvasOf, pageOf, startSite } from "./site.js";

/** @import { BrowserContextOptions } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Site } from "./site.js" */

const BEST_OF_17 = "fledgling-v1-best-chapter-17-the-finished-game-1a8164742e86167b";

/** @type {Site} */
let site;
before(async () => (site = await startSite()));
after(() => site?.stop());

/** @type {(test: TestContext, chapter: string, options?: BrowserContextOptions) => ReturnType<typeof openPlayer>} */
const open = (test, chapter, options) => openPlayer(site, test, chapter, options);

for (const chapter of CHAPTERS) {
  it(`chapter ${chapter} waits for a click, and then moves`, async (test) => {
    const game = await open(test, chapter);
    await game.play(200);
    assert.equal(await game.ticks(), 0);
    await game.canvas.click();
    await game.page.keyboard.press("Space");
    await game.play(100);
    const first = await game.picture();
    await game.play(400);
    assertNear(await game.ticks(), 30);
    // Any two points among chapter 21's balls may match, so its panel stands in for the ground.
    const groundY = chapter === "21" ? 2 : 590;
    assert.notEqual(await game.colourAt(180, 320), await game.colourAt(180, groundY), "sky and ground");
    // Chapter 01 is a still picture.
    assert.equal((await game.picture()) === first, chapter === "01");
  });
}

it("chapter 20 slides its paddle along the floor while two arrows are held", async (test) => {
  const game = await open(test, "20");
  await game.canvas.click();
  // (52, 338) of its 640 x 360: the middle of a paddle in the bottom left corner.
  const corner = () => game.colourAt(29, 601);
  const blue = "63,127,217,255";
  await game.play(100);
  assert.notEqual(await corner(), blue);
  for (const key of ["ArrowLeft", "ArrowDown"]) await game.page.keyboard.down(key);
  await game.play(1200);
  assert.equal(await corner(), blue);
});

it("shows a small world across the whole column, on a desktop and on a phone", async (test) => {
  for (const options of [{ viewport: { width: 1280, height: 900 } }, PHONE]) {
    const { page, canvas } = await open(test, "22", options);
    const column = await page.locator("main").boundingBox();
    for (const picture of [canvas, page.locator(`img[src$="after_map.png"]`)]) {
      const box = await picture.boundingBox();
      assert.ok(box && column);
      assertNear(box.width, column.width);
      assertNear(box.height, (box.width * 216) / 384);
    }
  }
});

for (const project of PROJECTS) {
  it(`${project} waits for a press, and then moves`, async (test) => {
    const game = await open(test, project);
    await game.play(200);
    assert.equal(await game.ticks(), 0);
    await game.canvas.click();
    await game.page.keyboard.press("Space");
    await game.play(100);
    const first = await game.picture();
    await game.play(400);
    assertNear(await game.ticks(), 30);
    assert.notEqual(await game.picture(), first);
  });
}

for (const name of ["09", "12", "17", "18", "19", "20", "21", ...PROJECTS]) {
  it(`the click on Play is no press in ${name}`, async (test) => {
    const game = await open(test, name);
    await game.canvas.click();
    await game.play(100);
    assert.equal(await game.ticks(), 0);
  });
}

for (const [chapter, expected] of Object.entries({ "03": [30, 60, 144], "04": [60, 60, 60] })) {
  it(`chapter ${chapter} ticks ${expected.join(", ")} times a second at 30, 60, 144 frames`, async (test) => {
    const game = await open(test, chapter);
    await game.canvas.click();
    for (const [index, rate] of ["30", "60", "144"].entries()) {
      await game.button(rate).click();
      assert.equal(await game.button(rate).getAttribute("aria-pressed"), "true");
      const before = await game.ticks();
      await game.play(1000);
      assertNear((await game.ticks()) - before, expected[index]);
    }
  });
}

it("pauses chapter 19 by a finger on the game's own button", async (test) => {
  const game = await open(test, "19", PHONE);
  const box = await game.canvas.boundingBox();
  assert.ok(box);
  /** @type {(x: number, y: number) => Promise<boolean>} */
  const movesAfterTap = async (x, y) => {
    await game.canvas.tap({ position: { x: (x * box.width) / 360, y: (y * box.height) / 640 } });
    await game.play(100);
    const first = await game.picture();
    await game.play(100);
    return (await game.picture()) !== first;
  };
  await game.canvas.tap();
  assert.equal(await movesAfterTap(180, 300), true);
  assert.equal(await movesAfterTap(32, 570), false);
  assert.equal(await movesAfterTap(180, 300), true);
});

it("freezes, steps, shows hitboxes and restarts by its buttons", async (test) => {
  const game = await open(test, "12");
  await game.canvas.click();
  await game.canvas.click();
  await game.play(200);
  await game.button("Freeze").click();
  const frozenAt = await game.ticks();
  await game.play(500);
  assert.deepEqual([await game.ticks(), await game.news()], [frozenAt, "Frozen"]);

  await game.button("Step").click();
  assert.equal(await game.ticks(), frozenAt + 1);

  const plain = await game.picture();
  await game.button("Hitboxes").click();
  assert.ok((await game.picture()) !== plain);
  await game.button("Hitboxes").click();
  assert.ok((await game.picture()) === plain);

  await game.button("Freeze").click();
  await game.play(1500);
  assert.equal(await game.news(), "Game over");
  await game.button("Restart").click();
  await game.play(100);
  assert.deepEqual([await game.ticks(), await game.news()], [0, ""]);

  // The button gave the keys back, so Space flaps and does not restart again.
  await game.page.keyboard.press("Space");
  await game.play(500);
  assertNear(await game.ticks(), 30);
});

it("takes keys only while it has the focus", async (test) => {
  const game = await open(test, "12");
  const { keyboard } = game.page;
  await game.page.evaluate(() => document.addEventListener("keydown", ({ key }) => (document.title = key)));
  await keyboard.press("p");
  assert.equal(await game.news(), "");

  await game.canvas.focus();
  const scrolled = await game.page.evaluate(() => scrollY);
  for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight"]) await keyboard.press(key);
  assert.equal(await game.ticks(), 2);
  assert.equal(await game.page.title(), "p", "the page heard an arrow key");

  // A flap on tick 3 puts the landing off from tick 49 to tick 76.
  for (const key of ["Space", "ArrowRight", "ArrowDown"]) await keyboard.press(key);
  await game.play(1000);
  assert.equal(await game.news(), "");
  await game.play(500);
  assert.equal(await game.news(), "Game over");
  assert.equal(await game.page.evaluate(() => scrollY), scrolled);

  for (const key of ["h", "Enter", "Tab"]) await keyboard.press(key);
  assert.equal(await game.button("Hitboxes").getAttribute("aria-pressed"), "true");
  assert.equal(await game.ticks(), 0);
  assert.match(await game.page.locator(":focus").innerText(), /Restart/);

  await game.canvas.focus();
  await keyboard.press("Escape");
  await keyboard.press("ArrowRight");
  await game.page.waitForURL(/project2/);
});

it("keeps chapter 17's best score, and ignores a damaged one", async (test) => {
  const game = await open(test, "17");
  const stored = () => game.page.evaluate((key) => localStorage.getItem(key), BEST_OF_17);
  await game.page.evaluate((key) => localStorage.setItem(key, "lots"), BEST_OF_17);
  await site.visit(game.page, "chapter17.html");
  // These flaps pass one pipe and meet the next.
  await game.canvas.evaluate((canvas) => {
    for (let tick = 1; tick <= 200; tick++) {
      const keys = [1, 56, 102, 141, 145].includes(tick) ? [" ", "ArrowRight"] : ["ArrowRight"];
      if (tick === 1) keys.unshift("p");
      for (const key of keys) canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  assert.equal(await stored(), "1");
});

it("sends the bird to where a finger lands, on a phone", async (test) => {
  const game = await open(test, "03", PHONE);
  const box = await game.canvas.boundingBox();
  assert.ok(box && box.width < 360, "the world is shrunk, so the point has to be scaled");
  await game.button("Step").tap();
  const [sky, bird] = [await game.colourAt(240, 308), await game.colourAt(88, 228)];
  assert.notEqual(sky, bird);
  await game.button("Freeze").tap();
  await game.canvas.tap({ position: { x: (248 / 360) * box.width, y: (300 / 640) * box.height } });
  await game.play(1200);
  assert.equal(await game.colourAt(240, 308), bird);
});

it("gives each pixel of the world four on a screen of double density", async (test) => {
  const game = await open(test, "12", { deviceScaleFactor: 2 });
  await game.canvas.click();
  const found = await game.canvas.evaluate((element) => {
    const canvas = /** @type {HTMLCanvasElement} */ (element);
    const pixels = new Uint32Array(canvas.getContext("2d")?.getImageData(0, 0, 720, 1280).data.buffer ?? []);
    /** @param {number} at */
    const corner = (at) => at - (at % 2) - (Math.floor(at / 720) % 2) * 720;
    const blurred = pixels.filter((pixel, at) => pixel !== pixels[corner(at)]).length;
    return { width: canvas.width, blurred, painted: new Set(pixels).size > 10 };
  });
  assert.deepEqual(found, { width: 720, blurred: 0, painted: true });
});

it("gives the keys back to the page once it is out of sight", async (test) => {
  const game = await open(test, "12");
  for (const key of ["ArrowDown", "Space"]) {
    await game.scroll("into view");
    await game.canvas.click();
    await game.canvas.evaluate((canvas) => canvas.closest("main")?.querySelector(".lab")?.scrollIntoView({ behavior: "instant" }));
    await game.page.locator("canvas:not(:focus)").waitFor();
    const from = await game.page.evaluate(() => scrollY);
    await game.page.keyboard.press(key);
    await game.playUntil(() => game.page.evaluate((from) => scrollY > from, from));
    assert.equal(await game.news(), "");
  }
});

it("takes the panel's keys while a button has the focus", async (test) => {
  const game = await open(test, "18");
  await game.button("Restart").focus();
  for (const [key, name] of Object.entries({ h: "Hitboxes", p: "Freeze", m: "Mute" })) {
    await game.page.keyboard.press(key);
    assert.equal(await game.button(name).getAttribute("aria-pressed"), "true", key);
  }
  await game.page.keyboard.press("ArrowRight");
  assert.equal(await game.ticks(), 1);
  await game.page.keyboard.press("Enter");
  assert.deepEqual([await game.ticks(), await game.news()], [0, ""]);
});

const SCREENS = {
  "a touch screen": { options: PHONE, sizes: [[844, 390], [640, 360], [360, 640], [320, 568], [1024, 700]] },
  "a low desktop": { options: {}, sizes: [[1366, 650], [1366, 450]] },
};
for (const [screen, { options, sizes }] of Object.entries(SCREENS)) {
  it(`fits the game and all its buttons on ${screen}, and Play brings them into view`, async (test) => {
    const page = await site.newPage(test, options);
    const outside = () =>
      page.locator(".player :is(canvas, button, .pad-key, .status, .keys):visible").evaluateAll((parts) => {
        const bar = 50;
        return parts.flatMap((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          // The page clips whatever sticks out of its column, and a button whatever sticks out of it.
          const column = /** @type {Element} */ (part.closest("main")).getBoundingClientRect();
          const isWhole = part.scrollWidth <= part.clientWidth && part.scrollHeight <= part.clientHeight + 1;
          return isWhole && left > column.left - 1 && top >= bar && right < column.right + 1 && bottom <= innerHeight ? [] : [`${part.outerHTML.slice(0, 40)} at ${top}`];
        });
      });
    // One of each shape: with a switch, with sound, with a pad, and wide with each kind of pad.
    for (const chapter of ["03", "18", "19", "20", "21", "22", "project2", "project3"]) {
      for (const [index, [width, height]] of sizes.entries()) {
        await page.setViewportSize({ width, height });
        if (index === 0) {
          await site.visit(page, pageOf(chapter));
          await canvasOf(page, chapter).dispatchEvent("click");
        } else {
          await page.locator(".player").evaluate((player) => player.scrollIntoView());
        }
        assert.deepEqual(await outside(), [], `${chapter} at ${width} x ${height}`);
      }
    }
  });
}

for (const chapter of ["08", "09", "10", "11"]) {
  it(`says that chapter ${chapter}'s bird is lost, and offers to play again`, async (test) => {
    const game = await open(test, chapter);
    const offer = game.page.locator(".player").getByText("Play again");
    await game.canvas.click();
    await game.canvas.click();
    await game.playUntil(() => offer.isVisible());
    assert.equal(await game.news(), "The bird is lost");
    // After one flap the bird leaves the screen on tick 82.
    assert.ok((await game.ticks()) > 82);
    await game.canvas.click();
    await game.play(200);
    assert.deepEqual([await game.ticks(), await game.news(), await offer.isVisible()], [0, "", false]);
  });
}

it("shows on chapter 17's title the best score that another tab has just set", async (test) => {
  const game = await open(test, "17");
  const goldPixels = () =>
    game.canvas.evaluate((element) => {
      // The row of "Best 3".
      const { data } = /** @type {CanvasRenderingContext2D} */ (/** @type {HTMLCanvasElement} */ (element).getContext("2d")).getImageData(120, 344, 120, 14);
      return data.filter((red, at) => at % 4 === 0 && red > 230 && data[at + 2] < 130).length;
    });
  await game.canvas.click();
  assert.equal(await goldPixels(), 0);
  const heard = await game.page.evaluateHandle(() => ({ done: new Promise((resolve) => addEventListener("storage", resolve)) }));
  const other = await game.page.context().newPage();
  await other.goto(`${site.base}glossary.html`);
  await other.evaluate((key) => localStorage.setItem(key, "3"), BEST_OF_17);
  await heard.evaluate(({ done }) => done.then(() => {}));
  await game.play(100);
  assert.ok((await goldPixels()) > 50);
});

it("shows a best score that releases 1 and 2 stored for chapter 17, and only there", async (test) => {
  /** @type {(chapter: string, key?: string) => Promise<unknown>} */
  const titleWith = async (chapter, key) => {
    const game = await open(test, chapter);
    if (key) await game.page.evaluate((key) => localStorage.setItem(key, "13"), key);
    await site.visit(game.page, `chapter${chapter}.html`);
    await game.button("Step").click();
    return game.picture();
  };
  const earlier = await titleWith("17", "fledgling-v1-best-17");
  assert.ok(earlier === (await titleWith("17", BEST_OF_17)));
  assert.ok(earlier !== (await titleWith("17")));
  assert.ok((await titleWith("19", "fledgling-v1-best-17")) === (await titleWith("19")));
});
