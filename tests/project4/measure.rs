//! Finds out how the hero moves. Each room is sized from what the earlier ones have shown.

use checks::{Show, phrase};
use platform::Key::{Right, Space};

use super::SECOND;
use super::room::{Room, Sizes};
use super::visit::{Visit, described};

pub const RULE_OF_RUNNING: &str = "Left and Right run that way for as long as they are held. A test room has no title or menu: the hero answers within 3 seconds of its start.";

/// How long Space is down in a tap.
pub const TAP: u64 = 3;
/// In a hold, it is down until the hero lands, or for this long.
pub const HOLD: u64 = 4 * SECOND;
/// A press this long after a ledge is a jump in the air, and no kindness.
const TOO_LATE: u64 = 31;
/// How long a jump may take to begin, from its press.
const LONGEST_WIND_UP: u64 = SECOND / 2;
/// In pixels: too far for a heavy hero to fall in that time.
const DEEP_DROP: f32 = 2000.0;
/// More jumps than this in one flight are not counted.
const MOST_JUMPS: u32 = 5;

/// How the hero runs.
pub struct Gait {
    pub sizes: Sizes,
    /// The tick by which it answers its keys. A level may open with a fade, or with its name.
    pub ready: u64,
    /// In pixels a tick.
    pub speed: f32,
}

impl Gait {
    pub fn measure() -> Gait {
        let sizes = Visit::first().sizes;
        Gait::along(sizes, 160).unwrap_or_else(|_| Gait::along(sizes, 2000).unwrap_or_else(|it| it))
    }

    /// It is an `Err`, and a guess, if the room was too short.
    fn along(sizes: Sizes, columns: i32) -> Result<Gait, Gait> {
        let room = Room::walled(columns, 2 * sizes.tall() + 4);
        let room = room
            .clone()
            .with_start(&sizes, sizes.first_column(), room.floor());
        let mut visit = Visit::new(&sizes, &room, "a long, flat room");
        let start = visit.hero.x;
        while visit.hero.x < start + 1.0 {
            if visit.ticks() > 3 * SECOND + SECOND / 2 {
                let expected = "a hero that has moved to the right";
                visit.fail(RULE_OF_RUNNING, &[], expected, &described(visit.hero));
            }
            visit.tick(&[Right]);
        }
        let mut gait = Gait {
            sizes,
            ready: visit.ticks(),
            speed: 1.0 / SECOND as f32,
        };
        // Over a whole second, since a game may move in whole pixels.
        let mut places = Vec::new();
        for _ in 0..5 * SECOND {
            places.push(visit.hero.x);
            let second_ago = places[places.len().saturating_sub(SECOND as usize)];
            visit.tick(&[Right]);
            gait.speed = gait.speed.max((visit.hero.x - second_ago) / SECOND as f32);
            if visit.hero.right() > sizes.pixels(columns - 2) {
                return Err(gait);
            }
        }
        Ok(gait)
    }

    /// How many tiles it covers in this many ticks, at its top speed.
    pub fn tiles_in(&self, ticks: u64) -> i32 {
        self.sizes.tiles(self.speed * ticks as f32)
    }

    /// A visit in which the hero stands ready, at the left end of the ground in row `floor`.
    pub fn standing(&self, room: &Room, floor: i32, case: &str) -> Visit {
        let room = (room.clone()).with_start(&self.sizes, self.sizes.first_column(), floor);
        let mut visit = Visit::new(&self.sizes, &room, case);
        visit.settle(floor, self.ready);
        visit
    }

    /// A jump from standing, under a ceiling that it does not reach.
    pub fn jump(&self, held_for: u64, case: &str) -> (Jump, Visit) {
        let mut rows = 2 * self.sizes.tall() + 24;
        loop {
            let room = Room::walled(4 * self.sizes.wide() + 8, rows);
            let mut visit = self.standing(&room, room.floor(), case);
            let jump = Jump::measure(&mut visit, room.floor(), held_for);
            let headroom = self.sizes.pixels(rows - 3) - self.sizes.hero.y;
            if jump.height < headroom || rows > 200 {
                return (jump, visit);
            }
            rows *= 3;
        }
    }

    pub fn tap(&self) -> (Jump, Visit) {
        self.jump(TAP, "a tall room, where Space is tapped for 3 ticks")
    }

    pub fn hold(&self) -> (Jump, Visit) {
        self.jump(HOLD, "a tall room, where Space is held")
    }
}

#[derive(Clone, Copy)]
pub struct Jump {
    /// How far the feet rose, in pixels.
    pub height: f32,
    /// How many ticks it was off the ground.
    pub ticks: u64,
    pub has_landed: bool,
}

