//! One level of the chick's way home: what meets what, and what comes of it.

use chapter12::{Events, overlaps};
use chapter22::{
    Berries, Camera, FRAMING, Legend, Map, SIGNPOST_FRAME, Scenery, THORNS_FRAME, Tile,
    berry_sheet, to_screen,
};
use platform::{Canvas, Rect, Report, Result, Vec2};

use crate::art::Art;
use crate::chick::Chick;
use crate::foe::Foe;
use crate::iris::draw_iris;
use crate::marks::Marks;
use crate::{CHICK_SIZE, Cause, Controls, Event, Hero, Terrain, Tuning, is_stomp, standing_in};

/// All the letters of a level, for `Map::parse`.
pub const LETTERS: &str = "#=^@*bF";
const THORNS: char = '^';
const START: char = '@';
const BERRY: char = '*';
const BEETLE: char = 'b';
const GOAL: char = 'F';
/// How scenery should draw them.
pub const LEGEND: Legend = Legend {
    ground: '#',
    branch: '=',
    props: &[(THORNS, THORNS_FRAME), (GOAL, SIGNPOST_FRAME)],
};

/// A death begins with all standing still, so that the player sees its cause.
const FROZEN_TICKS: u32 = 12;
/// From a death to the next life.
const DEATH_TICKS: u32 = 60;
/// How long the iris takes to close, and to open.
const IRIS_TICKS: f32 = 24.0;

#[derive(Clone, Copy, Debug)]
enum Phase {
    Playing,
    /// The tick of the death, and where it was.
    Dying(u32, Vec2),
    /// The tick of the arrival.
    Arrived(u32),
}

/// Plays a map. A death sends the chick back to the start, with its berries.
#[derive(Debug)]
pub struct Level {
    terrain: Terrain,
    scenery: Scenery,
    art: Art,
    berries: Berries,
    /// Where the map had these at first.
    start: Rect,
    berry_tiles: Vec<Tile>,
    beetle_tiles: Vec<Tile>,

    chick: Chick,
    foes: Vec<Foe>,
    camera: Camera,
    marks: Marks,
    phase: Phase,
    events: Events<Event>,
    ticks: u32,
    revived_at: Option<u32>,
    gathered: u32,
    deaths: u32,
}

impl Level {
    /// It is an error unless `map` has exactly one start.
    pub fn new(map: Map, scenery: Scenery, tuning: Tuning) -> Result<Level> {
        let start = standing_in(map.only(START)?, CHICK_SIZE);
        Ok(Level {
            scenery,
            art: Art::load()?,
            berries: Berries::new(BERRY, berry_sheet()?),
            start,
            berry_tiles: map.find(BERRY).collect(),
            beetle_tiles: map.find(BEETLE).collect(),
            chick: Chick::new(start, tuning),
            foes: map.find(BEETLE).map(Foe::new).collect(),
            camera: Camera::new(FRAMING, map.size(), start),
            marks: Marks::empty(),
            phase: Phase::Playing,
            events: Events::empty(),
            ticks: 0,
            revived_at: None,
            gathered: 0,
            deaths: 0,
            terrain: Terrain::new(map, "#", "="),
        })
    }

    /// Makes it as it was when it was new.
    pub fn restart(&mut self) {
        for tile in &self.berry_tiles {
            self.terrain.map.set(tile.column, tile.row, BERRY);
        }
        self.begin_a_life();
        self.events.clear();
        self.revived_at = None;
        (self.ticks, self.gathered, self.deaths) = (0, 0, 0);
    }

    fn begin_a_life(&mut self) {
        self.chick = Chick::new(self.start, self.chick.hero.tuning());
        self.foes.clear();
        let starts = self.beetle_tiles.iter().copied();
        self.foes.extend(starts.map(Foe::new));
        self.camera = Camera::new(FRAMING, self.terrain.map.size(), self.start);
        self.marks.clear();
        self.phase = Phase::Playing;
    }

    /// One tick.
    pub fn tick(&mut self, controls: Controls) {
        self.events.clear();
        self.marks.advance();
        self.ticks += 1;
        match self.phase {
            Phase::Playing => self.play(controls),
            Phase::Dying(since, _) if self.ticks - since == DEATH_TICKS => {
                self.begin_a_life();
                self.revived_at = Some(self.ticks);
                self.events.send(Event::Revived);
            }
            Phase::Dying(since, _) if self.ticks - since > FROZEN_TICKS => self.chick.tumble(),
            Phase::Dying(..) => {}
            Phase::Arrived(_) => self.chick.cheer(&self.terrain),
        }
    }

    // ANCHOR: play
    fn play(&mut self, controls: Controls) {
        let before = self.chick.rect();
        let (marks, events) = (&mut self.marks, &mut self.events);
        self.chick.tick(controls, &self.terrain, marks, events);
        let now = self.chick.rect();
        self.camera.follow(now, self.chick.hero.body.velocity.x);

        self.gather_berries();
        self.meet_foes(before);
        if let Some(cause) = self.harm() {
            self.die(cause);
        } else if self.tiles(now, GOAL).next().is_some() {
            self.phase = Phase::Arrived(self.ticks);
            self.marks.burst(now.centre());
            self.events.send(Event::ReachedGoal);
        }
    }
    // ANCHOR_END: play

