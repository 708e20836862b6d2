// `cargo learn export --web` and `run --web`, and the page that they make.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gameIn, newWindow } from "./exported.js";
import { openFirefox } from "./firefox.js";
import { describeGames } from "./games/index.js";
import { describeLanguages } from "./games/languages.js";
import { Shelf } from "./games/shelf.js";
import { REPOSITORY, launchChromium, serve } from "./site.js";
import { Workshop } from "./workshop.js";

/** @import { Browser, BrowserContextOptions, Locator } from "playwright-core" */
/** @import { TestContext } from "node:test" */

const TITLE = `</title></script><b>"Tom's" 小鸟 &amp; co`;
/** @type {(width: number, height: number) => BrowserContextOptions} */
const phone = (width, height) => ({ viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
const [UPRIGHT, SIDEWAYS] = [phone(390, 750), phone(844, 370)];

const workshop = new Workshop();
/** @param {string} name */
const fileOf = (name) => path.join(workshop.scratch, name);
/** @param {string} name */
const onDisk = (name) => pathToFileURL(fileOf(name)).href;
/** @param {string} name */
const moduleOf = (name) => Buffer.from(fs.readFileSync(fileOf(name), "utf8").match(/"application\/wasm">(.*?)</)?.[1] ?? "", "base64");
/** @type {Browser} */
let browser;
/** Two origins, which both serve the scratch folder. @type {Awaited<ReturnType<typeof serve>>[]} */
const hosts = [];
/** @param {string} name */
const onHost = (name) => hosts[0].base + name;

before(async () => {
  workshop.learn("new", "probe");
  workshop.export("probe", "template.html");
  workshop.writeProbe([".size(640, 360)", ".size(20, 360)"]);
  // An export would refuse a game that cannot start.
  workshop.learn("run", "probe", "--web");
  fs.copyFileSync(path.join(workshop.root, "target/pages/probe.html"), fileOf("too-narrow.html"));
  workshop.writeProbe(["keys(Key::ALL)", "keys(&[Key::Left, Key::Right])"], ["小鸟", "大鸟"]);
  workshop.export("probe", "two-keys.html");
  workshop.writeProbe(
    ["keys(Key::ALL)", `keys(&[Key::Left, Key::Down]).action(Key::Down, "<b>duck").action(Key::Space, "serve").sound()`],
    [".size(640, 360)", ".size(640, 360).start(platform::Start::OnPress)"],
    [`report.value("score", self.score);`, `report.value("score", self.clicks); if self.clicks >= 2 { report.over("Won") }`],
  );
  workshop.export("probe", "named.html");
  workshop.writeProbe();
  workshop.export("probe", "probe.html");
  workshop.finishTheBook();
  workshop.export("12", "12.html");
  workshop.export("17", "17.html");
  workshop.learn("new", "homeward", "--from", "24");
  workshop.export("homeward", "homeward.html");
  hosts.push(await serve(workshop.scratch), await serve(workshop.scratch));
  browser = await launchChromium();
});
after(async () => {
  await browser?.close();
  for (const { server } of hosts) server.close();
});

/**
 * @param {TestContext} test
 * @param {string} url
 * @param {BrowserContextOptions} [options]
 */
async function visit(test, url, options) {
  const page = await (await newWindow(browser, test, options)).newPage();
  await page.goto(url);
  return page;
}

/** @type {(...visited: Parameters<typeof visit>) => ReturnType<typeof gameIn>} */
const open = async (...visited) => gameIn(await visit(...visited));

/** @param {Locator} part */
async function boxOf(part) {
  const box = await part.boundingBox();
  assert.ok(box);
  return { ...box, right: box.x + box.width, bottom: box.y + box.height };
}

/**
 * A second holds 62 or 63 of the test clock's frames, so a count can be a few out.
 * @type {(actual: number, expected: number) => void}
 */
const assertNear = (actual, expected) => assert.ok(Math.abs(actual - expected) <= 4, `${actual} is not near ${expected}`);

describe("the commands", () => {
  it("fit chapter 17 in 1 MB, with no path of this machine", (test) => {
    const page = fs.readFileSync(fileOf("17.html"));
    test.diagnostic(`${page.length} bytes`);
    assert.ok(page.length < 1_000_000);
    const module = moduleOf("17.html");
    assert.ok(module.includes("fledgling/chapters/platform/src"), "the module names no source file");
    const cargoHome = process.env.CARGO_HOME ?? path.join(os.homedir(), ".cargo");
    for (const folder of [REPOSITORY, workshop.scratch, cargoHome, os.homedir() + path.sep]) {
      assert.ok(!page.includes(folder) && !module.includes(folder), folder);
    }
  });

  it("fit chapter 24 in 1.5 MB, with its music and its font", (test) => {
    const page = fs.readFileSync(fileOf("homeward.html"));
    test.diagnostic(`${page.length} bytes`);
    assert.ok(page.length < 1_500_000);
    const music = fs.readFileSync(path.join(REPOSITORY, "chapters/chapter24/assets/music.ogg"));
    assert.ok(moduleOf("homeward.html").includes(music.subarray(5000, 5200)));
    assert.ok(page.includes("SIL Open Font License"));
  });

  it("replace their own page, and no other file", () => {
    fs.copyFileSync(fileOf("12.html"), fileOf("again.html"));
    const page = fs.readFileSync(workshop.export("probe", "again.html"), "utf8");
    assert.ok(page === fs.readFileSync(fileOf("probe.html"), "utf8"));

    for (const mine of ["<p>My own page", page.replace("#10131d", "pink")]) {
      fs.writeFileSync(fileOf("mine.html"), mine);
      const { status, stderr } = workshop.tryLearn(["export", "probe", "--web", fileOf("mine.html")]);
      assert.equal(status, 2);
      assert.match(stderr, /mine\.html .* Name another file/);
      assert.ok(fs.readFileSync(fileOf("mine.html"), "utf8") === mine);
    }
  });

  it("leave the last page whole when the game does not compile", (test) => {
    const page = fs.readFileSync(fileOf("probe.html"));
    test.after(() => workshop.writeProbe());
    workshop.writeProbe(["self.ticks += 1", "self.tocks += 1"]);
    const { status, stdout, stderr } = workshop.tryLearn(["export", "probe", "--web", fileOf("probe.html")]);
    assert.notEqual(status, 0);
    assert.match(stdout + stderr, /no field `tocks`/);
    assert.ok(fs.readFileSync(fileOf("probe.html")).equals(page));
  });

  it("say how to add a missing target", () => {
    // `echo` stands in for a rustc without the target: what it prints is no folder.
    fs.mkdirSync(fileOf("toolchain"));
    fs.symlinkSync("/bin/echo", fileOf("toolchain/rustc"));
    for (const words of [["export", "probe", "--web", fileOf("none.html")], ["run", "probe", "--web"]]) {
      const { status, stderr } = workshop.tryLearn(words, { FLEDGLING_WASM_TOOLCHAIN: fileOf("toolchain") });
      assert.equal(status, 2);
      assert.match(stderr, /rustup target add wasm32-unknown-unknown/);
    }
    assert.ok(!fs.existsSync(fileOf("none.html")));
  });

  it("play an own game, a chapter and an example with run --web", async (test) => {
    /** @param {string[]} words */
    const pageOf = (...words) => {
      const printed = workshop.learn("run", ...words, "--web");
      const file = printed.slice(printed.indexOf(workshop.root)).split("\n")[0];
      assert.ok(file.startsWith(path.join(workshop.root, "target")), printed);
      return file;
    };
    assert.ok(fs.readFileSync(pageOf("probe")).equals(fs.readFileSync(fileOf("probe.html"))));
    assert.ok(fs.readFileSync(pageOf("12")).equals(fs.readFileSync(fileOf("12.html"))));
    const example = await open(test, pathToFileURL(pageOf("12", "--example", "death_line")).href);
    assert.match(await example.page.title(), /death line/i);
  });
});

describe("the page", () => {
  it("has the game's title as text, with or without JavaScript", async (test) => {
    const game = await open(test, onDisk("probe.html"));
    assert.equal(await game.page.title(), TITLE);
    const context = await browser.newContext({ javaScriptEnabled: false });
    test.after(() => context.close());
    const page = await context.newPage();
    await page.goto(onDisk("probe.html"));
    assert.equal(await page.title(), TITLE);
    assert.equal(await page.locator("b").count(), 0);
    assert.ok(await page.getByRole("heading", { name: "This game needs JavaScript" }).isVisible());
  });

  it("gives the same trace as the desktop program", async (test) => {
    const script = "hold left 30-90\nhold down 60-61\nhold space 70-80\n95 100@400:50\npoint 40@120:200\npoint 110@7:9\n";
    fs.writeFileSync(fileOf("script.txt"), script);
    const native = workshop.learn("run", "probe", "--", "--headless", "--trace", "--ticks", "120", "--script", fileOf("script.txt"));
    const last = JSON.parse(native.trimEnd().split("\n")[120]);
    assert.deepEqual(last.shapes[0].rect, [320 - 61, 180 + 2, 1, 1]);
    assert.deepEqual(last.values, { pointer_x: 7, pointer_y: 9, score: 2 });

    const { page } = await open(test, onDisk("probe.html"));
    assert.equal(await page.evaluate(`replay(${JSON.stringify(script)}, 120)`), native);
    await assert.rejects(page.evaluate(`replay("30\\nflap", 1)`), /line 2: `flap`/);
  });

  it("plays the template from `new`", async (test) => {
    const game = await open(test, onDisk("template.html"));
    await game.play(100);
    const before = await game.picture();
    await game.page.keyboard.down("ArrowRight");
    await game.play(200);
    assert.ok((await game.picture()) !== before);
  });

  it("takes held keys, by their place, from the disk", async (test) => {
    const game = await open(test, onDisk("probe.html"));
    const { keyboard } = game.page;
    await keyboard.down("ArrowLeft");
    await game.play(950);
    assertNear((await game.look()).x, 320 - 60);
    for (const key of ["a", "s"]) await keyboard.down(key);
    await keyboard.up("ArrowLeft");
    assert.deepEqual((await game.look()).held, ["left", "down"]);
    for (const key of ["a", "s"]) await keyboard.up(key);
    // A French keyboard has Z where W is.
    await game.canvas.dispatchEvent("keydown", { key: "z", code: "KeyW" });
    assert.deepEqual((await game.look()).held, ["up"]);
    await game.canvas.dispatchEvent("keyup", { key: "z", code: "KeyW" });

    // Two taps between frames are two, and a key that repeats is one.
    await keyboard.press("Space");
    await keyboard.press("Space");
    await keyboard.down("Space");
    await keyboard.down("Space");
    await keyboard.up("Space");
    await keyboard.press("Control+d");
    await game.play(50);
    const { score, held, x } = await game.look();
    assert.deepEqual({ score, held }, { score: 3, held: [] });
    assertNear(x, 320 - 63);
    await keyboard.press("Enter");
    assert.equal((await game.look()).x, 320);
  });

  it("fills a desktop's window, and finds the mouse in the world", async (test) => {
    const game = await open(test, onHost("probe.html"));
    assert.deepEqual(await game.canvas.boundingBox(), { x: 0, y: 90, width: 1280, height: 720 });
    assert.equal(await game.canvas.getAttribute("width"), "1280");
    await game.page.mouse.move(241, 90 + 401);
    const moved = await game.look();
    assert.deepEqual([moved.pointerX, moved.pointerY, moved.clicks], [120, 200, 0]);
    await game.page.mouse.click(1000, 10);
    const clicked = await game.look();
    assert.deepEqual([clicked.pointerX, clicked.pointerY, clicked.clicks], [500, 0, 1]);

    await game.page.setViewportSize({ width: 1000, height: 360 });
    await game.page.locator(`canvas[width="640"]`).waitFor();
    assert.deepEqual(await game.canvas.boundingBox(), { x: 180, y: 0, width: 640, height: 360 });
  });

  it("has no debugging controls", async (test) => {
    const game = await open(test, onDisk("12.html"));
    assert.equal(await game.page.getByRole("button").count(), 0);
    const waiting = await game.picture();
    for (const key of ["p", "h", "n", "Tab", "ArrowDown", "ArrowRight"]) await game.page.keyboard.press(key);
    await game.play(100);
    assert.ok((await game.picture()) === waiting);
  });

  for (const [way, options] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
    it(`takes several fingers on a phone held ${way}, with buttons clear of the game`, async (test) => {
      const game = await open(test, onHost("probe.html"), options);
      const [picture, screen] = [await boxOf(game.canvas), await boxOf(game.page.locator("main"))];
      assert.ok(picture.width >= 390);
      for (const name of ["left", "right", "up", "down", "space", "Play again"]) {
        const { x, y, right, bottom, width, height } = await boxOf(game.button(name));
        assert.ok(x >= 0 && y >= 0 && right <= screen.right && bottom <= screen.bottom && Math.min(width, height) >= 44, name);
        assert.ok(right <= picture.x || x >= picture.right || bottom <= picture.y || y >= picture.bottom, name);
      }

      const [left, right, up] = await Promise.all(["left", "right", "up"].map(game.middleOf));
      await game.touch(1, left);
      await game.play(950);
      assertNear((await game.look()).x, 320 - 60);
      await game.touch(2, await game.middleOf("space"));
      await game.touch(3, await game.placeOf(500, 100));
      const three = await game.look();
      assert.deepEqual([three.held, three.score, three.clicks], [["left", "space"], 1, 1]);
      assertNear(three.pointerX, 500);
      await game.touch(3, await game.placeOf(300, 200));
      await game.lift(2);
      const two = await game.look();
      assert.deepEqual([two.held, two.clicks], [["left"], 1]);
      assertNear(two.pointerY, 200);
      await game.lift(3);

      // The thumb slides to the corner between two arrows.
      await game.touch(1, { x: right.x, y: up.y });
      await game.touch(2, await game.middleOf("space"));
      assert.deepEqual((await game.look()).held, ["right", "up", "space"]);
      await game.cancelTouches();
      assert.deepEqual((await game.look()).held, []);
      await game.button("Play again").tap();
      assert.equal((await game.look()).x, 320);
    });
  }

  it("has buttons for just the keys that the game uses", async (test) => {
    for (const [name, keys] of Object.entries({ "two-keys.html": ["left", "right"], "17.html": [], "12.html": [] })) {
      const { page } = await open(test, onDisk(name), UPRIGHT);
      const names = await page.getByRole("button").evaluateAll((all) => all.map((button) => button.ariaLabel));
      assert.deepEqual(names, [...keys, "Play again"]);
    }
  });

  it("calls keys and buttons by the game's names for them, and takes its word for the end", async (test) => {
    const desktop = await open(test, onDisk("named.html"));
    const hint = await desktop.page.locator("#hint").innerText();
    assert.deepEqual(hint.split("  ·  "), ["← or A", "Space: serve", "↓ or S: <b>duck", "Enter: restart", "M: mute"]);

    const game = await open(test, onHost("named.html"), UPRIGHT);
    assert.deepEqual(await game.page.locator(".pad-key").allTextContents(), ["", "<b>duck", "serve"]);
    for (const isOver of [false, true]) {
      await game.canvas.tap();
      await game.play(100);
      assert.equal(await game.page.getByText("Play again").isVisible(), isOver);
    }
    assert.deepEqual(await game.page.evaluate(() => Object.values(localStorage)), ["2"]);
  });

  for (const [screen, options] of Object.entries({ desktop: {}, phone: UPRIGHT })) {
    it(`keeps its buttons clear of the game and of each other, on a ${screen} of any shape`, async (test) => {
      for (const name of ["named.html", "12.html"]) {
        const game = await open(test, onDisk(name), options);
        // Restart is at its largest once the run is over.
        await game.page.keyboard.press("Space");
        for (let click = 0; click < 2; click++) await game.canvas.click();
        await game.play(1600);
        assert.equal(await game.page.locator("#restart.over").count(), 1);
        for (const [width, height] of [[960, 540], [740, 360], [640, 360], [360, 640], [320, 480], [600, 600]]) {
          await game.page.setViewportSize({ width, height });
          await game.page.evaluate(() => dispatchEvent(new Event("resize")));
          const parts = await game.page.locator(":is(canvas, main button, .pad-key):visible").all();
          const boxes = await Promise.all(parts.map(boxOf));
          const where = `${name} at ${width} x ${height}: ${JSON.stringify(boxes)}`;
          if (name === "named.html") assert.equal(boxes.length, screen === "phone" ? 6 : 3, where);
          for (const [index, a] of boxes.entries()) {
            assert.ok(a.x >= 0 && a.y >= 0 && a.right <= width + 0.5 && a.bottom <= height + 0.5, where);
            const isClear = (/** @type {typeof a} */ b) => a.right <= b.x || a.x >= b.right || a.bottom <= b.y || a.y >= b.bottom;
            assert.ok(boxes.slice(index + 1).every(isClear), where);
          }
        }
      }
    });
  }

  it("restarts on a tap only if the game asks for that, and not on a last flap", async (test) => {
    for (const [name, restarts] of Object.entries({ "12.html": true, "named.html": false })) {
      const game = await open(test, onDisk(name), UPRIGHT);
      const over = game.page.locator("#restart.over");
      // One flap and a fall end chapter 12, and two clicks end the other.
      for (let tap = 0; tap < (restarts ? 1 : 2); tap++) await game.canvas.tap();
      await game.play(1400);
      await game.canvas.tap();
      await game.play(900);
      assert.equal(await over.count(), 1);
      await game.canvas.tap();
      assert.equal(await over.count(), restarts ? 0 : 1);
    }
  });

  it("lets a wheel over its frame scroll the page, and a swipe too until the run begins", async (test) => {
    const frame = `<iframe src="${onHost("named.html")}" width="360" height="500" style="margin-top: 200px"></iframe>`;
    fs.writeFileSync(fileOf("tall.html"), `<!doctype html><meta name="viewport" content="width=device-width"><body style="height: 4000px">${frame}`);
    /** @param {BrowserContextOptions} [options] */
    async function embedded(options) {
      const page = await visit(test, `${hosts[1].base}tall.html`, options);
      return gameIn(page, page.frames()[1]);
    }
    const desktop = await embedded();
    await desktop.canvas.hover();
    await desktop.page.mouse.wheel(0, 100);
    await desktop.page.waitForFunction(() => scrollY > 0);

    for (const isPlaying of [false, true]) {
      const game = await embedded(UPRIGHT);
      if (isPlaying) await game.canvas.tap();
      await game.play(100);
      for (const y of [300, 220, 140, 60]) await game.touch(1, await game.placeOf(320, y));
      if (!isPlaying) await game.page.waitForFunction(() => scrollY > 0);
      await game.lift(1);
      const { clicks, pointerY } = await game.look();
      assert.equal(clicks, isPlaying ? 2 : 0);
      if (isPlaying) assertNear(pointerY, 60);
    }
  });

  it("plays chapter 12 twice on a phone", async (test) => {
    const game = await open(test, onDisk("12.html"), UPRIGHT);
    const label = game.page.getByText("Play again");
    for (let run = 1; run <= 2; run++) {
      assert.ok(await label.isHidden());
      await game.canvas.tap();
      await game.play(1500);
      assert.ok(await label.isVisible(), "the bird has not hit the ground");
      await label.tap();
    }
  });

  it("plays in a sandboxed frame of another origin, and leaves the page around it alone", async (test) => {
    const frame = `<iframe sandbox="allow-scripts" src="${onHost("two-keys.html")}" width="640" height="360"></iframe>`;
    fs.writeFileSync(fileOf("around.html"), `<!doctype html><body style="height: 4000px; width: 4000px"><input>${frame}`);
    const page = await visit(test, `${hosts[1].base}around.html`);
    const inner = page.frames()[1];
    const game = await gameIn(page, inner);
    await assert.rejects(inner.evaluate(() => localStorage.length), /sandboxed/);
    assert.ok(await inner.getByText("Click to play").isVisible());

    await game.canvas.click();
    for (const key of ["Space", "ArrowDown", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
    await page.keyboard.down("ArrowRight");
    assert.deepEqual((await game.look()).held, ["right"]);
    await page.locator("input").click();
    await inner.getByText("Paused. Click to go on").waitFor();
    await game.canvas.click();
    assert.deepEqual((await game.look()).held, []);
    await page.keyboard.up("ArrowRight");
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY]), [0, 0]);
  });

  it("keeps the best score for the visit when there is no storage", async (test) => {
    fs.writeFileSync(fileOf("boxed.html"), `<!doctype html><iframe sandbox="allow-scripts" src="probe.html"></iframe>`);
    const page = await visit(test, onHost("boxed.html"));
    const game = await gameIn(page, page.frames()[1]);
    await game.canvas.click();
    await page.keyboard.press("Space");
    await game.play(100);
    await page.keyboard.press("Enter");
    assert.equal((await game.look()).best, 1);
  });

  it("keeps each game's own best score, and the higher of two tabs'", async (test) => {
    const first = await open(test, onHost("probe.html"));
    /** @param {string} name */
    const another = async (name) => {
      const page = await first.page.context().newPage();
      await page.goto(onHost(name));
      return gameIn(page);
    };
    /** @type {(game: typeof first, points: number) => Promise<void>} */
    const score = async (game, points) => {
      for (let point = 0; point < points; point++) await game.page.keyboard.press("Space");
      await game.play(200);
    };
    // This tab never hears of the other's score, as if it had been asleep.
    await first.page.context().addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    const second = await another("probe.html");
    await score(first, 3);
    await first.page.keyboard.press("Enter");
    await score(second, 1);
    await second.page.keyboard.press("Enter");
    const third = await another("probe.html");
    assert.equal((await third.look()).best, 3);
    assert.equal((await (await another("two-keys.html")).look()).best, 0);

    // Leaving the page ends a run too, and an open tab hears of it.
    await first.page.evaluate(() => addEventListener("storage", ({ newValue }) => (document.body.id = `best${newValue}`)));
    await score(third, 5);
    await third.page.reload();
    await first.page.locator("#best5").waitFor({ state: "attached" });
    await first.page.keyboard.press("Enter");
    assert.equal((await first.look()).best, 5);
  });

  it("pauses once it is hidden, lets go of the keys, and waits for a press", async (test) => {
    const game = await open(test, onDisk("probe.html"));
    /** A browser with no window never hides a page. @param {boolean} value */
    const hide = (value) =>
      game.page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await game.page.keyboard.down("ArrowLeft");
    const { ticks } = await game.look();
    await hide(true);
    await game.play(1000);
    assert.equal((await game.look()).ticks, ticks);
    await hide(false);
    await game.play(1000);
    assert.equal((await game.look()).ticks, ticks);
    await game.page.keyboard.press("ArrowUp");
    const later = await game.look();
    assertNear(later.ticks, ticks + 3);
    assert.deepEqual(later.held, []);
  });

  it("shows a panic's message and place, and can start again", async (test) => {
    const game = await open(test, onDisk("probe.html"));
    const { x, y } = await game.placeOf(5, 355);
    await game.page.mouse.click(x, y);
    await game.play(50);
    const notice = await game.page.getByRole("alert").innerText();
    assert.match(notice, /The game stopped\s+panicked at probe\/src\/main\.rs:\d+:\d+:\s+the <corner> is hot/);
    await Promise.all([game.page.waitForEvent("load"), game.button("Try again").click()]);
    assert.equal((await (await gameIn(game.page)).look()).clicks, 0);
  });

  it("shows why a game could not start", async (test) => {
    const page = await visit(test, onDisk("too-narrow.html"));
    await page.getByRole("alert").waitFor();
    assert.match(await page.getByRole("alert").innerText(), /could not start\s+the game's size is 20 x 360/);
  });
});

describeLanguages((test, name, options) => visit(test, onDisk(name), options));
describeGames(new Shelf(workshop, () => browser));

it("chapter 17's page plays from the disk in Firefox, and gives the desktop program's trace", async (test) => {
  const { browser, page, faults } = await openFirefox();
  test.after(() => browser.close());
  await page.goto(onDisk("17.html"));
  await page.waitForSelector("main[data-layout]");
  await page.click("canvas");
  await page.waitForSelector("#restart.over");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#restart:not(.over)");

  const flight = fileURLToPath(new URL("flight.txt", import.meta.url));
  const native = workshop.learn("run", "17", "--", "--headless", "--trace", "--ticks", "1000", "--script", flight);
  assert.match(native, /"scored/);
  assert.equal(await page.evaluate(`replay(${JSON.stringify(fs.readFileSync(flight, "utf8"))}, 1000)`), native);
  assert.deepEqual(faults, []);
});
