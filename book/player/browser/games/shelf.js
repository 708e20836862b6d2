// Exports the games that use every kind of input, and opens them in a page of their own or in the book.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { gameIn, newWindow } from "../exported.js";
import { REPOSITORY, serve } from "../site.js";

/** @import { Browser, BrowserContextOptions, Locator, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { Recording } from "../../../../chapters/platform/web/calls.js" */
/** @import { Site } from "../site.js" */
/** @import { Workshop } from "../workshop.js" */
/** @typedef {{ tick: number, shapes: { label: string, rect: number[] }[], values: Record<string, number>, events: string[] }} Line */
/** @typedef {Awaited<ReturnType<typeof follow>>} Played */

const GAMES = path.join(REPOSITORY, "tests/fledgling/end_to_end/src/bin");
const ANY_KEYS = new URL("any_keys.rs", import.meta.url);
const MODULE = /(?<="application\/wasm">)[^<]*/;
/** As any_keys.rs has it. */
const NO_WISHES = "~".repeat(600);

/** @type {(width: number, height: number) => BrowserContextOptions} */
export const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** @param {Locator} part */
export async function boxOf(part) {
  const box = await part.boundingBox();
  assert.ok(box);
  return { ...box, right: box.x + box.width, bottom: box.y + box.height };
}

/** Runs in the page. It stands in for the gamepads, and for the room that a phone's keyboard takes. */
function pretendDevices() {
  /** @type {(object | null)[]} */
  const pads = [null, null, null, null];
  navigator.getGamepads = () => /** @type {Gamepad[]} */ (pads);
  Object.assign(window, {
    /** @type {(index: number, down: number[] | null, axes: number[]) => void} */
    setGamepad(index, down, axes) {
      const isNew = !pads[index];
      const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: down?.includes(button) }));
      pads[index] = down && { index, connected: true, mapping: "standard", buttons, axes };
      if (isNew) dispatchEvent(new Event("gamepadconnected"));
    },
    /** @param {number} value */
    leaveHeight(value) {
      Object.defineProperty(visualViewport, "height", { value, configurable: true });
      visualViewport?.dispatchEvent(new Event("resize"));
    },
  });
}

/**
 * Adds to `gameIn` what the page's recording tells.
 * @param {Page} page
 */
async function follow(page) {
  const game = await gameIn(page);
  const input = await page.context().newCDPSession(page);
  /** Lets what is waiting reach the game. @returns {Promise<Recording>} */
  const recording = () => game.play(200).then(() => page.evaluate("recording()"));
  /** @returns {Promise<Line[]>} */
  const lines = async () => (await recording()).trace.trimEnd().split("\n").map((line) => JSON.parse(line));
  const now = async () => /** @type {Line} */ ((await lines()).at(-1));
  return {
    ...game,
    input,
    recording,
    now,
    /** Every event so far. */
    events: async () => (await lines()).flatMap(({ events }) => events),
    /** What any_keys.rs has down. */
    held: async () => (await now()).events,
    runs: async () => (await lines()).filter(({ tick }) => tick === 0).length,
    /** The corner of each shape. */
    corners: async () => Object.fromEntries((await now()).shapes.map(({ label, rect }) => [label, rect.slice(0, 2)])),
    /**
     * Where a point of Pong's or the puzzle's world is in the window.
     * @param {number} x
     * @param {number} y
     */
    async at(x, y) {
      const box = await boxOf(game.canvas);
      return { x: box.x + ((x + 0.5) / 480) * box.width, y: box.y + ((y + 0.5) / 270) * box.height };
    },
    /**
     * @param {number} index
     * @param {number[] | null} down its buttons, or `null` to unplug it
     */
    async gamepad(index, down, axes = [0, 0]) {
      await page.evaluate(`setGamepad(...${JSON.stringify([index, down, axes])})`);
      await game.play(50);
    },
  };
}

export class Shelf {
  #workshop;
  #browser;
  #base = "";
  #made = 0;

  /**
   * @param {Workshop} workshop
   * @param {() => Browser} browser
   */
  constructor(workshop, browser) {
    this.#workshop = workshop;
    this.#browser = browser;
  }

