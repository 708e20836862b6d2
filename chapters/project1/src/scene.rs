//! The whole game: its state, its tick, its picture and its report.

use platform::{Canvas, Game, Input, Report, Result, Setup, Vec2};

use crate::firefly::Firefly;
use crate::garden::draw_garden;
use crate::hud::{draw_clock, draw_miss, draw_score, draw_time_up};

// ANCHOR: state
/// The length of a game, in ticks.
const GAME_TICKS: u32 = 1200;
/// What a miss costs, in ticks.
const MISS_TICKS: u32 = 60;
/// How long its cost stays on the screen, in ticks.
const NOTICE_TICKS: u32 = 30;

/// A firefly in a garden.
pub struct Scene {
    firefly: Firefly,
    score: u32,
    ticks_left: u32,
    /// Where the last miss was, and the ticks that it left on the clock.
    miss: Option<(Vec2, u32)>,
    /// What happened on the last tick.
    events: Vec<&'static str>,
}
// ANCHOR_END: state

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            firefly: Firefly::new(),
            score: 0,
            ticks_left: GAME_TICKS,
            miss: None,
            events: Vec::new(),
        })
    }

    // ANCHOR: click
    fn judge_click(&mut self, point: Vec2) {
        if self.firefly.is_under(point) {
            self.score += 1;
            self.firefly.dodge(self.score);
            self.events.push("caught");
        } else {
            self.ticks_left = self.ticks_left.saturating_sub(MISS_TICKS);
            self.miss = Some((point, self.ticks_left));
            self.events.push("missed");
        }
    }
    // ANCHOR_END: click
}

// ANCHOR: game
impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.events.clear();
        if self.ticks_left == 0 {
            return;
        }

        // The player aimed at what was on the screen, so judge before moving.
        if let Some(point) = input.click {
            self.judge_click(point);
        }
        self.firefly.fly();

        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 {
            self.events.push("time_up");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_garden(canvas);
        if let Some((point, ticks_left)) = self.miss
            && self.ticks_left + NOTICE_TICKS > ticks_left
        {
            draw_miss(canvas, point);
        }
        self.firefly.draw(canvas);
        draw_score(canvas, self.score);
        draw_clock(canvas, self.ticks_left as f32 / GAME_TICKS as f32);
        if self.ticks_left == 0 {
            draw_time_up(canvas, self.score);
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("firefly", self.firefly.rect());
        report.value("score", self.score);
        report.value("ticks_left", self.ticks_left);
        for event in &self.events {
            report.event(event);
        }
        if self.ticks_left == 0 {
            report.over("Time is up");
        }
    }
}
// ANCHOR_END: game
