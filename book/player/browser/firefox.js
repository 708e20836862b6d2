// Opens Firefox. Playwright drives only its own build of it, so this is Puppeteer, over WebDriver BiDi.

import { launch } from "puppeteer-core";
import { PATIENCE, findBrowser } from "./site.js";

/** No name can be looked up, so neither a page nor Firefox itself can leave this machine. */
const PREFERENCES = { "network.dns.disabled": true, "network.proxy.type": 0, "general.smoothScroll": false };

/** A window with one page. `faults` gathers the errors and warnings that the page logs. */
export async function openFirefox() {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]);
  const browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox: PREFERENCES, timeout: PATIENCE });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport({ width: 1280, height: 900 });
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => void faults.push(`${page.url()}: ${error}`));
  page.on("console", (message) => {
    if (["error", "warn"].includes(message.type())) faults.push(`${page.url()}: ${message.text()}`);
  });
  return { browser, page, faults };
}
