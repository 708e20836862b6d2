//! The milestones of project 3, each a module of tests. A learner is told of the first that fails.

use checks::outside::{
    Bot, Evidence, Expected, Play, Playtest, Watch, expect_fixed_timestep, expect_whole_frames,
    scattered_seeds, weigh, without_sound,
};
use checks::{Dice, Show, as_is, attempt, fail, phrase};
use platform::Key::{Left, Right};
use platform::{Options, Report, Script, Session};

use super::bots::{
    Style, action, giving_up, is_coming_home, is_over, nears_a_brick, nears_an_end, never,
    one_serve, plan, pressing_again,
};
use super::{BEFORE_STARS, PROJECT, pictures, reactions};

const PADDLE: Watch = Watch::Boxes(&["paddle"]);
const BALL: Watch = Watch::Rounded(&Watch::Boxes(&["ball"]), 1);
const ACROSS: Watch = Watch::Rounded(&Watch::Value("velocity_x"), 2);
const DOWN: Watch = Watch::Rounded(&Watch::Value("velocity_y"), 2);
const BRICKS: Watch = Watch::Crowd("brick");
const STAR: Watch = Watch::Boxes(&["star"]);
const SCORE: Watch = Watch::Value("score");
const LIVES: Watch = Watch::Value("lives");
/// In the order of the milestones that bring them.
const NAMES: &[&str] = &[
    "served",
    "bounced",
    "broke",
    "returned",
    "lost",
    "died:fell",
    "won",
    "caught",
];
const EVERYTHING: [Watch; 9] = [
    PADDLE,
    BALL,
    ACROSS,
    DOWN,
    BRICKS,
    STAR,
    SCORE,
    LIVES,
    events(8),
];

/// Watches the first `count` of the events.
const fn events(count: usize) -> Watch {
    Watch::Events(NAMES.split_at(count).0)
}

/// Plays one game, and gives the model's last report.
fn play(test: &mut Playtest, style: Style, seed: u64, is_done: fn(&Report) -> bool) -> Report {
    test.hidden(seed, style.bot(seed).until(is_done))
}

mod paddle {
    use super::*;

    #[test]
    fn every_pixel_is_painted() {
        expect_whole_frames(&PROJECT, 640, 360);
    }

    #[test]
    fn keeps_time() {
        expect_fixed_timestep(&PROJECT);
    }

    #[test]
    fn lists_its_keys() {
        let rule = "The game's `App` lists Left and Right with `.keys`. A key that is not listed is never down.";
        let app = attempt(rule, &[&"app()"], project3::app);
        for key in [Left, Right] {
            if !app.used_keys().contains(&key) {
                let expected = phrase("Key::{key} among its keys", &[&format!("{key:?}")]);
                fail(rule, &[&"app()"], &expected, "it is not");
            }
        }
    }

    #[test]
    fn follows_the_keys() {
        let rule = "The paddle starts at (280,330 80x12). It moves 8 on each tick that Left or Right is \
                    held, and not at all for both or neither. It stays between x = 16 and x = 624.";
        let mut test = Playtest::new(&PROJECT, rule, &[PADDLE]);
        let case = "right held on ticks 2 to 5, left on 5 to 45, and right on 48 to 120";
        let bot = plan(
            case,
            &[(Right, 2, 5), (Left, 5, 45), (Right, 48, 120)],
            &[],
            122,
        );
        let ticks = [0, 1, 2, 4, 5, 6, 41, 42, 47, 48, 113, 122];
        test.show_bot(0, bot, &ticks, &[PADDLE]);
        let mut dice = Dice::new(3);
        let bot = Bot::new("taps at random", |tick, _| {
            (tick <= 200).then(|| action(dice.one_in(2), dice.one_in(2), false))
        });
        test.hidden(0, bot);
        test.finish();
    }

    #[test]
    fn is_drawn() {
        pictures::paddle();
    }
}

mod serve {
    use super::*;

    const ALL: [Watch; 5] = [PADDLE, BALL, ACROSS, DOWN, events(2)];
    const SHOWN: [Watch; 4] = [BALL, ACROSS, DOWN, events(2)];

