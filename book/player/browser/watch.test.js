// `cargo learn watch NAME --web`: the real command, a new game, and saves of its code.
// The tests are one sitting, each going on from the last. The game moves only by steps, so none is timed.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, before, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE, REPOSITORY, launchChromium } from "./site.js";
import { Workshop } from "./workshop.js";

/** @import { Browser, Page } from "playwright-core" */

const workshop = new Workshop();
const SOURCE = path.join(workshop.root, "hop", "src", "lib.rs");
const LAST_RUN = path.join(workshop.root, "target", "last-runs", "hop.txt");
/** In the template: where the square's middle begins, and the first line of its tick. */
const [START, TICK] = [320, "if tick.is_held(Key::Left) {"];

/** @type {import("node:child_process").ChildProcessWithoutNullStreams} */
let watch;
/** @type {Browser} */
let browser;
/** @type {Page} */
let page;
let [template, terminal, address] = ["", "", ""];
/** @type {string[]} */
const faults = [];

/** @param {() => unknown} isMet */
async function until(isMet) {
  for (const began = Date.now(); !(await isMet()); await sleep(20)) {
    assert.ok(Date.now() - began < PATIENCE * 5 && watch.exitCode === null, `never met: ${isMet}\n${terminal}\n${faults}`);
  }
}

/**
 * Saves the template with these changes.
 * @param {number} speed
 * @param {[from: string, to: string][]} changes
 */
function save(speed, ...changes) {
  const source = [["SPEED: f32 = 4.0", `SPEED: f32 = ${speed}.0`], ...changes].reduce((source, [from, to]) => {
    assert.ok(source.includes(from), from);
    return source.replace(from, to);
  }, template);
  terminal = "";
  fs.writeFileSync(SOURCE, source);
}

/** How far the square is from where it begins, as the picture has it. */
const distance = () =>
  page.locator("canvas").evaluate((element, start) => {
    const canvas = /** @type {HTMLCanvasElement} */ (element);
    const scale = canvas.height / 360;
    const bytes = canvas.getContext("2d")?.getImageData(0, 187 * scale, canvas.width, 1).data;
    const row = new Uint32Array(bytes?.buffer ?? new ArrayBuffer(0));
    // By its middle, since a hitbox covers its edges.
    return Math.round((row.indexOf(0xff66d1ff) + row.lastIndexOf(0xff66d1ff) + 1) / 2 / scale) - start;
  }, START);
const status = async () => (await page.locator(".status > *").allTextContents()).join(" ").trim();
const notes = () => page.getByRole("alert").innerText();
const lastRun = () => (fs.existsSync(LAST_RUN) ? fs.readFileSync(LAST_RUN, "utf8") : "");

/**
 * @param {string} key held meanwhile
 * @param {number} ticks
 */
async function step(key, ticks) {
  await page.keyboard.down(key);
  for (let tick = 0; tick < ticks; tick++) await page.keyboard.press("F2");
  await page.keyboard.up(key);
}

/**
 * Lets a key go at once, however busy the computer is, so that it does not count as held.
 * @param {string} key
 */
const tap = (key) =>
  page.evaluate((key) => {
    const code = key.length === 1 ? `Key${key.toUpperCase()}` : key;
    for (const name of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(name, { key, code, bubbles: true, cancelable: true }));
  }, key);

/**
 * The status of the server's answer.
 * @param {string} path
 * @param {http.RequestOptions} [options]
 */
async function statusOf(path, options) {
  const [response] = await once(http.request(address, { path, agent: false, ...options }).end(), "response");
  return response.resume().statusCode;
}

let isGoingWell = true;
/**
 * A test that fails at once if the last did, and does not wait for what will never come.
 * @param {string} name
 * @param {() => Promise<void>} work
 */
const next = (name, work) =>
  it(name, async () => {
    assert.ok(isGoingWell, "an earlier test failed");
    isGoingWell = false;
    await work();
    isGoingWell = true;
  });

before(async () => {
  workshop.learn("new", "hop");
  template = fs.readFileSync(SOURCE, "utf8");
  const env = { ...process.env, FLEDGLING_LANG: "en" };
  watch = spawn("cargo", ["learn", "--workshop", workshop.root, "watch", "hop", "--web"], { cwd: REPOSITORY, env });
  for (const output of [watch.stdout, watch.stderr]) output.on("data", (text) => (terminal += text));
  await until(() => (address = terminal.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0] ?? ""));
  browser = await launchChromium();
  page = await browser.newPage({ viewport: { width: 900, height: 600 } });
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => faults.push(`${error}`));
  await page.goto(address);
});

after(async () => {
  if (watch?.exitCode === null) watch.stdin.end("q\n");
  await browser?.close();
  assert.deepEqual(faults, []);
});

