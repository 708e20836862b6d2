// The page of `cargo learn watch --web`: each new build goes on with the same run, at the same tick.

import { DEBUGGING_KEYS } from "../debugging.js";
import { add, addButton } from "../elements.js";
import { RESTART, asksFor, isShortcut, signFor } from "../keys.js";
import { say } from "../words.js";
import { Build } from "./build.js";
import { Run } from "./run.js";
import { askServer, awaitNews, sayInTerminal } from "./server.js";
import { View } from "./view.js";

/** @import { Controls } from "../calls.js" */
/** @import { News } from "./server.js" */

/** In milliseconds. After a save, nobody is dragging, so the replay need not give way to each frame. */
const RELOAD_SLICE = 250;
/** For a game that has never started. @type {Controls} */
const NO_CONTROLS = { keys: [], actions: {}, places: [], secondPlayer: [], typing: false };

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * Shows a note under the picture, in place of any of its kind. Without a heading, it only takes that away.
 * @param {"broken" | "failure" | "difference" | "save" | "trouble" | "ended"} kind
 * @param {string} [heading]
 * @param {string} [detail]
 */
function setNote(kind, heading, detail) {
  const note = /** @type {HTMLElement} */ (document.getElementById(kind));
  note.replaceChildren();
  if (heading) add(note, "strong", { textContent: heading });
  if (detail) add(note, "pre", { textContent: detail });
  return note;
}

class Watch {
  // A fetch that fails is the end of the watch, which has its own note.
  #run = new Run((error) => error instanceof TypeError || setNote("trouble", say("The run cannot be handed to the terminal"), causeOf(error)));
  /** @type {Build | undefined} */
  #build;
  /** @type {View | undefined} */
  #view;
  /** Counts the times that a game has been opened. Work for an earlier one is dropped. */
  #openings = 0;
  /** @type {number | undefined} */
  #failedOn;
  #hasDiffered = false;

  async follow() {
    addEventListener("keydown", (event) => this.#hearAfterFailure(event), { capture: true });
    /** @type {News | undefined} */
    let known;
    await this.#run.recall();
    for (;;) {
      const news = await awaitNews(known);
      setNote("broken", news.isBroken ? say("The code does not compile. This is the last that did, and the terminal says why.") : "");
      const isNewBuild = news.builds > (known?.builds ?? 0);
      if (isNewBuild) await this.#take(await (await askServer("/module")).arrayBuffer());
      if (known && news.freshStarts > known.freshStarts) await this.#startAfresh();
      else if (isNewBuild) await this.#open();
      known = news;
    }
  }

  /** @param {ArrayBuffer} bytes */
  async #take(bytes) {
    try {
      this.#build = new Build(await WebAssembly.compile(bytes));
      this.#run.scribe = await this.#build.startScribe();
    } catch {
      // Opening the game meets the same fault, and shows it.
    }
  }

