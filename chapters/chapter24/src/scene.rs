//! Homeward: which screen gets each tick, and what each choice does.

use chapter22::{Sheet, berry_sheet};
use chapter23::{Controls, Event, Level};
use platform::{Canvas, Game, Image, Key, Rect, Report, Result, Setup, Tick};

use crate::hud::PAUSE_BUTTON;
use crate::items::notches;
use crate::sounds::Sounds;
use crate::{Item, LOUDEST, Menu, Progress, SaveFile, Screen, Screens, Speaker, VERSION};
use crate::{items, load_levels, row_at, rows};

/// How long the chick cheers at the goal, before a menu opens.
const CHEER_TICKS: u32 = 75;

/// The whole game.
#[derive(Debug)]
pub struct Scene {
    pub(crate) screens: Screens,
    /// That of the current screen.
    pub(crate) menu: Menu,
    /// The title shows its menu after the first press.
    pub(crate) awaits_press: bool,
    /// The ticks since the game opened.
    pub(crate) age: usize,
    pub(crate) file: SaveFile,
    pub(crate) progress: Progress,
    pub(crate) levels: [Level; 3],
    /// The one that is being played, or was last.
    pub(crate) level: usize,
    /// Whether that level had the last tick.
    has_played: bool,
    pub(crate) title_picture: Image,
    pub(crate) berry: Sheet,
    sounds: Sounds,
    speaker: Speaker,
}

impl Scene {
    /// The game at its title, going on from the text that it last saved.
    pub fn new(setup: Setup, saved: Option<&str>) -> Result<Scene> {
        let (file, sounds) = (SaveFile::new(saved, VERSION), Sounds::load()?);
        Ok(Scene {
            screens: Screens::at_title(),
            menu: Menu::new(0),
            awaits_press: setup.title_screen,
            age: 0,
            progress: Progress::read(&file),
            file,
            levels: load_levels()?,
            level: 0,
            has_played: false,
            title_picture: Image::from_png("title.png", include_bytes!("../assets/title.png"))?,
            berry: berry_sheet()?,
            speaker: Speaker::new(sounds.music.clone()),
            sounds,
        })
    }

    fn tick_level(&mut self, tick: &Tick) {
        let click = tick.input().click;
        let is_clicked = click.is_some_and(|point| row_at(&[PAUSE_BUTTON], point).is_some());
        if is_clicked || tick.went_down(Key::Escape) || tick.went_down(Key::Enter) {
            return self.choose(Item::Go(Screen::Pause));
        }

        let level = &mut self.levels[self.level];
        level.tick(Controls::read(tick));
        self.has_played = true;
        for &event in level.events() {
            if let Some(sound) = self.sounds.of_event(event) {
                self.speaker.play(sound);
            }
            if event == Event::ReachedGoal {
                self.progress.win(self.level, level.berries());
            }
        }
        if level.ticks_since_goal() == Some(CHEER_TICKS) {
            let is_last = self.level + 1 == self.levels.len();
            self.go(if is_last {
                Screen::Ending
            } else {
                Screen::Cleared
            });
        }
    }

    fn tick_menu(&mut self, tick: &Tick) {
        let screen = self.screens.current();
        let (items, rows) = (items(screen), rows(screen));
        let before = (self.menu.selected(), self.progress);
        let chosen = self.menu.read(tick, &rows[..items.len()]);
        let (item, row) = (items[self.menu.selected()], rows[self.menu.selected()]);

        let click = tick.input().click.filter(|_| item == Item::Volume);
        if let Some(notch) = click.and_then(|point| row_at(&notches(row), point)) {
            self.progress.volume = notch as u32;
        } else if chosen.is_some() {
            return self.choose(item);
        } else if tick.went_down(Key::Escape) {
            return match screen {
                Screen::Title => {}
                // Their level is over, so there is none to go back to.
                Screen::Cleared | Screen::Ending => self.choose(Item::Go(Screen::Title)),
                _ => self.choose(Item::Back),
            };
        } else {
            let steps =
                i32::from(tick.went_down(Key::Right)) - i32::from(tick.went_down(Key::Left));
            self.turn(item, steps);
        }
        if (self.menu.selected(), self.progress) != before {
            self.speaker.play(&self.sounds.moved);
        }
    }

    fn choose(&mut self, item: Item) {
        match item {
            Item::Continue => self.begin(self.progress.last_open_level()),
            Item::Level(level) if level > self.progress.last_open_level() => return,
            Item::Level(level) => self.begin(level),
            Item::Again => self.begin(self.level),
            Item::Next => self.begin(self.level + 1),
            Item::Go(screen) => self.go(screen),
            Item::Back => self.back(),
            Item::Volume => self.progress.volume = (self.progress.volume + 1) % (LOUDEST + 1),
            Item::Language => self.turn(item, 1),
        }
        self.speaker.play(&self.sounds.chosen);
    }

    /// Changes an option, as Left and Right do.
    fn turn(&mut self, item: Item, steps: i32) {
        let Progress {
            volume, language, ..
        } = &mut self.progress;
        match item {
            Item::Volume => *volume = volume.saturating_add_signed(steps).min(LOUDEST),
            Item::Language => *language = language.turned(steps),
            _ => {}
        }
    }

    fn begin(&mut self, level: usize) {
        self.level = level;
        self.levels[level].restart();
        self.go(Screen::Play);
    }

    fn go(&mut self, screen: Screen) {
        if screen == Screen::Levels {
            // That screen shows the start of each.
            self.levels.iter_mut().for_each(Level::restart);
        }
        self.screens.go(screen);
        self.menu = Menu::new(0);
    }

    /// The menu opens on the row that led away from it.
    fn back(&mut self) {
        let way_out = Item::Go(self.screens.current());
        self.screens.back();
        let mut items = items(self.screens.current()).iter();
        self.menu = Menu::new(items.position(|&item| item == way_out).unwrap_or(0));
    }
}

impl Game for Scene {
    // ANCHOR: on_tick
    fn on_tick(&mut self, tick: &mut Tick) {
        let before = self.progress;
        self.age += 1;
        self.has_played = false;
        if self.awaits_press {
            self.awaits_press = !tick.input().pressed;
        } else if self.screens.current() == Screen::Play {
            self.tick_level(tick);
        } else {
            self.tick_menu(tick);
        }
        if self.progress != before {
            self.file.write(tick, self.progress);
        }
        let volume = self.progress.volume as f32 / LOUDEST as f32;
        self.speaker.fill(tick, volume * volume);
    }
    // ANCHOR_END: on_tick

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_scenery(canvas);
        self.draw_page(canvas);
        if !self.awaits_press {
            self.draw_menu(canvas);
        }
    }

    fn inspect(&self, report: &mut Report) {
        let screen = self.screens.current();
        if screen == Screen::Play {
            // A level that has stood still has only old events to tell of.
            if self.has_played {
                self.levels[self.level].inspect(report);
            }
            // The report's boxes are in the world, and the button is in the picture.
            let top_left = report.camera_position().unwrap_or_default();
            let corner = PAUSE_BUTTON.position() + top_left;
            report.rect("pause", Rect::at(corner, PAUSE_BUTTON.size()));
        } else {
            report.paused();
            report.value("selected", self.menu.selected() as u32);
            for &row in &rows(screen)[..items(screen).len()] {
                report.rect("row", row);
            }
        }
        report.value("screen", screen as u32);
        report.value("level", self.level as u32 + 1);
    }
}