    #[test]
    fn rests_and_is_served() {
        let rule = "Once the paddle has moved, a resting ball is put 1 pixel over its middle. A press sends `served`, \
                    and the ball flies on that same tick at (3,-4), or at (-3,-4) if Left is held. \
                    A press in flight does nothing.";
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        let case = "right held on ticks 1 and 2, presses on 10 and 20, and left held on 11 to 30";
        let bot = plan(case, &[(Right, 1, 2), (Left, 11, 30)], &[10, 20], 40);
        test.show_bot(0, bot, &[0, 1, 2, 9, 10, 11, 20], &SHOWN);
        let case = "left held on ticks 1 to 3, and a press on 3";
        test.show_bot(0, plan(case, &[(Left, 1, 3)], &[3], 9), &[2, 3, 4], &SHOWN);
        let case = "a serve with both keys held";
        test.hidden(0, plan(case, &[(Left, 1, 3), (Right, 1, 3)], &[2], 9));
        let case = "a serve just after Left is let go";
        test.hidden(0, plan(case, &[(Left, 1, 3)], &[4], 9));
        test.finish();
    }

    #[test]
    fn bounces_off_the_walls() {
        let rule = "The walls are at x = 16, x = 624 and y = 30. A ball that meets one turns round on that \
                    axis, sends `bounced` once, and flies on for the rest of the tick.";
        let mut test = Playtest::new(&PROJECT, rule, &ALL);
        for key in [Right, Left] {
            let bot = one_serve(key, 17).until(nears_a_brick);
            test.show_bot(0, bot, &[70, 71, 72, 88, 89], &SHOWN);
            for held in [18, 19, 26, 33] {
                test.hidden(0, one_serve(key, held).until(nears_a_brick));
            }
        }
        test.finish();
    }

    #[test]
    fn is_drawn() {
        pictures::ball();
    }
}

mod bricks {
    use super::*;

    const ALL: [Watch; 6] = [BALL, ACROSS, DOWN, BRICKS, SCORE, events(3)];

    #[test]
    fn one_breaks() {
        let rule = "Forty bricks of 48 x 20 stand in 4 rows of 10, from (80,70). The ball bounces off one as \
                    off a wall, but sends `broke` and not `bounced`. The brick is gone, and `score` goes from 0 to 1.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        test.show("a press on tick 1", 0, "1", &[0, 42, 43, 44], &ALL);
        test.finish();
    }

    #[test]
    fn from_every_side() {
        const RULE: &str = "The ball bounces off the side of a brick that it meets first, and flies on for the rest \
                    of the tick. Where it meets two at once, only one breaks. Each sends `broke`, and they are \
                    worth 1, 2, 3 and so on.";
        without_sound(|| {
            let mut test = Playtest::new(&BEFORE_STARS, RULE, &ALL);
            for key in [Left, Right] {
                for ticks in [2, 3, 14, 15, 16, 17, 22, 24] {
                    test.hidden(ticks, one_serve(key, ticks).until(is_coming_home));
                }
            }
            test.finish();
        });
    }

    #[test]
    fn are_drawn_until_they_break() {
        pictures::bricks_at_the_start();
        reactions::calm_after_a_brick();
        pictures::first_bricks_go();
    }
}

mod aim {
    use super::*;

    const ALL: [Watch; 7] = [PADDLE, BALL, ACROSS, DOWN, BRICKS, SCORE, events(4)];

    #[test]
    fn by_where_it_lands() {
        let rule = "After its flight, a ball that is going down and overlaps the paddle sends `returned`. It \
                    stays where it is, and its velocity becomes (1.5 x lean, -1), scaled to a length of 5.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        let shown = [PADDLE, BALL, ACROSS, DOWN, events(4)];
        for last in [28, 32, 33] {
            let case = phrase(
                "a press on tick 1, and right held on ticks 2 to {last}",
                &[&last],
            );
            let bot = plan(&case, &[(Right, 2, last)], &[1], 86);
            test.show_bot(0, bot, &[84, 85, 86], &shown);
        }
        test.finish();
    }

    #[test]
    fn with_the_ends_of_the_paddle() {
        const RULE: &str = "The paddle moves, the ball flies among walls and bricks as before, and then any overlap \
                    returns a ball, but only if it is going down. The lean goes by the paddle's width at the time, and is kept \
                    within -1 to 1. After a return, the next brick is worth 1.";
        without_sound(|| {
            let mut test = Playtest::new(&BEFORE_STARS, RULE, &ALL);
            for seed in 0..8 {
                play(&mut test, Style::Daring, seed, |it| {
                    nears_an_end(it) || it.number("bricks") < 28.0
                });
            }
            test.finish();
        });
    }

