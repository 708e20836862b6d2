// Lets a tap begin a new run once the last is over, for a reader with no Enter key.

/** @import { Status } from "./calls.js" */
/** @import { Host } from "./host.js" */

/** Taps that come sooner than this after the end were meant as flaps. */
const GUARD_TICKS = 45;
/** A game that restarts itself on a press has done so within this long. */
const ANSWER_TICKS = 3;

export class Ending {
  #host;
  /** @type {number | undefined} */
  #overSince;
  /** @type {number | undefined} */
  #restartAt;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** Whether the run has been over for long enough that a tap asks for another. */
  get isSettled() {
    return this.#overSince !== undefined && this.#host.status.ticks - this.#overSince > GUARD_TICKS;
  }

  /** Call this after the game has been given the tap, so that it can answer in its own way. */
  tap() {
    if (this.isSettled) this.#restartAt ??= this.#host.status.ticks + ANSWER_TICKS;
  }

  /**
   * Call this with each picture.
   * @param {Status} status
   * @param {boolean} isOver
   */
  follow({ ticks }, isOver) {
    this.#overSince = isOver ? (this.#overSince ?? ticks) : undefined;
    if (!isOver) this.#restartAt = undefined;
    if (this.#restartAt !== undefined && ticks >= this.#restartAt) this.#host.restart();
  }
}
