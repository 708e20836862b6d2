// One seed and script give the same game in the browser as in the chapter's own program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, before, it } from "node:test";
import { fileURLToPath } from "node:url";
import { REPOSITORY, startSite } from "./site.js";

/** @import { Site } from "./site.js" */

const SCRIPT = fileURLToPath(new URL("flight.txt", import.meta.url));
const TICKS = 1000;
/** What the flight has to hold, for the comparison to be worth making. */
const EVENTS = {
  12: ["died:pipe"],
  17: ["scored", "picked:", "died:"],
  18: ["scored", "died:"],
  19: ["scored", "picked:", "sped_up", "died:"],
};

/** @type {Site} */
let site;
before(async () => (site = await startSite()));
after(() => site?.stop());

for (const [chapter, events] of Object.entries(EVENTS)) {
  it(`chapter ${chapter} gives the same trace in the browser as natively`, async (test) => {
    const flags = ["--headless", "--trace", "--script", SCRIPT, "--ticks", `${TICKS}`];
    const native = execFileSync("cargo", ["run", "--quiet", "-p", `chapter${chapter}`, "--", ...flags], {
      cwd: REPOSITORY,
      encoding: "utf8",
      stdio: "pipe",
    });
    for (const event of events) assert.ok(native.includes(`"${event}`), `flight.txt leads to no ${event}`);

    const page = await site.newPage(test);
    await site.visit(page, `chapter${chapter}.html`);
    const inBrowser = await page.evaluate(
      async ({ url, chapter, script, ticks }) => {
        const { loadRust } = /** @type {typeof import("../web/module.js")} */ (await import(url));
        const rust = await loadRust(`${chapter}`);
        rust.call("choose_chapter", chapter);
        return rust.trace(script, ticks);
      },
      { url: `${site.base}player/module.js`, chapter: Number(chapter), script: fs.readFileSync(SCRIPT, "utf8"), ticks: TICKS },
    );
    assert.equal(inBrowser.trimEnd().split("\n").length, TICKS + 1);
    assert.deepEqual(inBrowser.split("\n"), native.split("\n"));
  });
}
