//! The module for the chapters on many collisions.

use fledgling_player::{Module, exports};

fn main() {
    exports::stock(const { Module::Beyond.games() });
}
