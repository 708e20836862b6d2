// A slider over the run, between the buttons Back and Step, and the progress of a slow seek.

import { DEBUGGING_KEYS, GIVE_UP, leavesArrowsFree } from "./debugging.js";
import { add, addButton, setText } from "./elements.js";
import { signFor } from "./keys.js";
import { say } from "./words.js";

/** @import { Controls } from "./calls.js" */
/** @import { Seeker } from "./seeker.js" */

/** A drag that comes within this many pixels of the hit's mark lands on it. */
const SNAP = 4;
/** The keys that a slider uses. */
const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;

export class Timeline {
  #back;
  #slider;
  #mark;
  #replaying;
  #progress;
  #share;
  /** The tick of the run's death, which is remembered while an earlier one is shown, or 0. */
  #hit = 0;
  #isDragged = false;
  /** @type {Seeker | undefined} */
  #seeker;

  /**
   * It is idle until `connect`.
   * @param {Element} parent
   * @param {Element} stage holds the picture, over which progress is shown
   * @param {Controls} controls
   */
  constructor(parent, stage, controls) {
    const showsArrows = leavesArrowsFree(controls);
    const row = add(parent, "div", { className: "timeline" });
    this.#back = addButton(row, say("Back"), showsArrows ? "←" : signFor(DEBUGGING_KEYS.rewind, controls), () => {});
    const track = add(row, "div", { className: "track" });
    this.#mark = add(track, "span", { className: "hit", hidden: true });
    this.#slider = add(track, "input", { type: "range", max: "0", disabled: true, ariaLabel: say("Tick") });
    addButton(row, say("Step"), showsArrows ? "→" : signFor(DEBUGGING_KEYS.step, controls), () => this.#seeker?.step());

    this.#replaying = add(stage, "div", { className: "replaying", hidden: true });
    this.#share = add(this.#replaying, "span", { ariaHidden: "true" });
    this.#progress = add(this.#replaying, "progress", { ariaLabel: say("Replaying") });
    addButton(this.#replaying, say("Stop"), signFor(GIVE_UP, controls), () => {
      this.#seeker?.host.focus();
      this.#seeker?.giveUp();
    });
  }

  /** @param {Seeker} seeker */
  connect(seeker) {
    this.#seeker = seeker;
    const [back, slider] = [this.#back, this.#slider];

    // A finger that lands on the button may only mean to scroll, so it steps as it lifts, or after a long press.
    let hasStepped = false;
    let timer = 0;
    back.addEventListener("pointerdown", ({ button, pointerType }) => {
      hasStepped = false;
      const rewind = () => {
        hasStepped = true;
        seeker.rewind();
      };
      if (pointerType === "touch") timer = window.setTimeout(rewind, 200);
      else if (button === 0) rewind();
    });
    for (const name of ["pointerup", "pointerleave", "pointercancel"]) {
      back.addEventListener(name, () => {
        clearTimeout(timer);
        seeker.release();
      });
    }
    back.addEventListener("contextmenu", (event) => event.preventDefault());
    back.addEventListener("click", ({ detail }) => (detail === 0 || !hasStepped) && seeker.back());

    slider.addEventListener("pointerdown", () => {
      this.#isDragged = true;
      // A run that went on growing would slide from under the pointer.
      if (!slider.disabled && !seeker.host.status.frozen) seeker.toggleFreeze();
    });
    slider.addEventListener("keydown", (event) => {
      this.#isDragged = false;
      if (SLIDER_KEYS.test(event.key)) event.stopPropagation();
    });
    slider.addEventListener("change", () => (this.#isDragged = false));
    slider.addEventListener("input", () => {
      const tick = slider.valueAsNumber;
      const pixelsFromHit = (Math.abs(tick - this.#hit) / seeker.where.length) * slider.clientWidth;
      seeker.goTo(this.#isDragged && this.#hit > 0 && pixelsFromHit <= SNAP ? this.#hit : tick);
    });
  }

  show() {
    const seeker = this.#seeker;
    if (!seeker) return;
    const { host } = seeker;
    const slider = this.#slider;
    const wasFrozen = slider.classList.contains("frozen");
    const { ticks, wanted, length, hit } = seeker.look();
    const { frozen } = host.status;
    const isIdle = length === 0 || host.failed;
    // Once play goes on, the arrows are the game's again.
    if (document.activeElement === slider && (isIdle || (wasFrozen && !frozen))) host.focus();
    slider.classList.toggle("frozen", frozen);

    this.#hit = hit || (frozen && ticks < this.#hit ? this.#hit : 0);
    const place = { tick: seeker.tick, length, hit: this.#hit };
    const words = this.#hit > 0 ? say("{tick} of {length}. The hit is on {hit}", place) : say("{tick} of {length}", place);
    Object.assign(slider, { max: length, value: seeker.tick, disabled: isIdle, ariaValueText: words });
    slider.style.setProperty("--share", `${seeker.tick / Math.max(length, 1)}`);
    slider.title = this.#hit > 0 ? say("The mark is the hit, on tick {hit}", place) : "";
    this.#mark.hidden = this.#hit === 0;
    this.#mark.style.setProperty("--share", `${this.#hit / Math.max(length, 1)}`);

    this.#replaying.hidden = !seeker.isSlow;
    if (this.#replaying.hidden) return;
    this.#progress.value = ticks / Math.max(wanted, 1);
    setText(this.#share, say("Replaying: {share}%", { share: Math.floor(this.#progress.value * 100) }));
  }
}
