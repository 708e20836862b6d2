//! The milestones of project 4, each a module of tests. A learner is told of the first that fails.

use checks::outside::{
    Mismatch, Model, Project, expect_fixed_timestep, measured, unjudged, without_sound,
};
use checks::{Show, as_is, attempt, fail, phrase};
use platform::Key::{self, Left, Right, Space};
use platform::{App, Input, Report};

use super::levels::{self as own_levels, Wins};
use super::measure::{self, Gait, HOLD, Jump, RULE_OF_RUNNING};
use super::pictures::{self, Stage};
use super::room::Room;
use super::visit::{Visit, described};
use super::{SECOND, app, dangers, random_play};

const RULE_OF_TILES: &str = "Ground is drawn where the map has it, less the camera's position. The tile in column c and row r has its corner at (c * tile, r * tile).";

/// The rules of this project are the learner's, so its model has none.
struct NoRules;

impl Model for NoRules {
    fn tick(&mut self, _: &Input, _: &Report) -> Result<(), Mismatch> {
        Ok(())
    }

    fn inspect(&self, _: &mut Report) {}
}

static PROJECT: Project = Project {
    app,
    model: || Box::new(NoRules),
    labels: &["hero"],
};

fn described_app(rule: &str) -> App {
    attempt(rule, &[&"app()"], app)
}

fn expect_listed(key: Key) {
    let rule = "The game lists its keys in one call of `.keys`: Left, Right, Space, and any of your own. A key that is not listed is never held.";
    if !described_app(rule).used_keys().contains(&key) {
        let expected = phrase("`Key::{key}` in the list", &[&format!("{key:?}")]);
        fail(rule, &[&"app()"], &expected, "it is not there");
    }
}

mod room {
    use super::*;

    #[test]
    fn starts_at_the_at_sign() {
        let rule = "A saved text that begins with the line `room` is a test room, and the rest of it is the map. The hero starts at its `@`: on tick 0, the hero's box touches that tile.";
        let sizes = Visit::first().sizes;
        if !app().keeps_save() {
            let yours = "an app from `App::new`, which is given no saved text";
            fail(rule, &[&"app()"], "an app from `App::with_save`", yours);
        }
        for (column, row) in [(12, 10), (30, 9), (9, 20)] {
            let room = Room::walled(40, 30).with(column, row, b'@');
            let case = phrase(
                "a room with `@` in column {column} and row {row}, counted from 0",
                &[&column, &row],
            );
            let visit = Visit::new(&sizes, &room, &case);
            let (hero, start) = (visit.hero, sizes.tile_at(column, row));
            let is_level = hero.y <= start.bottom() && start.y <= hero.bottom();
            if !(is_level && hero.x <= start.right() && start.x <= hero.right()) {
                let expected = phrase("a hero that touches {place}", &[&start.show()]);
                visit.fail(rule, &[start], &expected, &described(hero));
            }
        }
    }

    #[test]
    fn paints_every_pixel() {
        Visit::first().trial.expect_painted();
    }

    #[test]
    fn shows_the_hero() {
        without_sound(|| Stage::small().expect_hero());
    }

    #[test]
    fn shows_the_ground() {
        without_sound(|| Stage::small().expect_tile(b'#', RULE_OF_TILES));
    }

    #[test]
    fn has_a_fixed_timestep() {
        expect_fixed_timestep(&PROJECT);
    }
}

mod run {
    use super::*;

    #[test]
    fn falls_and_stands() {
        let sizes = Visit::first().sizes;
        let room = Room::walled(4 * sizes.wide() + 4, 2 * sizes.tall() + 4);
        let floor = room.floor();
        let room = room.with_start(&sizes, 2 * sizes.wide() + 1, floor - 1);
        let mut visit = Visit::new(&sizes, &room, "a room with `@` a little above its floor");
        visit.settle(floor, 4 * SECOND);
    }

