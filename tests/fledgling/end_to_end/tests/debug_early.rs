//! `dbg!` prints each type that chapters 01 to 09 teach, briefly. Chapter 01 has only its scene.

use std::fmt::Debug;
use std::sync::mpsc::channel;
use std::time::Duration;

use platform::{Image, Input, Vec2};

/// The value's text has each of `parts`, and is too short to hold a picture's pixels.
#[track_caller]
fn prints(value: &dyn Debug, parts: &[&str]) {
    let text = format!("{value:?}");
    for part in parts {
        assert!(text.contains(part), "{text} lacks {part}");
    }
    assert!(text.len() < 300, "{text} is too long");
}

fn picture() -> Image {
    Image::new(40, 30, vec![0; 1200])
}

fn feather() -> chapter06::Feather {
    chapter06::Feather::new(
        Vec2::new(1.0, 2.0),
        Vec2::new(0.0, 1.5),
        picture(),
        channel().0,
    )
}

#[test]
fn chapter_02() {
    prints(
        &chapter02::Keyframe::new(60.0, 368.0),
        &["time: 60.0", "value: 368.0"],
    );
}

#[test]
fn chapter_03() {
    prints(
        &chapter03::Flyer::AT_START,
        &["position", "target", "208.0"],
    );
}

#[test]
fn chapter_04() {
    let mut clock = chapter04::Clock::default();
    clock.ticks_due(Duration::from_millis(7));
    prints(&clock, &["saved: 7ms"]);

    let mut held = chapter04::HeldInput::default();
    held.hold(&Input::PRESS);
    prints(&held, &["pressed: true"]);

    prints(
        &chapter04::FixedStep::new(),
        &["saved: 0ns", "pressed: false"],
    );
}

#[test]
fn chapter_05() {
    let transform = chapter05::Transform::centred(&picture(), Vec2::ZERO);
    prints(&transform, &["anchor", "20.0", "scale: 1.0"]);
    prints(&chapter05::Wings::load().unwrap(), &["Image(32 x 24)"]);
}

#[test]
fn chapter_06() {
    prints(&feather(), &["velocity", "1.5", "Image(40 x 30)"]);

    let mut stage = chapter06::Stage::default();
    stage.add(Box::new(feather()));
    prints(&stage, &["objects: 1"]);
}

#[test]
fn chapter_07() {
    let scroller = chapter07::Scroller::new(picture(), 528.0, 4.0);
    prints(&scroller, &["offset: 0.0", "top: 528.0", "speed: 4.0"]);
}

#[test]
fn chapter_08() {
    let mut bird = chapter08::Bird::new().unwrap();
    bird.flap();
    prints(&bird, &["208.0", " speed: -5.0", "age: 0", "Wings"]);
}

#[test]
fn chapter_09() {
    let mut group = chapter09::Group::empty();
    group.add(chapter08::Bird::new().unwrap());
    prints(&group, &["Group", "children: [Bird"]);
}
