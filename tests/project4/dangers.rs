//! Rooms with a hazard, a pit or a goal at the end of a short run.

use checks::outside::Trial;
use checks::{as_is, phrase};
use platform::Key::{self, Left, Right, Space};
use platform::{Rect, Report, Script};

use super::measure::Gait;
use super::room::Room;
use super::visit::{Visit, described, hero_in};
use super::{SECOND, app};

/// Long enough to lose many hit points, with a safe moment after each.
const PATIENCE: u64 = 60 * SECOND;
/// Enough to use up nine lives, and to die again in the game after that.
const DEATHS: u32 = 12;
const RULE_OF_HAZARDS: &str = "A hazard, `^`, ends a life, at once or after some hurts. The game then sends an event that begins with `died:`.";
const RULE_OF_EVENTS: &str = "An event is reported once, and is gone after the next tick.";

/// A room with a run-up, and the column at which that ends.
fn approach(gait: &Gait, beyond: i32) -> (Room, i32) {
    let sizes = &gait.sizes;
    let end = sizes.first_column() + 2 * sizes.wide() + 4;
    (Room::walled(end + beyond + 1, 2 * sizes.tall() + 8), end)
}

/// Runs at the `target` until the game sends an event that `is_it`, which it may not do from afar.
fn run_at(
    visit: &mut Visit,
    target: Rect,
    keys: &dyn Fn(&Visit) -> &'static [Key],
    is_it: &dyn Fn(&str) -> bool,
    [rule, expected]: [&str; 2],
) {
    let sent = |report: &Report| {
        let event = report.events().iter().find(|it| is_it(it));
        event.map(|it| as_is(it))
    };
    let (mut has_come_near, mut arrival) = (false, None);
    let event = loop {
        // Some games put the hero back at the start on the very tick that it arrives.
        let stride = (visit.hero.x - visit.before.x).abs();
        has_come_near |= visit.hero.right() + stride + visit.sizes.tile >= target.x;
        visit.trial.tick(keys(visit));
        if let Some(event) = sent(visit.report()) {
            break event;
        }
        if let Some(hero) = hero_in(visit.report()) {
            visit.moved_to(hero);
            if hero.centre().x > target.x && hero.bottom() > target.centre().y {
                arrival = arrival.or(Some((visit.ticks(), hero)));
            }
        }
        if visit.ticks().is_multiple_of(SECOND) && visit.ticks() < 10 * SECOND {
            visit.trial.frame();
        }
        if visit.ticks() >= PATIENCE {
            let Some((tick, hero)) = arrival else {
                let yours = "no such event in a whole minute, and the hero never got there";
                visit.fail(rule, &[target], expected, yours);
            };
            visit.trial.rewind(tick);
            let yours = "the hero is there on this tick, and no such event comes in a whole minute";
            visit.trial.fail(rule, &[target], &[hero], expected, yours);
        }
    };
    if !has_come_near {
        let expected = phrase("no event `{event}` until the hero is there", &[&event]);
        visit.fail(rule, &[target], &expected, &described(visit.hero));
    }
    visit.trial.frame();
    visit.trial.tick(&[]);
    if let Some(again) = sent(visit.report()) {
        let expected = phrase(
            "no more than the one `{event}`, of the tick before",
            &[&event],
        );
        let yours = phrase("the event `{again}`, on this tick too", &[&again]);
        visit.fail(RULE_OF_EVENTS, &[], &expected, &yours);
    }
}

fn is_death(event: &str) -> bool {
    event.starts_with("died:")
}

/// The keys of a player who makes for a hazard, this many ticks into a life.
fn recklessly(ticks: u64) -> &'static [Key] {
    // Spikes may be harmless from the side, so in the end it hops on them.
    match ticks > 10 * SECOND && ticks % SECOND < SECOND / 2 {
        true => &[Right, Space],
        false => &[Right],
    }
}

/// Whether Space is down on this tick, for a player who taps it twice a second.
fn is_tap(tick: u64) -> bool {
    tick % (SECOND / 2) < 3
}

/// It gives the visit, just after the death, and the row of hazards.
pub fn die_on_a_hazard(gait: &Gait) -> (Visit, Rect) {
    let (sizes, length) = (&gait.sizes, 2 * gait.sizes.wide() + 4);
    let (mut room, first) = approach(gait, length);
    let floor = room.floor();
    room.fill(first..first + length, floor - 1..floor, b'^');
    let mut visit = gait.standing(&room, floor, "a room whose floor ends in a row of `^`");
    let hazard = Rect {
        width: sizes.pixels(length),
        ..sizes.tile_at(first, floor - 1)
    };
    let keys = |visit: &Visit| recklessly(visit.ticks());
    let words = [RULE_OF_HAZARDS, "an event such as `died:spikes`"];
    run_at(&mut visit, hazard, &keys, &is_death, words);
    (visit, hazard)
}

