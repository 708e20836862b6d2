//! Every sentence that these helpers show a learner. A project's own rules are beside its checks.

use std::fmt::Display;

use platform::{Input, Rect};

use super::Action;
use super::twin::{Flaw, Side};
use crate::phrase::{as_is, joined, phrase};
use crate::show::Show;

// A run.

pub const RULE_OF_PLAY: &str = "The game starts, and plays without an error.";
pub const PANICS_WHEN_MADE: &str = "The game panics as it is made.";
pub const PANICS_IN_A_TICK: &str = "The game panics during a tick.";
pub const PANICS_IN_DRAW: &str = "The game panics in `draw`.";
pub const NEW_GAME: &str = "a new game";
pub const NO_ERROR: &str = "no error";
pub const GETS_FAR_ENOUGH: &str = "a game that gets as far as this check needs";
pub const NEVER_GETS_THERE: &str = "it never gets there: mend the earlier milestones first";

pub fn the_error(error: &dyn Display) -> String {
    phrase("the error: {error}", &[&as_is(&error.to_string())])
}

pub fn tick(number: u64) -> String {
    phrase("tick {number}", &[&number])
}

/// A case, and what its player did last, such as "left held, press".
pub fn case_with(case: &str, action: &Action) -> String {
    let keys = action
        .held
        .iter()
        .map(|key| phrase("{key} held", &[&as_is(key.name())]));
    let press = (action.input != Input::NONE).then(|| action.input.show());
    let action = joined(&Vec::from_iter(keys.chain(press)), ", ");
    phrase("{case}\non this tick: {action}", &[&case, &action])
}

pub fn case_holding(case: &str, held: &[platform::Key]) -> String {
    let keys = Vec::from_iter(held.iter().map(|key| key.name())).join(", ");
    phrase("{case}\nheld on this tick: {keys}", &[&case, &as_is(&keys)])
}

// A report.

pub const EVENTS: &str = "events";

pub fn no_value(name: &str) -> String {
    phrase("no value named {name}", &[&format!("\"{name}\"")])
}

pub fn no_box(labels: &[&str]) -> String {
    let labels = Vec::from_iter(labels.iter().map(|label| format!("\"{label}\"")));
    phrase("no box labelled {labels}", &[&joined(&labels, " or ")])
}

pub fn among_them(crowd: &str, some: &[String]) -> String {
    phrase("{crowd}, among them {some}", &[&crowd, &some.join(", ")])
}

pub fn by_rounding(yours: &str) -> String {
    phrase("but in yours, by rounding: {yours}", &[&yours])
}

// Frames and time.

pub const RULE_OF_PAINT: &str = "`draw` paints every pixel of the world, on every tick.";
pub const NOTHING_LEFT: &str = "nothing left of the frame before";
pub const RULE_OF_TIME: &str = "The game's `App` has a fixed `.timestep`: 60 ticks a second on \
                                any display, and each press reaches one tick.";

pub fn rule_of_size((width, height): (i32, i32)) -> String {
    phrase(
        "The world is {width} x {height}, and `draw` paints every pixel of it.",
        &[&width, &height],
    )
}

pub fn world_of((width, height): (i32, i32)) -> String {
    phrase("a world of {width} x {height}", &[&width, &height])
}

pub fn shows_through(pixels: usize, area: Rect) -> String {
    phrase(
        "it shows through in {pixels} pixels, within {area}",
        &[&pixels, &area.show()],
    )
}

pub fn one_second_at(rate: u32) -> String {
    phrase(
        "one second at {rate} frames a second, with one press",
        &[&rate],
    )
}

pub fn ticks_and_presses(ticks: u64, presses: usize) -> String {
    phrase("{ticks} ticks, {presses} with a press", &[&ticks, &presses])
}

// A thing in its box.

pub const RULE_OF_BOXES: &str = "Each thing is drawn in its box. On most ticks it covers a tenth \
                                 or more of each half of the box, in colours that differ from the \
                                 scenery.";
pub const NEVER_CAME: &str = "it never did";
pub const BY_COLOURS_ALONE: &str = "Your scenery differs between games, so some things were \
                                    looked for by their colours alone. Does each show in its box?";

pub fn to_show(thing: &str, rect: Rect) -> String {
    phrase("{thing} to show in the box {rect}", &[&thing, &rect.show()])
}

pub fn to_come(thing: &str) -> String {
    phrase("{thing} to come into view", &[&thing])
}

pub fn too_narrow(label: &str) -> String {
    phrase(
        "The {label} is drawn much narrower than its box. Did you mean that?",
        &[&label],
    )
}

pub fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Missing => "nothing shows in that box, or far too little.".to_string(),
        Flaw::Bare(halves) => phrase(
            "too little shows in {halves}.\nIs it the right picture, and in the right place?",
            &[&joined(&Vec::from_iter(halves.iter().map(half)), " or ")],
        ),
        Flaw::Spills(to) => phrase(
            "the next box {way} looks the same: is the picture too wide?",
            &[&way(to)],
        ),
    }
}

pub fn flaw_and_span(what: &Flaw, drawn: Rect) -> String {
    phrase(
        "{flaw}\nWhat is drawn there spans {area}.",
        &[&flaw(what), &drawn.show()],
    )
}

fn half(side: &Side) -> String {
    let words = match side {
        Side::Left => "its left half",
        Side::Right => "its right half",
        Side::Top => "its top half",
        Side::Bottom => "its bottom half",
    };
    words.to_string()
}

fn way(side: &Side) -> &'static str {
    match side {
        Side::Left => "to the left",
        Side::Right => "to the right",
        Side::Top => "to the top",
        Side::Bottom => "to the bottom",
    }
}

// Pictures and scripts.

pub const EXPECTED_BOXES: &str = "expected";
pub const BOXES_IN_QUESTION: &str = "in question";
pub const YOUR_BOXES: &str = "your report";

pub fn your_frame(tick: u64) -> String {
    phrase("your frame, tick {tick}", &[&tick])
}

pub fn look_at(tick: u64) -> String {
    phrase("Look at tick {tick}.", &[&tick])
}

pub fn caption(what: &str, tick: u64) -> String {
    phrase("{what}, tick {tick}", &[&what, &tick])
}

pub fn see_for_yourself(question: &str) -> String {
    phrase(
        "No check can read your words and numbers, or tell {question}. See for yourself, with the \
         boxes that you report in red:",
        &[&question],
    )
}

pub fn unsaved(error: &dyn Display) -> String {
    phrase(
        "The picture could not be written: {error}",
        &[&as_is(&error.to_string())],
    )
}

// A game of the learner's own design.

pub const MEASURES_DIFFERENTLY: &str = "The game measures differently from the snapshot that you \
    accepted. If you meant that, accept the new one: cargo learn accept";
pub const RULE_OF_RUNS: &str = "Each .txt file in the folder `runs` is a kept run.";
pub const A_KEPT_RUN: &str =
    "a script, as `cargo learn keep` wrote it. Mend this one, or delete it";
pub const RUN_HAS_NO_LENGTH: &str = "no comment that gives its length, such as `# --ticks 900`";
