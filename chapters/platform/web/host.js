// Plays an app on a canvas: the loop, the keyboard, the pointer, the sound and the best score.

import { recallBest, rememberBest } from "./best.js";
import { followPresses } from "./fingers.js";
import { HeldKeys, isMuteKey, isShortcut, keyOf, placeOf } from "./keys.js";
import { recallMuted, rememberMuted } from "./mute.js";
import { Screen } from "./screen.js";
import { watchSight } from "./sight.js";
import { Speaker, playPastSilentSwitch } from "./speaker.js";

/** @import { Status } from "./calls.js" */
/** @import { Manner } from "./fingers.js" */
/** @import { Sight } from "./sight.js" */
/** @import { Rust } from "./rust.js" */
/**
 * @typedef {object} Client
 * @property {(status: Status) => void} show called with each picture
 * @property {(muted: boolean) => void} showMuted called when the sound is turned off or on
 * @property {(cause: string) => void} showFailure called once, when the game stops for good
 * @property {number} [covered] how many pixels at the top of the window are behind something
 */

/**
 * Space and Enter belong to a button that Tab has reached.
 * @param {KeyboardEvent} event
 */
const pushesAButton = ({ target, key }) =>
  target instanceof HTMLButtonElement && target.tabIndex >= 0 && (key === " " || key === "Enter");

