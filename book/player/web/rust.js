// The way in to the Rust code.

/** @import { Calls } from "./replies.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const response = await fetch(new URL("player.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
  // Unlike `compileStreaming`, this works on a host that gives the file the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** One instance of the WebAssembly module, with a memory of its own. */
export class Rust {
  #functions;
  #memory;

  /** Fetches the module, once for the page, and makes an instance. */
  static async load() {
    compiled ??= compile();
    return new Rust(await WebAssembly.instantiate(await compiled));
  }

  /** @param {WebAssembly.Instance} instance */
  constructor({ exports }) {
    this.#functions = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  }

  /**
   * Calls a function and returns its reply. A reply that is an error is thrown.
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} numbers
   * @returns {ReturnType<Calls[Name]>}
   */
  call(name, ...numbers) {
    const length = this.#functions[name](...numbers);
    const bytes = this.#bytes(this.#functions.reply_address(), length);
    const reply = JSON.parse(new TextDecoder().decode(bytes));
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  /**
   * Draws the open chapter. The picture is good until the next call.
   * @param {number} width
   * @param {number} height
   */
  draw(width, height) {
    return new ImageData(this.#bytes(this.#functions.draw(), width * height * 4), width);
  }

  /**
   * What `--headless --script FILE --ticks N --trace` prints.
   * @param {number} chapter
   * @param {string} script
   * @param {number} ticks
   */
  trace(chapter, script, ticks) {
    const bytes = new TextEncoder().encode(script);
    this.#bytes(this.#functions.script_address(bytes.length), bytes.length).set(bytes);
    return this.call("trace", chapter, ticks);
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
