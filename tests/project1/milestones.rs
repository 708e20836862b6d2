//! The milestones of project 1, each a module of tests. A learner is told of the first that fails.

use checks::outside::{Bot, Playtest, Watch, expect_fixed_timestep, expect_whole_frames};
use checks::phrase;
use platform::{Input, Vec2};

use super::bots::{at_random, click_from_corner, click_on_it};
use super::{PROJECT, pictures};

const FIREFLY: Watch = Watch::Boxes(&["firefly"]);
const SCORE: Watch = Watch::Value("score");
const TICKS_LEFT: Watch = Watch::Value("ticks_left");
const CAUGHT: Watch = Watch::Events(&["caught"]);
const CLICKS: Watch = Watch::Events(&["caught", "missed"]);
const EVENTS: Watch = Watch::Events(&["caught", "missed", "time_up"]);

mod firefly {
    use super::*;

    #[test]
    fn starts_in_its_place() {
        let rule =
            "The firefly's box is 48 x 48, and starts with its top left corner at (156, 200).";
        let mut test = Playtest::new(&PROJECT, rule, &[FIREFLY]);
        test.show("a new game", 0, "", &[0], &[FIREFLY]);
        test.hidden(7, Bot::scripted("a new game on another seed", "", 0));
        test.finish();
    }

    #[test]
    fn every_pixel_is_painted() {
        expect_whole_frames(&PROJECT, 360, 640);
    }

    #[test]
    fn is_drawn() {
        pictures::firefly_at_the_start();
    }
}

mod flight {
    use super::*;

    #[test]
    fn flies_diagonally() {
        let rule = "On each tick the firefly moves 2 pixels right and 2 down.";
        let mut test = Playtest::new(&PROJECT, rule, &[FIREFLY]);
        test.show("no input", 0, "", &[0, 1, 2, 60], &[FIREFLY]);
        test.hidden(3, Bot::scripted("keys, which do nothing", "1, 20, 21", 70));
        test.finish();
    }

    #[test]
    fn keeps_time() {
        expect_fixed_timestep(&PROJECT);
    }

    #[test]
    fn is_drawn_as_it_flies() {
        pictures::firefly_in_flight();
    }
}

mod edges {
    use super::*;

    #[test]
    fn turns_at_each_limit() {
        let rule = "A move that takes the corner past a limit (x 0 to 312, y 80 to 512) ends on \
                    that limit, and turns the firefly round on that axis. Reaching one is not passing it.";
        let mut test = Playtest::new(&PROJECT, rule, &[FIREFLY]);
        let ticks = [77, 78, 79, 80, 156, 157, 158, 235, 236, 237, 373, 374, 375];
        test.show("no input", 0, "", &ticks, &[FIREFLY]);
        test.hidden(0, Bot::scripted("no input", "", 1190));
        test.finish();
    }
}

mod catch {
    use super::*;

    #[test]
    fn a_click_on_it_scores() {
        let rule = "A click on the firefly adds 1 to the score, and sends `caught` on that tick \
                    alone. Another click, or a key, does neither.";
        let mut test = Playtest::new(&PROJECT, rule, &[SCORE, CAUGHT]);
        let shown = [SCORE, CAUGHT];
        let case = "a click on it on tick 10";
        test.show(case, 0, "10@200:240", &[0, 9, 10, 11], &shown);
        let case = "a click far from it on tick 10";
        test.show(case, 0, "10@20:600", &[10], &shown);
        test.show("a key on tick 10", 0, "10", &[10], &shown);
        let case = "a click that it flies over later";
        test.hidden(0, Bot::scripted(case, "2@260:300", 70));
        test.finish();
    }

    #[test]
    fn the_edges_of_its_box() {
        let rule = "A click is judged before the firefly moves. Its box includes its left and top \
                    edges, and not its right and bottom ones.";
        let mut test = Playtest::new(&PROJECT, rule, &[SCORE, CAUGHT]);
        let offsets = [24.0, 0.0, 47.0, -1.0, 48.0];
        for when in [1, 100, 200] {
            for (across, down) in offsets.into_iter().flat_map(|x| offsets.map(|y| (x, y))) {
                let case = phrase(
                    "a click {across} right of the box's corner and {down} below it",
                    &[&across, &down],
                );
                let bot = Bot::new(&case, |tick, report| match tick {
                    _ if tick == when => Some(click_from_corner(report, across, down)),
                    _ => (tick <= when + 2).then_some(Input::NONE),
                });
                test.hidden(0, bot);
            }
        }
        test.finish();
    }

    #[test]
    fn the_score_is_shown() {
        pictures::score_changes_the_picture(0, 1);
        pictures::score_apart_from_decoration();
    }
}

mod dodge {
    use super::*;

