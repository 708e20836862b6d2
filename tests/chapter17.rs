//! The checks of chapter 17.

mod states {
    use chapter12::Death::{self, Ground, Pipe};
    use chapter17::State::{self, Done, GameOver, Playing, Ready};
    use checks::{Table, phrase};

    fn over(cause: Death, ticks: u32) -> State {
        GameOver { cause, ticks }
    }

    fn show(state: State) -> String {
        match state {
            GameOver { cause, ticks } => phrase(
                "GameOver ({cause}, ticks {ticks})",
                &[&cause.name(), &ticks],
            ),
            // Only the name, so that a state added for a challenge still compiles.
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn after_input() {
        let rule = "A press starts the game, and leaves the results once `ticks` has reached 45. \
                    Until they are left, `ticks` grows by 1.";
        let mut table = Table::new(rule, &["state", "pressed"], "next");
        for (state, pressed, next) in [
            (Ready, true, Playing),
            (Ready, false, Ready),
            (Playing, true, Playing),
            (Playing, false, Playing),
            (over(Pipe, 0), false, over(Pipe, 1)),
            (over(Pipe, 3), true, over(Pipe, 4)),
            (over(Ground, 44), true, over(Ground, 45)),
            (over(Ground, 45), true, Done),
            (over(Ground, 45), false, over(Ground, 46)),
            (Done, true, Done),
            (Done, false, Done),
        ] {
            table.row(&[&show(state), &pressed], show(next), || {
                show(state.after_input(pressed))
            });
        }
        for ticks in (0..300).chain([216_000]) {
            for (cause, pressed) in [(Ground, false), (Ground, true), (Pipe, false), (Pipe, true)] {
                let state = over(cause, ticks);
                let leaves = pressed && !(0..45).contains(&ticks);
                let next = if leaves { Done } else { over(cause, ticks + 1) };
                table.hidden(&[&show(state), &pressed], show(next), || {
                    show(state.after_input(pressed))
                });
            }
        }
        table.finish();
    }

    #[test]
    fn after_death() {
        let rule = "A death ends a game in play, and changes no other state.";
        let mut table = Table::new(rule, &["state", "death"], "next");
        for (state, cause, next) in [
            (Playing, Pipe, over(Pipe, 0)),
            (Playing, Ground, over(Ground, 0)),
            (Ready, Ground, Ready),
            (Ready, Pipe, Ready),
            (over(Pipe, 20), Ground, over(Pipe, 20)),
            (over(Ground, 7), Ground, over(Ground, 7)),
            (over(Ground, 0), Pipe, over(Ground, 0)),
            (over(Pipe, 45), Pipe, over(Pipe, 45)),
            (over(Pipe, 900), Ground, over(Pipe, 900)),
            (Done, Ground, Done),
            (Done, Pipe, Done),
        ] {
            table.row(&[&show(state), &cause.name()], show(next), || {
                show(state.after_death(cause))
            });
        }
        table.finish();
    }
}

mod score {
    use chapter10::{Gap, PipeArt, PipePair};
    use chapter17::passed;
    use checks::{Dice, Table};

    fn pair() -> PipePair {
        let gap = Gap {
            top: 200.0,
            height: 150.0,
        };
        PipePair::new(&PipeArt::load().unwrap(), gap)
    }

    #[test]
    fn one_tick() {
        let rule = "A pair is passed on the tick that brings its right edge to or past bird_left.";
        let mut table = Table::new(
            rule,
            &["case", "right edge", "speed", "bird_left"],
            "passed",
        );
        let mut pair = pair();
        let mut yours = |right: f32, speed: f32, bird_left: f32| {
            (pair.position.x, pair.speed) = (right - 48.0, speed);
            passed(&pair, bird_left)
        };
        for (case, right, speed, expected) in [
            ("landing on the line", 80.0, 4.0, true),
            ("not there yet", 81.0, 4.0, false),
            ("stepping over it", 78.0, 5.0, true),
            ("on it a tick ago", 76.0, 4.0, false),
            ("a long step over it", 74.0, 7.0, true),
            ("long gone", 20.0, 4.0, false),
            ("a very long step", 20.0, 64.0, true),
            ("a short step over it", 79.875, 0.25, true),
            ("a short step after that", 79.625, 0.25, false),
            ("standing on the line", 80.0, 0.0, false),
        ] {
            table.row(&[&case, &right, &speed, &80.0], expected, || {
                yours(right, speed, 80.0)
            });
        }
        let mut dice = Dice::new(17);
        for _ in 0..200 {
            let (speed, bird_left) = (dice.quarters(1, 12), dice.quarters(20, 200));
            // The edge starts ahead of the bird, and the first tick that it is not is the one.
            let (mut right, mut counted) = (bird_left + dice.quarters(1, 15), false);
            for _ in 0..18 {
                right -= speed;
                let expected = !counted && right <= bird_left;
                counted |= expected;
                table.hidden(&[&"", &right, &speed, &bird_left], expected, || {
                    yours(right, speed, bird_left)
                });
            }
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule =
            "An edge that is ahead of bird_left by any amount has not passed. Allow no margin.";
        let mut table = Table::new(rule, &["right edge before", "now", "bird_left"], "passed");
        let mut pair = pair();
        // An `f32` under 4096 holds these exactly, so no formula rounds them away.
        for hair in [1.0 / 1024.0, 1.0 / 4096.0_f32] {
            for (right, expected) in [
                (80.0 + hair, false),
                (80.0 - hair, true),
                (76.0 + hair, true),
                (76.0 - hair, false),
            ] {
                (pair.position.x, pair.speed) = (right - 48.0, 4.0);
                table.row(&[&(right + 4.0), &right, &80.0], expected, || {
                    passed(&pair, 80.0)
                });
            }
        }
        table.finish();
    }

    #[test]
    fn a_hundred_reused_pairs() {
        let rule = "At any speed, a pair that crosses the screen 100 times gives 100 points.";
        let mut table = Table::new(rule, &["speed"], "points");
        let mut pair = pair();
        for speed in [3.0, 4.0, 5.0, 7.0] {
            table.row(&[&speed], 100, || {
                let mut points = 0;
                for _ in 0..100 {
                    (pair.position.x, pair.speed) = (360.0, speed);
                    while pair.right() > 0.0 {
                        pair.position.x -= speed;
                        points += i32::from(passed(&pair, 80.0));
                    }
                }
                points
            });
        }
        table.finish();
    }
}

mod tilt {
    use chapter17::tilt;
    use checks::{Dice, Show, Table, attempt, fail, phrase};

    /// Of the ten tilts, the one that is nearest to 8 degrees for each unit of speed.
    fn nearest(speed: f32) -> i32 {
        let error = |tilt: &i32| (*tilt as f32 - 8.0 * speed).abs();
        let tilts = [-20, -10, 0, 10, 20, 30, 40, 50, 60, 70].into_iter();
        tilts.min_by(|a, b| error(a).total_cmp(&error(b))).unwrap()
    }

    #[test]
    fn cases() {
        let rule =
            "The tilt is 8 degrees for each unit of speed, to the nearest 10, from -20 to 70.";
        let mut table = Table::new(rule, &["case", "speed"], "tilt");
        for (case, speed, expected) in [
            ("level", 0.0, 0),
            ("falling", 5.0, 40),
            ("4 degrees", 0.5, 0),
            ("6 degrees", 0.75, 10),
            ("-6 degrees", -0.75, -10),
            ("-14 degrees", -1.75, -10),
            ("just after a flap", -4.75, -20),
            ("a long dive", 12.0, 70),
        ] {
            table.row(&[&case, &speed], expected, || tilt(speed));
        }
        let mut dice = Dice::new(17);
        for _ in 0..1000 {
            // Tenths never fall half way between two tilts.
            let speed = dice.whole(-60, 120) / 10.0 * dice.pick(&[1.0, 1.0, 10.0]);
            table.hidden(&[&"", &speed], nearest(speed), || tilt(speed));
        }
        table.finish();
    }

    #[test]
    fn around_half_way() {
        let rule = "An angle just off half way between two tilts goes to the nearer. Round once, with no margin.";
        let mut table = Table::new(rule, &["speed", "angle"], "tilt");
        for lower in (-20..70).step_by(10) {
            for off in [1.0 / 1024.0, -1.0 / 1024.0, 1.0 / 4096.0, -1.0 / 4096.0] {
                let speed = (lower + 5) as f32 / 8.0 + off;
                let expected = if off > 0.0 { lower + 10 } else { lower };
                let inputs: [&dyn Show; 2] = [&speed, &(speed * 8.0)];
                match lower == 0 || lower == -10 {
                    true => table.row(&inputs, expected, || tilt(speed)),
                    false => table.hidden(&inputs, expected, || tilt(speed)),
                }
            }
        }
        table.finish();
    }

    #[test]
    fn exactly_half_way() {
        let rule = "An angle half way between two tilts goes to either of them.";
        for lower in (-20..70).step_by(10) {
            let (angle, upper) = (lower + 5, lower + 10);
            let speed = angle as f32 / 8.0;
            let input = phrase("speed = {speed}, angle = {angle}", &[&speed, &angle]);
            let yours = attempt(rule, &[&input], || tilt(speed));
            if yours != lower && yours != upper {
                fail(
                    rule,
                    &[&input],
                    &phrase("{lower} or {upper}", &[&lower, &upper]),
                    &yours.show(),
                );
            }
        }
    }
}

mod shield {
    use chapter17::Shield::{self, Breaking, Down, Up};
    use checks::{Dice, Table, phrase};

    fn breaking(ticks_left: u32) -> Shield {
        Breaking { ticks_left }
    }

    fn show(shield: Shield) -> String {
        match shield {
            Down => "Down".into(),
            Up => "Up".into(),
            Breaking { ticks_left } => phrase("Breaking ({ticks_left} left)", &[&ticks_left]),
        }
    }

    #[test]
    fn one_tick() {
        let rule = "Only a crash with the shield down is fatal. A crash breaks a shield that is up, \
             and a breaking one loses a tick on every call.";
        let mut table = Table::new(rule, &["shield", "crashed"], "fatal, shield after");
        for (mut shield, crashed, fatal, after) in [
            (Down, false, false, Down),
            (Down, true, true, Down),
            (Up, false, false, Up),
            (Up, true, false, breaking(30)),
            (breaking(30), true, false, breaking(29)),
            (breaking(12), false, false, breaking(11)),
            (breaking(2), true, false, breaking(1)),
            (breaking(1), false, false, Down),
            (breaking(1), true, false, Down),
        ] {
            table.row(&[&show(shield), &crashed], (fatal, show(after)), || {
                (shield.is_fatal(crashed), show(shield))
            });
        }
        table.finish();
    }

    #[test]
    fn many_ticks() {
        let rule = "A shield forgives the first crash, and any in the 30 ticks after it.";
        let mut table = Table::new(
            rule,
            &["up at the start, crashes on ticks"],
            "fatal on ticks",
        );
        let mut dice = Dice::new(17);
        for case in 0..300 {
            let crashes = match case {
                0 => vec![5, 6, 7, 35, 36],
                _ => dice.presses(80, 1, 1 + case % 25),
            };
            let fatal = crashes
                .iter()
                .copied()
                .filter(|&tick| tick > crashes[0] + 30);
            let yours = || {
                let mut shield = Up;
                let fatal = (1..=80).filter(|tick| shield.is_fatal(crashes.contains(tick)));
                fatal.collect::<Vec<usize>>()
            };
            match case {
                0 => table.row(&[&crashes], vec![36], yours),
                _ => table.hidden(&[&crashes], fatal.collect(), yours),
            }
        }
        table.finish();
    }
}

mod game {
    use chapter05::Wings;
    use chapter08::Bird;
    use chapter09::update_tree;
    use chapter10::{Gap, PipeArt, PipePair};
    use chapter12::{DEATH_LINE, land};
    use chapter17::{PipeMasks, Poses, Scene};
    use checks::{bot, expect, flown, phrase, play, play_with, screen};
    use platform::{Canvas, Game, Image, Input, Rect, Report, Setup, Vec2};

    fn scene(seed: u64) -> Scene {
        Scene::new(Setup::seeded(seed)).unwrap()
    }

    #[test]
    fn the_ground_is_where_it_was() {
        let rule = "The upright box lands as in chapter 12, once, and then nothing moves.";
        for (presses, tick) in [(vec![], 49), (vec![30], 92)] {
            let played = play(&mut scene(0), 450, &presses);
            let input: [&dyn checks::Show; 2] = [&"presses", &presses];
            expect(rule, &input, vec![(tick, "died:ground")], || {
                played.events("")
            });
            let landed = Rect::new(80.0, 504.0, 32.0, 24.0);
            expect(rule, &input, Some(landed), || played.rect(450, "bird"));
            expect(rule, &input, true, || {
                played.0[tick].shapes() == played.0[450].shapes()
            });
        }
    }

    #[test]
    fn the_title_waits_for_a_press() {
        let rule = "Nothing moves on the title, and the press that leaves it is the first flap.";
        let setup = Setup {
            title_screen: true,
            ..Setup::seeded(0)
        };
        let played = play(&mut Scene::new(setup).unwrap(), 101, &[101]);
        let tops = played.flight("bird", |bird| bird.y);
        expect(
            rule,
            &[&"top at ticks 100 and 101"],
            [208.0, 203.25],
            || [tops[100], tops[101]],
        );
        expect(rule, &[&"pipes at tick 100"], 0, || {
            played.rects(100, "pipe").len()
        });
    }

    #[test]
    fn a_late_flap_does_not_skip_the_results() {
        let rule = "For 45 ticks after a death a press is ignored. Then it asks for a new game.";
        let mut game = scene(0);
        play(&mut game, 49 + 45, &(50..=94).collect::<Vec<_>>());
        expect(rule, &[&"presses on ticks 50 to 94"], false, || {
            game.wants_restart()
        });
        let results = screen(&game);
        game.tick(&Input::PRESS);
        expect(rule, &[&"a press on tick 95"], true, || {
            game.wants_restart()
        });
        let rule = "The results stay on screen until the new game comes.";
        let below_the_cause = |canvas: &Canvas| canvas.pixels[180 * 360..].to_vec();
        expect(rule, &[&"tick 95"], true, || {
            below_the_cause(&screen(&game)) == below_the_cause(&results)
        });
    }

    #[test]
    fn a_point_for_each_pair() {
        let rule = "Pairs are passed on ticks 142, 202, ..., and the best score follows.";
        let setup = Setup {
            best: 3,
            ..Setup::seeded(1)
        };
        let played = flown(&mut Scene::new(setup).unwrap(), 700);
        let expected: Vec<_> = (142..700)
            .step_by(60)
            .map(|tick| (tick, "scored"))
            .collect();
        expect(rule, &[&"seed 1"], expected, || played.events("scored"));
        for (tick, score, best) in [(141, 0.0, 3.0), (142, 1.0, 3.0), (700, 10.0, 10.0)] {
            expect(
                rule,
                &[&"score and best at tick", &tick],
                [Some(score), Some(best)],
                || ["score", "best"].map(|name| played.value(tick, name)),
            );
        }
        let rule = "A seed gives the pipes of chapter 12.";
        let old = flown(&mut chapter12::Scene::new(setup).unwrap(), 700);
        for tick in 0..=700 {
            expect(rule, &[&"tick", &tick], old.rects(tick, "pipe"), || {
                played.rects(tick, "pipe")
            });
        }
    }

    fn pair() -> PipePair {
        let gap = Gap {
            top: 30.0,
            height: 60.0,
        };
        PipePair::new(&PipeArt::load().unwrap(), gap)
    }

    /// A white bird whose frames are three lopsided wedges, so that each pixel is drawn or not.
    fn wedges() -> Wings {
        let mut wings = Wings::load().unwrap();
        wings.frames = [1, 2, 3].map(|slope| {
            let solid = |index: i32| index / 32 * slope <= index % 32;
            let pixels = (0..32 * 24).map(|index| if solid(index) { u32::MAX } else { 0 });
            Image::new(32, 24, pixels.collect())
        });
        wings
    }

    #[test]
    fn hits_match_the_drawn_pixels() {
        let rule = "The tilted bird hits a pipe exactly when it is drawn over a solid pixel of it.";
        let (poses, masks) = (Poses::new(&wedges()), PipeMasks::new().unwrap());
        let mut pair = pair();
        pair.position.x = 60.0;
        let in_pipe = |index: i32| {
            let (x, y) = (index % 120 - 60, index / 120);
            let pixels = [
                pair.upper.image.pixel(x, y + 420 - 30),
                pair.lower.image.pixel(x, y - 90),
            ];
            pixels.iter().any(|&pixel| pixel >= 0x8000_0000)
        };
        let pipes = Vec::from_iter((0..120 * 120).map(in_pipe));
        for (age, speed) in [(0, -4.75), (6, 0.0), (12, 3.75), (0, 9.0)] {
            let pose = poses.get(age, speed);
            for y in [22.0, 38.25, 41.75, 79.5, 84.0] {
                for x in 36..72 {
                    let (centre, mut canvas) = (Vec2::new(x as f32, y), Canvas::new(120, 120));
                    pose.draw(&mut canvas, centre);
                    let mut pixels = canvas.pixels.iter().zip(&pipes);
                    let expected = pixels.any(|(bird, pipe)| *pipe && bird & 0xFF > 127);
                    expect(
                        rule,
                        &[&"speed", &speed, &"centre", &centre],
                        expected,
                        || {
                            masks
                                .placed(&pair)
                                .iter()
                                .any(|&pipe| pose.placed(centre).hits(pipe))
                        },
                    );
                }
            }
        }
    }

    /// Flies a second bird beside the scene's, and says when its pose shares a pixel with a pipe.
    struct Shadow {
        bird: Bird,
        poses: Poses,
        masks: PipeMasks,
        pair: PipePair,
    }

    impl Shadow {
        fn new() -> Shadow {
            let bird = Bird::new().unwrap();
            Shadow {
                poses: Poses::new(&bird.wings),
                masks: PipeMasks::new().unwrap(),
                pair: pair(),
                bird,
            }
        }

        /// One tick, among the pipes of `report`. Gives whether it landed, and whether it crashed.
        fn tick(&mut self, pressed: bool, report: &Report) -> (bool, bool) {
            if pressed {
                self.bird.flap();
            }
            update_tree(&mut self.bird);
            let landed = land(&mut self.bird, DEATH_LINE);
            let pose = self.poses.get(self.bird.age, self.bird.speed);
            let bird = pose.placed(self.bird.rect().centre());
            let mut crashed = false;
            for pipes in Vec::from_iter(report.rects("pipe")).chunks(2) {
                let (top, height) = (pipes[0].bottom(), pipes[1].y - pipes[0].bottom());
                self.pair.set_gap(Gap { top, height });
                self.pair.position.x = pipes[0].x;
                crashed |= self
                    .masks
                    .placed(&self.pair)
                    .iter()
                    .any(|&pipe| bird.hits(pipe));
            }
            (landed, crashed)
        }
    }

    /// Plays seed 1, and requires the death that the pixels of the art and the shield call for.
    fn expect_death(
        rule: &str,
        flight: &str,
        ticks: usize,
        player: &dyn Fn(usize, &Report) -> bool,
    ) {
        let played = play_with(&mut scene(1), ticks, &mut |tick, report| {
            Input::new(player(tick, report), None)
        });
        let (mut shadow, mut shielded, mut safe_until) = (Shadow::new(), false, 0);
        for tick in 1..=ticks {
            let report = &played.0[tick];
            let (landed, crashed) = shadow.tick(player(tick, &played.0[tick - 1]), report);
            if crashed && shielded {
                (shielded, safe_until) = (false, tick + 30);
            }
            let death = match landed {
                true => Some("ground"),
                false => (crashed && tick > safe_until).then_some("pipe"),
            };
            expect(
                rule,
                &[
                    &phrase("the death on tick {tick} of seed 1,", &[&tick]),
                    &flight,
                ],
                death,
                || report.death(),
            );
            if death.is_some() {
                return;
            }
            shielded |= report.events().contains(&"picked:shield");
        }
    }

    #[test]
    fn the_scene_crashes_by_pixels() {
        let rule = "The bird dies on the first tick on which its pose shares a pixel with a pipe.";
        for every in [24, 32, 38, 44] {
            let flight = phrase("pressing every {every} ticks from tick 20", &[&every]);
            expect_death(rule, &flight, 300, &|tick, _| tick % every == 20);
        }
    }

    #[test]
    fn a_shield_forgives_one_pair() {
        let rule =
            "A shield that is picked up forgives the next crash, and any in the 30 ticks after.";
        // The first two shields wait in the pairs that are passed on ticks 382 and 982.
        for from in [322, 382, 982] {
            let flight = phrase("flown until tick {from} and then climbing", &[&from]);
            expect_death(rule, &flight, from + 200, &|tick, report| {
                tick > from || bot(report).pressed
            });
        }
    }
}
