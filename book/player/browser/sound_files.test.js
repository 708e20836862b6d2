// An Ogg Vorbis tune in a learner's game, on this computer and in its exported page.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, it } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./site.js";
import { Workshop } from "./workshop.js";

const TUNE = new URL("../../../chapters/platform/tests/platform/ogg_files/tones.ogg", import.meta.url);
const CURE = `platform = { workspace = true, features = ["ogg"] }`;
/** It shows the average size of a sample as its colour, and reports it. One sample may differ by 1 in a page. */
const GAME = `use platform::*;
struct Digest(u32);
impl Game for Digest {
    fn tick(&mut self, _: &Input) {}
    fn inspect(&self, report: &mut Report) {
        report.value("digest", self.0);
    }
    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(self.0);
        canvas.row_mut(100).fill(0);
    }
}
fn main() -> std::process::ExitCode {
    run(App::new("Digest", |_| {
        let tune = Sound::from_bytes("tune.ogg", include_bytes!("tune.ogg"))?;
        let samples = (0..tune.sample_count()).map(|index| u32::from(tune.sample(index).unsigned_abs()));
        Ok(Digest(samples.sum::<u32>() / 48_000))
    }))
}
`;

const workshop = new Workshop();
const browser = await launchChromium();
after(() => browser.close());

it("needs the feature that the error names, and then sounds the same in a page", async () => {
  workshop.learn("new", "digest");
  fs.writeFileSync(path.join(workshop.root, "digest/src/main.rs"), GAME);
  fs.copyFileSync(TUNE, path.join(workshop.root, "digest/src/tune.ogg"));
  const play = () => workshop.tryLearn(["run", "digest", "--", "--headless", "--ticks", "1", "--trace"]);
  const refused = play();
  assert.ok(refused.status !== 0 && refused.stderr.includes(CURE), refused.stderr);

  const manifest = path.join(workshop.root, "digest/Cargo.toml");
  fs.writeFileSync(manifest, fs.readFileSync(manifest, "utf8").replace("platform.workspace = true", CURE));
  const played = play();
  assert.equal(played.status, 0, played.stderr);
  const { digest } = JSON.parse(played.stdout.split("\n")[0]).values;
  assert.ok(digest > 0);

  const file = path.join(workshop.scratch, "digest.html");
  workshop.learn("export", "digest", "--web", file);
  assert.ok(fs.readFileSync(file).includes("The lewton crate"));
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  await page.waitForFunction((wanted) => {
    const pixel = document.querySelector("canvas")?.getContext("2d")?.getImageData(2, 2, 1, 1).data;
    return pixel && ((pixel[0] << 16) | (pixel[1] << 8) | pixel[2]) === wanted;
  }, digest);
  assert.doesNotMatch(await page.locator("body").innerText(), /lewton/);
});
