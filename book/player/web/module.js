// The WebAssembly modules. Each holds some of the games, and at least their labs.

import { APPS } from "./apps.js";
import { Rust } from "./rust.js";

/** By their files. @type {Record<string, Promise<WebAssembly.Module> | undefined>} */
const compiled = {};

/** @param {string} file */
async function compile(file) {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
  // Unlike `compileStreaming`, this works on a host that gives the file the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Fetches the module that has a game, once for the page, and makes an instance.
 * @param {string} name such as "08" or "project1"
 */
export async function loadRust(name) {
  const { module } = APPS[name];
  return Rust.start(await (compiled[module] ??= compile(module)));
}