  /** Exports each as the `main.rs` of one game, since the builds then share all else. */
  exportGames() {
    const folder = path.join(this.#workshop.root, "shelf");
    if (!fs.existsSync(folder)) this.#workshop.learn("new", "shelf");
    /** @type {(source: string | URL, name: string) => void} */
    const add = (source, name) => {
      fs.writeFileSync(path.join(folder, "src/main.rs"), fs.readFileSync(source));
      this.#workshop.export("shelf", `${name}.html`);
    };
    add(ANY_KEYS, "any_keys");
    for (const name of ["pong", "puzzle"]) add(path.join(GAMES, `${name}.rs`), name);
    const manifest = path.join(folder, "Cargo.toml");
    const plain = fs.readFileSync(manifest, "utf8");
    fs.writeFileSync(manifest, plain.replace("platform.workspace = true", `platform = { workspace = true, features = ["cjk"] }`));
    add(path.join(GAMES, "counter.rs"), "counter");
    fs.writeFileSync(manifest, plain);
  }

  /**
   * Tries to export any_keys.rs, and gives what that printed as errors.
   * @param {string} wishes
   */
  tryExport(wishes) {
    const source = fs.readFileSync(ANY_KEYS, "utf8").replace("[b'~'; 600]", `*b"${`${wishes},`.padEnd(NO_WISHES.length)}"`);
    fs.writeFileSync(path.join(this.#workshop.root, "shelf/src/main.rs"), source);
    return this.#workshop.tryLearn(["export", "shelf", "--web", path.join(this.#workshop.scratch, "tried.html")]).stderr;
  }

  /** Returns a function that stops the server. */
  async serve() {
    const { server, base } = await serve(this.#workshop.scratch);
    this.#base = base;
    return () => void server.close();
  }

  /** @param {string} name */
  #read(name) {
    const page = fs.readFileSync(path.join(this.#workshop.scratch, `${name}.html`), "utf8");
    return { page, module: Buffer.from(page.match(MODULE)?.[0] ?? "", "base64") };
  }

  /**
   * Makes a page of any_keys.rs, and returns its name.
   * @param {string} wishes
   */
  withKeys(wishes) {
    const { page, module } = this.#read("any_keys");
    module.write(`${wishes},`, module.indexOf(NO_WISHES));
    const name = `keys${this.#made++}`;
    fs.writeFileSync(path.join(this.#workshop.scratch, `${name}.html`), page.replace(MODULE, module.toString("base64")));
    return name;
  }

  /**
   * @param {TestContext} test
   * @param {string} name
   * @param {BrowserContextOptions} [options]
   */
  async open(test, name, options) {
    const context = await newWindow(this.#browser(), test, { viewport: { width: 640, height: 480 }, ...options });
    await context.addInitScript(pretendDevices);
    return this.visit(await context.newPage(), name);
  }

  /**
   * @param {Page} page
   * @param {string} name
   */
  async visit(page, name) {
    await page.goto(`${this.#base}${name}.html?record`);
    return follow(page);
  }

  /**
   * Puts a game in the place of a chapter's. Its module has none of the calls that the book adds,
   * so those are only listed, in the page's `commands`.
   * @param {Site} site
   * @param {TestContext} test
   * @param {string} name
   * @param {BrowserContextOptions} [options]
   */
  async openInBook(site, test, name, options) {
    const page = await site.newPage(test, options);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(86_400_000);
    await page.addInitScript(pretendDevices);
    const body = `
      import { mountPlayer } from "./player.js";
      import { Rust } from "./rust.js";
      const bytes = Uint8Array.from(atob("${this.#read(name).module.toString("base64")}"), (byte) => byte.charCodeAt(0));
      const rust = await Rust.start(await WebAssembly.compile(bytes));
      const call = rust.call.bind(rust);
      Object.assign(window, { commands: [], recording: () => call("recording") });
      rust.call = (name, ...numbers) => {
        if (name === "choose_chapter") return true;
        if (name === "open_app") return call(name, numbers[0], numbers[1], 1);
        if (name === "whereabouts") return { ticks: 0, wanted: 0, length: 0, seeking: false, hit: 0 };
        if (!["set_frozen", "step", "show_hitboxes"].includes(name)) return call(name, ...numbers);
        commands.push(name);
        return call("advance", 0);
      };
      mountPlayer(document.querySelector("canvas"), call("describe_app"), Promise.resolve(rust));`;
    await page.route("**/player/main.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
    await site.visit(page, "chapter07.html");
    await page.locator(".player").evaluate((player) => {
      player.scrollIntoView({ block: "center", behavior: "instant" });
      return new Promise((resolve) => new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting && resolve(0)).observe(player));
    });
    return follow(page);
  }

  /**
   * Fails unless the desktop program, given the page's recording, gives the page's trace.
   * @param {string} name
   * @param {Played} game
   */
  async assertReplays(name, game) {
    const { script, ticks, trace } = await game.recording();
    const file = path.join(this.#workshop.scratch, "recording.txt");
    fs.writeFileSync(file, script);
    const program = ["run", "--quiet", "-p", "fledgling-end-to-end", "--bin", name];
    const flags = ["--headless", "--trace", "--script", file, "--ticks", `${ticks}`];
    const native = execFileSync("cargo", [...program, "--", ...flags], { cwd: REPOSITORY, encoding: "utf8", stdio: "pipe" });
    assert.ok(ticks > 0);
    assert.deepEqual(trace.split("\n"), native.split("\n"), script);
  }
}