impl Jump {
    /// The hero must be standing on the row `floor`.
    pub fn measure(visit: &mut Visit, floor: i32, held_for: u64) -> Jump {
        let feet = visit.hero.bottom();
        let mut jump = Jump {
            height: 0.0,
            ticks: 0,
            has_landed: false,
        };
        for tick in 0..held_for + 10 * SECOND {
            visit.tick(if tick < held_for { &[Space] } else { &[] });
            let height = feet - visit.hero.bottom();
            jump.height = jump.height.max(height);
            if height > 0.01 {
                jump.ticks += 1;
            }
            let is_down = height <= 0.01 || (visit.stands_on(floor) && visit.hero == visit.before);
            jump.has_landed = jump.is_real() && is_down;
            if jump.has_landed || (!jump.is_real() && tick > held_for + SECOND) {
                break;
            }
        }
        jump
    }

    pub fn is_real(&self) -> bool {
        self.height > 1.0
    }
}

/// Ground that ends in a drop, with room above it for a jump.
struct Ledge<'a> {
    gait: &'a Gait,
    /// The first column that has no ground.
    edge: i32,
    /// The row of the ground's top.
    floor: i32,
}

impl Ledge<'_> {
    fn new(gait: &Gait, hold: Jump, run_up: u64, jumps: u32) -> Ledge<'_> {
        let sizes = &gait.sizes;
        Ledge {
            gait,
            edge: sizes.first_column() + sizes.wide() + 2 + gait.tiles_in(run_up),
            floor: sizes.tiles(hold.height * jumps as f32).min(200) + 2 * sizes.tall() + 3,
        }
    }

    /// The ground goes on after a gap of `width` tiles, which is `depth` deep.
    fn visit(&self, width: i32, depth: i32) -> Visit {
        let far_side = self.edge + width;
        let beyond = self.gait.tiles_in(SECOND / 2) + self.gait.sizes.wide() + 4;
        let mut room = Room::walled(far_side + beyond, self.floor + depth + 1);
        room.fill(0..self.edge, self.floor..room.rows, b'#');
        room.fill(far_side..room.columns, self.floor..room.rows, b'#');
        let case = "a room with a gap in its floor";
        self.gait.standing(&room, self.floor, case)
    }

    /// Runs until the tick that takes the hero off the ledge.
    fn run_off(&self, visit: &mut Visit) -> Option<()> {
        let (edge, feet) = (self.gait.sizes.pixels(self.edge), visit.hero.bottom());
        let limit = visit.ticks() + 20 * SECOND;
        while visit.hero.x < edge && visit.hero.bottom() < feet + 1.0 {
            (visit.survives(&[Right]) && visit.ticks() < limit).then_some(())?;
        }
        Some(())
    }

    /// How many jumps the hero has left, `late` ticks after it has run off.
    fn jumps_after(&self, late: u64) -> Option<u32> {
        let sizes = &self.gait.sizes;
        let depth = sizes.tiles(DEEP_DROP);
        let width = self.gait.tiles_in(2 * SECOND) + sizes.wide() + 8;
        let mut visit = self.visit(width, depth);
        self.run_off(&mut visit)?;
        // Clear of both walls, so that a jump from a wall is not counted.
        let clear = sizes.pixels(self.edge + 2);
        let tick = |visit: &mut Visit, is_pressed: bool| {
            let keys = [Right, Space];
            let keys = &keys[usize::from(visit.hero.x > clear)..1 + usize::from(is_pressed)];
            let is_flying = visit.survives(keys) && !visit.stands_on(self.floor + depth);
            is_flying.then_some(visit.hero.y < visit.before.y)
        };
        for _ in 1..late {
            tick(&mut visit, false)?;
        }
        for jumps in 0..MOST_JUMPS {
            let mut has_risen = false;
            for count in 0..2 * TAP {
                has_risen |= tick(&mut visit, count < TAP)?;
            }
            if !has_risen {
                return Some(jumps);
            }
            let limit = visit.ticks() + HOLD;
            while visit.hero.y <= visit.before.y && visit.ticks() < limit {
                tick(&mut visit, false)?;
            }
        }
        Some(MOST_JUMPS)
    }

    /// Runs at a gap of `width`, and holds Space from the tick `press`.
    fn leap(&self, press: u64, width: i32) -> Leap {
        let sizes = &self.gait.sizes;
        let mut visit = self.visit(width, sizes.tall() + 2);
        while visit.ticks() + 1 < press && visit.survives(&[Right]) {}
        let mut leap = Leap::default();
        for tick in 0..HOLD + 10 * SECOND {
            let keys = [Right, Space];
            let is_alive = visit.survives(&keys[..1 + usize::from(tick < HOLD)]);
            // A late jump may begin a little below the ledge.
            let is_falling = visit.hero.y >= visit.before.y;
            let may_rise = !leap.has_risen && tick < LONGEST_WIND_UP;
            let is_lost = visit.hero.y > sizes.pixels(self.floor) && is_falling && !may_rise;
            if !is_alive || is_lost || visit.stands_on(self.floor + sizes.tall() + 2) {
                break;
            }
            leap.has_risen |= !is_falling;
            if visit.hero.bottom() <= sizes.pixels(self.floor) + 1.0 {
                leap.reach = (visit.hero.right() / sizes.tile) as i32 - self.edge;
            }
            let is_over = visit.hero.right() > sizes.pixels(self.edge + width);
            if is_over && visit.stands_on(self.floor) && is_falling {
                leap.has_crossed = true;
                break;
            }
        }
        leap
    }
}

