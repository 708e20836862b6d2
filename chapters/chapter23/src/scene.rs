//! One level, with a count of its berries.

use chapter01::GOLD;
use chapter22::{Map, Sheet, berry_sheet, morning};
use platform::{Canvas, Game, Report, Result, Setup, TextStyle, Tick, draw_text};

use crate::{Controls, LEGEND, LETTERS, Level, Tuning};

const ENDING: &str = "On to the tree!";

/// The chick runs and jumps to the signpost.
#[derive(Debug)]
pub struct Scene {
    level: Level,
    berry: Sheet,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        let map = Map::parse("level.txt", include_str!("../assets/level.txt"), LETTERS)?;
        Ok(Scene {
            level: Level::new(map, morning(LEGEND)?, Tuning::CHICK)?,
            berry: berry_sheet()?,
        })
    }
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.level.tick(Controls::read(tick));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let level = &self.level;
        level.draw(canvas);
        self.berry.draw(canvas, 0, 4, 3, false);
        let count = format_args!("{} of {}", level.berries(), level.berries_in_all());
        draw_text(canvas, count, 22, 6, TextStyle::left(1));
        if level.ticks_since_goal().is_some() {
            let style = TextStyle::centred(2).colour(GOLD);
            draw_text(canvas, ENDING, canvas.width / 2, 40, style);
        }
    }

    fn inspect(&self, report: &mut Report) {
        self.level.inspect(report);
        if self.level.ticks_since_goal().is_some() {
            report.over(ENDING);
        }
    }
}
