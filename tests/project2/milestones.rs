//! The milestones of project 2, each a module of tests. A learner is told of the first that fails.

use checks::outside::{
    Bot, Evidence, Expected, Playtest, Watch, expect_fixed_timestep, expect_whole_frames,
    scattered_seeds, weigh,
};
use checks::{Dice, fail, phrase};
use platform::{Input, Vec2};

use super::bots::{careful, daring, obstacles_in, seed_that_begins_with};
use super::model::{IN_VIEW, KINDS};
use super::{PROJECT, pictures};

const FOX: Watch = Watch::Boxes(&["fox"]);
const OBSTACLES: Watch = Watch::Boxes(KINDS);
/// Up to tick 160 this is only ever the first, so a snapshot can show it.
const NEAR: Watch = Watch::SomeBoxes("near the fox", KINDS, |rect| rect.x < 198.0);
const DISTANCE: Watch = Watch::Value("distance");
const CREATED: Watch = Watch::Value("created");
const SCORE: Watch = Watch::Value("score");
const JUMPED: Watch = Watch::Events(&["jumped"]);
const CRASHES: Watch = Watch::Events(&["jumped", "died:stump", "died:crow"]);
const DEATHS: Watch = Watch::Events(&["jumped", "died:stump", "died:crow", "died:river"]);
const EVENTS: Watch = Watch::Events(&["jumped", "scored", "died:stump", "died:crow", "died:river"]);
const EVERYTHING: [Watch; 6] = [FOX, OBSTACLES, DISTANCE, CREATED, SCORE, EVENTS];

