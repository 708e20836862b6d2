//! The module for project 4.

use fledgling_player::{Module, exports};

fn main() {
    exports::stock(const { Module::Rooftops.games() });
}
