//! The answers to chapter 06's challenges.

use std::sync::mpsc::channel;

use chapter01::{GOLD, fill_rect};
use chapter06::{Feather, GameObject, Scene, Stage};
use platform::{Canvas, Game, Image, Input, Report, Setup, Vec2};

// ANCHOR: spark
struct Spark {
    centre: Vec2,
    ticks_left: i32,
}

impl GameObject for Spark {
    fn position(&self) -> Vec2 {
        self.centre - Vec2::new(0.5, 0.5) * self.ticks_left as f32
    }

    fn update(&mut self) {
        self.ticks_left -= 1;
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        let (x, y) = at.to_pixel();
        fill_rect(canvas, x, y, self.ticks_left, self.ticks_left, GOLD);
    }

    fn is_finished(&self) -> bool {
        self.ticks_left <= 0
    }
}
// ANCHOR_END: spark

#[test]
fn a_spark_shrinks_to_nothing() {
    let mut stage = Stage::default();
    stage.add(Box::new(Spark {
        centre: Vec2::new(20.0, 20.0),
        ticks_left: 20,
    }));
    for side in (0..=20).rev() {
        let mut canvas = Canvas::new(40, 40);
        stage.draw(&mut canvas);
        let lit = canvas.pixels.iter().filter(|&&pixel| pixel == GOLD);
        assert_eq!(lit.count(), side * side);
        stage.update();
        stage.remove_finished();
    }
}

#[test]
fn six_or_seven_feathers_are_in_the_air() {
    let mut scene = Scene::new(Setup::default()).unwrap();
    let mut counts = Vec::new();
    for _ in 0..600 {
        scene.tick(&Input::NONE);
        counts.push(Report::of(&scene).rects("feather").count());
    }
    let ticks_with = |count| counts[300..330].iter().filter(|&&n| n == count).count();
    assert_eq!((ticks_with(7), ticks_with(6)), (17, 13));
}

#[test]
fn a_dropped_stage_drops_its_feathers() {
    let (farewell, farewells) = channel();
    let mut stage = Stage::default();
    for _ in 0..7 {
        let image = Image::new(1, 1, vec![0]);
        let feather = Feather::new(Vec2::ZERO, Vec2::ZERO, image, farewell.clone());
        stage.add(Box::new(feather));
    }
    drop(stage);
    assert_eq!(farewells.try_iter().count(), 7);
}
