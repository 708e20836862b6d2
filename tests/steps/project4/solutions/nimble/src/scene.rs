//! The screens: the menu, a cave, the pause and the ending.

use chapter01::{GOLD, INK, clear};
use chapter22::TILE;
use chapter23::Controls;
use platform::{Canvas, Game, Key, Report, Result, TextStyle, Tick, draw_text};

use crate::WIDTH;
use crate::art::{self, Art};
use crate::cave::Cave;
use crate::progress::{LEVELS, Progress};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Menu,
    Playing,
    Paused,
    Ending,
}

pub struct Scene {
    art: Art,
    screen: Screen,
    cave: Cave,
    progress: Progress,
    /// A test room saves nothing.
    in_room: bool,
    events: Vec<&'static str>,
}

impl Scene {
    pub fn new(saved: Option<&str>) -> Result<Scene> {
        // A slip in any level shows at once, and not when somebody reaches it.
        for level in 0..LEVELS.len() {
            load(level)?;
        }
        let saved = saved.unwrap_or("");
        let (screen, cave, progress) = match saved.strip_prefix("room\n") {
            Some(map) => (
                Screen::Playing,
                Cave::new("the room", map)?,
                Progress::default(),
            ),
            None => (Screen::Menu, load(0)?, Progress::parse(saved)),
        };
        Ok(Scene {
            art: Art::load()?,
            in_room: screen == Screen::Playing,
            screen,
            cave,
            progress,
            events: Vec::new(),
        })
    }

    fn tick_menu(&mut self, tick: &Tick) {
        if tick.went_down(Key::Left) {
            self.progress.choose(-1);
        }
        if tick.went_down(Key::Right) {
            self.progress.choose(1);
        }
        if tick.went_down(Key::Space) {
            self.cave = load(self.progress.chosen).expect("`new` has read every level");
            self.in_room = false;
            self.screen = Screen::Playing;
        }
    }

    fn tick_cave(&mut self, tick: &mut Tick) {
        self.cave.tick(Controls::read(tick), &mut self.events);
        if !self.cave.is_done() {
            return;
        }
        self.screen = Screen::Menu;
        if !self.in_room {
            self.progress.won[self.progress.chosen] = true;
            self.progress.choose(1);
            tick.save(&self.progress);
            if self.progress.all_won() {
                self.screen = Screen::Ending;
            }
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas) {
        clear(canvas, INK);
        draw_heading(canvas, "Cave Hopper", 8);
        for (level, won) in self.progress.won.into_iter().enumerate() {
            let x = 56 + 48 * level as i32;
            let frame = if won { art::GEM } else { art::KEY };
            self.art.things.draw(canvas, frame, x - 8, 44, false);
            let label = match level == self.progress.chosen {
                true => format!("> {} <", level + 1),
                false => format!("{}", level + 1),
            };
            draw_text(canvas, label, x, 64, TextStyle::centred(1));
        }
        draw_line(canvas, LEVELS[self.progress.chosen].0, 84);
        draw_line(
            canvas,
            "Arrows choose, and Space plays.\nJump again in the air, or off a wall.",
            106,
        );
    }
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        let escape = tick.went_down(Key::Escape);
        match self.screen {
            Screen::Menu => self.tick_menu(tick),
            Screen::Playing if escape => self.screen = Screen::Paused,
            Screen::Playing => self.tick_cave(tick),
            Screen::Paused if escape => self.screen = Screen::Playing,
            Screen::Paused | Screen::Ending if tick.went_down(Key::Space) => {
                self.screen = Screen::Menu;
            }
            Screen::Paused | Screen::Ending => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        match self.screen {
            Screen::Menu => self.draw_menu(canvas),
            Screen::Playing => self.cave.draw(canvas, &self.art),
            Screen::Paused => {
                self.cave.draw(canvas, &self.art);
                draw_heading(canvas, "Paused", 20);
                draw_line(canvas, "Escape goes on. Space gives up.", 106);
            }
            Screen::Ending => {
                self.cave.draw(canvas, &self.art);
                draw_heading(canvas, "You won!", 20);
                draw_line(canvas, "Space for the menu", 106);
            }
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.value("tile", TILE);
        report.value("level", self.progress.chosen as u32 + 1);
        report.value("levels", LEVELS.len() as u32);
        for event in &self.events {
            report.event(event);
        }
        if self.screen != Screen::Menu {
            self.cave.inspect(report);
        }
        match self.screen {
            Screen::Paused => report.paused(),
            Screen::Ending => report.over("You won"),
            Screen::Menu | Screen::Playing => {}
        }
    }
}

fn load(level: usize) -> Result<Cave> {
    let (_, file, text) = LEVELS[level];
    Cave::new(file, text)
}

fn draw_heading(canvas: &mut Canvas, text: &str, y: i32) {
    draw_text(
        canvas,
        text,
        WIDTH / 2,
        y,
        TextStyle::centred(2).colour(GOLD),
    );
}

fn draw_line(canvas: &mut Canvas, text: &str, y: i32) {
    draw_text(canvas, text, WIDTH / 2, y, TextStyle::centred(1));
}
