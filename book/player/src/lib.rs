//! Fledgling's chapters and labs as WebAssembly.