#[derive(Default)]
struct Leap {
    has_risen: bool,
    /// How many whole tiles its front got past the edge, while its feet were high enough to land.
    reach: i32,
    has_crossed: bool,
}

/// The widest gap, in tiles, that a running hero crosses with one held press at the best moment.
fn longest_gap(gait: &Gait, hold: Jump, grace: u64) -> Option<i32> {
    let ledge = Ledge::new(gait, hold, 2 * SECOND, 2);
    let too_wide = gait.tiles_in(2 * hold.ticks + grace) + gait.sizes.wide() + 4;
    let mut visit = ledge.visit(too_wide, gait.sizes.tall() + 2);
    ledge.run_off(&mut visit)?;
    let at_the_edge = visit.ticks();
    // A hero who winds up needs its press before the edge, and one with grace can wait until after.
    let presses = Vec::from_iter(at_the_edge.saturating_sub(LONGEST_WIND_UP)..=at_the_edge + grace);
    let in_time = presses.partition_point(|press| ledge.leap(*press, too_wide).has_risen);
    let latest = *presses[..in_time].last()?;
    let crossed = |press: u64| {
        let reach = ledge.leap(press, too_wide).reach;
        let mut widths = ((reach - 2).max(1)..=reach + 1).rev();
        widths.find(|width| ledge.leap(press, *width).has_crossed)
    };
    // A hero who drops fast may lose more by waiting than it gains.
    let sooner = (latest > at_the_edge).then(|| crossed(at_the_edge));
    crossed(latest).max(sooner.flatten())
}

/// The ticks after a ledge in which a press still jumps, and the jumps that need no ground at all.
fn grace_and_air_jumps(gait: &Gait, hold: Jump) -> (Option<u64>, Option<u32>) {
    let ledge = Ledge::new(gait, hold, SECOND / 2, 3);
    let Some(in_air) = ledge.jumps_after(TOO_LATE) else {
        return (None, None);
    };
    let is_forgiven = |late: &u64| ledge.jumps_after(*late) > Some(in_air);
    let grace = Vec::from_iter(1..TOO_LATE).partition_point(is_forgiven) as u64;
    // A hero who can jump in the air may spend the same jump, early or late.
    ((grace > 0 || in_air == 0).then_some(grace), Some(in_air))
}

/// All that can be measured so far, for the learner's snapshot.
pub fn table() -> Vec<(&'static str, String)> {
    let gait = Gait::measure();
    let Sizes { tile, hero, .. } = gait.sizes;
    let (tap, hold) = (gait.tap().0, gait.hold().0);
    let (speed, tiles) = (gait.speed, gait.speed * SECOND as f32 / tile);
    let (width, height) = (hero.x.show(), hero.y.show());
    let mut rows = vec![
        ("tile", phrase("{tile} px", &[&tile])),
        ("hero", phrase("{width} x {height} px", &[&width, &height])),
        (
            "top speed",
            phrase(
                "{speed} px a tick, {tiles} tiles a second",
                &[&format!("{speed:.2}"), &format!("{tiles:.1}")],
            ),
        ),
    ];
    let risen = |jump: Jump| {
        // Rounded down, so that a jump of "3.0 tiles" does get on to a wall of 3.
        let tenths = |value: f32| (value * 10.0 + 0.01).floor() / 10.0;
        let pixels = tenths(jump.height);
        let tiles = tenths(pixels / tile);
        match jump.is_real() {
            true => phrase(
                "{pixels} px, {tiles} tiles",
                &[&format!("{pixels:.1}"), &format!("{tiles:.1}")],
            ),
            false => "none".to_string(),
        }
    };
    rows.extend([
        ("height of a tap", risen(tap)),
        ("height of a hold", risen(hold)),
    ]);
    if hold.has_landed {
        let (grace, in_air) = grace_and_air_jumps(&gait, hold);
        let in_air = in_air.map(|count| match count {
            MOST_JUMPS => phrase("{count} or more", &[&count]),
            _ => count.to_string(),
        });
        let in_ticks = |ticks: u64| match ticks {
            1 => "1 tick".to_string(),
            _ => phrase("{ticks} ticks", &[&ticks]),
        };
        let gap = longest_gap(&gait, hold, grace.unwrap_or(0)).map(|tiles| match tiles {
            1 => "1 tile".to_string(),
            _ => phrase("{tiles} tiles", &[&tiles]),
        });
        let more = [
            ("time in the air", Some(in_ticks(hold.ticks))),
            ("longest gap", gap),
            ("grace", grace.map(in_ticks)),
            ("jumps in the air", in_air),
        ];
        let unknown = || "cannot tell".to_string();
        rows.extend(more.map(|(label, value)| (label, value.unwrap_or_else(unknown))));
    }
    rows
}
