// Plays an app on a canvas: the loop, and what joins the keys, the pointer, the sound and the storage to it.

import { recallBest, rememberBest } from "./best.js";
import { BACK_BUTTON, FIRST_BUTTON, START_BUTTON, followGamepads } from "./gamepads.js";
import { HeldKeys, MUTE, RESTART, asksFor, isShortcut, keyOf, placeOf } from "./keys.js";
import { recallMuted, rememberMuted } from "./mute.js";
import { Pointer, countNotches } from "./pointer.js";
import { SavedGame } from "./save.js";
import { Screen } from "./screen.js";
import { watchSight } from "./sight.js";
import { Speaker, playPastSilentSwitch } from "./speaker.js";
import { isComposing, makeTypingField } from "./typing.js";

/** @import { Key, Status } from "./calls.js" */
/** @import { Manner } from "./fingers.js" */
/** @import { Sight } from "./sight.js" */
/** @import { Rust } from "./rust.js" */
/**
 * @typedef {object} Client
 * @property {(status: Status) => void} show called with each picture
 * @property {(muted: boolean) => void} showMuted called when the sound is turned off or on
 * @property {(words: string) => void} showNote called with what the player should know of the saved game
 * @property {(cause: string, error: unknown) => void} showFailure called once, when the game stops for good
 * @property {number} [covered] how many pixels at the top of the window are behind something
 * @property {boolean} [records] whether to keep what the call `recording` gives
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
    if (key === "mouse-right") this.#pointer.pushRightButton(down);
    this.act(place && (() => this.rust.call(down ? "key_down" : "key_up", place.number)));
  });
  /** Where a game that takes typing has the focus. @type {HTMLTextAreaElement | undefined} */
  field;
  /** After a panic the module's memory may be half changed, so nothing more is asked of it. */
  failed = false;
  #client;
  #canvas;
  #screen;
  #pointer;
  /** @type {SavedGame | undefined} */
  #save;
  #isTouch = false;
  #speaker = new Speaker();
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
    this.rust = rust;
    this.#client = client;
    this.about = rust.call("describe_app");
    this.#canvas = canvas;
    this.#screen = new Screen(canvas, this.about);
    this.#pointer = new Pointer(this.about.keys, {
      point: (event) => this.#point(event),
      button: (key, down) => this.act(() => this.rust.call("button", Number(key === "mouse-right"), Number(down))),
      admits: (event, key) => this.#admits(event, key),
    });
    if (this.about.typing) this.#takeTyping();
    this.status = this.open(rust);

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
      if (document.hidden) this.tell(() => this.rust.call("count_score"));
      else this.#catchUp();
      this.#schedule();
    });
    addEventListener("storage", () => this.#catchUp());
  }

  /**
   * Opens the app that is waiting in `rust`, which must say the same of itself as any earlier one.
   * @param {Rust} rust
   * @returns {Status}
   */
  open(rust) {
    this.rust = rust;
    if (this.about.saveKey !== null) this.#save = new SavedGame(this.about.saveKey, rust, this.#client.showNote);
    this.#save?.recall();
    const seed = Math.floor(Math.random() * 1_000_000);
    return rust.call("open_app", seed, this.#storedBest(), Number(this.#client.records ?? false));
  }

  /** Whether a run has begun, and is neither stopped nor over. */
  get isInPlay() {
    const { waiting, frozen, paused, death, ending } = this.status;
    return this.started && !this.onHold && !waiting && !frozen && !paused && death === null && ending === null;
  }

  /**
   * Whether a pad should light a key's button.
   * @param {Key} key
   */
  isOn = (key) => this.held.has(key) || (key === "mouse-right" && this.#pointer.fingerIsRight);

  /**
   * Starts the game if need be, makes a call, and shows the result.
   * @param {() => Status} [call]
   */
  act(call = () => this.status) {
    this.started = true;
    this.attempt(() => {
      this.#update(call());
      this.#show();
    });
  }

  /** Lets go of the keys, and makes a run that is in play wait for a press. */
  hold() {
    this.held.releaseAll();
    this.#pointer.releaseAll();
    if (!this.isInPlay) return;
    this.onHold = true;
    this.act();
  }

  restart() {
    this.onHold = false;
    this.act(() => this.rust.call("restart"));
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
    this.#isTouch = touch;
    this.tell(() => this.rust.call("set_touch", Number(touch)));
    if (this.started) this.act();
  }

  /** Gives the game the keyboard, without raising a phone's. */
  focus() {
    if (document.activeElement === this.field) return;
    (this.field && !this.#isTouch ? this.field : this.#canvas).focus({ preventScroll: true });
  }

  /** A phone allows this only during a tap. */
  raiseKeyboard() {
    // A keyboard that was put away leaves the focus where it was, and only a new focus brings it back.
    if (this.#isTouch) this.field?.blur();
    this.field?.focus({ preventScroll: !this.#isTouch });
  }

  /**
   * Gives a game that has started the presses, the drags and the wheel on `area`, and the mouse's movements.
   * @param {HTMLElement} area
   * @param {Pick<Manner, "mayScroll" | "keepsDrags">} manner
   */
  listenToPointer(area, manner) {
    this.#pointer.listen(area, manner);
    const notchesIn = countNotches();
    /** @param {WheelEvent} event */
    const turn = (event) => {
      // With Ctrl, it is a zoom.
      if (!this.status.readsWheel || this.onHold || event.ctrlKey) return;
      if (this.isInPlay) event.preventDefault();
      const notches = notchesIn(event);
      if (notches !== 0) this.tell(() => this.rust.call("wheel", notches));
    };
    area.addEventListener("wheel", turn, { passive: false });
    if (this.field) {
      // A click would take the focus from the field.
      area.addEventListener("mousedown", (event) => {
        event.preventDefault();
        this.focus();
      });
      if (!this.about.keys.includes("mouse-left")) area.addEventListener("click", () => this.#isTouch && this.raiseKeyboard());
    }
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
   * Takes the game's keys, and those that restart and mute it, while the focus is in `target`.
   * Later listeners can tell which by `defaultPrevented`, except for one that types.
   * @param {GlobalEventHandlers} target
   */
  listenToKeys(target) {
    target.addEventListener("keydown", (event) => {
      const { about, field } = this;
      // macOS reports no key as let go while Command is down.
      if (event.metaKey) this.held.releaseAll();
      if (pushesAButton(event) || (this.onHold && this.sight === "none")) return;
      const types = field !== undefined && ([...event.key].length === 1 || isComposing(event));
      // What the key types goes to wherever the focus is after this.
      if (types && event.target !== field) field.focus({ preventScroll: true });
      if (isShortcut(event) || (field && isComposing(event))) return;
      const key = keyOf(event, about);
      const mutes = about.sound && asksFor(event, MUTE, about);
      if (!(key || mutes || asksFor(event, RESTART, about))) return;
      if (!types) event.preventDefault();
      if (event.repeat) return;
      // A phone's Enter only says that the typing is done.
      if (!key && field && event.key === "Enter" && (this.#isTouch || !event.code)) return this.#canvas.focus({ preventScroll: true });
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

  /**
   * Lets gamepads play. Back restarts. So does Start after the end, and before that it pauses, unless the game has a key for it.
   * @param {() => boolean} hears whether they are this game's just now
   * @param {(count: number) => void} count is told how many are plugged in, when that changes
   */
  listenToGamepads(hears, count) {
    const startIsFree = !this.about.keys.some((key) => key === "enter" || key === "escape");
    /** @param {number} button */
    const intercepts = (button) => {
      if (this.about.sound && !this.muted) this.#speaker.wake();
      const { tapRestarts, death, ending } = this.status;
      const isStart = button === START_BUTTON && startIsFree;
      const isOver = death !== null || ending !== null;
      if (button === BACK_BUTTON || (isStart && isOver) || (button === FIRST_BUTTON && tapRestarts)) {
        this.restart();
      } else if (isStart && this.isInPlay) {
        this.hold();
      } else if (isStart && this.status.waiting) {
        this.#tap("Space");
      } else {
        this.onHold = false;
        this.act();
        return false;
      }
      return true;
    };
    followGamepads(this.about, this.held, { hears: () => this.sight !== "none" && !document.hidden && hears(), intercepts, count });
  }

  #takeTyping() {
    this.field = makeTypingField({
      type: (text) => {
        this.onHold = false;
        this.act(() => this.rust.withText(text).call("type_text"));
      },
      tap: (code) => this.#tap(code),
    });
    this.#canvas.after(this.field);
    // The field takes the canvas's turn at Tab. The canvas has the focus while a phone's keyboard is down.
    this.#canvas.tabIndex = -1;
  }

  /** @param {string} code */
  #tap(code) {
    const place = this.about.places.find((place) => place.code === code);
    if (place) for (const keys of [[place.key], []]) this.held.set(code, keys);
  }

  /**
   * Whether a press goes on to the game, which then knows where it was.
   * @param {PointerEvent} event
   * @param {Key} key
   */
  #admits(event, key) {
    if (!this.started) return false;
    const { tapRestarts, death } = this.status;
    // After a death, a mouse may only be fetching the keys, to look at the hitboxes.
    if (key === "mouse-left" && tapRestarts && (event.pointerType !== "mouse" || death === null)) {
      this.restart();
      return false;
    }
    // The press that ends a hold is a flap, say, but in a game that is aimed it would be a miss.
    const onlyResumes = this.onHold && (!this.about.actions.space || this.about.keys.includes(key));
    this.onHold = false;
    this.act(() => this.rust.call("point", ...this.#screen.pointAt(event)));
    return !onlyResumes;
  }

  /** Takes in what another tab has stored. */
  #catchUp() {
    this.attempt(() => this.#save?.recall());
    this.tell(() => this.rust.call("raise_best", this.#storedBest()));
  }

  /** @param {MouseEvent} event */
  #point(event) {
    if (this.started) this.tell(() => this.rust.call("point", ...this.#screen.pointAt(event)));
  }

  /**
   * Does work that calls the module, unless that has failed.
   * @param {() => unknown} work
   */
  attempt(work) {
    if (this.failed) return;
    try {
      work();
    } catch (error) {
      this.failed = true;
      this.#client.showFailure(error instanceof Error ? error.message : String(error), error);
    }
    this.#schedule();
  }

  /**
   * Makes a call that changes nothing to see.
   * @param {() => Status} call
   */
  tell(call) {
    this.attempt(() => this.#update(call()));
  }

  /** @param {Status} status */
  #update(status) {
    // A freeze has its own way to resume.
    if (status.frozen) this.onHold = false;
    if (this.about.bestKey !== null && status.toSave > 0) rememberBest(this.about.bestKey, status.toSave);
    // `act` may give the same status again.
    this.status = { ...status, toStore: null, samples: 0 };
    if (status.toStore !== null) this.#save?.remember(status.toStore);
    if (status.samples > 0) {
      const samples = this.rust.takeSound(status.samples);
      if (!this.muted && !status.frozen) this.#speaker.play(samples);
    }
  }

  #storedBest() {
    return this.about.bestKey === null ? 0 : recallBest(this.about.bestKey);
  }

  #show() {
    this.#screen.show(this.rust.draw(this.about.width, this.about.height));
    this.#client.show(this.status);
  }

  /** Asks for a frame if the game should be moving. Otherwise it is silent, and time is not counted. */
  #schedule() {
    const isSeen = this.sight !== "none" && !document.hidden;
    if (this.started && isSeen && !this.onHold && !this.status.frozen && !this.failed) {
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
    this.attempt(() => {
      const { frames } = this.status;
      this.#update(this.rust.call("advance", microseconds));
      // A fast display asks more often than the game has anything to show.
      if (this.status.frames !== frames) this.#show();
    });
  }
}