export class Host {
  /** Nothing is drawn, and no time passes, until the first call of `act`. */
  started = false;
  /** A run that its player lost sight of stands still until a press. */
  onHold = false;
  muted = recallMuted();
  /** @type {Sight} */
  sight = "most";
  held = new HeldKeys((key, down) => {
    if (down) this.onHold = false;
    const place = this.about.places.find((place) => place.key === key);
    if (place) this.act(() => this.#rust.call(down ? "key_down" : "key_up", place.number));
  });
  #rust;
  #client;
  #screen;
  #speaker = new Speaker();
  #failed = false;
  /** The animation frame that has been asked for, or 0. */
  #request = 0;
  /** @type {number | undefined} */
  #lastTime;

  /**
   * Opens the app that is waiting in `rust`. Throws if it cannot make its first game.
   * @param {Rust} rust
   * @param {HTMLCanvasElement} canvas
   * @param {Client} client
   */
  constructor(rust, canvas, client) {
    this.#rust = rust;
    this.#client = client;
    this.about = rust.call("describe_app");
    this.#screen = new Screen(canvas, this.about);
    const seed = Math.floor(Math.random() * 1_000_000);
    this.status = rust.call("open_app", seed, this.#storedBest());

    watchSight(canvas, client.covered ?? 0, (sight) => {
      const hasWorsened = this.sight === "most" ? sight !== "most" : sight === "none";
      this.sight = sight;
      if (hasWorsened) this.hold();
      this.#schedule();
    });
    // Turning a phone moves the game and all its buttons.
    matchMedia("(orientation: portrait)").addEventListener("change", () => this.hold());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.hold();
      // A phone closes a hidden page without a word, so this is the last chance to save.
      if (document.hidden) this.#tell(() => rust.call("count_score"));
      this.#schedule();
    });
    // Another tab has stored something.
    addEventListener("storage", () => this.#tell(() => rust.call("raise_best", this.#storedBest())));
  }

  /** Whether a run has begun, and is neither stopped nor over. */
  get isInPlay() {
    const { waiting, frozen, paused, death, ending } = this.status;
    return this.started && !this.onHold && !waiting && !frozen && !paused && death === null && ending === null;
  }

  /**
   * Starts the game if need be, makes a call, and shows the result.
   * @param {() => Status} [call]
   */
  act(call = () => this.status) {
    this.started = true;
    this.#try(() => {
      this.#update(call());
      this.#show();
    });
  }

  /** Lets go of the keys, and makes a run that is in play wait for a press. */
  hold() {
    this.held.releaseAll();
    if (!this.isInPlay) return;
    this.onHold = true;
    this.act();
  }

  restart() {
    this.onHold = false;
    this.act(() => this.#rust.call("restart"));
  }

  toggleMute() {
    this.muted = !this.muted;
    rememberMuted(this.muted);
    this.#speaker.hush();
    playPastSilentSwitch(!this.muted);
    this.#client.showMuted(this.muted);
  }

  /**
   * Tells the game whether to word its hints for a touch screen.
   * @param {boolean} touch
   */
  setTouch(touch) {
    this.#tell(() => this.#rust.call("set_touch", Number(touch)));
    if (this.started) this.act();
  }

  /**
   * Gives a game that has started the presses and drags on `area`, and the mouse's movements.
   * @param {HTMLElement} area
   * @param {Pick<Manner, "mayScroll" | "keepsDrags">} manner
   */
  listenToPointer(area, manner) {
    followPresses(area, { ...manner, press: (event) => this.#press(event), drag: (event) => this.#point(event) });
    // A mouse that overshoots the picture is still steering, up to the window's edge.
    for (const name of /** @type {const} */ (["pointermove", "pointerleave"])) {
      document.documentElement.addEventListener(name, (event) => {
        const isOverArea = event.composedPath().includes(area);
        if (event.pointerType !== "touch" && event.buttons === 0 && (isOverArea || this.isInPlay)) this.#point(event);
      });
    }
  }

  /**
   * Lets a game that has started be heard, from the first press inside `target`.
   * @param {EventTarget} target
   */
  allowSoundAfterPress(target) {
    if (!this.about.sound) return;
    // A browser counts a touch only as it ends, and a click on Play has only then started the game.
    for (const name of ["keydown", "mousedown", "pointerup", "touchend", "click"]) {
      target.addEventListener(name, () => this.started && !this.muted && this.#speaker.wake());
    }
  }

  /**
   * Takes the game's keys, Enter, and M if there is sound, while the focus is in `target`. Later
   * listeners can tell which by `defaultPrevented`.
   * @param {GlobalEventHandlers} target
   */
  listenToKeys(target) {
    target.addEventListener("keydown", (event) => {
      // macOS reports no key as let go while Command is down.
      if (event.metaKey) this.held.releaseAll();
      if (pushesAButton(event) || (this.onHold && this.sight === "none")) return;
      const key = keyOf(event, this.about);
      const mutes = this.about.sound && isMuteKey(event);
      if (isShortcut(event) || !(key || mutes || event.key === "Enter")) return;
      event.preventDefault();
      if (event.repeat) return;
      if (!key) return mutes ? this.toggleMute() : this.restart();
      // This is a fresh press, even if the end of the last one went unheard.
      this.held.set(placeOf(event), []);
      this.held.set(placeOf(event), [key]);
    });
    target.addEventListener("keyup", (event) => this.held.set(placeOf(event), []));
    // A key that is let go elsewhere is never reported.
    target.addEventListener("blur", () => this.held.releaseAll(), { capture: true });
    target.addEventListener("contextmenu", (event) => {
      if (!event.defaultPrevented) this.held.releaseAll();
    });
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.started) return;
    const { tapRestarts, death } = this.status;
    // After a death, a mouse may only be fetching the keys, to look at the hitboxes.
    if (tapRestarts && (event.pointerType !== "mouse" || death === null)) return this.restart();
    // The press that ends a hold is a flap, say, but in a game that is aimed it would be a miss.
    const onlyResumes = this.onHold && !this.about.actions.space;
    this.onHold = false;
    this.act(() => this.#rust.call(onlyResumes ? "point" : "click", ...this.#screen.pointAt(event)));
  }

  /** @param {PointerEvent} event */
  #point(event) {
    if (this.started) this.#tell(() => this.#rust.call("point", ...this.#screen.pointAt(event)));
  }

  /**
   * After a panic the module's memory may be half changed, so nothing more is asked of it.
   * @param {() => unknown} work
   */
  #try(work) {
    if (this.#failed) return;
    try {
      work();
    } catch (error) {
      this.#failed = true;
      this.#client.showFailure(error instanceof Error ? error.message : String(error));
    }
    this.#schedule();
  }

  /**
   * Makes a call that changes nothing to see.
   * @param {() => Status} call
   */
  #tell(call) {
    this.#try(() => this.#update(call()));
  }

  /** @param {Status} status */
  #update(status) {
    this.status = status;
    // A freeze has its own way to resume.
    if (status.frozen) this.onHold = false;
    if (this.about.bestKey !== null && status.toSave > 0) rememberBest(this.about.bestKey, status.toSave);
    if (status.samples > 0) {
      const samples = this.#rust.takeSound(status.samples);
      this.status = { ...status, samples: 0 };
      if (!this.muted && !status.frozen) this.#speaker.play(samples);
    }
  }

  #storedBest() {
    return this.about.bestKey === null ? 0 : recallBest(this.about.bestKey);
  }

  #show() {
    this.#screen.show(this.#rust.draw(this.about.width, this.about.height));
    this.#client.show(this.status);
  }

  /** Asks for a frame if the game should be moving. Otherwise it is silent, and time is not counted. */
  #schedule() {
    const isSeen = this.sight !== "none" && !document.hidden;
    if (this.started && isSeen && !this.onHold && !this.status.frozen && !this.#failed) {
      this.#request ||= requestAnimationFrame((time) => this.#frame(time));
    } else {
      cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.#lastTime = undefined;
      this.#speaker.hush();
    }
  }

  /** @param {number} time in milliseconds */
  #frame(time) {
    // The call takes 32 bits, which a computer that has slept would overflow.
    const microseconds = Math.min(Math.round((time - (this.#lastTime ?? time)) * 1000), 2 ** 31);
    this.#request = 0;
    this.#lastTime = time;
    this.#try(() => {
      const { frames } = this.status;
      this.#update(this.#rust.call("advance", microseconds));
      // A fast display asks more often than the game has anything to show.
      if (this.status.frames !== frames) this.#show();
    });
  }
}