pub fn die_in_a_pit(gait: &Gait) {
    let rule = "A fall out of the bottom of the map ends a life, at once or after some hurts. The game then sends an event that begins with `died:`.";
    let sizes = &gait.sizes;
    let width = gait.tiles_in(2 * SECOND) + sizes.wide() + 4;
    let (mut room, edge) = approach(gait, width);
    let floor = room.floor();
    room.fill(edge..edge + width, floor..room.rows, b'.');
    let mut visit = gait.standing(&room, floor, "a room whose floor ends in a pit");
    let pit = Rect {
        width: sizes.pixels(width),
        ..sizes.tile_at(edge, floor)
    };
    // It lets go over the pit, so as not to cling to the far wall.
    let keys = |visit: &Visit| -> &'static [Key] {
        match visit.hero.x > pit.x + sizes.tile {
            true => &[],
            false => &[Right],
        }
    };
    let expected = "an event such as `died:fell`";
    run_at(&mut visit, pit, &keys, &is_death, [rule, expected]);
}

/// Dies again and again in one room, since the last of some lives is unlike the first.
pub fn expect_many_tries(gait: &Gait) {
    let (mut visit, hazard) = die_on_a_hazard(gait);
    for count in 1..=DEATHS {
        let death = Death {
            count,
            tick: visit.ticks(),
            script: visit.trial.session().recording().clone(),
        };
        let dies_again = count < DEATHS && die_again(&mut visit);
        // A replay is slow, and a player who dies again within the time has played again.
        if count == 1 || !dies_again || visit.ticks() > death.tick + 10 * SECOND {
            death.expect_another_try();
        }
        if !dies_again {
            // A new game may have left the room for a level, where this player is safe.
            let is_at_the_wall = (visit.hero.right() - hazard.right()).abs() <= 1.0;
            let is_on_them = (hazard.y..=hazard.bottom() + 1.0).contains(&visit.hero.bottom());
            if count < DEATHS && is_at_the_wall && is_on_them {
                let expected = phrase("another death, after death number {count}", &[&count]);
                let yours = "the hero is on the `^`, and no `died:` event comes in a whole minute";
                visit.fail(RULE_OF_HAZARDS, &[hazard], &expected, yours);
            }
            return;
        }
    }
}

/// Plays on from a death, and gives whether the next one comes.
fn die_again(visit: &mut Visit) -> bool {
    let mut is_running = false;
    for tick in 0..PATIENCE {
        let is_asking = !is_running && is_tap(tick) && tick <= 10 * SECOND;
        let keys = if is_asking {
            &[Right, Space]
        } else {
            recklessly(tick)
        };
        visit.trial.tick(keys);
        if visit.report().death().is_some() {
            visit.trial.frame();
            return true;
        }
        let hero = hero_in(visit.report());
        is_running = hero.is_some_and(|it| it.x > visit.hero.x);
        if let Some(hero) = hero {
            visit.moved_to(hero);
        }
        if tick.is_multiple_of(2 * SECOND) && tick < 10 * SECOND {
            visit.trial.frame();
        }
    }
    false
}

/// A run, up to one of its deaths.
struct Death {
    /// Which of them, from 1.
    count: u32,
    tick: u64,
    script: Script,
}

impl Death {
    /// Two players go on from here, and one holds Left and the other Right. Their heroes must part.
    fn expect_another_try(&self) {
        let rule = "After every death, the player can play again within 10 seconds, by waiting or by pressing Space.";
        let count = self.count;
        let case = phrase(
            "a room with a row of `^`, and taps of Space after death number {count}",
            &[&count],
        );
        let mut games = [(); 2].map(|()| {
            let mut game = Trial::new(app, &case, self.script.clone());
            (0..self.tick).for_each(|_| game.tick(&[]));
            game
        });
        let mut apart = 0;
        for tick in 0..11 * SECOND {
            for (game, way) in games.iter_mut().zip([Left, Right]) {
                game.tick(&[way, Space][..1 + usize::from(is_tap(tick))]);
            }
            let [one, other] = [0, 1].map(|at| hero_in(games[at].report()).map(|it| it.x));
            apart += u64::from(one.zip(other).is_some_and(|(one, other)| one != other));
            if count == 1 && tick % 10 == 0 {
                games[0].frame();
            }
            if apart > 10 {
                return;
            }
        }
        let expected = "a hero that answers Left and Right again";
        let hero = Vec::from_iter(hero_in(games[0].report()));
        games[0].fail(rule, &[], &hero, expected, "the keys do nothing to it");
    }
}

pub fn reach_a_goal(gait: &Gait) {
    let rule = "When the hero touches the goal, `F`, the game sends the event `goal`.";
    let (room, column) = approach(gait, gait.sizes.wide() + 2);
    let floor = room.floor();
    let room = room.with(column, floor - 1, b'F');
    let mut visit = gait.standing(&room, floor, "a room with an `F` on its floor");
    let goal = gait.sizes.tile_at(column, floor - 1);
    let has_won = |event: &str| event == "goal";
    run_at(
        &mut visit,
        goal,
        &|_| &[Right],
        &has_won,
        [rule, "the event `goal`"],
    );
}
