//! `dbg!` prints the types that chapters 10 to 18 teach, and never a picture's pixels.

use std::fmt::Debug;

use chapter10::{Course, Gap, PipeArt, PipePair, Timer};
use chapter11::{Pipes, Pool};
use chapter12::{Death, Events, Pause};
use chapter13::{Items, Pickup, Placer};
use chapter14::{COIN, coin_image};
use chapter15::{Mask, Placed, shared_area};
use chapter16::Times;
use chapter17::{PipeMasks, Poses, Shield, State};
use platform::Vec2;

#[track_caller]
fn prints(value: &dyn Debug, part: &str) {
    let text = format!("{value:?}");
    assert!(text.contains(part), "no {part:?} in {text}");
    assert!(text.len() < 2000, "{} characters", text.len());
}

#[test]
fn chapter_10() {
    let gap = Gap {
        top: 200.0,
        height: 150.0,
    };
    let art = PipeArt::load().unwrap();
    let pair = PipePair::new(&art, gap);
    prints(&Timer::new(60), "Timer { period: 60, count: 0 }");
    prints(&gap, "Gap { top: 200.0, height: 150.0 }");
    prints(&art, "rim: Image(48 x 20)");
    prints(&pair, "upper: Pipe { position: Vec2 { x: 0.0, y: -420.0 }");
    prints(&pair.lower, "Pipe { position: Vec2 { x: 0.0, y: 150.0 }");
    prints(&Course::new(0), "Course { timer: Timer {");
}

#[test]
fn chapter_11() {
    let mut pool = Pool::empty();
    pool.put(7);
    prints(&pool, "Pool { spare: [7] }");
    prints(&Pipes::new(0).unwrap(), "pool: Pool { spare: [] }");
}

#[test]
fn chapter_12() {
    let (mut deaths, mut pause) = (Events::empty(), Pause::default());
    deaths.send(Death::Pipe);
    pause.listen(&deaths);
    prints(&deaths, "Events { queue: [Pipe] }");
    prints(&pause, "cause: Some(Pipe)");
}

#[test]
fn chapters_13_and_14() {
    let position = Vec2::new(1.0, 2.0);
    let mut items = Items::new(COIN, coin_image().unwrap());
    items.spawn(position);
    prints(&COIN, "Kind { label: \"coin\"");
    prints(&items, "children: [Item { kind: Kind {");
    prints(&items.in_play.children()[0], "image: Image(24 x 24)");
    let pickup = Pickup {
        kind: COIN,
        position,
    };
    prints(&pickup, "position: Vec2 { x: 1.0, y: 2.0 }");
    prints(&Placer::new(0), "Placer { generator: ");
}

#[test]
fn chapter_15() {
    let mut mask = Mask::empty(3, 2);
    mask.set_solid(2, 1);
    prints(&mask, "Mask { width: 3, height: 2, strips: [[0, 4]] }");
    prints(&shared_area(&mask, &mask, 1, 0), "Area { left: 1, top: 0");
    prints(&Placed::new(&mask, Vec2::new(5.5, 6.0)), "x: 5, y: 6");
}

#[test]
fn chapter_16() {
    prints(&Times::ALWAYS, "Times { enter: -inf, leave: inf }");
}

#[test]
fn chapter_17() {
    let poses = Poses::new(&chapter05::Wings::load().unwrap());
    // These two hold many rows of masks, so they are long.
    assert!(format!("{poses:?}").starts_with("Poses { by_tilt: [[Pose {"));
    assert!(format!("{:?}", PipeMasks::new().unwrap()).contains("Mask { width: "));
    prints(poses.get(0, 0.0), "Image(40 x 40), mask: Mask {");
    prints(&State::Ready, "Ready");
    prints(&Shield::Breaking { ticks_left: 3 }, "ticks_left: 3");
}

#[test]
fn chapter_18() {
    prints(&chapter18::Mixer::silent(), "Mixer { voices: [] }");
}
