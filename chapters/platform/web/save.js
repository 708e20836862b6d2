// The saved game, kept between visits. Only the Rust code knows its stored form.

import { say } from "./words.js";

/** @import { Rust } from "./rust.js" */

/** What a player is told, once for each. */
const SAVE_TROUBLES = {
  damaged: say("The saved game was damaged, so it has been set aside."),
  stuck: say("The saved game is damaged, and this browser has no room to set it aside. It is left as it is."),
  newer: say("The saved game is from a newer version of this game. It is left as it is, and what you play here is not saved."),
  refused: say("The game could not be saved: this browser's storage is full or blocked. Any earlier save is safe."),
};

export class SavedGame {
  #key;
  #rust;
  #report;
  /** The stored value, as this page last saw or left it. @type {string | null} */
  #known = null;
  /** Whether that is a newer format's. */
  #isNewer = false;
  /** @type {Set<keyof SAVE_TROUBLES>} */
  #reported = new Set();

  /**
   * @param {string} key
   * @param {Rust} rust
   * @param {(words: string) => void} report
   */
  constructor(key, rust, report) {
    this.#key = key;
    this.#rust = rust;
    this.#report = report;
  }

  /** Gives later games what is stored, if that has changed. */
  recall() {
    this.#useStorage(() => this.#inspect(true));
  }

  /** @param {string} stored */
  remember(stored) {
    const couldUse = this.#useStorage(() => {
      // A tab that was asleep has not heard what another has stored.
      this.#inspect(false);
      if (this.#isNewer) return;
      localStorage.setItem(this.#key, stored);
      this.#known = stored;
    });
    if (!couldUse) this.#tell("refused");
  }

  /** @param {boolean} adopt whether the game is to have a save that is whole */
  #inspect(adopt) {
    const stored = localStorage.getItem(this.#key);
    if (stored === this.#known) return;
    const kind = stored === null ? "whole" : this.#rust.withText(stored).call("read_save", Number(adopt));
    if (kind === "damaged") this.#setAside(`${stored}`);
    if (kind !== "whole") this.#tell(kind);
    this.#known = kind === "damaged" ? null : stored;
    this.#isNewer = kind === "newer";
  }

  /**
   * With no room for a copy this throws, and so the value is neither removed nor overwritten.
   * @param {string} stored
   */
  #setAside(stored) {
    let number = 1;
    const aside = () => `${this.#key}-damaged-${number}`;
    while ((localStorage.getItem(aside()) ?? stored) !== stored) number++;
    try {
      localStorage.setItem(aside(), stored);
    } catch (error) {
      this.#tell("stuck");
      throw error;
    }
    localStorage.removeItem(this.#key);
  }

  /**
   * Says whether the browser allowed it. A game's own error or panic is passed on.
   * @param {() => void} work
   */
  #useStorage(work) {
    try {
      work();
      return true;
    } catch (error) {
      if (error instanceof DOMException || !hasStorage()) return false;
      throw error;
    }
  }

  /** @param {keyof SAVE_TROUBLES} trouble */
  #tell(trouble) {
    if (!this.#reported.has(trouble)) this.#report(SAVE_TROUBLES[trouble]);
    this.#reported.add(trouble);
  }
}

/** An app's web view may have none at all. */
const hasStorage = () => Boolean(window.localStorage);
