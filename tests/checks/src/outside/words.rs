//! Every sentence that these helpers show a learner. A project's own rules are beside its checks.

use std::fmt::Display;

use platform::{Input, Rect};

use super::Action;
use super::twin::{Flaw, Side};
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
    format!("the error: {error}")
}

pub fn tick(number: u64) -> String {
    format!("tick {number}")
}

/// A case, and what its player did last, such as "left held, press".
pub fn case_with(case: &str, action: &Action) -> String {
    let keys = action.held.iter().map(|key| format!("{} held", key.name()));
    let press = (action.input != Input::NONE).then(|| action.input.show());
    let action = Vec::from_iter(keys.chain(press)).join(", ");
    format!("{case}\non this tick: {action}")
}

pub fn case_holding(case: &str, held: &[platform::Key]) -> String {
    let keys = Vec::from_iter(held.iter().map(|key| key.name())).join(", ");
    format!("{case}\nheld on this tick: {keys}")
}

// A report.

pub fn no_value(name: &str) -> String {
    format!("no value named \"{name}\"")
}

pub fn no_box(labels: &[&str]) -> String {
    let labels = Vec::from_iter(labels.iter().map(|label| format!("\"{label}\"")));
    format!("no box labelled {}", labels.join(" or "))
}

pub fn none_of(heading: &str) -> String {
    format!("{heading} = none")
}

pub fn among_them(crowd: &str, some: &[String]) -> String {
    format!("{crowd}, among them {}", some.join(", "))
}

pub fn by_rounding(yours: &str) -> String {
    format!("but in yours, by rounding: {yours}")
}

// Frames and time.

pub const RULE_OF_PAINT: &str = "`draw` paints every pixel of the world, on every tick.";
pub const NOTHING_LEFT: &str = "nothing left of the frame before";
pub const RULE_OF_TIME: &str = "The game's `App` has a fixed `.timestep`: 60 ticks a second on \
                                any display, and each press reaches one tick.";

pub fn rule_of_size((width, height): (i32, i32)) -> String {
    format!("The world is {width} x {height}, and `draw` paints every pixel of it.")
}

pub fn world_of((width, height): (i32, i32)) -> String {
    format!("a world of {width} x {height}")
}

pub fn shows_through(pixels: usize, area: Rect) -> String {
    format!(
        "it shows through in {pixels} pixels, within {}",
        area.show()
    )
}

pub fn one_second_at(rate: u32) -> String {
    format!("one second at {rate} frames a second, with one press")
}

pub fn ticks_and_presses(ticks: u64, presses: usize) -> String {
    format!("{ticks} ticks, {presses} with a press")
}

// A thing in its box.

pub const RULE_OF_BOXES: &str = "Each thing is drawn in its box. On most ticks it covers a tenth \
                                 of each half of the box, in colours that differ from the scenery.";
pub const NEVER_CAME: &str = "it never did";
pub const BY_COLOURS_ALONE: &str = "Your scenery differs between games, so some things were \
                                    looked for by their colours alone. Does each show in its box?";

pub fn to_show(thing: &str, rect: Rect) -> String {
    format!("{thing} to show in the box {}", rect.show())
}

pub fn to_come(thing: &str) -> String {
    format!("{thing} to come into view")
}

pub fn too_narrow(label: &str) -> String {
    format!("The {label} is drawn much narrower than its box. Did you mean that?")
}

pub fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Missing => "nothing shows in that box, or far too little.".to_string(),
        Flaw::Bare(halves) => format!(
            "too little shows in its {} half.\nIs it the right picture, and in the right place?",
            Vec::from_iter(halves.iter().map(side)).join(" half or its ")
        ),
        Flaw::Spills(to) => {
            format!(
                "the next box to the {} looks the same: is the picture too wide?",
                side(to)
            )
        }
    }
}

pub fn flaw_and_span(what: &Flaw, drawn: Rect) -> String {
    format!(
        "{}\nWhat is drawn there spans {}.",
        flaw(what),
        drawn.show()
    )
}

fn side(side: &Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
        Side::Top => "top",
        Side::Bottom => "bottom",
    }
}

// Pictures and scripts.

pub const EXPECTED_BOXES: &str = "expected";
pub const YOUR_BOXES: &str = "your report";

pub fn your_frame(tick: u64) -> String {
    format!("your frame, tick {tick}")
}

pub fn look_at(tick: u64) -> String {
    format!("Look at tick {tick}.")
}

pub fn caption(what: &str, tick: u64) -> String {
    format!("{what}, tick {tick}")
}

pub fn see_for_yourself(question: &str) -> String {
    format!(
        "No check can read your words and numbers, or tell {question}. See for yourself, with the \
         boxes that you report in red:"
    )
}

pub fn unsaved(error: &dyn Display) -> String {
    format!("The picture could not be written: {error}")
}

// A game of the learner's own design.

pub const MEASURES_DIFFERENTLY: &str = "The game measures differently from the snapshot that you \
    accepted. If you meant that, accept the new one: cargo learn accept";
pub const RULE_OF_RUNS: &str = "Each .txt file in the folder `runs` is a kept run.";
pub const A_KEPT_RUN: &str =
    "a script, as `cargo learn keep` wrote it. Mend this one, or delete it";
pub const RUN_HAS_NO_LENGTH: &str = "no comment that gives its length, such as `# --ticks 900`";