    #[test]
    fn faster_as_the_bricks_go() {
        const RULE: &str = "A return leans by the paddle's width at the time, has a speed of 5 and 1 more for each \
                    whole 15 bricks broken, and makes the next brick worth 1. Between returns the ball keeps its speed, and bounces off each wall and brick \
                    that it meets, even two in one tick.";
        without_sound(|| {
            let mut test = Playtest::new(&BEFORE_STARS, RULE, &ALL);
            for seed in 1..3 {
                play(&mut test, Style::Careful, seed, nears_an_end);
            }
            test.finish();
        });
    }

    #[test]
    fn the_picture_settles_and_every_brick_leaves_it() {
        without_sound(|| {
            for event in ["returned", "bounced"] {
                reactions::calm_in_play(event, &BEFORE_STARS, Style::Careful, nears_an_end);
            }
            pictures::every_brick_goes();
        });
    }
}

mod lives {
    use super::*;

    const ALL: [Watch; 8] = [PADDLE, BALL, ACROSS, DOWN, BRICKS, SCORE, LIVES, events(7)];

    #[test]
    fn a_ball_is_lost() {
        let rule = "`lives` starts at 3. A ball whose top is past y = 360 costs one, sends `lost`, and rests \
                    on the paddle from that same tick, until a new press serves it.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        let shown = [BALL, ACROSS, DOWN, LIVES, events(7)];
        let (case, ticks) = ("presses on ticks 1, 90 and 110", [0, 94, 95, 96, 109, 110]);
        test.show(case, 0, "1, 90, 110", &ticks, &shown);
        test.finish();
    }

    #[test]
    fn the_walls_go_on_below_the_paddle() {
        let rule =
            "The side walls go on below the world, so a ball bounces off them until it is lost.";
        let mut test = Playtest::new(&BEFORE_STARS, rule, &ALL);
        for key in [Left, Right] {
            // These meet a wall with their tops at 337, 348 and 358.
            for ticks in [4, 3, 2] {
                let is_lost = |it: &Report| it.number("lives") < 3.0;
                test.hidden(0, one_serve(key, ticks).until(is_lost));
            }
        }
        test.finish();
    }

    #[test]
    fn the_last_ball_ends_the_game() {
        const RULE: &str = "Each lost ball costs a life. A serve has the speed of a return, and makes the next brick \
                    worth 1. The last life sends `died:fell` as well as `lost`. For the next 60 ticks nothing \
                    changes, and no event is sent.";
        without_sound(|| {
            let mut test = Playtest::new(&BEFORE_STARS, RULE, &ALL);
            play(&mut test, Style::Daring, 0, never);
            for seed in 0..2 {
                play(&mut test, Style::Hopeless, seed, never);
                test.hidden(seed, giving_up(seed));
            }
            test.finish();
        });
    }

    #[test]
    fn the_last_brick_wins_it() {
        const RULE: &str = "The ball flies, breaks bricks and is returned as before. The tick that breaks the last \
                    brick also sends `won`. For the next 60 ticks nothing changes, and no event is sent.";
        without_sound(|| {
            let mut test = Playtest::new(&BEFORE_STARS, RULE, &ALL);
            let is_won = |last: Report| last.value_of("bricks") == Some(0.0);
            let has_won = (0..10).any(|seed| is_won(play(&mut test, Style::Careful, seed, never)));
            test.finish();
            if !has_won {
                let expected = "a win in one of ten games";
                fail(RULE, &[&Style::Careful.case()], expected, "none");
            }
        });
    }

    #[test]
    fn the_picture_settles_and_has_every_ball() {
        reactions::calm_after_a_lost_ball();
        without_sound(pictures::ball_all_through_a_game);
    }
}

mod star {
    use super::*;

