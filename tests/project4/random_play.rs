//! A player who presses keys at random, in test rooms and in the game's own levels.

use checks::outside::Trial;
use checks::{Dice, Show, phrase};
use platform::{Key, Report, Script};

use super::measure::Gait;
use super::room::Room;
use super::visit::{RULE_OF_GROUND, Visit, hero_in};
use super::{SECOND, app};

const TICKS: u64 = 40 * SECOND;
/// For a small room, which is soon explored.
const FEW_TICKS: u64 = 15 * SECOND;

/// Each key goes down and comes up by itself, in taps and in long holds.
struct Fingers {
    dice: Dice,
    /// Each key, with the ticks until it changes.
    keys: Vec<(Key, i32)>,
    held: Vec<Key>,
}

impl Fingers {
    fn new(keys: &[Key], seed: u64) -> Fingers {
        let mut dice = Dice::new(seed);
        Fingers {
            keys: Vec::from_iter(keys.iter().map(|key| (*key, dice.int(1, 40)))),
            dice,
            held: Vec::new(),
        }
    }

    fn next(&mut self) -> &[Key] {
        for (key, wait) in &mut self.keys {
            *wait -= 1;
            if *wait > 0 {
                continue;
            }
            let (longest, opposite) = match key {
                Key::Left => (self.dice.pick(&[6, 30, 90]), Key::Right),
                Key::Right => (self.dice.pick(&[6, 30, 90]), Key::Left),
                _ => (self.dice.pick(&[4, 16, 50]), *key),
            };
            *wait = self.dice.int(1, longest);
            if self.held.contains(key) {
                self.held.retain(|it| it != key);
            } else {
                // A player mostly turns on the spot, and seldom holds both ways.
                let turns = !self.dice.one_in(4);
                self.held.retain(|it| !(turns && *it == opposite));
                self.held.push(*key);
            }
        }
        &self.held
    }
}

/// Steps, posts, shelves and low ceilings, a few strides apart.
fn cluttered(gait: &Gait, seed: u64) -> Room {
    let (sizes, mut dice) = (&gait.sizes, Dice::new(seed));
    let (wide, tall) = (sizes.wide(), sizes.tall());
    let columns = 6 * wide + 8 + gait.tiles_in(SECOND).min(40);
    let rows = 3 * tall + 2 + dice.int(1, sizes.tiles(sizes.picture.y).min(30));
    let mut room = Room::walled(columns, rows);
    for _ in 0..columns * rows / (12 * (wide + 1) * tall) + 2 {
        let (column, row) = (dice.int(1, columns - 2), dice.int(1, rows - 2));
        let (across, down) = dice.pick(&[(1, 1), (1, 1), (1, 3), (3, 1), (5, 1), (2, 2)]);
        room.fill(column..column + across, row..row + down, b'#');
    }
    // Half of the runs begin high up and fall, and half begin on the floor.
    let column = dice.int(sizes.first_column(), columns - wide - 2);
    let floor = [2 * tall + 1, room.floor()][seed as usize % 2];
    room.fill(
        column - wide..column + wide + 1,
        floor - 2 * tall..floor,
        b'.',
    );
    room.with_start(sizes, column, floor)
}

/// Plays in a room until the hero dies or the game leaves it, and fails if the hero enters the
/// ground. `fingers` gives the keys for each tick.
fn play(
    gait: &Gait,
    (room, case): (&Room, &str),
    (seed, ticks): (u64, u64),
    fingers: &mut dyn FnMut(&Visit) -> Vec<Key>,
    look: &mut dyn FnMut(&Report),
) {
    let mut visit = Visit::of(Trial::new(app, case, room.script(seed)), &gait.sizes, room);
    let level = visit.report().value_of("level");
    let open = room.open_to_the_start();
    while visit.ticks() < gait.ready + ticks {
        let keys = fingers(&visit);
        visit.trial.tick(&keys);
        let report = visit.report();
        look(report);
        // One of the keys may open a menu, and that may lead to a real level.
        let is_playing = report.death().is_none() && !report.is_paused();
        let is_here = report.value_of("level") == level && report.ending().is_none();
        let Some(hero) = hero_in(report).filter(|_| is_playing && is_here) else {
            return;
        };
        let leap = (hero.position() - visit.hero.position()).length();
        if leap > gait.sizes.pixels(8).max(64.0) {
            return;
        }
        visit.moved_to(hero);
        visit.expect_clear_of_ground();
        let middle = hero.centre() / gait.sizes.tile;
        if !open.contains(&(middle.x as i32, middle.y as i32)) {
            let (now, before) = (hero.show(), visit.before.show());
            let yours = phrase(
                "hero = {now}\nOn the tick before, it was {before}.",
                &[&now, &before],
            );
            let expected = "a hero that cannot get to the other side of a wall with no way round";
            visit.fail(RULE_OF_GROUND, &[visit.before], expected, &yours);
        }
        if visit.ticks().is_multiple_of(8 * SECOND) {
            visit.trial.frame();
        }
    }
}