/// The tick on which an obstacle entered, its kind, and whether it was a spare.
type Entry = (u64, &'static str, bool);

/// Plays carefully until `score` obstacles are behind, and gives all that entered.
fn course(test: &mut Playtest, seed: u64, score: u32) -> Vec<Entry> {
    let (mut entries, mut created) = (Vec::new(), 0.0);
    let bot = careful(score).watched(|tick, report| {
        if let Some((kind, _)) = obstacles_in(report).pop().filter(|it| it.1.x == 480.0) {
            entries.push((tick, kind, report.number("created") == created));
            created = report.number("created");
        }
    });
    test.hidden(seed, bot);
    entries
}

/// Whether a spare comes back as a kind that its run never created.
fn shows_a_change_of_kind(course: &[Entry]) -> bool {
    let was_created = |kind| course.iter().any(|it| it.1 == kind && !it.2);
    course.iter().any(|it| !was_created(it.1))
}

/// Plays a few seeds, and then more for as long as their courses `lack` something that chance
/// should bring. A fair game runs out of seeds less than once in a billion.
#[track_caller]
fn expect_variety(rule: &str, watches: &[Watch], lack: fn(&[Vec<Entry>]) -> Option<String>) {
    let (mut test, mut courses) = (Playtest::new(&PROJECT, rule, watches), Vec::new());
    for seed in scattered_seeds(60) {
        if courses.len() < 6 || lack(&courses).is_some() {
            courses.push(course(&mut test, seed, 9));
        }
    }
    test.finish();
    if let Some(lacking) = lack(&courses) {
        let input = "about ten obstacles on each of 60 seeds";
        fail(rule, &[&input], &lacking, "there is none");
    }
}

/// Meets the run's first obstacle with one press at each of `leads`, and a later one with a `last`.
fn jump_at(test: &mut Playtest, kind: &'static str, leads: &[i32], last: i32) {
    let case = |lead| {
        phrase(
            "a press when the middle of a {kind} is {lead} ticks from the fox's",
            &[&kind, &lead],
        )
    };
    let seed = seed_that_begins_with(kind);
    for &lead in leads {
        test.hidden(seed, daring(&case(lead), kind, 0, &[lead]));
    }
    for seed in [20, 21] {
        test.hidden(seed, daring(&case(last), kind, 2, &[last]));
    }
}

mod fox {
    use super::*;

    #[test]
    fn every_pixel_is_painted() {
        expect_whole_frames(&PROJECT, 480, 270);
    }

    #[test]
    fn stands_on_the_ground() {
        let rule = "The fox's box is 40 x 24, with its left edge at x = 60 and its feet on the \
                    ground, at y = 222.";
        let mut test = Playtest::new(&PROJECT, rule, &[FOX]);
        test.show("a new game", 0, "", &[0], &[FOX]);
        test.finish();
    }

    #[test]
    fn is_drawn() {
        pictures::fox_at_the_start();
    }
}

mod scroll {
    use super::*;

    #[test]
    fn the_distance_grows() {
        let rule =
            "`distance` starts at 0, and each tick adds the pace, 5. The fox stays where it is.";
        let mut test = Playtest::new(&PROJECT, rule, &[FOX, DISTANCE]);
        test.show("no input", 0, "", &[0, 1, 2, 58], &[FOX, DISTANCE]);
        test.finish();
    }

    #[test]
    fn keeps_time() {
        expect_fixed_timestep(&PROJECT);
    }

    #[test]
    fn leaves_no_gap() {
        pictures::painted_as_it_scrolls();
    }
}

mod jump {
    use super::*;

    #[test]
    fn an_arc() {
        let rule = "A press on the ground sets the speed to -11 and sends `jumped`. Each tick, that \
                    one too, adds 0.75 to the speed and then moves the fox, until the ground stops it.";
        let mut test = Playtest::new(&PROJECT, rule, &[FOX, DISTANCE, JUMPED]);
        let ticks = [9, 10, 11, 12, 23, 24, 37, 38, 39];
        test.show("a press on tick 10", 0, "10", &ticks, &[FOX, JUMPED]);
        let case = "a click, which is a press too";
        test.hidden(0, Bot::scripted(case, "1@300:100", 58));
        test.finish();
    }

    #[test]
    fn only_from_the_ground() {
        let rule = "A press does nothing unless the fox is standing on the ground when the tick \
                    begins, and is not kept for later.";
        let mut test = Playtest::new(&PROJECT, rule, &[FOX, DISTANCE, JUMPED]);
        let case = "presses on ticks 1, 15, 29 and 31";
        let ticks = [1, 15, 16, 28, 29, 30, 31];
        test.show(case, 0, "1, 15, 29, 31", &ticks, &[FOX, JUMPED]);
        for second in [2, 14, 15, 28, 29, 30] {
            let case = phrase("presses on ticks 1 and {second}", &[&second]);
            test.hidden(0, Bot::scripted(&case, &format!("1, {second}"), 58));
        }
        test.finish();
    }

    #[test]
    fn is_drawn_in_the_air() {
        pictures::fox_in_the_air_and_on_the_ground();
    }
}

mod obstacles {
    use super::*;

    #[test]
    fn the_first_enters() {
        let rule = "The first obstacle enters on tick 60, at x = 480. From the next tick on, it \
                    moves left at the pace.";
        let seeds = Vec::from_iter(KINDS.iter().map(|kind| (kind, seed_that_begins_with(kind))));
        let mut test = Playtest::new(&PROJECT, rule, &[FOX, DISTANCE, IN_VIEW]);
        for (kind, seed) in seeds {
            let case = phrase("a run that begins with a {kind}", &[&kind]);
            test.show(&case, seed, "", &[59, 60, 61, 100], &[IN_VIEW]);
        }
        test.finish();
    }

    #[test]
    fn more_follow_at_random() {
        let rule = "Each later obstacle enters at x = 480, from 45 to 65 ticks after the last. \
                    The wait and the kind are chosen afresh for each.";
        expect_variety(rule, &[FOX, DISTANCE, IN_VIEW], |courses| {
            if courses.iter().all(|course| *course == courses[0]) {
                return Some("some seed whose obstacles differ from another's".to_string());
            }
            let pairs = || courses.iter().flat_map(|course| course.windows(2));
            for (first, then) in KINDS
                .iter()
                .flat_map(|a| KINDS.iter().map(move |b| (*a, *b)))
            {
                if !pairs().any(|pair| (pair[0].1, pair[1].1) == (first, then)) {
                    return Some(phrase(
                        "some {then} straight after a {first}",
                        &[&then, &first],
                    ));
                }
            }
            let threes = || courses.iter().flat_map(|course| course.windows(3));
            if !threes().any(|it| it[0].1 == it[1].1 && it[1].1 == it[2].1) {
                return Some("some kind three times running".to_string());
            }
            if !threes().any(|it| it[2].0 - it[1].0 != it[1].0 - it[0].0) {
                return Some("some run with two different waits".to_string());
            }
            let is_missing = |wait: &u64| !pairs().any(|pair| pair[1].0 - pair[0].0 == *wait);
            let missing = [45, 65, 54].into_iter().find(is_missing)?;
            Some(phrase("some wait of {missing} ticks", &[&missing]))
        });
    }

    #[test]
    fn the_chances_are_equal() {
        let rule = "Each obstacle, a reused one too, gets its kind and its wait afresh. The three \
                    kinds have equal chances, and so have the waits from 45 to 65 ticks.";
        // Each group, its chance, and the nearest that a likely slip gives.
        let third = |name| (name, 1.0 / 3.0, [2.0 / 9.0, 0.5]);
        let groups = [
            third("stumps"),
            third("crows"),
            third("rivers"),
            third("after a wait of 45 to 51"),
            third("after a wait of 52 to 58"),
            third("after a wait of 59 to 65"),
            ("after a wait of 45 or 65", 2.0 / 21.0, [0.05, 0.2]),
        ];
        let mut test = Playtest::new(&PROJECT, rule, &[IN_VIEW]);
        let (mut counts, mut total, mut evidence) = ([0; 7], 0, [Evidence::Unclear; 7]);
        let mut spares_change = false;
        for seed in scattered_seeds(300) {
            if evidence.contains(&Evidence::Unfair) || evidence == [Evidence::Fair; 7] {
                break;
            }
            let entries = course(&mut test, seed, 9);
            spares_change |= shows_a_change_of_kind(&entries);
            // An eleventh enters in time only after short waits, so it would tilt the count.
            for pair in entries.windows(2).take(9) {
                let (kind, wait) = (pair[1].1, pair[1].0 - pair[0].0);
                counts[KINDS.iter().take_while(|it| **it != kind).count()] += 1;
                counts[3 + usize::from(wait > 51) + usize::from(wait > 58)] += 1;
                counts[6] += u32::from(wait == 45 || wait == 65);
                total += 1;
            }
            for (at, (_, chance, rivals)) in groups.into_iter().enumerate() {
                evidence[at] = weigh(counts[at], total, chance, rivals);
            }
            // Spares that keep their kinds tilt it too, but that is for the next milestone to say.
            if !spares_change {
                evidence[..KINDS.len()].fill(Evidence::Fair);
            }
        }
        test.finish();
        if let Some(at) = evidence.iter().position(|it| *it == Evidence::Unfair) {
            let (name, chance, _) = groups[at];
            let input = phrase("{total} obstacles, over many seeds", &[&total]);
            let expected = phrase(
                "about {count} {name}",
                &[&format!("{:.0}", f64::from(total) * chance), &name],
            );
            fail(
                rule,
                &[&input],
                &expected,
                &phrase("{count} {name}", &[&counts[at], &name]),
            );
        }
    }

    #[test]
    fn a_seed_repeats() {
        let rule = "The same seed and the same presses give the same obstacles.";
        let mut test = Playtest::new(&PROJECT, rule, &[IN_VIEW]);
        let [once, again] = [5, 5].map(|seed| course(&mut test, seed, 6));
        test.finish();
        let tell = |entry: &Entry| phrase("a {kind} on tick {tick}", &[&entry.1, &entry.0]);
        if let Some((first, second)) = once.iter().zip(&again).find(|(a, b)| a != b) {
            let expected = phrase("{obstacle}, as before", &[&tell(first)]);
            fail(rule, &[&"seed 5, played twice"], &expected, &tell(second));
        }
    }

    #[test]
    fn each_is_drawn() {
        pictures::first_obstacle_of_each_kind();
    }

    #[test]
    fn is_drawn_from_edge_to_edge() {
        pictures::later_obstacles();
    }

    #[test]
    fn stays_in_its_box_at_the_edges() {
        pictures::cut_off_at_the_edges();
    }
}

mod pool {
    use super::*;

    #[test]
    fn an_obstacle_leaves() {
        let rule = "An obstacle leaves play on the tick that takes its right edge to 0 or less.";
        let mut test = Playtest::new(&PROJECT, rule, &[OBSTACLES]);
        for seed in 0..4 {
            course(&mut test, seed, 9);
        }
        test.finish();
    }

    #[test]
    fn spares_are_used_again() {
        let rule = "`created` counts the obstacles made from nothing. One is made only when there \
                    is no spare of any kind, and one that leaves is a spare on that same tick.";
        let mut test = Playtest::new(&PROJECT, rule, &[OBSTACLES, CREATED]);
        test.show("no input", 0, "", &[0, 59, 60, 104, 125], &[CREATED]);
        for seed in 10..18 {
            course(&mut test, seed, 9);
        }
        test.finish();
    }

    #[test]
    fn one_leaves_as_another_enters() {
        let rule = "An obstacle that leaves is a spare before any enters on that same tick.";
        let mut test = Playtest::new(&PROJECT, rule, &[OBSTACLES, CREATED]);
        // It happens about once in thirty entries, and shows only while there is no other spare.
        let mut has_happened = false;
        for seed in scattered_seeds(600) {
            let mut count_before = 0;
            let bot = careful(9).watched(|_, report| {
                let in_play = obstacles_in(report);
                let has_entered = in_play.last().is_some_and(|it| it.1.x == 480.0);
                has_happened |= has_entered && in_play.len() == count_before;
                count_before = in_play.len();
            });
            test.hidden(seed, bot.until(|it| it.number("created") >= 3.0));
            if has_happened {
                break;
            }
        }
        test.finish();
        if !has_happened {
            let expected = "some tick on which one leaves and another enters";
            fail(rule, &[&"600 seeds"], expected, "there is none");
        }
    }

    #[test]
    fn a_spare_changes_its_kind() {
        let rule = "An obstacle that is used again gets its kind afresh, at random.";
        expect_variety(rule, &[OBSTACLES, CREATED], |courses| {
            let lacking = "some spare that comes back as a kind that its run never created";
            (!courses.iter().any(|it| shows_a_change_of_kind(it))).then(|| lacking.to_string())
        });
    }

    #[test]
    fn a_reused_one_is_drawn() {
        pictures::reused_obstacles();
    }
}

mod crash {
    use super::*;

    const ALL: [Watch; 5] = [FOX, OBSTACLES, DISTANCE, CREATED, CRASHES];

    #[test]
    fn into_a_stump() {
        let rule = "When all has moved, a fox that overlaps a stump sends `died:stump`; sharing an \
                    edge is not enough. After that nothing changes, and no event is sent.";
        let seed = seed_that_begins_with("stump");
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let case = "no jump at a first stump, and a press on tick 140";
        let ticks = [135, 136, 137, 138, 140, 220];
        test.show(case, seed, "140", &ticks, &[FOX, NEAR, DISTANCE, CRASHES]);
        test.finish();
    }

    #[test]
    fn into_a_crow() {
        let rule = "A fox on the ground passes under a crow. One that overlaps it sends `died:crow`, \
                    and stays where it is.";
        let seed = seed_that_begins_with("crow");
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let shown = [FOX, NEAR, CRASHES];
        let case = "no jump at a first crow";
        test.show(case, seed, "", &[137, 142, 150], &shown);
        let case = "a press on tick 140";
        test.show(case, seed, "140", &[139, 140, 141, 200], &shown);
        test.finish();
    }

    const EXACTLY: &str = "The fox dies exactly when its box overlaps a stump's or a crow's, \
                           once both have moved. A river is not solid.";

    #[test]
    fn jumps_that_just_clear_a_stump_or_just_fail() {
        let mut test = Playtest::new(&PROJECT, EXACTLY, &ALL);
        jump_at(&mut test, "stump", &[30, 21, 20, 8, 7], 4);
        test.finish();
    }

    #[test]
    fn jumps_that_just_clear_a_crow_or_just_fail() {
        let mut test = Playtest::new(&PROJECT, EXACTLY, &ALL);
        jump_at(&mut test, "crow", &[34, 33, 17, 16, 12, 11, -5, -6], 4);
        test.finish();
    }
}

mod river {
    use super::*;

    const ALL: [Watch; 5] = [FOX, OBSTACLES, DISTANCE, CREATED, DEATHS];

    #[test]
    fn the_fox_sinks() {
        let rule = "While x = 80 is strictly between a river's banks, the fox falls from the speed \
                    of 0 that the ground left it. Feet that pass y = 234 stop on it, `died:river` \
                    is sent, and nothing changes after that.";
        let seed = seed_that_begins_with("river");
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let ticks = [140, 141, 142, 145, 146, 147, 220];
        let case = "no jump at a first river";
        test.show(case, seed, "", &ticks, &[FOX, NEAR, DEATHS]);
        test.finish();
    }

    #[test]
    fn early_and_late_jumps() {
        let rule = "Only a fox whose feet are at exactly y = 222 can jump. The far bank lifts a \
                    sinking fox onto the ground, before the death line is tested.";
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        jump_at(&mut test, "river", &[37, 36, 23, 22, 21, 8, 7, 3], 5);
        test.finish();
    }
}

mod score {
    use super::*;

    #[test]
    fn a_point_for_each() {
        let rule = "Each obstacle, reused or not, gives 1 point and sends `scored` once: on the \
                    tick that takes its right edge to 60 or less.";
        let seed = seed_that_begins_with("stump");
        let mut test = Playtest::new(&PROJECT, rule, &EVERYTHING);
        let shown = [NEAR, SCORE, EVENTS];
        let case = "a jump over a first stump";
        test.show(case, seed, "128", &[0, 147, 148, 149], &shown);
        for seed in 0..6 {
            course(&mut test, seed, 9);
        }
        test.finish();
    }

    #[test]
    fn the_pace_rises() {
        let rule = "The pace is 5, and 1 more for each whole 10 points, up to 9. From the tick \
                    after the point, the distance and every obstacle move at the new pace.";
        let mut test = Playtest::new(&PROJECT, rule, &EVERYTHING);
        for seed in 0..3 {
            course(&mut test, seed, 62);
        }
        test.finish();
    }

    #[test]
    fn the_picture_keeps_pace() {
        pictures::obstacles_at_the_top_pace();
    }

    #[test]
    fn everything_is_still_drawn() {
        pictures::everything_late_in_a_run();
    }
}

mod game {
    use super::*;

    #[test]
    fn whole_games() {
        let rule = "A whole game follows the rules, in the order of a tick.";
        let mut test = Playtest::new(&PROJECT, rule, &EVERYTHING);
        let mut dice = Dice::new(2);
        for seed in 100..110 {
            let (kind, from) = (dice.pick(KINDS), dice.int(0, 42) as u32);
            let leads = [dice.int(15, 36), dice.int(-6, 14)];
            let case = phrase("careful play, then a rash jump at a {kind}", &[&kind]);
            let mut rash = daring(&case, kind, from, &leads);
            let half_clicks = |tick, report: &_| match rash.act(tick, report)?.input {
                Input::PRESS if tick % 2 == 0 => Some(Input::click_at(Vec2::new(9.0, 9.0))),
                input => Some(input),
            };
            test.hidden(seed, Bot::new(&case, half_clicks));
        }
        test.finish();
    }

    #[test]
    fn overview() {
        pictures::overview();
    }
}
