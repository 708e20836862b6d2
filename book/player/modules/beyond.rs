//! The module for the chapters after the bird's.

use fledgling_player::{Module, exports};

fn main() {
    exports::stock(const { Module::Beyond.games() });
}
