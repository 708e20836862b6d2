// The way in to the Rust code.

import { say } from "./words.js";

/** @import { Calls } from "./calls.js" */

/** One instance of a WebAssembly module, with a memory of its own. */
export class Rust {
  #functions;
  #memory;

  /**
   * Makes an instance, and runs its `main` if it is a program. That leaves an app waiting.
   * @param {WebAssembly.Module} module
   * @param {WebAssembly.Imports} [imports]
   */
  static async start(module, imports) {
    const rust = new Rust(await WebAssembly.instantiate(module, imports));
    rust.#run("keep_panics");
    if (rust.#functions.main) rust.#run("main", 0, 0);
    return rust;
  }

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    if (!exports.describe_app) throw new Error(say("this program does not use the platform"));
    this.#functions = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  }

  /**
   * Calls a function and returns its reply. A reply that is an error is thrown, as is a panic.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} numbers
   * @returns {ReturnType<Calls[Name]>}
   */
  call(name, ...numbers) {
    return this.#reply(this.#run(name, ...numbers));
  }

  /**
   * Leaves a text for the next call to take.
   * @param {string} text
   */
  withText(text) {
    const bytes = new TextEncoder().encode(text);
    this.#bytes(this.#run("text_address", bytes.length), bytes.length).set(bytes);
    return this;
  }

  /**
   * @param {number} address
   * @param {number} length
   */
  textAt(address, length) {
    return new TextDecoder().decode(this.#bytes(address, length));
  }

  /**
   * Draws the open app. The picture is good until the next call.
   * @param {number} width
   * @param {number} height
   */
  draw(width, height) {
    const address = this.#run("draw");
    const warnings = this.call("take_warnings");
    if (warnings) console.warn(warnings.trimEnd());
    return new ImageData(this.#bytes(address, width * height * 4), width);
  }

  /**
   * Takes the sound that a status has counted. It is good until the next call.
   * @param {number} samples
   */
  takeSound(samples) {
    const address = this.#run("take_sound");
    return new Float32Array(this.#memory.buffer, address, samples);
  }

  /**
   * Uses the waiting app to make what `--headless --script FILE --ticks N --trace` prints.
   * @param {string} script
   * @param {number} ticks
   */
  trace(script, ticks) {
    return this.withText(script).call("trace", ticks);
  }

  /**
   * A panic reaches JavaScript as a trap with no words. The module has kept them.
   * @param {string} name
   * @param {number[]} numbers
   */
  #run(name, ...numbers) {
    try {
      return this.#functions[name](...numbers);
    } catch (trap) {
      const message = this.#reply(this.#functions.panic_message());
      throw message ? new Error(message, { cause: trap }) : trap;
    }
  }

  /** @param {number} length */
  #reply(length) {
    const reply = JSON.parse(this.textAt(this.#functions.reply_address(), length));
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply;
  }

  /**
   * Memory moves when it grows, so a view of it is made afresh each time.
   * @param {number} address
   * @param {number} length
   */
  #bytes(address, length) {
    return new Uint8ClampedArray(this.#memory.buffer, address, length);
  }
}
