// A scratch workshop, and the real `cargo learn` to use it with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { REPOSITORY } from "./site.js";

const PROBE = fs.readFileSync(new URL("probe.rs", import.meta.url), "utf8");

export class Workshop {
  /** Holds the workshop, and the pages that are exported from it. */
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "fledgling-export-")));
  root = path.join(this.scratch, "my workshop");

  constructor() {
    process.once("exit", () => fs.rmSync(this.scratch, { recursive: true, force: true }));
  }

  /**
   * @param {string[]} words
   * @param {NodeJS.ProcessEnv} [variables]
   */
  tryLearn(words, variables) {
    const env = { ...process.env, CARGO_TERM_QUIET: "true", FLEDGLING_LANG: "en", ...variables };
    return spawnSync("cargo", ["learn", "--workshop", this.root, ...words], { cwd: REPOSITORY, env, encoding: "utf8" });
  }

  /**
   * Runs a command that must succeed, and returns what it printed.
   * @param {string[]} words
   */
  learn(...words) {
    const { status, stdout, stderr } = this.tryLearn(words);
    assert.equal(status, 0, `cargo learn ${words.join(" ")}:\n${stdout}${stderr}`);
    return stdout;
  }

  /**
   * Exports a game or a chapter, and returns the file's path.
   * @param {string} game
   * @param {string} name
   */
  export(game, name) {
    const file = path.join(this.scratch, name);
    this.learn("export", game, "--web", file);
    return file;
  }

  /**
   * Makes probe.rs the `main.rs` of the game `probe`.
   * @param {[from: string, to: string][]} changes
   */
  writeProbe(...changes) {
    const source = changes.reduce((source, [from, to]) => {
      assert.ok(source.includes(from), from);
      return source.replace(from, to);
    }, PROBE);
    fs.writeFileSync(path.join(this.root, "probe", "src", "main.rs"), source);
  }

  /** Starts chapter 17, which brings the earlier ones solved, and solves it. */
  finishTheBook() {
    this.learn("start", "17");
    fs.cpSync(path.join(REPOSITORY, "chapters/chapter17/src"), path.join(this.root, "chapter17/src"), { recursive: true });
  }
}
