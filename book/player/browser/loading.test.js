// A page whose module is slow, or never comes.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, it } from "node:test";
import { LABS, PHONE, PROJECTS, pageOf, startSite } from "./site.js";

/** @import { Page } from "playwright-core" */
/** @import { Site } from "./site.js" */

/** @type {Site} */
let site;
before(async () => (site = await startSite()));
after(() => site?.stop());

/** @param {Page} page */
const placesOf = (page) =>
  page.locator("main > *").evaluateAll((all) => all.map((part) => Math.round(part.getBoundingClientRect().bottom + scrollY)));

for (const [screen, options] of Object.entries({ desktop: undefined, phone: PHONE })) {
  it(`says that it is loading, and nothing moves when the module comes, on a ${screen}`, async (test) => {
    const page = await site.newPage(test, options);
    let arrive = () => {};
    await page.route("**/*.wasm", (route) => void (arrive = () => route.continue()));
    for (const chapter of ["03", "19", ...LABS, ...PROJECTS]) {
      await Promise.all([page.waitForRequest("**/*.wasm"), page.goto(site.base + pageOf(chapter))]);
      await page.getByText("Loading the game…").waitFor();
      if (LABS.includes(chapter)) await page.getByText("Loading the lab…").waitFor();
      const places = await placesOf(page);
      arrive();
      await page.locator(":is(.player, .lab):not(.ready)").first().waitFor({ state: "detached" });
      assert.deepEqual(await placesOf(page), places, chapter);
      assert.equal(await page.locator("main :is(.notice, [inert])").count(), 0, chapter);
    }
  });
}

it("fetches a large module only when Play is pressed, and then starts its game", async (test) => {
  const page = await site.newPage(test);
  /** @type {(() => void)[]} */
  const arrivals = [];
  await page.route("**/*.wasm", (route) => void arrivals.push(() => route.continue()));
  await page.goto(site.base + pageOf("24"), { waitUntil: "networkidle" });
  const play = page.getByRole("button", { name: "Play" });
  await play.focus();
  const places = await placesOf(page);
  assert.equal(arrivals.length, 0);
  await Promise.all([page.waitForRequest("**/player-homeward.wasm"), page.keyboard.press("Enter")]);
  await page.getByText("Loading the game…").waitFor();
  arrivals[0]();
  await page.locator(".player.ready .started canvas:focus").waitFor();
  assert.deepEqual(await placesOf(page), places);
});

it("has the Chinese font and the Ogg decoder in chapter 24's module, and in no other", () => {
  const folder = path.join(site.folder, "player");
  const modules = fs.readdirSync(folder).filter((file) => file.endsWith(".wasm"));
  // A module names the source file of each place that could panic.
  for (const crate of ["u8g2-fonts", "lewton"]) {
    const holders = modules.filter((file) => fs.readFileSync(path.join(folder, file)).includes(crate));
    assert.deepEqual(holders, ["player-homeward.wasm"], crate);
  }
});

for (const file of ["player-bird.wasm", "main.js"]) {
  it(`says that the game and the lab did not load, when ${file} is damaged`, async (test) => {
    const page = await site.newPage(test);
    await page.route(`**/player/${file}`, (route) => route.fulfill({ contentType: "text/javascript", body: "<html>" }));
    await page.goto(`${site.base}chapter12.html`);
    await page.locator(".player").getByText("only a picture").waitFor();
    await page.locator(".lab").getByText("did not load").waitFor();
    assert.ok(await page.locator(".player img").isVisible());
    assert.equal(await page.getByText("Play", { exact: true }).count(), 0);
  });
}

it("says so too when the host has no module", async (test) => {
  const page = await site.newPage(test, undefined, /404/);
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site.base}chapter16.html`);
  await page.locator(".player").getByText("only a picture").waitFor();
  await page.locator(".lab").getByText("did not load").waitFor();
});
