//! The chick drifts down through the wood, gathers berries, and finds the signpost.

use chapter01::{GOLD, INK, fill_rect};
use chapter12::Events;
use platform::{Canvas, Game, Rect, Report, Result, Setup, TextStyle, Tick, Vec2, draw_text};

use crate::drifter::Drifter;
use crate::{
    Berries, Camera, Framing, Legend, Map, SIGNPOST_FRAME, Scenery, berry_sheet, morning, reach,
};

const LEVEL: &str = include_str!("../assets/level.txt");
const GROUND: char = '#';
const START: char = '@';
const BERRY: char = '*';
const GOAL: char = 'F';
const LETTERS: &str = "#=@*F";
const LEGEND: Legend = Legend {
    ground: GROUND,
    branch: '=',
    props: &[(GOAL, SIGNPOST_FRAME)],
};

/// How the camera follows the chick.
pub const FRAMING: Framing = Framing {
    picture: Vec2::new(384.0, 216.0),
    dead_zone: Rect::new(168.0, 84.0, 48.0, 56.0),
    look_ahead: 56.0,
};

const ENDING: &str = "You found the way home";

/// A wood that is larger than the picture.
#[derive(Debug)]
pub struct Scene {
    map: Map,
    scenery: Scenery,
    berries: Berries,
    chick: Drifter,
    camera: Camera,
    gathered: u32,
    /// How many berries the map began with.
    total: usize,
    arrived: bool,
    age: u32,
    events: Events<&'static str>,
}

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Scene::with_map(Map::parse("level.txt", LEVEL, LETTERS)?)
    }

    /// The same game in another map.
    pub fn with_map(map: Map) -> Result<Scene> {
        let chick = Drifter::new(map.only(START)?)?;
        Ok(Scene {
            scenery: morning(LEGEND)?,
            berries: Berries::new(BERRY, berry_sheet()?),
            camera: Camera::new(FRAMING, map.size(), chick.rect),
            gathered: 0,
            total: map.find(BERRY).count(),
            arrived: false,
            age: 0,
            events: Events::empty(),
            chick,
            map,
        })
    }

    fn draw_words(&self, canvas: &mut Canvas) {
        self.berries.draw_icon(canvas, 4, 3);
        let count = format_args!("{} of {}", self.gathered, self.total);
        draw_text(canvas, count, 22, 6, TextStyle::left(1));
        if self.arrived {
            fill_rect(canvas, 0, 48, canvas.width, 34, INK);
            let style = TextStyle::centred(2).colour(GOLD);
            draw_text(canvas, ENDING, canvas.width / 2, 56, style);
        }
    }
}

impl Game for Scene {
    // ANCHOR: on_tick
    fn on_tick(&mut self, tick: &mut Tick) {
        self.events.clear();
        self.age += 1;
        if self.arrived {
            return;
        }
        self.chick.steer(tick);
        self.chick.drift(&self.map, GROUND);

        let chick = self.chick.rect;
        self.berries.gather(&mut self.map, chick, |_| {
            self.gathered += 1;
            self.events.send("berry");
        });
        if self.map.tiles_in(chick).any(|tile| tile.letter == GOAL) {
            self.arrived = true;
            self.events.send("arrived");
        }
        self.camera.follow(chick, self.chick.velocity.x);
    }
    // ANCHOR_END: on_tick

    fn draw(&self, canvas: &mut Canvas) {
        let view = self.camera.view();
        self.scenery.draw(canvas, &self.map, view);
        self.berries.draw(canvas, &self.map, view, self.age);
        self.chick.draw(canvas, view.position(), self.age);
        self.draw_words(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        let top_left = self.camera.top_left();
        report.camera(top_left);
        let cells = reach(self.chick.range());
        let first = self.map.tile(cells.left, cells.top).rect().position();
        let past_last = self
            .map
            .tile(cells.right + 1, cells.bottom + 1)
            .rect()
            .position();
        report.rect("reach", Rect::at(first, past_last - first));
        report.rect("chick", self.chick.rect);
        for event in self.events.read() {
            report.event(event);
        }
        report.value("camera_x", top_left.x);
        report.value("camera_y", top_left.y);
        report.value("berries", self.gathered);
        if self.arrived {
            report.over(ENDING);
        }
    }
}
