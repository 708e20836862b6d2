// One build of the game: its instances, and what they call. `src/hosts/web/watched.rs` is the other end.

import { Rust } from "../rust.js";
import { seekFor } from "../seeker.js";
import { say } from "../words.js";

/**
 * @typedef {object} Journal
 * @property {(text: string) => void} begin
 * @property {(text: string) => void} add
 * @property {(tick: number) => void} reach
 */

/** A call of the game that takes this long is taken for an endless loop. */
const PATIENCE_SECONDS = 4;
/** In milliseconds. The game that is being played needs most of each frame. */
const [TWIN_SLICE, TWIN_REST] = [4, 8];
/** @type {Journal} */
const NO_JOURNAL = { begin() {}, add() {}, reach() {} };

export class Build {
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Makes an instance, and runs its `main`.
   * @param {Journal} journal
   */
  async start(journal) {
    /** @type {Rust | undefined} */
    let rust = undefined;
    rust = await Rust.start(this.#module, importsFor(journal, (address, length) => rust?.textAt(address, length) ?? ""));
    return rust;
  }

  /** An instance that runs none of the game, so that no panic can spoil it. */
  async startScribe() {
    return new Rust(await WebAssembly.instantiate(this.#module, importsFor(NO_JOURNAL, () => "")));
  }

  /**
   * Plays a run twice, a little at a time, and gives what to say if the two differ. Both are in one
   * instance, because a new one always gives its first `HashMap` the same order.
   * @param {string} journal
   * @param {number} tick
   * @param {() => boolean} isWanted
   */
  async compareReplays(journal, tick, isWanted) {
    const twin = await this.start(NO_JOURNAL);
    twin.withText(journal).call("continue_run");
    twin.call("open_app", 0, 0, 0);
    for (const goal of [tick, 0, tick]) {
      twin.call("begin_seek", goal);
      do await new Promise((resolve) => setTimeout(resolve, TWIN_REST));
      while (isWanted() && seekFor(twin, TWIN_SLICE).seeking);
      if (!isWanted()) return "";
    }
    return twin.call("take_difference");
  }
}

/**
 * @param {Journal} journal
 * @param {(address: number, length: number) => string} textAt
 * @returns {WebAssembly.Imports}
 */
function importsFor(journal, textAt) {
  /** A time since which the game has not returned. @type {number | undefined} */
  let busySince;
  /** @type {Record<string, (...numbers: number[]) => void>} */
  const watch = {
    begin_journal: (address, length) => journal.begin(textAt(address, length)),
    add_to_journal: (address, length) => journal.add(textAt(address, length)),
    reach(tick) {
      busySince = undefined;
      journal.reach(tick);
    },
    check_patience() {
      // This runs once the call of the module is over.
      if (busySince === undefined) queueMicrotask(() => (busySince = undefined));
      busySince ??= performance.now();
      if (performance.now() - busySince < PATIENCE_SECONDS * 1000) return;
      throw new Error(say("The game did not answer for {seconds} seconds. Is there an endless loop?", { seconds: PATIENCE_SECONDS }));
    },
  };
  return { watch };
}
