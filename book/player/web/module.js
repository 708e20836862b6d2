// The WebAssembly module that holds every chapter and lab.

import { Rust } from "./rust.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const response = await fetch(new URL("player.wasm", import.meta.url));
  if (!response.ok) throw new Error(`cannot fetch ${response.url}: status ${response.status}`);
  // Unlike `compileStreaming`, this works on a host that gives the file the wrong type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Fetches the module, once for the page, and makes an instance. */
export async function loadRust() {
  compiled ??= compile();
  return Rust.start(await compiled);
}
