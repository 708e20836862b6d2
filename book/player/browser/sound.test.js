// The sound of an exported page and of the book's player.
//
// A real device plays by the real clock, and a test's page does not. So most of these give the
// page an offline context that follows the test's clock, and then render all that it was told.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { gameIn, newWindow } from "./exported.js";
import { PHONE, launchChromium, startSite } from "./site.js";
import { Workshop } from "./workshop.js";

/** @import { Browser, BrowserContextOptions, Frame, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

/** All that the host leaves of a game that writes the highest sample. */
const LIMITED = 0.25;

const workshop = new Workshop();
/** @param {string} name */
const onDisk = (name) => pathToFileURL(path.join(workshop.scratch, name)).href;
/** @type {Browser} */
let browser;

before(async () => {
  workshop.learn("new", "probe");
  workshop.writeProbe();
  workshop.export("probe", "silent.html");
  workshop.writeProbe(["self.score +=", "tick.sound().fill(i16::MAX); self.score +="], ["app.size", "app.sound().size"]);
  workshop.export("probe", "hum.html");
  browser = await launchChromium();
});
after(() => browser?.close());

/**
 * Runs in the page. `levels` gives the loudest sample of each millisecond since the first press.
 * @param {number} pace the device's seconds in one of the page's
 */
function listenOffline(pace) {
  const ear = { contexts: 0, levels: async () => /** @type {number[]} */ ([]) };
  class AudioContext extends OfflineAudioContext {
    #start = performance.now();
    baseLatency = 0.01;
    /** @param {{ sampleRate: number }} options */
    constructor({ sampleRate }) {
      super(1, 30 * sampleRate, sampleRate);
      ear.contexts++;
      ear.levels = async () => {
        const length = Math.floor(this.currentTime * 1000);
        const samples = (await this.startRendering()).getChannelData(0).map(Math.abs);
        return Array.from({ length }, (_, time) => Math.max(...samples.subarray(time * 48, time * 48 + 48)));
      };
    }
    /** @override */
    get currentTime() {
      // A device takes its samples 10 ms at a time.
      return Math.floor(((performance.now() - this.#start) * pace) / 10) / 100;
    }
    /** @override */
    async resume() {}
  }
  Object.assign(window, { ear, AudioContext });
}

/** Runs in the page. `level` gives the loudest of the last samples that a real context played. */
function listenLive() {
  const ear = { contexts: 0, level: () => 0 };
  class Tapped extends AudioContext {
    /** @param {AudioContextOptions} options */
    constructor(options) {
      super(options);
      const tap = new AnalyserNode(this, { fftSize: 32768 });
      tap.connect(this.destination);
      Object.defineProperty(this, "destination", { value: tap });
      const samples = new Float32Array(tap.fftSize);
      ear.contexts++;
      ear.level = () => (tap.getFloatTimeDomainData(samples), Math.max(...samples));
    }
  }
  Object.assign(window, { ear, AudioContext: Tapped });
}

/** @type {(frame: Page | Frame) => Promise<number>} */
const contextsOf = (frame) => frame.evaluate("ear.contexts");
/** @type {(page: Page) => Promise<number[]>} */
const levelsOf = (page) => page.evaluate("ear.levels()");

/**
 * Each stretch of sound, as its first millisecond and the one after its last.
 * @param {number[]} levels
 */
function stretches(levels) {
  /** @type {number[][]} */
  const found = [];
  levels.forEach((level, time) => {
    if (level < 0.01) return;
    const last = found.at(-1);
    if (last?.[1] === time) last[1]++;
    else found.push([time, time + 1]);
  });
  return found;
}

/**
 * The hum is heard in these stretches of time and no others: under 80 ms late, and gone in 20.
 * @param {Page} page
 * @param {number[][]} expected
 */
async function assertHeard(page, expected) {
  const heard = stretches(await levelsOf(page));
  const fits = heard.every(([start, end], index) => {
    const [from, to] = expected[index] ?? [];
    return start >= from && start < from + 80 && Math.abs(end - to) < 20;
  });
  assert.ok(fits && heard.length === expected.length, JSON.stringify(heard));
}

/** @type {(page: Page, hidden: boolean) => Promise<void>} */
const hide = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

describe("an exported page", () => {
  /**
   * @param {TestContext} test
   * @param {{ name?: string, pace?: number, options?: BrowserContextOptions }} [settings]
   */
  async function open(test, { name = "hum.html", pace = 1, options } = {}) {
    const page = await (await newWindow(browser, test, options)).newPage();
    await page.addInitScript(listenOffline, pace);
    await page.goto(onDisk(name));
    return gameIn(page);
  }

  it("is silent until a press, and then limited", async (test) => {
    const { page, play, look } = await open(test);
    await page.mouse.move(300, 300);
    await play(500);
    assert.ok((await look()).ticks > 20);
    assert.equal(await contextsOf(page), 0);

    await page.keyboard.press("Space");
    await play(500);
    const levels = await levelsOf(page);
    assert.ok(levels.slice(80).every((level) => Math.abs(level - LIMITED) < 0.001), `${levels}`);
  });

  it("is silent while muted by its key, or hidden", async (test) => {
    const { page, play, button } = await open(test);
    for (const act of [
      () => page.keyboard.press("Space"),
      () => page.keyboard.press("m"),
      async () => assert.equal(await button("Mute").getAttribute("aria-pressed"), "true"),
      () => page.keyboard.press("M"),
      () => hide(page, true),
      () => hide(page, false).then(() => page.keyboard.press("Space")),
    ]) {
      await act();
      await play(300);
    }
    await assertHeard(page, [[0, 300], [900, 1200], [1500, 1800]]);
  });

  it("stays muted after a reload, and asks to play past a silent switch only while it has sound", async (test) => {
    const { page, button } = await open(test);
    // Only Safari has this.
    await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: "auto" } }));
    const session = () => page.evaluate("navigator.audioSession.type");
    await page.keyboard.press("m");
    await page.reload();
    const { play } = await gameIn(page);
    await page.keyboard.press("Space");
    await play(300);
    assert.deepEqual([await button("Mute").getAttribute("aria-pressed"), await contextsOf(page), await session()], ["true", 0, "auto"]);

    await page.keyboard.press("m");
    await play(300);
    assert.equal(await session(), "playback");
    await page.keyboard.press("m");
    await play(300);
    assert.equal(await session(), "auto");
    await assertHeard(page, [[0, 300]]);
  });

  it("is muted on a phone by a button, which is no click in the game", async (test) => {
    const { page, canvas, play, button, look } = await open(test, { options: PHONE });
    for (const part of [canvas, button("Mute"), button("Mute")]) {
      await part.tap();
      await play(300);
    }
    await assertHeard(page, [[0, 300], [600, 900]]);
    assert.equal((await look()).clicks, 1);
  });

  // Without help, 0.3% would be 75 ms in these 25 seconds.
  for (const pace of [0.997, 1.003]) {
    it(`has no gap and no growing delay on a device whose clock runs at ${pace}`, async (test) => {
      const { page, play } = await open(test, { pace, options: { viewport: { width: 64, height: 36 } } });
      await page.keyboard.press("Space");
      await play(25_000);
      // A steady hum does not show its delay, so this notes how far ahead each buffer is placed.
      await page.evaluate(() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (time = 0) {
          Object.assign(window, { lead: time - this.context.currentTime });
          start.call(this, time);
        };
      });
      await play(100);
      const lead = Number(await page.evaluate("lead"));
      assert.ok(lead > 0.01 && lead < 0.065, `${lead}`);
      const levels = await levelsOf(page);
      assert.ok(levels.slice(80).every((level) => Math.abs(level - LIMITED) < 0.001), JSON.stringify(stretches(levels)));
    });
  }

  it("has no mute button, and asks for no device, if the game has no sound", async (test) => {
    const { page, play, button } = await open(test, { name: "silent.html" });
    await page.keyboard.press("Space");
    await play(100);
    assert.equal(await button("Mute").count(), 0);
    assert.equal(await contextsOf(page), 0);
  });

  it("plays through a real context, from the disk and in a sandboxed frame", async (test) => {
    fs.writeFileSync(path.join(workshop.scratch, "around.html"), `<!doctype html><iframe sandbox="allow-scripts" src="hum.html"></iframe>`);
    for (const name of ["hum.html", "around.html"]) {
      const page = await (await newWindow(browser, test)).newPage();
      await page.addInitScript(listenLive);
      await page.goto(onDisk(name));
      const frame = page.frames().at(-1) ?? page.mainFrame();
      const game = await gameIn(page, frame);
      await game.canvas.click();
      let level = 0;
      for (let frames = 0; frames < 5000 && level < 0.2; frames++) {
        await game.play(17);
        level = await frame.evaluate("ear.level()");
      }
      assert.ok(level >= 0.2, name);
      assert.equal(await contextsOf(frame), 1);
    }
  });
});

