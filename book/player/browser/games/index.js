// Games with every key, the mouse, typing, gamepads and a save. export.test.js runs these, so that they share its builds.

import { after, before, describe } from "node:test";
import { testBook } from "./book.js";
import { testGamepads } from "./gamepads.js";
import { testHomeward } from "./homeward.js";
import { testKeys } from "./keys.js";
import { testPuzzle } from "./puzzle.js";
import { testSaves } from "./saves.js";
import { startSite } from "../site.js";

/** @param {import("./shelf.js").Shelf} shelf */
export function describeGames(shelf) {
  describe("games with more than arrows", () => {
    /** @type {import("../site.js").Site} */
    let site;
    let stopServing = () => {};
    before(async () => {
      shelf.exportGames();
      stopServing = await shelf.serve();
      site = await startSite();
    });
    after(async () => {
      stopServing();
      await site?.stop();
    });
    for (const addTests of [testKeys, testPuzzle, testGamepads, testSaves, testHomeward]) addTests(shelf);
    testBook(shelf, () => site);
  });
}
