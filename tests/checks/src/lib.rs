//! Helpers for the chapters' checks, `tests/chapterNN.rs`.
//!
//! A check states a rule in one sentence, then lists cases. Each case has its input, an
//! expected value worked out without the code under test, and a closure that runs that code.
//! What that code gives for the `row` cases is also the test's insta snapshot. `hidden` cases stay
//! out of it: add enough of them that fitting the shown rows cannot pass. A test passes only if
//! every case has its expected value, so accepting a snapshot cannot pass wrong code.
//!
//! # A table
//!
//! ```no_run
//! # use platform::Rect;
//! # fn overlaps(a: Rect, b: Rect) -> bool { a == b }
//! # fn share_a_cell(a: Rect, b: Rect) -> bool { a == b }
//! use checks::{Dice, Table};
//! # use fledgling_checks as checks;
//!
//! let rule = "Two boxes overlap when they share some area.";
//! let mut table = Table::new(rule, &["case", "a", "b"], "overlaps");
//! let a = Rect::new(0.0, 0.0, 10.0, 10.0);
//! for (case, b, expected) in [
//!     ("sharing an edge", Rect::new(10.0, 0.0, 10.0, 10.0), false),
//!     ("the same box", a, true),
//! ] {
//!     table.row(&[&case, &a, &b], expected, || overlaps(a, b));
//! }
//! let mut dice = Dice::new(12);
//! for _ in 0..2000 {
//!     let (a, b) = (dice.rect(-8, 8, 10), dice.rect(-8, 8, 10));
//!     table.hidden(&[&"", &a, &b], share_a_cell(a, b), || overlaps(a, b));
//! }
//! table.finish();
//! ```
//!
//! A case fails if it differs, or if its closure panics. `finish` then shows insta's diff of the
//! shown rows, and the first case that failed. `cargo learn` stops at that case:
//!
//! ```text
//! Rule: Two boxes overlap when they share some area.
//!   input:    sharing an edge, a = (0,0 10x10), b = (10,0 10x10)
//!   expected: overlaps = no
//!   yours:    overlaps = yes
//! ```
//!
//! Inputs and results are anything with [`Show`]: `bool`, numbers, `&str`, `String`, `Vec2`,
//! `Rect`, `Circle`, `Input`, `Duration`, [`Colour`], and `Option`, `Vec`, arrays and tuples of
//! those. Fractional numbers may differ by [`TOLERANCE`], or by what [`Table::tolerance`] sets.
//!
//! # Pictures and flights
//!
//! Their input is a list of parts, joined by spaces. A failure also writes a PNG of expected,
//! yours and the difference into `target/pictures`.
//!
//! ```no_run
//! # use platform::{Canvas, Game, Rect};
//! # use fledgling_checks as checks;
//! # fn fill_rect(canvas: &mut Canvas, rect: Rect, colour: u32) {}
//! # fn new_scene() -> Box<dyn Game> { unreachable!() }
//! # fn worked_out(presses: &[usize]) -> Vec<f32> { Vec::new() }
//! use checks::{Flights, Legend, Pictures, canvas, play};
//!
//! const LEGEND: &Legend = &[('.', 0x000000), ('#', 0xFFCC00)];
//! let mut pictures = Pictures::new("A rectangle is cut off at the canvas's edge.", LEGEND);
//! let rect = Rect::new(-1.0, 1.0, 3.0, 5.0);
//! pictures.row(&[&"fill", &rect], &canvas(LEGEND, &["....", "##.."]), || {
//!     let mut yours = Canvas::new(4, 2);
//!     fill_rect(&mut yours, rect, 0xFFCC00);
//!     yours
//! });
//! pictures.finish();
//!
//! let mut flights = Flights::new("A press sends the bird up.", "top");
//! let presses = vec![30];
//! flights.row(&[&"presses at", &presses], &[0, 29, 30, 48], &worked_out(&presses), || {
//!     play(&mut *new_scene(), 60, &presses).flight("bird", |bird| bird.y)
//! });
//! flights.finish();
//! ```
//!
//! # Sounds
//!
//! A sound is one number for each sample. Its snapshot is a text picture of chosen samples, and a
//! failure writes the expected sound and the learner's as WAV files, beside the pictures.
//!
//! ```no_run
//! # use fledgling_checks as checks;
//! # fn fade(sample: usize) -> f32 { 0.0 }
//! use checks::{Signal, Sounds};
//!
//! let mut sounds = Sounds::new("A fade falls steadily to 0.", Signal::Gain);
//! let expected = Vec::from_iter((0..=4800).rev().map(|left| left as f32 / 4800.0));
//! sounds.row(&[&"a fade of", &4800], &[0, 2400, 4800], &expected, || {
//!     (0..=4800).map(fade).collect()
//! });
//! sounds.finish();
//! ```
//!
//! # The rest
//!
//! | To | Use |
//! |---|---|
//! | compare one result, with no snapshot | [`expect`] |
//! | run code whose result you judge yourself, such as a range | [`attempt`], then [`fail`] |
//! | snapshot text that is not a table | [`snapshot`] |
//! | make or print pictures | [`canvas`], [`image`], [`paint`], [`text`] |
//! | play a game and read its reports | [`play`], [`play_with`], [`play_ticks`], [`Played`], [`screen`] |
//! | fly through the gaps | [`bot`], [`flown`] |
//! | see that items leave the rest of the game alone | [`expect_world_of_chapter_12`], [`expect_items_to_stop_at_death`] |
//! | try the edge of a rule | [`HAIR`], [`HAIRS`], [`OFF_SCREEN`] |
//! | check a project, knowing only its `app()` | [`outside`] |
//! | put values into words, or join words | [`phrase`], [`joined`], [`as_is`] |
//! | count memory (this crate installs the allocator) | [`allocations`], [`bytes_kept`] |
//!
//! # Writing a check file
//!
//! - Each step is a `mod` of `#[test]`s, and `mod game` plays the whole chapter. A learner
//!   sees the first failure in the order of the file, so put the plainest check first.
//! - A long file keeps its models and helpers in `tests/chapterNN/`, and its tests in itself. Write
//!   `use model::{..}` in a step's `mod`, so that a verdict can tell which functions a test calls.
//! - A step's checks must pass while later steps are undone, and with any art.
//! - Rows run on after a failure, so code between them must not rely on a pass.
//! - Prefer these helpers to `assert!`, whose message has no input, "expected" or "yours".
//! - Every literal that has a word in it is given to translators. So make a sentence with [`phrase`] and
//!   [`joined`], and never with `format!`, `join` or `+`, which lose its parts.
//! - The file is compiled again on each save, and a test has 10 seconds.
//!   Keep it free of macros and generics, and each test under about 50 ms.
//! - It may use the chapter's library and dependencies, and not the chapter's binary.
//! - A snapshot is named for its test: `tests/snapshots/chapter12__overlaps__cases.snap`.
//!   Maintainers write them with `INSTA_UPDATE=force cargo test -p chapter12`, then read them.
//!   A workshop is compared with copies, so nothing that runs there changes one.

