// The README's own commands with nothing solved, and the pages that an export refuses to make.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import { gameIn, newWindow } from "./exported.js";
import { REPOSITORY, launchChromium } from "./site.js";
import { Workshop } from "./workshop.js";

const workshop = new Workshop();
const PAGE = path.join(workshop.scratch, "my-game.html");
const LIB = path.join(workshop.root, "my-game", "src", "lib.rs");
const [NIGHT, GOLD] = ["2b2140", "ffd166"];

it("gives a page that plays, from the README's commands in their order", async (test) => {
  const readme = fs.readFileSync(path.join(REPOSITORY, "README.md"), "utf8");
  const commands = readme.matchAll(/^cargo learn ((?:start|new|export) .*)$/gm);
  for (const [, words] of commands) workshop.learn(...words.split(" ").map((word) => (word.endsWith(".html") ? PAGE : word)));

  const browser = await launchChromium();
  const page = await (await newWindow(browser, test)).newPage();
  test.after(() => browser.close());
  await page.goto(pathToFileURL(PAGE).href);
  const game = await gameIn(page);
  /** The colours at the middle of the world, and at the middle of its right edge. */
  const colours = () =>
    game.canvas.evaluate((element) => {
      const canvas = /** @type {HTMLCanvasElement} */ (element);
      return [0.5, 0.98].map((part) => {
        const [red, green, blue] = canvas.getContext("2d")?.getImageData(canvas.width * part, canvas.height / 2, 1, 1).data ?? [];
        return ((red << 16) | (green << 8) | blue).toString(16);
      });
    });
  await game.play(100);
  assert.deepEqual(await colours(), [GOLD, NIGHT]);
  await page.keyboard.down("ArrowRight");
  await game.play(2000);
  assert.deepEqual(await colours(), [NIGHT, GOLD]);
});

const [AT_START, ON_TICK, ON_DRAW] = ["let position =", "if tick.is_held(Key::Left)", "let (x, y) ="];
const FOREIGN = `#[cfg(target_family = "wasm")] {
  #[link(wasm_import_module = "__wbindgen_placeholder__")]
  unsafe extern "C" { safe fn random(); }
  random();
}`;
/** @type {[name: string, before: string, code: string, refusal: RegExp][]} */
const DEAD = [
  ["reads a clock", AT_START, "_ = std::time::Instant::now();", /not start in a page[^]*Count ticks/],
  ["reads a clock only late", ON_TICK, "if self.position.x == 3.5 { _ = std::time::Instant::now(); }", /Instant::now[^]*Count ticks/],
  ["reads a file", AT_START, 'std::fs::read("Cargo.toml").unwrap();', /not start in a page[^]*include_bytes!/],
  ["calls JavaScript", AT_START, FOREIGN, /calls JavaScript[^]*wasm_js/],
  ["panics in play", ON_TICK, 'assert!(!tick.is_held(Key::Down), "no way down");', /stop in a page[^]*no way down/],
  ["holds a file that git ignores", AT_START, '_ = include_str!("../secret.txt");', /secret\.txt, which git ignores/],
  ["draws nothing", ON_DRAW, "if canvas.width > 0 { return; }", /blank page/],
];

for (const [name, before, code, refusal] of DEAD) {
  it(`refuses a game that ${name}, and keeps the last page`, (test) => {
    const [source, page] = [fs.readFileSync(LIB, "utf8"), fs.readFileSync(PAGE)];
    test.after(() => fs.writeFileSync(LIB, source));
    for (const file of [".gitignore", "secret.txt"]) fs.writeFileSync(path.join(LIB, "../..", file), "secret.txt");
    fs.writeFileSync(LIB, source.replace(before, `${code} ${before}`));
    const { status, stderr } = workshop.tryLearn(["export", "my-game", "--web", PAGE]);
    assert.equal(status, 2, stderr);
    assert.match(stderr, refusal);
    assert.ok(fs.readFileSync(PAGE).equals(page));
  });
}

it("exports a game that has a channel, in which Rust keeps a clock that is never read", () => {
  workshop.learn("new", "hoverer", "--from", "6");
  const page = fs.readFileSync(workshop.export("hoverer", "hoverer.html"), "utf8");
  assert.ok(page.includes("<title>hoverer</title>"));
});