    fn gather_berries(&mut self) {
        let (map, chick) = (&mut self.terrain.map, self.chick.rect());
        self.berries.gather(map, chick, |tile| {
            self.gathered += 1;
            self.marks.sparkle(tile.rect().centre(), Vec2::ZERO);
            self.events.send(Event::Berry);
        });
    }

    /// Moves each foe, and flips those that the chick has come down on.
    fn meet_foes(&mut self, before: Rect) {
        let now = self.chick.rect();
        for foe in &mut self.foes {
            if foe.tick(now, &self.terrain) {
                self.events.send(Event::Noticed);
            }
            if let Some(rect) = foe.hitbox().filter(|&it| is_stomp(before, now, it)) {
                foe.flip();
                self.chick.hero.jump();
                self.marks.puff(rect, -0.8);
                self.marks.puff(rect, 0.8);
                self.events.send(Event::Stomped);
            }
        }
    }

    fn harm(&self) -> Option<Cause> {
        let chick = self.chick.rect();
        let meets = |rect| overlaps(chick, rect);
        if self.foes.iter().filter_map(Foe::hitbox).any(meets) {
            Some(Cause::Beetle)
        } else if self.tiles(chick, THORNS).map(prickles).any(meets) {
            Some(Cause::Thorns)
        } else {
            (chick.y > self.terrain.map.size().y).then_some(Cause::Pit)
        }
    }

    fn die(&mut self, cause: Cause) {
        let place = self.chick.rect().centre();
        self.chick.hurt();
        self.marks.burst(place);
        self.deaths += 1;
        self.phase = Phase::Dying(self.ticks, place);
        self.events.send(Event::Died(cause));
    }

    /// The tiles of one letter that `area` overlaps.
    fn tiles(&self, area: Rect, letter: char) -> impl Iterator<Item = Tile> {
        let tiles = self.terrain.map.tiles_in(area);
        tiles.filter(move |tile| tile.letter == letter)
    }

    /// What happened on the last tick.
    pub fn events(&self) -> &[Event] {
        self.events.read()
    }

    /// The chick's body and numbers.
    pub fn hero(&self) -> &Hero {
        &self.chick.hero
    }

    /// How many berries the chick has eaten.
    pub fn berries(&self) -> u32 {
        self.gathered
    }

    /// How many the map began with.
    pub fn berries_in_all(&self) -> u32 {
        self.berry_tiles.len() as u32
    }

    /// How many lives it has lost.
    pub fn deaths(&self) -> u32 {
        self.deaths
    }

    /// How long the level has been played. This stops at the goal.
    pub fn ticks(&self) -> u32 {
        self.ticks - self.ticks_since_goal().unwrap_or(0)
    }

    /// For how long the chick has been at the goal, if it is.
    pub fn ticks_since_goal(&self) -> Option<u32> {
        match self.phase {
            Phase::Arrived(since) => Some(self.ticks - since),
            _ => None,
        }
    }

    /// Paints the whole canvas. It draws no words.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (map, view) = (&self.terrain.map, self.camera.view());
        let top_left = view.position();
        self.scenery.draw(canvas, map, view);
        self.berries.draw(canvas, map, view, self.ticks);
        for foe in &self.foes {
            foe.draw(canvas, &self.art, top_left);
        }
        self.marks.draw(canvas, &self.art.marks, top_left);
        self.chick.draw(canvas, &self.art.chick, top_left);

        let (centre, ticks_from_shut) = match (self.phase, self.revived_at) {
            (Phase::Dying(since, place), _) => (place, since + DEATH_TICKS - self.ticks),
            (_, Some(since)) => (self.chick.rect().centre(), self.ticks - since),
            _ => return,
        };
        let open = ticks_from_shut as f32 / IRIS_TICKS;
        draw_iris(canvas, to_screen(centre, top_left), open);
    }

    /// Reports the chick, the beetles, and whatever else is in view.
    pub fn inspect(&self, report: &mut Report) {
        let (body, view) = (self.chick.hero.body, self.camera.view());
        report.camera(view.position());
        report.rect("hero", body.rect);
        for rect in self.foes.iter().filter_map(Foe::hitbox) {
            report.rect("beetle", rect);
        }
        for tile in self.terrain.map.tiles_in(view) {
            match tile.letter {
                BERRY => report.rect("berry", Berries::hitbox(tile)),
                THORNS => report.rect("thorns", prickles(tile)),
                GOAL => report.rect("goal", tile.rect()),
                _ => {}
            }
        }
        for event in self.events() {
            report.event(event.name());
        }
        report.value("speed_x", body.velocity.x);
        report.value("speed_y", body.velocity.y);
        report.value("standing", u32::from(body.met.floor));
        report.value("frame", self.chick.animator.frame() as u32);
        report.value("berries", self.gathered);
        report.value("deaths", self.deaths);
    }
}

/// The part of a tile of thorns that hurts. It is smaller than they look.
fn prickles(tile: Tile) -> Rect {
    standing_in(tile, Vec2::new(10.0, 6.0))
}
