//! Thousands of balls, and two ways to find those that have met.

use chapter14::circles_overlap;
use platform::{Canvas, Circle, Game, Key, Rect, Report, Result, Setup, Tick};

use crate::ball::Ball;
use crate::crowd::{FIELD, LARGE, crowd};
use crate::paint::draw_field;
use crate::panel::Panel;
use crate::{BroadPhase, all_pairs, cell_size_for};

const FIRST_COUNT: usize = 5000;
/// How many balls a key adds or takes away, which is also the fewest.
const BATCH: usize = 1000;
const MOST_BALLS: usize = 8000;
/// The limits of a cell's side, in pixels.
const SMALLEST_CELL: f32 = 2.0;
const LARGEST_CELL: f32 = 128.0;

/// A field of balls that all bounce off each other.
pub struct Scene {
    /// Only the first `count` are in play.
    balls: Vec<Ball>,
    count: usize,
    broad_phase: BroadPhase,
    uses_grid: bool,
    /// The numbers of each two balls that overlap now.
    hits: Vec<(usize, usize)>,
    /// How many narrow tests it took to find them.
    tests: usize,
}

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        let balls = crowd(setup.seed, MOST_BALLS);
        let boxes: Vec<Rect> = balls.iter().map(Ball::rect).collect();
        let cell_size = cell_size_for(&boxes).clamp(SMALLEST_CELL, LARGEST_CELL);
        let mut scene = Scene {
            balls,
            count: FIRST_COUNT,
            broad_phase: BroadPhase::new(FIELD, cell_size)?,
            uses_grid: true,
            hits: Vec::new(),
            tests: 0,
        };
        scene.find_hits();
        Ok(scene)
    }

    /// Every ball in play. They are too many for the report, which has only the large ones.
    pub fn circles(&self) -> impl Iterator<Item = Circle> {
        self.balls[..self.count].iter().map(|ball| ball.circle)
    }

    // ANCHOR: find_hits
    fn find_hits(&mut self) {
        let balls = &self.balls[..self.count];
        self.hits.clear();
        self.tests = 0;
        let mut test = |a: usize, b: usize| {
            self.tests += 1;
            if circles_overlap(balls[a].circle, balls[b].circle) {
                self.hits.push((a.min(b), a.max(b)));
            }
        };
        if self.uses_grid {
            self.broad_phase.fill(balls.iter().map(Ball::rect));
            self.broad_phase.pairs(&mut test);
        } else {
            all_pairs(balls.len(), &mut test);
        }
        // Each bounce moves balls that a later one may use, so their order matters.
        self.hits.sort_unstable();
    }
    // ANCHOR_END: find_hits

    fn obey(&mut self, tick: &Tick) {
        self.uses_grid = !tick.is_held(Key::Space);
        if tick.went_down(Key::Up) {
            self.count = (self.count + BATCH).min(MOST_BALLS);
        }
        if tick.went_down(Key::Down) {
            self.count = (self.count - BATCH).max(BATCH);
        }
        if tick.went_down(Key::Left) {
            self.scale_cells(0.5);
        }
        if tick.went_down(Key::Right) {
            self.scale_cells(2.0);
        }
    }

    fn scale_cells(&mut self, factor: f32) {
        let size = (self.broad_phase.cell_size() * factor).clamp(SMALLEST_CELL, LARGEST_CELL);
        self.broad_phase = BroadPhase::new(FIELD, size).expect("the size is within its limits");
    }
}

impl Game for Scene {
    // ANCHOR: tick
    fn on_tick(&mut self, tick: &mut Tick) {
        for &(a, b) in &self.hits {
            let (one, other) = (self.balls[a], self.balls[b]);
            self.balls[a] = one.bounced_off(other.circle);
            self.balls[b] = other.bounced_off(one.circle);
        }
        for ball in &mut self.balls[..self.count] {
            ball.advance(FIELD);
        }
        self.obey(tick);
        self.find_hits();
    }
    // ANCHOR_END: tick

    fn draw(&self, canvas: &mut Canvas) {
        let grid = self.uses_grid.then_some(&self.broad_phase);
        draw_field(canvas, &self.balls[..self.count], grid);
        let panel = Panel {
            uses_grid: self.uses_grid,
            tests: self.tests,
            hits: self.hits.len(),
            balls: self.count,
            cell_size: self.broad_phase.cell_size(),
        };
        panel.draw(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        for circle in self.circles().take(LARGE.len()) {
            report.circle("large ball", circle);
        }
        report.value("grid", u8::from(self.uses_grid));
        report.value("balls", self.count as f64);
        report.value("cell_size", self.broad_phase.cell_size());
        report.value("tests", self.tests as f64);
        report.value("hits", self.hits.len() as f64);
    }
}