    #[test]
    fn runs_both_ways_and_stops() {
        expect_listed(Left);
        expect_listed(Right);
        let gait = Gait::measure();
        let sizes = gait.sizes;
        let columns = gait.tiles_in(8 * SECOND) + 4 * sizes.wide() + 4;
        let room = Room::walled(columns, 2 * sizes.tall() + 4);
        let mut visit = gait.standing(&room, room.floor(), "a long, flat room");

        // It must gain ground in every half second, but for the first, which may be slow.
        let run = |visit: &mut Visit, key: Key, halves: u32, expected: &str| {
            for half in 0..halves {
                let from = visit.hero.x;
                (0..SECOND / 2).for_each(|_| visit.tick(&[key]));
                visit.expect_clear_of_ground();
                let gain = (visit.hero.x - from) * if key == Left { -1.0 } else { 1.0 };
                if half > 0 && gain < 1.0 && visit.hero.x > sizes.tile + 1.0 {
                    let (from, to) = (from.show(), visit.hero.x.show());
                    let yours = phrase(
                        "in half a second, its x went from {from} to {to}",
                        &[&from, &to],
                    );
                    visit.fail(RULE_OF_RUNNING, &[], expected, &yours);
                }
            }
        };
        run(&mut visit, Right, 6, "a hero that keeps going right");
        visit.wait(5 * SECOND);
        let from = visit.hero.x;
        visit.wait(SECOND / 2);
        if (visit.hero.x - from).abs() > 1.0 || visit.hero.right() > sizes.pixels(columns - 2) {
            let rule = "With no key held, the hero comes to rest within 5 seconds.";
            visit.fail(
                rule,
                &[],
                "a hero that has stopped by itself",
                "it slides on",
            );
        }
        run(&mut visit, Left, 3, "a hero that keeps going left");
    }

    #[test]
    fn stays_out_of_the_ground() {
        without_sound(|| {
            let gait = Gait::measure();
            for seed in 0..4 {
                random_play::in_a_room(&gait, &[Left, Right], seed, &mut |_| {});
            }
        });
    }

    #[test]
    fn measurements() {
        measured(&without_sound(measure::table));
    }
}

mod jump {
    use super::*;

    const RULE: &str = "Space makes a standing hero jump, and it comes down again.";

    fn expect_whole(jump: Jump, visit: &Visit) {
        if !jump.is_real() {
            let yours = "its feet never rise by more than a pixel";
            visit.fail(RULE, &[], "a hero that leaves the ground", yours);
        }
        if !jump.has_landed {
            let expected = "a hero back on the ground, 10 seconds after Space is let go";
            visit.fail(RULE, &[], expected, &described(visit.hero));
        }
    }

    #[test]
    fn jumps_lands_and_jumps_again() {
        expect_listed(Space);
        let gait = Gait::measure();
        let (jump, mut visit) = gait.hold();
        expect_whole(jump, &visit);
        let floor = (visit.hero.bottom() / gait.sizes.tile).round() as i32;
        visit.settle(floor, visit.ticks() + 2 * SECOND);
        let again = Jump::measure(&mut visit, floor, HOLD);
        if !again.is_real() {
            let yours = "the first press jumped, and the second did not";
            visit.fail(RULE, &[], "another jump, after it has landed", yours);
        }
    }

    #[test]
    fn a_hold_outjumps_a_tap() {
        let rule = "The player chooses a jump's height: holding Space goes higher than tapping it, by a pixel or more.";
        let gait = Gait::measure();
        let ((tap, visit), (hold, _)) = (gait.tap(), gait.hold());
        expect_whole(tap, &visit);
        if hold.height < tap.height + 1.0 {
            let (tap, hold) = (tap.height, hold.height);
            let yours = phrase(
                "a tap rises {tap} pixels, and a hold {hold}",
                &[&format!("{tap:.1}"), &format!("{hold:.1}")],
            );
            visit.fail(rule, &[], "a lower jump for a tap", &yours);
        }
    }

    #[test]
    fn stays_out_of_ceilings() {
        without_sound(|| {
            let gait = Gait::measure();
            for seed in 10..18 {
                random_play::in_a_room(&gait, &[Left, Right, Space], seed, &mut |_| {});
            }
        });
    }
}

mod camera {
    use super::*;

    #[test]
    fn keeps_the_hero_in_view() {
        without_sound(pictures::expect_hero_in_view);
    }

    #[test]
    fn shows_the_hero_far_away() {
        without_sound(|| Stage::far().expect_hero());
    }

    #[test]
    fn shows_the_ground_far_away() {
        without_sound(|| Stage::far().expect_tile(b'#', RULE_OF_TILES));
    }

    #[test]
    fn shows_the_ground_on_the_move() {
        without_sound(pictures::expect_ground_on_the_move);
    }
}

mod danger {
    use super::*;

    #[test]
    fn a_hazard_ends_a_life() {
        without_sound(|| drop(dangers::die_on_a_hazard(&Gait::measure())));
    }

    #[test]
    fn a_hazard_shows() {
        const RULE: &str = "A hazard can be seen: its picture covers a tenth or more of its tile, less the camera's position.";
        without_sound(|| Stage::expect_near_and_far(b'^', RULE));
    }

    #[test]
    fn a_pit_ends_a_life() {
        without_sound(|| dangers::die_in_a_pit(&Gait::measure()));
    }