    #[test]
    fn goes_to_the_next_place() {
        let rule = "A catch sends the firefly to the next of its five places, with the heading \
                    that it had and 0.25 more speed. It then moves, on the same tick.";
        let mut test = Playtest::new(&PROJECT, rule, &[FIREFLY, SCORE, CAUGHT]);
        let clicks = "10@200:240, 12@60:460, 13@290:140, 14@80:160, 15@270:420, 16@180:220";
        let ticks = [9, 10, 11, 12, 13, 14, 15, 16];
        test.show("six catches", 0, clicks, &ticks, &[FIREFLY, SCORE, CAUGHT]);
        let case = "a catch as it flies left";
        test.hidden(0, Bot::scripted(case, "100@290:420", 110));
        test.finish();
    }

    #[test]
    fn at_any_speed() {
        let rule = "Every catch adds 0.25 to the speed. At any speed, the firefly stops on a limit \
                    that it would pass, and only a click in its box disturbs it.";
        let mut test = Playtest::new(&PROJECT, rule, &[FIREFLY, SCORE, CAUGHT]);
        for seed in 0..20 {
            test.hidden(seed, at_random(seed, Input::NONE, 62.0));
        }
        let bot = Bot::new("a catch every 12 ticks", |tick, report| match tick % 12 {
            0 => Some(click_on_it(report)),
            _ => (tick < 1190).then_some(Input::NONE),
        });
        test.hidden(0, bot);
        test.finish();
    }

    #[test]
    fn is_drawn_after_a_catch() {
        pictures::firefly_after_a_catch();
    }

    #[test]
    fn is_drawn_wherever_it_goes() {
        pictures::firefly_wherever_it_goes();
    }

    #[test]
    fn a_score_of_two_digits_is_shown() {
        pictures::score_changes_the_picture(1, 11);
    }
}

mod clock {
    use super::*;

    #[test]
    fn runs_down() {
        let rule = "`ticks_left` starts at 1200, and each tick takes 1 from it.";
        let mut test = Playtest::new(&PROJECT, rule, &[TICKS_LEFT]);
        test.show("no input", 0, "", &[0, 1, 2, 60, 1199], &[TICKS_LEFT]);
        test.finish();
    }

    #[test]
    fn a_miss_costs_a_second() {
        let rule = "A click that misses sends `missed` and takes 60 ticks, beside the tick's own 1. \
                    A catch or a key costs nothing.";
        let mut test = Playtest::new(&PROJECT, rule, &[FIREFLY, SCORE, TICKS_LEFT, CLICKS]);
        let case = "a miss on tick 5, a key on 7, a catch on 10";
        let (script, shown) = ("5@20:600, 7, 10@200:240", [SCORE, TICKS_LEFT, CLICKS]);
        test.show(case, 0, script, &[4, 5, 6, 7, 10], &shown);
        for seed in 0..10 {
            test.hidden(seed, at_random(seed, Input::PRESS, 62.0));
        }
        test.finish();
    }

    #[test]
    fn the_time_is_shown() {
        pictures::clock();
    }

    #[test]
    fn the_firefly_is_still_drawn() {
        pictures::firefly_as_time_runs_out();
    }
}

mod time_up {
    use super::*;

    const ALL: [Watch; 4] = [FIREFLY, SCORE, TICKS_LEFT, EVENTS];

    #[test]
    fn ends_the_game() {
        let rule = "The tick that brings `ticks_left` to 0 is a whole one, and sends `time_up`. \
                    After it nothing changes, and no event is sent.";
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        test.show("no input", 0, "", &[1199, 1200, 1201, 1260], &ALL);
        for first in [1200, 1201] {
            let case = phrase(
                "a click on it on tick {first}, then more clicks and keys",
                &[&first],
            );
            let bot = Bot::new(&case, |tick, report| match tick {
                _ if tick == first || tick == 1230 => Some(click_on_it(report)),
                1210 => Some(Input::click_at(Vec2::new(9.0, 9.0))),
                _ => (tick <= 1400).then_some(Input::new(tick > 1201 && tick % 20 == 0, None)),
            });
            test.hidden(0, bot);
        }
        test.finish();
    }

    #[test]
    fn a_late_miss() {
        let rule = "`ticks_left` never goes below 0. A miss that uses up the time ends the game \
                    on that tick, after the firefly has moved.";
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let case = "a miss on tick 1170";
        test.show(case, 0, "1170@9:9", &[1169, 1170, 1171], &ALL);
        for tick in [1139, 1140, 1141, 1142, 1200] {
            let case = phrase("a miss on tick {tick}", &[&tick]);
            test.hidden(0, Bot::scripted(&case, &format!("{tick}@9:9"), 1210));
        }
        test.finish();
    }

    #[test]
    fn nothing_hides_it_sooner() {
        pictures::firefly_in_the_last_second();
    }
}

mod game {
    use super::*;

    #[test]
    fn whole_games() {
        let rule = "A whole game follows the rules, in the order of a tick.";
        let mut test = Playtest::new(&PROJECT, rule, &[FIREFLY, SCORE, TICKS_LEFT, EVENTS]);
        for seed in 0..14 {
            test.hidden(seed, at_random(seed, Input::PRESS, 0.0));
        }
        test.finish();
    }

    #[test]
    fn overview() {
        pictures::overview();
    }
}
