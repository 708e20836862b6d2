// Chinese text in a learner's game: the warning without the feature `cjk`, and both exports with it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./site.js";
import { Workshop } from "./workshop.js";

const CURE = `platform = { workspace = true, features = ["cjk"] }`;
const NOTICE = "SIL OPEN FONT LICENSE";
const GAME = `use platform::*;
struct Sign;
impl Game for Sign {
    fn tick(&mut self, _: &Input) {}
    fn inspect(&self, _: &mut Report) {}
    fn draw(&self, canvas: &mut Canvas) {
        draw_text(canvas, "Zoë 鸟", 10, 10, TextStyle::left(2));
    }
}
fn main() -> std::process::ExitCode {
    run(App::new("Sign", |_| Ok(Sign)).start(Start::OnPress).touch_prompt("点"))
}
`;

const workshop = new Workshop();
const project = path.join(workshop.scratch, "project");
const browser = await launchChromium();
after(() => browser.close());

/**
 * Exports the game in both ways, and plays the page for some frames.
 * @param {string} name
 */
async function exportBoth(name) {
  const file = path.join(workshop.scratch, name);
  const { status, stderr } = workshop.tryLearn(["export", "sign", "--web", file, "--source", project]);
  assert.equal(status, 0, stderr);
  const page = await browser.newPage();
  /** @type {string[]} */
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await page.goto(pathToFileURL(file).href);
  await page.locator("main[data-layout]").waitFor();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
  });
  const shown = await page.locator("body").innerText();
  await page.close();
  const notices = fs.readdirSync(project, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && fs.readFileSync(path.join(entry.parentPath, entry.name)).includes(NOTICE))
    .map((entry) => entry.name);
  return { stderr, logged: logged.join("\n"), shown, html: fs.readFileSync(file), notices };
}

/** Runs the game, and returns what it said. */
function run() {
  const picture = path.join(workshop.scratch, "sign.png");
  const { status, stderr } = workshop.tryLearn(["run", "sign", "--", "--headless", "--screenshot", picture]);
  assert.equal(status, 0, stderr);
  return stderr;
}

describe("a game with Chinese text", () => {
  let plainSize = 0;

  it("is told the cure once, by a run, an export and its page, and carries no notice", async () => {
    workshop.learn("new", "sign");
    fs.writeFileSync(path.join(workshop.root, "sign/src/main.rs"), GAME);
    const ran = run();
    const { stderr, logged, html, notices } = await exportBoth("boxes.html");
    for (const said of [ran, stderr, logged]) {
      assert.equal(said.split("'鸟'").length, 2, said);
      assert.ok(said.includes(CURE) && !said.includes("ë"), said);
    }
    assert.ok(stderr.includes("'点'"), stderr);
    assert.ok(!html.includes(NOTICE));
    assert.deepEqual(notices, []);
    assert.ok(!fs.readdirSync(path.join(workshop.root, "target/debug/deps")).some((name) => name.includes("u8g2")));
    plainSize = html.length;
  });

  it("is cured by that line, for at most 450 KB, and both exports carry the fonts' notice", async (test) => {
    const manifest = path.join(workshop.root, "sign/Cargo.toml");
    fs.writeFileSync(manifest, fs.readFileSync(manifest, "utf8").replace("platform.workspace = true", CURE));
    const { stderr, logged, shown, html, notices } = await exportBoth("chinese.html");
    assert.doesNotMatch(run() + stderr + logged, /U\+[0-9A-F]{4}/);
    test.diagnostic(`${html.length - plainSize} bytes more`);
    assert.ok(html.length - plainSize <= 440_000, "10 KB of the 450 are in every page");
    assert.ok(html.includes(NOTICE) && !shown.includes(NOTICE));
    assert.deepEqual(notices, ["LICENSE-CJK-FONT"]);
    assert.match(fs.readFileSync(path.join(project, "README.md"), "utf8"), /LICENSE-CJK-FONT/);

    const tree = spawnSync("cargo", ["tree", "--frozen"], { cwd: project, encoding: "utf8" });
    assert.match(tree.stdout, /u8g2-fonts/, tree.stderr);
  });
});