    #[test]
    fn falls_and_is_caught() {
        const RULE: &str = "While no star is falling, a broken brick may drop one of 16 x 16 from its middle. On each \
                    later tick, after the paddle moves and before the ball does, it falls 2. It is gone once it overlaps the paddle, which sends \
                    `caught`, or its top is past y = 360. For the 360 ticks after the latest catch the paddle is \
                    120 wide about the same middle, and that width counts for the walls and the lean. A lost ball changes none of this.";
        without_sound(|| {
            let mut test = Playtest::new(&PROJECT, RULE, &EVERYTHING);
            for seed in 0..2 {
                play(&mut test, Style::Greedy, seed, is_over);
                play(&mut test, Style::Daring, seed, is_over);
            }
            test.finish();
        });
    }

    const CHANCE: &str = "While no star is falling, each broken brick has 1 chance in 4 of dropping one, \
                          which is reported as `star`. `setup.seed` decides which do.";

    #[test]
    fn the_seed_decides() {
        without_sound(|| {
            let mut test = Playtest::new(&PROJECT, CHANCE, &[STAR]);
            let mut drops_on = |seed| {
                let mut drops = Vec::new();
                let bot = Style::Careful.bot(0).watched(|tick, report| {
                    drops.resize(report.number("drops") as usize, tick);
                });
                let is_done = |it: &Report| is_over(it) || it.number("drops") >= 3.0;
                test.hidden(seed, bot.until(is_done));
                drops
            };
            let (once, again) = (drops_on(5), drops_on(5));
            let never_differs = (6..=8).all(|seed| drops_on(seed) == once);
            test.finish();
            let tell = |drops: &Vec<u64>| phrase("stars on ticks {drops}", &[&drops.show()]);
            if once != again {
                let (input, expected) = (
                    "seed 5, played twice",
                    phrase("{stars}, as before", &[&tell(&once)]),
                );
                fail(CHANCE, &[&input], &expected, &tell(&again));
            }
            if never_differs {
                let input = "the same player on seeds 5 to 8";
                let yours = phrase("{stars} on them all", &[&tell(&once)]);
                fail(CHANCE, &[&input], "stars that differ", &yours);
            }
        });
    }

    /// The chances and the drops of up to this many `games`, which stop once they settle it.
    fn count_stars(games: usize) -> (u32, u32, Evidence) {
        let mut test = Playtest::new(&PROJECT, CHANCE, &[STAR]);
        let (mut chances, mut drops, mut evidence) = (0, 0, Evidence::Unclear);
        for seed in scattered_seeds(games) {
            if evidence == Evidence::Unclear {
                let last = play(&mut test, Style::Careful, seed, is_over);
                chances += last.value_of("chances").unwrap_or(0.0) as u32;
                drops += last.value_of("drops").unwrap_or(0.0) as u32;
                evidence = weigh(drops, chances, 0.25, [0.2, 1.0 / 3.0]);
            }
        }
        test.finish();
        (chances, drops, evidence)
    }

    // After the test above: a game that ignores the seed repeats its luck, and so tilts the count.
    #[test]
    fn one_brick_in_four() {
        let mut count = without_sound(|| count_stars(150));
        // So many games are slow with sound, so they are played again only if it changes the luck.
        if count.2 == Evidence::Unfair && without_sound(|| count_stars(3)) != count_stars(3) {
            count = count_stars(150);
        }
        if let (chances, drops, Evidence::Unfair) = count {
            let input = phrase("{chances} such bricks", &[&chances]);
            let expected = phrase("about {count} stars", &[&(chances / 4)]);
            fail(
                CHANCE,
                &[&input],
                &expected,
                &phrase("{drops} stars", &[&drops]),
            );
        }
    }

    #[test]
    fn stops_at_the_end() {
        const RULE: &str = "A star falls on while the ball rests. For 60 ticks after the end nothing changes, not even a star in the air.";
        without_sound(|| {
            let mut test = Playtest::new(&PROJECT, RULE, &EVERYTHING);
            let ends_with_a_star = |seed| {
                let last = test.hidden(seed, Style::Hopeless.bot(seed));
                last.rects("star").next().is_some()
            };
            let has_happened = scattered_seeds(100).into_iter().any(ends_with_a_star);
            test.finish();
            if !has_happened {
                let expected = "a star in the air at the end of one of 100 games";
                fail(RULE, &[&Style::Hopeless.case()], expected, "none");
            }
        });
    }

    #[test]
    fn is_drawn_until_it_is_caught() {
        without_sound(|| {
            reactions::calm_in_play("caught", &PROJECT, Style::Greedy, is_over);
            pictures::star();
            pictures::caught_star_goes();
        });
    }