pub fn in_a_room(gait: &Gait, keys: &[Key], seed: u64, look: &mut dyn FnMut(&Report)) {
    let case = "a cluttered room, with keys pressed at random";
    let mut fingers = Fingers::new(keys, seed);
    let fingers = &mut |_: &Visit| fingers.next().to_vec();
    play(
        gait,
        (&cluttered(gait, seed), case),
        (seed, TICKS),
        fingers,
        look,
    );
}

/// A small cell, with thin walls and open air beyond them.
fn in_a_cell(gait: &Gait, keys: &[Key], seed: u64, look: &mut dyn FnMut(&Report)) {
    let sizes = &gait.sizes;
    let margin = 10 + sizes.wide().max(sizes.tall());
    let (right, floor) = (margin + 2 * sizes.wide() + 3, margin + 2 * sizes.tall() + 2);
    let mut room = Room::walled(right + margin, floor + margin);
    room.fill(margin - 1..right + 1, margin - 1..floor + 1, b'#');
    room.fill(margin..right, margin..floor, b'.');
    let room = room.with_start(sizes, margin + sizes.wide() + 1, floor);
    let case = "a closed cell with thin walls, and keys pressed at random";
    let mut fingers = Fingers::new(keys, seed);
    let fingers = &mut |_: &Visit| fingers.next().to_vec();
    play(gait, (&room, case), (seed, FEW_TICKS), fingers, look);
}

/// Rooms in which a hurt that throws the hero back would throw it at a wall. The hero drops down
/// beside the wall, on to a hazard or just behind it, and then the keys are random.
pub fn among_hazards(gait: &Gait) {
    let keys = &[Key::Left, Key::Right, Key::Space];
    let case = "a room with a `^` near each wall, and keys pressed at random";
    let (sizes, wide) = (&gait.sizes, gait.sizes.wide());
    let bare = Room::walled(4 * wide + 6, 2 * sizes.tall() + 20);
    let (last, floor) = (bare.columns - 1, bare.floor());
    let places = [
        (Key::Left, wide),
        (Key::Left, wide + 1),
        (Key::Right, wide),
        (Key::Right, wide + 1),
    ];
    for ((way, from_wall), seed) in places.into_iter().zip(40..) {
        let column = match way {
            Key::Left => sizes.first_column(),
            _ => last - sizes.first_column(),
        };
        let room = (bare.clone())
            .with(from_wall, floor - 1, b'^')
            .with(last - from_wall, floor - 1, b'^')
            .with_start(sizes, column, 2 * sizes.tall() + 1);
        let (mut fingers, mut has_landed) = (Fingers::new(keys, seed), false);
        let fingers = &mut |visit: &Visit| {
            has_landed |= visit.hero.bottom() > sizes.pixels(floor - 1);
            match has_landed {
                true => fingers.next().to_vec(),
                false => vec![way],
            }
        };
        play(gait, (&room, case), (seed, FEW_TICKS), fingers, &mut |_| {});
    }
}

/// Plays with all the keys that the game lists, and then with each further one beside the usual three.
pub fn with_every_key(gait: &Gait, look: &mut dyn FnMut(&Report)) {
    let (app, usual) = (app(), [Key::Left, Key::Right, Key::Space]);
    for seed in 20..26 {
        in_a_room(gait, app.used_keys(), seed, look);
    }
    in_a_cell(gait, app.used_keys(), 26, look);
    let further = app.used_keys().iter().filter(|it| !usual.contains(it));
    for (key, seed) in further.zip(30..) {
        let keys = [&usual[..], &[*key]].concat();
        in_a_room(gait, &keys, seed, look);
        in_a_cell(gait, &keys, seed, look);
    }
}

/// Plays a new game with no save. Only a panic, an error or an unpainted frame fails it.
pub fn in_the_levels(seed: u64, look: &mut dyn FnMut(&Report)) {
    let mut script = Script::default();
    script.seed = Some(seed);
    let mut trial = Trial::new(app, "a new game, with keys pressed at random", script);
    let mut fingers = Fingers::new(trial.session().app().used_keys(), seed);
    while trial.ticks() < TICKS {
        trial.tick(fingers.next());
        look(trial.report());
        if trial.ticks().is_multiple_of(4 * SECOND) {
            trial.expect_painted();
        }
    }
}
