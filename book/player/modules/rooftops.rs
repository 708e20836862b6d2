//! The module for project 4.

mod lessons;

use fledgling_player::{Module, exports};

fn main() {
    exports::stock(const { Module::Rooftops.games() });
}