    #[test]
    fn the_player_tries_again() {
        without_sound(|| dangers::expect_many_tries(&Gait::measure()));
    }

    #[test]
    fn a_hurt_hero_stays_out_of_the_ground() {
        without_sound(|| random_play::among_hazards(&Gait::measure()));
    }
}

mod own {
    use super::*;

    fn is_own(report: &Report) -> bool {
        report.events().iter().any(|it| it.starts_with("own:"))
    }

    #[test]
    fn happens_and_stays_out_of_the_ground() {
        const RULE: &str = "The game has a move or an enemy of your own, and sends an event such as `own:dash` when that acts. If random play cannot find it, keep a run that shows it, with `cargo learn keep project4 NAME`.";
        without_sound(|| {
            let mut is_seen = false;
            random_play::with_every_key(&Gait::measure(), &mut |it| is_seen |= is_own(it));
            if !is_seen {
                random_play::in_the_levels(0, &mut |it| is_seen |= is_own(it));
            }
            if !is_seen && !own_levels::is_in_a_kept_run(&is_own) {
                let keys = Vec::from_iter(app().used_keys().iter().map(|it| it.name())).join(", ");
                let case = phrase(
                    "your kept runs, and random play with the listed keys: {keys}",
                    &[&as_is(&keys)],
                );
                fail(
                    RULE,
                    &[&case],
                    "an event that begins with `own:`",
                    "none was sent",
                );
            }
        });
        unjudged("No check can tell whether your `own:` event is a move or an enemy worth having.");
    }

    #[test]
    fn is_not_always_happening() {
        let rule = "An `own:` event says that something has just happened. It is not sent while the hero stands alone in an empty room.";
        let gait = Gait::measure();
        let room = Room::walled(4 * gait.sizes.wide() + 8, 2 * gait.sizes.tall() + 4);
        let mut visit = gait.standing(&room, room.floor(), "an empty room, with no key pressed");
        for _ in 0..SECOND {
            visit.tick(&[]);
            if is_own(visit.report()) {
                let events = visit.report().events().join(", ");
                visit.fail(
                    rule,
                    &[],
                    "no `own:` event",
                    &phrase("events = {events}", &[&as_is(&events)]),
                );
            }
        }
    }
}

mod levels {
    use super::*;

    #[test]
    fn the_goal_is_reached() {
        without_sound(|| dangers::reach_a_goal(&Gait::measure()));
    }

    #[test]
    fn the_goal_shows() {
        const RULE: &str = "The goal can be seen: its picture covers a tenth or more of its tile, less the camera's position.";
        without_sound(|| Stage::expect_near_and_far(b'F', RULE));
    }

    #[test]
    fn each_is_won_and_not_by_right_alone() {
        without_sound(|| {
            let found = Wins::find();
            (found.wins.iter()).for_each(|win| found.expect_more_than_right(win));
        });
    }
}

mod send {
    use super::*;

    #[test]
    fn progress_survives_a_restart() {
        without_sound(|| {
            let found = Wins::find();
            let before_the_last = &found.wins[..found.wins.len() - 1];
            let saves = Vec::from_iter(
                before_the_last
                    .iter()
                    .map(|it| found.expect_progress_kept(it)),
            );
            own_levels::expect_to_survive_damage(&saves[0]);
        });
    }

    #[test]
    fn has_an_ending() {
        without_sound(|| {
            let found = Wins::find();
            found.expect_an_ending(&found.wins[found.wins.len() - 1]);
        });
    }

    #[test]
    fn has_a_title_of_its_own() {
        let rule = "The game has a title of its own. It names the window, the page and the save.";
        let title = described_app(rule).title();
        if matches!(title.trim(), "" | "Untitled") {
            fail(
                rule,
                &[&"app()"],
                "a title that you chose",
                &as_is(&format!("{title:?}")),
            );
        }
    }

    #[test]
    fn names_its_keys() {
        let rule = "Each listed key but the arrows has a name, from `.action`. A friend reads it on the page, and on a phone's button.";
        let app = described_app(rule);
        for &key in app
            .used_keys()
            .iter()
            .filter(|it| !Key::ARROWS.contains(it))
        {
            if app.action_of(key).is_none() {
                let expected = phrase(
                    "`.action(Key::{key}, ..)`, with what that key does",
                    &[&format!("{key:?}")],
                );
                fail(rule, &[&"app()"], &expected, "that key has no name");
            }
        }
    }
}

mod game {
    use super::*;

    #[test]
    fn survives_random_play() {
        random_play::in_the_levels(1, &mut |_| {});
    }

    #[test]
    fn overview() {
        without_sound(|| Wins::find().overview());
    }
}
