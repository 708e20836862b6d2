//! `watch`: on each save, a chapter's verdict, and the same moment of a game under its new code.

mod browser;
mod chapter;
mod game;
mod keys;
mod live;
mod own_tests;
mod saves;
mod window;

use console::Term;

use super::say;
pub(super) use live::Place;

fn clear() {
    let term = Term::stdout();
    if !term.is_term() || term.clear_screen().is_err() {
        say("");
    }
}
