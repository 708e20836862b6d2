//! Gems give a dash back in mid-air. Each is gone for a while, and then returns.

use chapter12::overlaps;
use chapter22::{Map, Sheet, to_screen};
use platform::{Canvas, Rect, Vec2};

use crate::dash::Dash;

const TICKS_AWAY: u32 = 120;
/// The glint is the first four frames of its sheet.
const FRAMES: usize = 4;
const TICKS_PER_FRAME: usize = 8;

struct Gem {
    /// Its whole tile, which is more than shows: a near miss counts.
    rect: Rect,
    ticks_away: u32,
}

pub struct Gems {
    gems: Vec<Gem>,
    age: usize,
}

impl Gems {
    pub fn of(map: &Map) -> Gems {
        let gems = map.find('*').map(|tile| Gem {
            rect: tile.rect(),
            ticks_away: 0,
        });
        Gems {
            gems: gems.collect(),
            age: 0,
        }
    }

    /// One tick. Says whether a gem recharged the dash. One that is not needed stays.
    pub fn tick(&mut self, hero: Rect, dash: &mut Dash) -> bool {
        self.age += 1;
        let mut is_taken = false;
        for gem in &mut self.gems {
            gem.ticks_away = gem.ticks_away.saturating_sub(1);
            if gem.ticks_away == 0 && overlaps(hero, gem.rect) && dash.recharge() {
                (gem.ticks_away, is_taken) = (TICKS_AWAY, true);
            }
        }
        is_taken
    }

    pub fn draw(&self, canvas: &mut Canvas, sheet: &Sheet, top_left: Vec2) {
        for gem in self.gems.iter().filter(|gem| gem.ticks_away == 0) {
            let (x, y) = to_screen(gem.rect.position(), top_left);
            sheet.draw(canvas, self.age / TICKS_PER_FRAME % FRAMES, x, y, false);
        }
    }
}
