//! The answers to chapter 10's challenges.

use chapter10::{Course, Gap, Scene};
use platform::{Game, Input, Report, Setup};

#[test]
fn two_pairs_at_most_are_on_screen() {
    let mut scene = Scene::new(Setup::default()).unwrap();
    let mut most = 0;
    for _ in 0..600 {
        scene.tick(&Input::NONE);
        let report = Report::of(&scene);
        let pipes = report.rects("pipe");
        most = most.max(pipes.filter(|pipe| pipe.right() > 0.0).count() / 2);
    }
    assert_eq!(most, 2);
}

fn gaps(seed: u64) -> impl Iterator<Item = Gap> {
    let mut course = Course::new(seed);
    (0..).filter_map(move |_| course.tick())
}

#[test]
fn every_gap_holds_the_rows_from_270_to_290() {
    let (mut top, mut bottom) = (0.0_f32, 640.0_f32);
    for gap in gaps(0).take(50_000) {
        (top, bottom) = (top.max(gap.top), bottom.min(gap.top + gap.height));
    }
    assert_eq!((top, bottom), (270.0, 290.0));
}

// ANCHOR: gentle
/// The first seed whose first five gaps are all at least 170 high.
fn gentle_seed() -> Option<u64> {
    (0..1_000_000).find(|&seed| {
        let mut course = Course::new(seed);
        let mut gaps = (0..5 * 60).filter_map(|_| course.tick());
        gaps.all(|gap| gap.height >= 170.0)
    })
}
// ANCHOR_END: gentle

#[test]
fn a_gentle_course() {
    let seed = gentle_seed().unwrap();
    let heights: Vec<f32> = gaps(seed).take(5).map(|gap| gap.height).collect();
    assert_eq!(seed, 330);
    assert_eq!(heights, [178.0, 179.0, 180.0, 178.0, 172.0]);
}
