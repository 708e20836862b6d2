// The run, kept where no trap can spoil it, and handed to the server for `keep` and for a later tab.

import { askServer } from "./server.js";

/** @import { Rust } from "../rust.js" */
/** @typedef {{ tick: number, frozen: boolean, hitboxes: boolean }} Standing */

/** In milliseconds. A long run waits longer, so that handing it over takes a small share of the time. */
const LEAST_REST = 200;
const REST_FOR_EACH_MILLISECOND = 50;

export class Run {
  /** Only the module can read it. It is empty until a game has begun. */
  journal = "";
  /** @type {Standing} */
  standing = { tick: 0, frozen: false, hitboxes: false };
  /** The tick that the game was last given. */
  reached = 0;
  /** @type {Rust | undefined} */
  scribe;
  #onTrouble;
  /** The run before this one, if the server has yet to get its end. @type {{ journal: string, tick: number } | undefined} */
  #ended;
  #hasNews = false;
  #isHandingOver = false;

  /** @param {(cause: unknown) => void} onTrouble */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /** Takes up the run of an earlier tab. */
  async recall() {
    const text = await (await askServer("/run")).text();
    if (text) ({ journal: this.journal, standing: this.standing } = JSON.parse(text));
  }

  /** @param {string} text */
  begin(text) {
    if (this.#hasNews && this.standing.tick > 0) this.#ended = { journal: this.journal, tick: this.standing.tick };
    this.journal = text;
    this.reached = this.standing.tick = 0;
    this.#change();
  }

  /** @param {string} text */
  add(text) {
    this.journal += text;
    this.standing.tick = this.reached;
    this.#change();
  }

  /** @param {number} tick */
  reach(tick) {
    this.reached = tick;
  }

  /** @param {Standing} standing */
  stand(standing) {
    if (JSON.stringify(standing) === JSON.stringify(this.standing)) return;
    this.standing = standing;
    this.#change();
  }

  async #change() {
    this.#hasNews = true;
    if (this.#isHandingOver) return;
    this.#isHandingOver = true;
    // The module may be in the middle of a call.
    await null;
    while (this.#hasNews) {
      this.#hasNews = false;
      const began = performance.now();
      const handing = this.#handOver().catch(this.#onTrouble);
      const rest = Math.max(LEAST_REST, (performance.now() - began) * REST_FOR_EACH_MILLISECOND);
      await handing;
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    this.#isHandingOver = false;
  }

  async #handOver() {
    const { scribe, standing } = this;
    /** @param {{ journal: string, tick: number }} run */
    const tidy = ({ journal, tick }) => (journal && scribe ? scribe.withText(journal).call("tidy_journal", tick) : { journal, lastRun: null });
    const tidied = tidy({ journal: this.journal, tick: standing.tick });
    const lastRun = tidied.lastRun ?? (this.#ended && tidy(this.#ended).lastRun);
    [this.journal, this.#ended] = [tidied.journal, undefined];
    await askServer("/run", { method: "POST", body: JSON.stringify({ journal: this.journal, standing }) });
    if (lastRun) await askServer("/last-run", { method: "POST", body: lastRun });
  }
}
