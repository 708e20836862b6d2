// An exported page's own words follow the browser's language.

import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { gameIn } from "../exported.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

/** @param {(test: TestContext, name: string, options: BrowserContextOptions) => Promise<Page>} visit opens a page that export.test.js has made */
export function describeLanguages(visit) {
  describe("an exported page's own words", () => {
    it("are Chinese in a Chinese browser, beside the game's words as it wrote them", async (test) => {
      const game = await gameIn(await visit(test, "named.html", { locale: "zh-CN" }));
      await game.play(50);
      assert.equal(await game.page.locator("html").getAttribute("lang"), "zh-CN");
      assert.match(await game.page.locator("#hint").innerText(), /↓ 或 S：<b>duck.*Enter：重新开始/s);
      assert.ok(await game.button("静音").isVisible());

      const page = await visit(test, "too-narrow.html", { locale: "zh" });
      await page.getByRole("button", { name: "重试" }).waitFor();
      assert.match(await page.getByRole("alert").innerText(), /游戏无法启动/);
    });

    it("are English in a browser whose language has no catalogue", async (test) => {
      const game = await gameIn(await visit(test, "named.html", { locale: "tlh" }));
      assert.equal(await game.page.locator("html").getAttribute("lang"), "en");
      assert.ok(await game.button("Mute").isVisible());
    });
  });
}
