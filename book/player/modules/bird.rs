//! The module for the chapters that lead to the bird's game.

use fledgling_player::{Module, exports};

fn main() {
    exports::stock(const { Module::Bird.games() });
}
