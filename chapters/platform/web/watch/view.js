// The picture and the controls of a watched game. They last until a build changes its size or its keys.

import { DEBUGGING_KEYS, listenToDebuggingKeys } from "../debugging.js";
import { add, addButton, setText } from "../elements.js";
import { describeGamepads, keyHints, writeHint } from "../hints.js";
import { Host } from "../host.js";
import { MUTE, RESTART, signFor } from "../keys.js";
import { Seeker } from "../seeker.js";
import { Timeline } from "../timeline.js";
import { say } from "../words.js";

/** @import { About } from "../calls.js" */
/** @import { Rust } from "../rust.js" */
/**
 * @typedef {object} Owner
 * @property {() => void} notice is called whenever the game may have moved
 * @property {(error: unknown) => void} fail
 * @property {(words: string) => void} tellOfSave
 */

export class View {
  element = Object.assign(document.createElement("div"), { className: "view" });
  #closing = new AbortController();
  #owner;
  #bar;
  #freeze;
  #hitboxes;
  #ticks;
  #news;
  #timeline;

  /**
   * Opens the app that is waiting in `rust`, and shows nothing yet. Throws if it cannot make its first game.
   * @param {Rust} rust
   * @param {About} about
   * @param {Owner} owner
   */
  constructor(rust, about, owner) {
    this.#owner = owner;
    const stage = add(this.element, "div", { className: "stage" });
    const canvas = add(stage, "canvas", { role: "application", ariaLabel: say("The game"), tabIndex: 0 });
    canvas.style.setProperty("--shape", `${about.width / about.height}`);

    const bar = (this.#bar = add(this.element, "div", { className: "bar" }));
    const buttons = add(bar, "div", { className: "buttons" });
    addButton(buttons, say("Restart"), signFor(RESTART, about), () => host.restart());
    this.#freeze = addButton(buttons, say("Freeze"), signFor(DEBUGGING_KEYS.toggleFreeze, about), () => seeker.toggleFreeze());
    this.#hitboxes = addButton(buttons, say("Hitboxes"), signFor(DEBUGGING_KEYS.toggleHitboxes, about), () => seeker.toggleHitboxes());
    const mute = addButton(buttons, say("Mute"), signFor(MUTE, about), () => host.toggleMute());
    mute.hidden = !about.sound;
    this.#timeline = new Timeline(bar, stage, about);
    const status = add(bar, "p", { className: "status" });
    this.#ticks = add(status, "span", { className: "ticks" });
    this.#news = add(status, "span", { className: "news", role: "status" });
    const hint = add(bar, "p", { className: "keys" });

    /** @param {boolean} muted */
    const showMuted = (muted) => (mute.ariaPressed = String(muted));
    const host = new Host(rust, canvas, { show: () => this.show(), showMuted, showNote: owner.tellOfSave, showFailure: (_, error) => owner.fail(error) });
    const seeker = new Seeker(host, () => this.show());
    this.host = host;
    this.seeker = seeker;
    this.#timeline.connect(seeker);
    showMuted(host.muted);

    const { signal } = this.#closing;
    const untilClosed = /** @type {Window} */ ({
      /** @type {(name: string, listener: EventListener, options?: object) => void} */
      addEventListener: (name, listener, options) => addEventListener(name, listener, { ...options, signal }),
    });
    host.listenToKeys(untilClosed);
    listenToDebuggingKeys(untilClosed, seeker);
    host.allowSoundAfterPress(untilClosed);
    host.listenToPointer(stage, { mayScroll: () => false, keepsDrags: () => true });
    untilClosed.addEventListener("resize", () => host.started && !seeker.where.seeking && host.act());
    // After a click on a button or a drag of the slider, the keys are the game's.
    bar.addEventListener("click", ({ detail }) => detail > 0 && host.focus());
    canvas.addEventListener("pointerdown", () => host.focus());

    const keys = keyHints(about);
    /** @param {number} gamepads */
    const showHint = (gamepads) => writeHint(hint, [keys, ...describeGamepads(about, gamepads)].filter((line) => line.length > 0));
    showHint(0);
    host.listenToGamepads(() => !signal.aborted, showHint);
  }

  show() {
    const { status, onHold, failed } = this.host;
    this.#timeline.show();
    const { ticks, wanted, seeking } = this.seeker.where;
    this.#freeze.ariaPressed = String(status.frozen);
    this.#hitboxes.ariaPressed = String(status.hitboxes);
    // After a failure, its note has the tick and the buttons.
    this.#bar.classList.toggle("stopped", failed);
    setText(this.#ticks, failed ? "" : say("Tick {tick}", { tick: this.seeker.tick }));
    const isCutShort = !seeking && ticks < wanted;
    const stop = status.frozen ? say("Frozen") : onHold ? say("Paused. Click the picture to go on") : "";
    setText(this.#news, failed ? say("Stopped") : isCutShort ? say("The run ends here, before tick {wanted}", { wanted }) : stop);
    if (!failed) this.#owner.notice();
  }

  close() {
    this.#closing.abort();
    this.element.remove();
  }
}
