//! The module for the chapters that lead to the platformer.

mod playground;

use fledgling_player::{Module, exports};

fn main() {
    exports::stock(const { Module::Platformer.games() });
}