describe("the book's player", () => {
  /** @type {Awaited<ReturnType<typeof startSite>>} */
  let site;
  before(async () => (site = await startSite()));
  after(() => site?.stop());

  /**
   * Starts chapter 18, which then waits for a flap.
   * @param {TestContext} test
   * @param {BrowserContextOptions} [options]
   */
  async function open(test, options) {
    const page = await site.newPage(test, options);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(86_400_000);
    await page.addInitScript(listenOffline, 1);
    await site.visit(page, "chapter18.html");
    const player = page.locator(".player").first();
    const canvas = player.locator("canvas");
    /** @param {boolean} inSight */
    const scroll = (inSight) =>
      canvas.evaluate((element, inSight) => {
        (inSight ? element : document.querySelector("main")?.lastElementChild)?.scrollIntoView({ behavior: "instant" });
        return new Promise((resolve) => {
          new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting === inSight && resolve(0)).observe(element);
        });
      }, inSight);
    await scroll(true);
    assert.equal(await contextsOf(page), 0);
    await canvas.click();
    /** @param {string} name */
    const button = (name) => player.getByRole("button", { name, exact: true });
    return { page, scroll, button };
  }

  it("plays the first flap, under 80 ms after its press", async (test) => {
    const { page } = await open(test);
    await page.clock.runFor(300);
    await page.keyboard.press("Space");
    await page.clock.runFor(500);
    const heard = stretches(await levelsOf(page));
    assert.ok(heard.length === 1 && heard[0][0] >= 300 && heard[0][0] < 380, JSON.stringify(heard));
  });

  /** @type {Record<string, (player: Awaited<ReturnType<typeof open>>) => Promise<unknown>>} */
  const silencers = {
    "its mute key": ({ page }) => page.keyboard.press("m"),
    "its mute button": ({ button }) => button("Mute").click(),
    "a freeze": ({ page }) => page.keyboard.press("p"),
    "a scroll out of sight": ({ scroll }) => scroll(false),
  };
  for (const [name, silence] of Object.entries(silencers)) {
    it(`is silenced in the middle of a flap by ${name}`, async (test) => {
      const player = await open(test);
      const { page } = player;
      await page.keyboard.press("Space");
      await page.clock.runFor(90);
      await silence(player);
      if (name === "a freeze") for (const key of ["Space", "n", "n", "n"]) await page.keyboard.press(key);
      // Long enough for the bird to hit the ground.
      await page.clock.runFor(2000);
      await assertHeard(page, [[0, 90]]);
    });
  }

  it("has room for its mute button on a phone", async (test) => {
    const { button } = await open(test, PHONE);
    const box = await button("Mute").boundingBox();
    assert.ok(box && box.x + box.width <= PHONE.viewport.width && Math.min(box.width, box.height) >= 44, JSON.stringify(box));
  });
});
