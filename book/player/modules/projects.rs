//! The module for the projects.

use fledgling_player::{Module, exports};

fn main() {
    exports::stock(const { Module::Projects.games() });
}