mod bot;
mod cases;
mod dice;
mod entry;
mod finding;
mod flight;
mod memory;
#[cfg(feature = "outside")]
pub mod outside;
mod panels;
mod panics;
mod phrase;
mod picture;
mod play;
mod series;
mod show;
mod snapshot;
mod sound;
mod table;
mod wav;
mod wording;
mod words;
mod world;

use platform::Vec2;

pub use bot::bot;
pub use dice::Dice;
pub use finding::{attempt, expect, fail};
pub use flight::Flights;
pub use memory::{allocations, bytes_kept};
pub use phrase::{as_is, joined, phrase};
pub use picture::{Legend, Pictures, canvas, image, paint, text};
pub use play::{Played, play, play_ticks, play_with, screen};
pub use series::Series;
pub use show::{Colour, Show};
pub use snapshot::snapshot;
pub use sound::{Signal, Sounds};
pub use table::Table;
pub use world::{expect_items_to_stop_at_death, expect_world_of_chapter_12, flown};

/// How far a fractional number may be from the expected one, unless a check says otherwise.
pub const TOLERANCE: f64 = 0.001;

/// Less than any slack that a comparison might be given.
pub const HAIR: f32 = 1.0 / 4096.0;

/// Tiny distances, in pixels. An `f32` under 4096 holds them exactly, so no formula rounds them away.
pub const HAIRS: [f32; 2] = [1.0 / 1024.0, HAIR];

/// One place beyond each side of the screen.
pub const OFF_SCREEN: [Vec2; 4] = [
    Vec2::new(-1000.0, 100.0),
    Vec2::new(1000.0, 100.0),
    Vec2::new(100.0, -1000.0),
    Vec2::new(100.0, 1000.0),
];