  #startAfresh() {
    this.#stop();
    this.#run.begin("");
    this.#run.standing.frozen = false;
    return this.#open();
  }

  #showTickBeforeFailure() {
    this.#run.stand({ ...this.#run.standing, tick: Math.max((this.#failedOn ?? 0) - 1, 0), frozen: true });
    return this.#open();
  }

  /** The game that is playing takes no more ticks, and its picture stays. */
  #stop() {
    const host = this.#view?.host;
    host?.tell(() => host.rust.call("count_score"));
    if (host) host.failed = true;
  }

  /** Has the latest build go on with the run. */
  async #open() {
    const [build, run, opening] = [this.#build, this.#run, ++this.#openings];
    const isLatest = () => opening === this.#openings;
    this.#stop();
    [this.#failedOn, this.#hasDiffered, run.reached] = [undefined, false, 0];
    for (const kind of /** @type {const} */ (["failure", "difference", "trouble"])) setNote(kind);
    try {
      if (!build) throw new Error(say("This browser cannot read the game's module."));
      const rust = await build.start(run);
      if (!isLatest()) return;
      const { journal, standing } = run;
      const { tick, frozen, hitboxes } = standing;
      const goesOn = journal !== "" && rust.withText(journal).call("continue_run");
      const { host, seeker } = this.#viewOf(rust);
      host.tell(() => rust.call("show_hitboxes", Number(hitboxes)));
      seeker.goTo(goesOn ? tick : 0, !frozen, RELOAD_SLICE);
      if (!goesOn) return;
      // If the twin fails, so does the game itself.
      const words = await build.compareReplays(journal, tick, isLatest).catch(() => "");
      if (isLatest()) this.#tellOfDifference(words);
    } catch (error) {
      if (isLatest()) this.#fail(error);
    }
  }

  /**
   * Opens the app in the view that is there, or else in a new one.
   * @param {import("../rust.js").Rust} rust
   */
  #viewOf(rust) {
    const about = rust.call("describe_app");
    document.title = about.title;
    const old = this.#view;
    if (old && JSON.stringify({ ...old.host.about, title: about.title }) === JSON.stringify(about)) {
      old.host.status = old.host.open(rust);
      old.host.failed = false;
      return old;
    }
    const view = new View(rust, about, {
      notice: () => this.#notice(view),
      fail: (error) => this.#fail(error),
      tellOfSave: (words) => setNote("save", words),
    });
    old?.close();
    document.querySelector("main")?.prepend(view.element);
    // This moves the focus only within the page.
    view.host.focus();
    return (this.#view = view);
  }

  /** @param {View} view */
  #notice({ host, seeker }) {
    const { frozen, hitboxes } = host.status;
    // A run that waits for its player must not go on by itself after a save.
    this.#run.stand({ tick: seeker.where.wanted, frozen: (frozen && !seeker.thaws) || host.onHold, hitboxes });
    this.#tellOfDifference(host.rust.call("take_difference"));
  }

  /** @param {string} words */
  #tellOfDifference(words) {
    if (words === "" || this.#hasDiffered) return;
    this.#hasDiffered = true;
    setNote("difference", say("A replay differs from the run"), say("Warning: {words}", { words }));
    sayInTerminal(`warning: ${words}`);
  }

  /** @param {unknown} error */
  #fail(error) {
    // A panic comes with its own words. These are a browser's, for a full stack.
    const isTrap = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
    const cause = isTrap ? say("The game crashed ({cause}). Does a function call itself without end?", { cause: causeOf(error) }) : causeOf(error);
    const tick = (this.#failedOn = this.#run.reached);
    const kept = say("The run is kept, and the next save goes on from it.");
    const note = setNote("failure", say("Stopped on tick {tick}. {kept}", { tick, kept }), cause);
    const controls = this.#view?.host.about ?? NO_CONTROLS;
    const buttons = add(note, "div", { className: "buttons" });
    if (tick > 0) addButton(buttons, say("Show the tick before"), signFor(DEBUGGING_KEYS.rewind, controls), () => this.#showTickBeforeFailure());
    addButton(buttons, say("Start afresh"), signFor(RESTART, controls), () => this.#startAfresh());
    sayInTerminal(`${cause}\n${say("The game stopped on tick {tick}. {kept}", { tick, kept })}`);
    this.#view?.show();
  }

  /** @param {KeyboardEvent} event */
  #hearAfterFailure(event) {
    const isOnButton = event.key === "Enter" && event.target instanceof HTMLButtonElement;
    if (this.#failedOn === undefined || event.repeat || isShortcut(event) || isOnButton) return;
    const controls = this.#view?.host.about ?? NO_CONTROLS;
    if (asksFor(event, RESTART, controls)) this.#startAfresh();
    else if (asksFor(event, DEBUGGING_KEYS.rewind, controls)) this.#showTickBeforeFailure();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

new Watch().follow().catch(() => setNote("ended", say("The watch has ended, so saves no longer reach this page.")));