    #[test]
    fn the_paddle_is_drawn_as_wide_as_it_is() {
        without_sound(pictures::wide_paddle);
        without_sound(pictures::narrow_paddle);
    }
}

mod effects {
    use super::*;

    #[test]
    fn asks_for_sound() {
        let rule = "The game's `App` says `.sound()`, or nothing that it writes is played.";
        if !attempt(rule, &[&"app()"], project3::app).has_sound() {
            fail(rule, &[&"app()"], "an app with sound", "one without");
        }
    }

    #[test]
    fn each_event_is_heard() {
        reactions::each_event_is_heard();
    }

    #[test]
    fn a_brick_bursts() {
        reactions::a_brick_bursts();
    }
}

mod send {
    use super::*;

    #[test]
    fn has_a_title_of_its_own() {
        let rule =
            "The game has a title of its own. It names the window, the page and the best score.";
        let title = attempt(rule, &[&"app()"], project3::app).title();
        if matches!(title.trim(), "" | "Untitled") {
            let yours = as_is(&format!("{title:?}"));
            fail(rule, &[&"app()"], "a title that you chose", &yours);
        }
    }

    #[test]
    fn waits_for_the_player() {
        let rule = "The game waits for its player, with `.start(Start::OnPress)`. A page may make no sound before a press.";
        let input = "a new game in a window";
        let session = attempt(rule, &[&input], || {
            Session::new(project3::app(), Options::default())
        });
        if !session.is_ok_and(|it| it.is_waiting()) {
            fail(rule, &[&input], "a game that waits", "it does not");
        }
    }

    #[test]
    fn keeps_the_best_score() {
        let rule =
            "The game's `App` says `.keep_best_score()`, so that the score at a death is kept.";
        let mut game = Play::new(&PROJECT, 0, Style::Hopeless.bot(0));
        game.advance_until(&is_over);
        let score = game.expected().number("score") as u32;
        let best = game.session().best();
        if best != score {
            let [expected, yours] = [score, best].map(|it| phrase("a best score of {it}", &[&it]));
            game.fail(rule, &[], &expected, &yours);
        }
    }

    #[test]
    fn shows_the_best_score() {
        let rule = "A new game shows `setup.best` somewhere in its picture.";
        let input = "new games with a best score of 17, and of 58";
        let [a, b] = [17, 58].map(|best| {
            let mut options = Options::scripted(0, Script::default());
            options.best = best;
            let session = || Session::new(project3::app(), options).ok();
            attempt(rule, &[&input], || session().map(|it| it.picture()))
        });
        if a == b {
            let yours = "they are the same";
            fail(rule, &[&input], "two pictures that differ", yours);
        }
    }

    #[test]
    fn a_press_plays_again() {
        const RULE: &str = "After a death or a win, a press on the 61st tick or later starts a new game. Nothing else does.";
        without_sound(|| {
            let (dies, wins) = (Style::Hopeless, Style::Careful);
            for (style, wait) in [(dies, 61.0), (dies, 200.0), (wins, 61.0)] {
                let mut game = Play::new(&PROJECT, 0, pressing_again(style, wait));
                while game.advance() {
                    let (over, yours) = (game.expected().number("over"), game.session().report());
                    let is_new = yours.rects("brick").count() == 40
                        && yours.value_of("lives") == Some(3.0)
                        && yours.value_of("score") == Some(0.0);
                    if (0.0..wait).contains(&over) && is_new {
                        let expected = phrase(
                            "the game that ended {over} ticks ago, since a press on the 60th tick after is lost",
                            &[&over],
                        );
                        game.fail(RULE, &[], &expected, "a new game");
                    }
                    if over > wait && !is_new {
                        let expected = "a new game: 40 bricks, 3 lives and a score of 0";
                        game.fail(RULE, &[], expected, "it is not new");
                    }
                }
            }
        });
    }
}

mod game {
    use super::*;

    #[test]
    fn whole_games() {
        let rule = "A whole game follows the rules, in the order of a tick.";
        let mut test = Playtest::new(&PROJECT, rule, &EVERYTHING);
        play(&mut test, Style::Greedy, 100, never);
        test.finish();
    }

    #[test]
    fn overview() {
        pictures::overview();
    }
}
