//! Rooms with a hazard, a pit or a goal at the end of a short run.

use platform::Key::{self, Left, Right, Space};
use platform::{Rect, Report};

use super::SECOND;
use super::measure::Gait;
use super::room::Room;
use super::visit::{Visit, described, hero_in};

/// Long enough to lose many hit points, with a safe moment after each.
const PATIENCE: u64 = 60 * SECOND;
const RULE_OF_EVENTS: &str = "An event is reported once, and is gone after the next tick.";

/// A room with a run-up, and the column at which that ends.
fn approach(gait: &Gait, beyond: i32) -> (Room, i32) {
    let sizes = &gait.sizes;
    let end = sizes.first_column() + 2 * sizes.wide() + 4;
    (Room::walled(end + beyond + 1, 2 * sizes.tall() + 8), end)
}

/// Runs at the `target` until the game says that it `has_happened`, which it may not do from afar.
fn run_at(
    visit: &mut Visit,
    target: Rect,
    keys: &dyn Fn(&Visit) -> &'static [Key],
    has_happened: &dyn Fn(&Report) -> bool,
    [rule, expected]: [&str; 2],
) {
    let (mut has_come_near, mut arrival) = (false, None);
    loop {
        // Some games put the hero back at the start on the very tick that it arrives.
        let stride = (visit.hero.x - visit.before.x).abs();
        has_come_near |= visit.hero.right() + stride + visit.sizes.tile >= target.x;
        visit.trial.tick(keys(visit));
        if has_happened(visit.report()) {
            break;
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
    }
    if !has_come_near {
        let expected = "no such event until the hero is there";
        visit.fail(rule, &[target], expected, &described(visit.hero));
    }
    visit.trial.frame();
    visit.trial.tick(&[]);
    if has_happened(visit.report()) {
        let yours = "the event of the tick before, again";
        visit.fail(RULE_OF_EVENTS, &[], "no such event", yours);
    }
}

fn is_death(report: &Report) -> bool {
    report.death().is_some()
}

/// It gives the visit, just after the death.
pub fn die_on_a_hazard(gait: &Gait) -> Visit {
    let rule = "A hazard, `^`, ends a life, at once or after some hurts. The game then sends an event that begins with `died:`.";
    let (sizes, length) = (&gait.sizes, 2 * gait.sizes.wide() + 4);
    let (mut room, first) = approach(gait, length);
    let floor = room.floor();
    room.fill(first..first + length, floor - 1..floor, b'^');
    let mut visit = gait.standing(&room, floor, "a room whose floor ends in a row of `^`");
    let hazard = Rect {
        width: sizes.pixels(length),
        ..sizes.tile_at(first, floor - 1)
    };
    // Spikes may be harmless from the side, so in the end it hops on them.
    let keys = |visit: &Visit| -> &'static [Key] {
        match visit.ticks() > 10 * SECOND && visit.ticks() % SECOND < SECOND / 2 {
            true => &[Right, Space],
            false => &[Right],
        }
    };
    let expected = "an event such as `died:spikes`";
    run_at(&mut visit, hazard, &keys, &is_death, [rule, expected]);
    visit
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

/// Two players die alike, and then one holds Left and the other Right. Their heroes must part.
pub fn expect_another_try(gait: &Gait) {
    let rule = "After a death, the player can play again within 10 seconds, by waiting or by pressing Space.";
    let mut visits = [(); 2].map(|()| die_on_a_hazard(gait));
    let mut apart = 0;
    for tick in 0..11 * SECOND {
        let is_pressed = tick % (SECOND / 2) < 3;
        for (visit, way) in visits.iter_mut().zip([Left, Right]) {
            visit
                .trial
                .tick(&[way, Space][..1 + usize::from(is_pressed)]);
        }
        let [one, other] = [0, 1].map(|at| hero_in(visits[at].report()).map(|it| it.x));
        apart += u64::from(one.zip(other).is_some_and(|(one, other)| one != other));
        if tick % 10 == 0 {
            visits[0].trial.frame();
        }
        if apart > 10 {
            return;
        }
    }
    let expected = "a hero that answers Left and Right again";
    visits[0].fail(rule, &[], expected, "the keys do nothing to it");
}

pub fn reach_a_goal(gait: &Gait) {
    let rule = "When the hero touches the goal, `F`, the game sends the event `goal`.";
    let (room, column) = approach(gait, gait.sizes.wide() + 2);
    let floor = room.floor();
    let room = room.with(column, floor - 1, b'F');
    let mut visit = gait.standing(&room, floor, "a room with an `F` on its floor");
    let goal = gait.sizes.tile_at(column, floor - 1);
    let has_won = |report: &Report| report.events().contains(&"goal");
    run_at(
        &mut visit,
        goal,
        &|_| &[Right],
        &has_won,
        [rule, "the event `goal`"],
    );
}
