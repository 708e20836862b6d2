//! Chapter 23: a hero to play, in a small room, and what became of each press.

use chapter22::Map;
use chapter23::{CHICK_SIZE, Controls, Hero, Terrain, Tuning, standing_in};
use platform::{Rect, Result};
use serde_json::{Value, json};

use super::{point_json, rect_json};

const ROOM: &str = "\
....................
....................
....................
....................
..............===...
....................
.@..................
######.....#######..
######.....#########
######.....#########";
/// A press that is further than this many ticks from a floor was not meant for it.
const NEAR_MISS: u32 = 15;
/// More ticks than any jump that the sliders can make.
const LONGEST_JUMP: usize = 200;

/// The room, the hero, and the little history that explains a jump.
#[derive(Debug)]
pub struct Playground {
    terrain: Terrain,
    start: Rect,
    hero: Hero,
    tick: u32,
    /// The last tick that began on a floor, unless there has been a jump since.
    stood: Option<u32>,
    /// The tick of a press in the air whose fate is still open.
    waiting: Option<u32>,
}

impl Playground {
    /// The hero stands at the start.
    pub fn new(tuning: Tuning) -> Result<Playground> {
        let map = Map::parse("the lab's room", ROOM, "#=@")?;
        let start = standing_in(map.only('@')?, CHICK_SIZE);
        let terrain = Terrain::new(map, "#", "=");
        Ok(Playground {
            hero: standing(start, tuning, &terrain),
            terrain,
            start,
            tick: 0,
            stood: None,
            waiting: None,
        })
    }

    /// What there is to draw before the first tick, and the numbers.
    pub fn room(&self) -> Value {
        let map = &self.terrain.map;
        let boxes = |letter| Value::from_iter(map.find(letter).map(|it| rect_json(it.rect())));
        let tuning = self.hero.tuning();
        json!({
            "ground": boxes('#'),
            "branches": boxes('='),
            "hero": rect_json(self.start),
            "height": tuning.jump_height,
            "ticksToTop": tuning.ticks_to_top,
            "topSpeed": tuning.top_speed,
            "ticksToSpeedUp": tuning.ticks_to_speed_up,
            "ticksToStop": tuning.ticks_to_stop,
        })
    }

    /// Gives the hero other numbers, and measures a held jump at a full run with them.
    pub fn tune(&mut self, tuning: Tuning) -> Result<Value> {
        self.hero.retune(tuning);

        // The floor is long, and one tile under the map's top, with nothing over it.
        let map = Map::parse("a floor", &format!(".\n{}", "#".repeat(60)), "#")?;
        let start = standing_in(map.tile(0, 0), CHICK_SIZE);
        let floor = Terrain::new(map, "#", "");
        let mut hero = standing(start, tuning, &floor);
        hero.body.velocity.x = tuning.top_speed;
        let mut path = Vec::new();
        for tick in 0..LONGEST_JUMP {
            hero.steer(Controls {
                way: 1.0,
                jump_pressed: tick == 0,
                jump_held: true,
            });
            hero.advance(&floor);
            let gone = hero.body.rect.position() - start.position();
            path.push(point_json(gone));
            // Rounding may leave it a hair over the floor.
            if gone.y > -0.01 {
                break;
            }
        }
        Ok(Value::from(path))
    }

    /// One tick. A hero who falls out of the room is put back at the start.
    pub fn tick(&mut self, controls: Controls) -> Value {
        self.tick += 1;
        let stands = self.hero.body.met.floor;
        let jumped = self.hero.steer(controls);
        let press = self.judge(stands, controls.jump_pressed, jumped);
        self.hero.advance(&self.terrain);

        let fell = self.hero.body.rect.y > self.terrain.map.size().y;
        if fell {
            self.hero = standing(self.start, self.hero.tuning(), &self.terrain);
            self.waiting = None;
        }
        let body = self.hero.body;
        json!({
            "hero": rect_json(body.rect),
            "velocity": point_json(body.velocity),
            "facing": self.hero.facing,
            "standing": body.met.floor,
            "jumped": jumped,
            "fell": fell,
            "press": press.map(|(timing, ticks)| json!({ "timing": timing, "ticks": ticks })),
        })
    }

    /// If this tick settles a press: how it was timed, and by how many ticks it missed a floor.
    fn judge(&mut self, stands: bool, pressed: bool, jumped: bool) -> Option<(&'static str, u32)> {
        if stands {
            self.stood = Some(self.tick);
        }
        let ago = |then: Option<u32>| then.map(|it| self.tick - it).filter(|&it| it <= NEAR_MISS);
        let verdict = match (pressed, stands) {
            (true, true) => Some(("exact", 0)),
            (true, false) => ago(self.stood).map(|ticks| ("late", ticks)),
            (false, true) => ago(self.waiting).map(|ticks| ("early", ticks)),
            (false, false) => None,
        };
        if pressed || stands {
            self.waiting = (!stands && !jumped).then_some(self.tick);
        }
        if jumped {
            self.stood = None;
        }
        verdict
    }
}

/// A hero who has found the floor under `rect`.
fn standing(rect: Rect, tuning: Tuning, terrain: &Terrain) -> Hero {
    let mut hero = Hero::new(rect, tuning);
    hero.advance(terrain);
    hero
}
