// Reads a printout, with Poppler's pdftotext.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

/**
 * Fails if a file's name is the last line of a sheet, or is not printed at all.
 * @param {Uint8Array} pdf
 * @param {string[]} names of the files that the page lists
 */
export function assertNamesKeepListings(pdf, names) {
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" });
  const sheets = text.split("\f").map((sheet) => sheet.trim().split("\n"));
  /** @param {string | undefined} line */
  const isName = (line = "") => names.includes(line.replace("Wrong:", "").trim());
  assert.ok(names.length > 0 && sheets.flat().filter(isName).length >= names.length, "some names were not printed");
  assert.deepEqual(sheets.map((lines) => lines.at(-1)).filter(isName), []);
}