next("goes on at the same tick under new code, frozen, in the same tab", async () => {
  await page.getByRole("slider").fill("0");
  await page.locator("canvas").focus();
  await page.evaluate("window.isSameTab = true");
  await step("ArrowRight", 12);
  for (const key of ["b", "F6", "h"]) await tap(key);
  assert.deepEqual([await status(), await distance()], ["Tick 10 Frozen", 40]);
  await page.getByRole("button", { name: "Step" }).focus();

  save(8);
  await until(async () => (await distance()) === 80);
  assert.equal(await status(), "Tick 10 Frozen");
  assert.equal(await page.getByRole("button", { name: "Hitboxes" }).getAttribute("aria-pressed"), "true");
  assert.match(await page.locator(":focus").innerText(), /Step/);
  // What came after the rewind is still there.
  await page.keyboard.press("n");
  assert.deepEqual([await distance(), await page.evaluate("isSameTab")], [88, true]);
  // The template's own test knows its speed.
  await until(() => terminal.includes("A test fails."));
  assert.ok(terminal.includes(address));
});

next("hands the run to `keep`, and to a tab that is reloaded", async () => {
  await until(() => lastRun().startsWith("11\n"));
  assert.match(lastRun(), /^hold right 1-11$/m);
  await page.reload();
  await until(async () => (await distance()) === 88);
  assert.equal(await status(), "Tick 11 Frozen");
});

next("leaves the old game playing while the code does not compile", async () => {
  save(8, [TICK, `oops ${TICK}`]);
  await until(async () => /does not compile/.test(await notes()));
  await until(() => terminal.includes("oops"));
  await tap("b");
  assert.deepEqual([await status(), await distance()], ["Tick 10 Frozen", 80]);
});

next("keeps the run through a panic, an endless loop and a full stack", async () => {
  save(6, [TICK, `assert!(!tick.is_held(Key::Down), "<b>too low</b>"); ${TICK}`]);
  await until(async () => (await distance()) === 60);
  assert.equal(await notes(), "");
  await step("ArrowDown", 1);
  assert.match(await notes(), /Stopped on tick 11\b.*lib\.rs.*<b>too low<\/b>/s);
  await until(() => terminal.includes("stopped on tick 11") && /^hold down 11$/m.test(lastRun()));

  await tap("b");
  await until(async () => (await status()) === "Tick 10 Frozen");

  save(8, [TICK, `while self.position.x > 340.0 { std::hint::spin_loop(); } ${TICK}`]);
  await until(async () => /Stopped on tick 6\b.*endless loop/s.test(await notes()));

  const deep = "fn deep(n: usize) -> usize { let big = std::hint::black_box([n; 4000]); deep(n + 1) + big[n % 4000] }";
  save(8, [TICK, `${deep} if self.position.x > 320.0 { deep(0); } ${TICK}`]);
  await until(async () => /Stopped on tick 4\b.*call itself/s.test(await notes()));

  save(2);
  await until(async () => (await distance()) === 20);
  assert.deepEqual([await status(), await notes()], ["Tick 10 Frozen", ""]);
  await page.keyboard.press("n");
  assert.equal(await status(), "Tick 11 Frozen");
});

next("follows a change of keys, and says when a replay differs", async () => {
  const order = "let order = std::collections::HashSet::<u8>::from_iter(0..200).into_iter().next().unwrap();";
  save(2, [TICK, `${order} self.position.y = 160.0 + f32::from(order) / 100.0; ${TICK}`], [".keys(Key::ARROWS)", ".keys(&[Key::Right, Key::Down, Key::B])"]);
  await until(async () => /another run, from tick \d+.*clock.*seed.*HashMap/s.test(await notes()));
  await until(() => terminal.includes("HashMap"));
  await tap("b");
  assert.equal(await status(), "Tick 11 Frozen");
  await tap("F6");
  assert.deepEqual([await status(), await page.locator("canvas").count()], ["Tick 10 Frozen", 1]);
});

next("starts afresh on `r`, and plays by gamepad", async () => {
  watch.stdin.write("r\n");
  await until(async () => /^Tick \d+$/.test(await status()) && (await distance()) === 0);
  await page.evaluate(`
    navigator.getGamepads = () => [{ index: 0, connected: true, mapping: "standard", buttons: [], axes: [1, 0] }];
    dispatchEvent(new Event("gamepadconnected"));`);
  await until(async () => (await distance()) > 100);
});

next("answers only its own page, and serves no file", async () => {
  const { port } = new URL(address);
  assert.equal(await statusOf("/module"), 200);
  assert.equal(await statusOf("/", { headers: { host: `localhost:${port}` } }), 200);
  assert.equal(await statusOf("/module", { headers: { host: `example.test:${port}` } }), 403);
  for (const origin of ["http://example.test", "null", "http://127.0.0.1:1"]) {
    assert.equal(await statusOf("/last-run", { method: "POST", headers: { origin } }), 403, origin);
  }
  for (const path of ["/Cargo.toml", "/../Cargo.toml", "/last-run"]) assert.equal(await statusOf(path), 404, path);
});

next("leaves no server when it quits", async () => {
  watch.stdin.write("q\n");
  await once(watch, "close");
  await assert.rejects(statusOf("/"), { code: "ECONNREFUSED" });
  await page.getByText("The watch has ended").waitFor();
});
