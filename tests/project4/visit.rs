//! A run in a test room.

use checks::outside::Trial;
use checks::{Show, phrase};
use platform::{Key, Rect, Report, Vec2};

use super::room::{Room, Sizes};
use super::{SECOND, app};

const RULE_OF_HERO: &str = "In a test room, the game reports one `rect` called `hero`, from tick 0 for as long as the hero lives.";
const RULE_OF_SAFETY: &str =
    "In a test room, running and jumping on plain ground never end a life.";
pub const RULE_OF_GROUND: &str = "Ground, `#`, is solid from every side. The hero's box is never inside it, and never passes through it.";
const RULE_OF_STANDING: &str = "The hero falls until it meets the ground, and stands there, with its feet on the ground's top.";

/// How far a box may be inside the ground, in pixels. No picture shows less.
const OVERLAP: f32 = 0.5;
/// How far from the ground's top the feet of a standing hero may be.
const FOOTING: f32 = 1.0;

pub struct Visit {
    pub trial: Trial,
    pub sizes: Sizes,
    /// Its box when it was last reported.
    pub hero: Rect,
    /// Its box on the tick before.
    pub before: Rect,
    room: Room,
}

impl Visit {
    /// The first room, which is large enough for any hero. Its middle has the `@`.
    pub fn first() -> Visit {
        let rule = "The game reports a `value` called `tile`: the side of its square tiles, from 4 to 128 pixels. The hero is at least 4 pixels a side, and at most 8 tiles.";
        let room = Room::walled(25, 21).with(12, 10, b'@');
        let case = "a room of 25 x 21 tiles, with `@` in the middle";
        let trial = Trial::new(app, case, room.script(0));
        let hero = only_hero(&trial);
        let tile = match trial.report().value_of("tile") {
            Some(tile) if (4.0..=128.0).contains(&tile) => tile as f32,
            other => {
                let yours = match other {
                    Some(tile) => phrase("tile = {tile}", &[&tile]),
                    None => "no value named \"tile\"".to_string(),
                };
                trial.fail(rule, &[], &[hero], "a tile of 4 to 128", &yours)
            }
        };
        let most = 8.0 * tile;
        if !(4.0..=most).contains(&hero.width) || !(4.0..=most).contains(&hero.height) {
            let expected = phrase("a hero of 4 to {most} pixels a side", &[&most]);
            trial.fail(rule, &[], &[hero], &expected, &described(hero));
        }
        let app = trial.session().app();
        let sizes = Sizes {
            tile,
            hero: hero.size(),
            picture: Vec2::new(app.width() as f32, app.height() as f32),
        };
        Visit::of(trial, &sizes, &room)
    }

    pub fn new(sizes: &Sizes, room: &Room, case: &str) -> Visit {
        Visit::of(Trial::new(app, case, room.script(0)), sizes, room)
    }

    pub fn of(trial: Trial, sizes: &Sizes, room: &Room) -> Visit {
        let hero = only_hero(&trial);
        Visit {
            trial,
            sizes: *sizes,
            hero,
            before: hero,
            room: room.clone(),
        }
    }

    pub fn ticks(&self) -> u64 {
        self.trial.ticks()
    }

    pub fn report(&self) -> &Report {
        self.trial.report()
    }

    /// A tick that any hero lives through.
    pub fn tick(&mut self, held: &[Key]) {
        if !self.survives(held) {
            self.fail(RULE_OF_SAFETY, &[], "no death", &self.death());
        }
    }

    pub fn wait(&mut self, ticks: u64) {
        (0..ticks).for_each(|_| self.tick(&[]));
    }

    /// A tick that may end the hero's life.
    pub fn survives(&mut self, held: &[Key]) -> bool {
        self.trial.tick(held);
        let is_alive = self.report().death().is_none();
        if is_alive {
            self.moved_to(only_hero(&self.trial));
        }
        is_alive
    }

    pub fn moved_to(&mut self, hero: Rect) {
        self.before = std::mem::replace(&mut self.hero, hero);
    }

    /// The event of the last tick's death.
    pub fn death(&self) -> String {
        let cause = self.report().death().unwrap_or_default();
        phrase("the event `died:{cause}`", &[&cause])
    }

    pub fn stands_on(&self, row: i32) -> bool {
        (self.hero.bottom() - self.sizes.pixels(row)).abs() <= FOOTING
    }

    /// Waits until the hero has stood on this row for a moment, and it is at least tick `ready`.
    pub fn settle(&mut self, row: i32, ready: u64) {
        let (start, mut still) = (self.ticks(), 0);
        while still < 12 || self.ticks() < ready {
            self.tick(&[]);
            self.expect_clear_of_ground();
            still = if self.stands_on(row) { still + 1 } else { 0 };
            if self.ticks() > start + 10 * SECOND {
                let (top, feet) = (self.sizes.pixels(row), self.hero.bottom().show());
                let expected = phrase("feet that stay at y = {top}, within 10 seconds", &[&top]);
                let yours = phrase("the bottom of its box is at y = {feet}", &[&feet]);
                self.fail(RULE_OF_STANDING, &[], &expected, &yours);
            }
        }
    }

    pub fn expect_clear_of_ground(&self) {
        let (hero, tile) = (self.hero, self.sizes.tile);
        let span = |from: f32, to: f32| {
            ((from + OVERLAP) / tile).floor() as i32..((to - OVERLAP) / tile).ceil() as i32
        };
        for row in span(hero.y, hero.bottom()) {
            for column in span(hero.x, hero.right()) {
                if self.room.is_ground(column, row) {
                    let ground = self.sizes.tile_at(column, row);
                    let (place, now, before) = (ground.show(), hero.show(), self.before.show());
                    let expected =
                        phrase("a hero that stays out of the ground at {place}", &[&place]);
                    let yours = phrase(
                        "hero = {now}\nOn the tick before, it was {before}.",
                        &[&now, &before],
                    );
                    self.fail(RULE_OF_GROUND, &[ground], &expected, &yours);
                }
            }
        }
    }

    pub fn fail(&self, rule: &str, marked: &[Rect], expected: &str, yours: &str) -> ! {
        self.trial.fail(rule, marked, &[self.hero], expected, yours)
    }
}

pub fn described(hero: Rect) -> String {
    phrase("hero = {hero}", &[&hero.show()])
}

/// The hero's box, in a game that may be showing a title or a menu.
pub fn hero_in(report: &Report) -> Option<Rect> {
    report.rects("hero").next()
}

fn only_hero(trial: &Trial) -> Rect {
    let count = trial.report().rects("hero").count();
    let yours = match hero_in(trial.report()) {
        None => "no box labelled \"hero\"".to_string(),
        Some(_) if count > 1 => phrase("{count} boxes labelled \"hero\"", &[&count]),
        Some(hero) if (hero.right() + hero.bottom()).is_finite() => return hero,
        Some(hero) => described(hero),
    };
    trial.fail(RULE_OF_HERO, &[], &[], "one box labelled \"hero\"", &yours)
}
