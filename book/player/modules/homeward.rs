//! The module for chapter 24, which alone has the Chinese font and the Ogg decoder.

use fledgling_player::{Module, exports};

fn main() {
    exports::stock(const { Module::Homeward.games() });
}
