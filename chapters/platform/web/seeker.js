// Freezing, stepping and going to any tick, for a module that has the feature `web-rewind`.
//
// To reach a tick, the run is played again from its start. That is done a part in each frame, so that
// the page goes on answering. The old picture stays until the new one is there.

/** @import { Whereabouts } from "./calls.js" */
/** @import { Host } from "./host.js" */

/** In milliseconds: the work that a frame may have, and how long a seek takes before it counts as slow. */
const [SEEK_SLICE, SLOW_SEEK] = [12, 300];
/** Between two looks at the clock. */
const [FIRST_TICKS, MOST_TICKS] = [2, 64];
/** Back steps once, and runs back after it has been held for this many milliseconds. */
const REWIND_DELAY = 300;
const TICK_TIME = 1000 / 60;

/**
 * Gets on with a seek for this many milliseconds, or until it is over.
 * @param {Host["rust"]} rust
 * @param {number} time
 */
export function seekFor(rust, time) {
  let now = performance.now();
  const end = now + time;
  for (let ticks = FIRST_TICKS; ; ) {
    const [before, where] = [now, rust.call("seek_on", ticks)];
    now = performance.now();
    if (!where.seeking || now > end) return where;
    // In a light game, a call costs more than its ticks do.
    if (now - before < 1) ticks = Math.min(ticks * 2, MOST_TICKS);
  }
}

export class Seeker {
  /** @type {Whereabouts} */
  where = { ticks: 0, wanted: 0, length: 0, seeking: false, hit: 0 };
  /** Whether play goes on by itself when the seek arrives. */
  thaws = false;
  #onProgress;
  #request = 0;
  /** When the seek began. @type {number | undefined} */
  #began;
  /** While Back is held: the time up to which it has been paid in ticks. @type {number | undefined} */
  #rewoundUntil;

  /**
   * @param {Host} host
   * @param {() => void} onProgress called in each frame of a seek that has no picture to show yet
   */
  constructor(host, onProgress) {
    this.host = host;
    this.#onProgress = onProgress;
  }

  /** The tick that is shown, or is about to be. */
  get tick() {
    return this.where.seeking ? this.where.wanted : this.where.ticks;
  }

  get isSlow() {
    return this.where.seeking && !this.host.failed && performance.now() - (this.#began ?? Infinity) > SLOW_SEEK;
  }

  /** Brings `where` up to date. */
  look() {
    this.host.attempt(() => (this.where = this.host.rust.call("whereabouts")));
    // A restart ends a seek, and a rewind.
    if (!this.host.status.frozen) [this.thaws, this.#began, this.#rewoundUntil] = [false, undefined, undefined];
    return this.where;
  }

  /**
   * @param {number} tick
   * @param {boolean} [thaws]
   * @param {number} [firstSlice] for how many milliseconds it may work at once
   */
  goTo(tick, thaws = false, firstSlice = SEEK_SLICE) {
    const { host } = this;
    host.tell(() => host.rust.call("set_frozen", 1));
    host.attempt(() => (this.where = host.rust.call("begin_seek", Math.max(tick, 0))));
    this.thaws = thaws;
    this.#began ??= performance.now();
    if (this.#request === 0) this.#work(firstSlice);
  }

  back() {
    this.goTo(this.tick - 1);
  }

  /** Steps back. Until `release`, time then runs backwards at its usual pace, however few frames show it. */
  rewind() {
    this.back();
    this.#rewoundUntil = performance.now() + REWIND_DELAY;
    this.#schedule();
  }

  release() {
    this.#rewoundUntil = undefined;
  }

  step() {
    if (this.where.seeking) this.goTo(this.tick + 1);
    else this.host.act(() => this.host.rust.call("step"));
  }

  /** Play must not go on from the middle of a seek: it would replace the rest of the run. */
  toggleFreeze() {
    const { host } = this;
    if (this.where.seeking) this.thaws = !this.thaws;
    else host.act(() => host.rust.call("set_frozen", Number(!host.status.frozen)));
  }

  toggleHitboxes() {
    const { host } = this;
    host.act(() => host.rust.call("show_hitboxes", Number(!host.status.hitboxes)));
  }

  /** Stays at the tick that a seek has reached. The rest of the run is kept. */
  giveUp() {
    [this.thaws, this.#began, this.#rewoundUntil] = [false, undefined, undefined];
    this.host.act(() => this.host.rust.call("give_up_seek"));
  }

  #work(slice = SEEK_SLICE) {
    const { host } = this;
    if (!this.where.seeking) return;
    host.attempt(() => (this.where = seekFor(host.rust, slice)));
    if (host.failed) return;
    if (this.where.seeking) {
      this.#onProgress();
    } else {
      // Play that went on from the end of a run would begin another, and this one would be lost.
      const thaws = this.thaws && this.where.ticks === this.where.wanted;
      [this.thaws, this.#began] = [false, undefined];
      host.act(() => host.rust.call("set_frozen", Number(!thaws)));
    }
    this.#schedule();
  }

  #schedule() {
    if (!this.where.seeking && this.#rewoundUntil === undefined) return;
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      if (this.host.failed) return;
      const since = this.#rewoundUntil;
      const owed = since === undefined ? 0 : Math.floor((performance.now() - since) / TICK_TIME);
      if (since !== undefined && owed > 0 && !this.where.seeking) {
        this.#rewoundUntil = since + owed * TICK_TIME;
        this.goTo(this.tick - owed);
      } else {
        this.#work();
      }
      this.#schedule();
    });
  }
}
