//! The checks of chapter 17.

mod states {
    use chapter12::Death::{self, Ground, Pipe};
    use chapter17::State::{self, Done, GameOver, Playing, Ready};
    use checks::Table;

    fn over(cause: Death, ticks: u32) -> State {
        GameOver { cause, ticks }
    }

    fn show(state: State) -> String {
        match state {
            GameOver { cause, ticks } => format!("GameOver ({}, ticks {ticks})", cause.name()),
            // Only the name, so that a state added for a challenge still compiles.
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn after_input() {
        let rule = "A press starts the game, and leaves the results once `ticks` has reached 45.";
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
    use checks::{Dice, Table};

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
}

mod shield {
    use chapter17::Shield::{self, Breaking, Down, Up};
    use checks::{Dice, Table};

    fn breaking(ticks_left: u32) -> Shield {
        Breaking { ticks_left }
    }

    fn show(shield: Shield) -> String {
        match shield {
            Down => "Down".into(),
            Up => "Up".into(),
            Breaking { ticks_left } => format!("Breaking ({ticks_left} left)"),
        }
    }

    #[test]
    fn one_tick() {
        let rule =
            "Only a crash with the shield down is fatal. A crash breaks a shield that is up.";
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
    use chapter05::{Wings, draw_image};
    use chapter10::{Gap, PipeArt, PipePair};
    use chapter17::{PipeMasks, Poses, Scene};
    use checks::{bot, expect, flown, play, play_with, screen};
    use platform::{Canvas, Game, Input, Rect, Setup, Vec2};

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

    /// For each pixel of a small canvas, whether `draw` covers at least half of what was there.
    fn covered(draw: &dyn Fn(&mut Canvas)) -> Vec<bool> {
        let (mut dark, mut light) = (Canvas::new(120, 120), Canvas::new(120, 120));
        light.pixels.fill(0xFFFFFF);
        draw(&mut dark);
        draw(&mut light);
        let pairs = dark.pixels.iter().zip(&light.pixels);
        pairs
            .map(|(dark, light)| (light & 0xFF).abs_diff(dark & 0xFF) < 128)
            .collect()
    }

    #[test]
    fn hits_match_the_drawn_pixels() {
        let rule = "The tilted bird hits a pipe exactly when their drawn pixels overlap.";
        let poses = Poses::new(&Wings::load().unwrap());
        let masks = PipeMasks::new().unwrap();
        let mut pair = PipePair::new(
            &PipeArt::load().unwrap(),
            Gap {
                top: 30.0,
                height: 60.0,
            },
        );
        pair.position.x = 60.0;
        let pipes = covered(&|canvas| {
            draw_image(canvas, &pair.upper.image, 60, 30 - 420);
            draw_image(canvas, &pair.lower.image, 60, 90);
        });
        let mut hits = 0;
        for (age, speed) in [(0, -4.75), (6, 0.0), (12, 3.75), (0, 9.0)] {
            let pose = poses.get(age, speed);
            for y in [22.0, 38.25, 41.75, 79.5, 84.0] {
                for x in 36..72 {
                    let centre = Vec2::new(x as f32, y);
                    let bird = covered(&|canvas| pose.draw(canvas, centre));
                    let expected = bird.iter().zip(&pipes).any(|(bird, pipe)| *bird && *pipe);
                    hits += u32::from(expected);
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
        let rule = "Some of those 720 places are hits, and some are not.";
        expect(rule, &[&hits, &"hits"], true, || 0 < hits && hits < 720);
    }

    #[test]
    fn the_scene_crashes_by_pixels() {
        let rule = "The bird dies on the first tick on which its pose shares a pixel with a pipe.";
        let poses = Poses::new(&Wings::load().unwrap());
        let (masks, art) = (PipeMasks::new().unwrap(), PipeArt::load().unwrap());
        let mut pair = PipePair::new(
            &art,
            Gap {
                top: 0.0,
                height: 1.0,
            },
        );
        for every in [24, 32, 38, 44] {
            let presses: Vec<usize> = (20..300).step_by(every).collect();
            let played = play(&mut scene(1), 300, &presses);
            let tops = played.flight("bird", |bird| bird.y);
            let end = played.events("died:").first().map_or(300, |death| death.0);
            // At the ceiling and on the ground, the last move is not the speed.
            for tick in (60..=end).filter(|&tick| 0.0 < tops[tick] && tops[tick] < 504.0) {
                let pipes = played.rects(tick, "pipe");
                let (top, height) = (pipes[0].bottom(), pipes[1].y - pipes[0].bottom());
                pair.set_gap(Gap { top, height });
                pair.position.x = pipes[0].x;
                let pose = poses.get(tick as u32, tops[tick] - tops[tick - 1]);
                let bird = pose.placed(played.rect(tick, "bird").unwrap().centre());
                let hit = masks.placed(&pair).iter().any(|&pipe| bird.hits(pipe));
                expect(rule, &[&"presses", &presses, &"tick", &tick], hit, || {
                    played.0[tick].death().is_some()
                });
            }
        }
    }

    #[test]
    fn a_shield_forgives_one_pair() {
        let rule = "A bird that climbs into the pipes dies on the first pair, or the second with a shield.";
        let flight = flown(&mut scene(1), 1500);
        let shields = flight.events("picked:shield");
        expect(rule, &[&"the bot finds a shield on seed 1"], true, || {
            !shields.is_empty()
        });
        // The last point before the shield's pair, and the point for that pair.
        let after = flight
            .events("scored")
            .iter()
            .find(|(tick, _)| *tick > shields[0].0)
            .unwrap()
            .0;
        for (from, more_points) in [(after - 60, 0), (after, 1)] {
            let played = play_with(
                &mut scene(1),
                from + 200,
                &mut |tick, report| match tick > from {
                    true => Input::PRESS,
                    false => bot(report),
                },
            );
            let score = |tick| played.value(tick, "score").unwrap() as i32;
            let (tick, cause) = played.events("died:")[0];
            expect(
                rule,
                &[&"climbing from tick", &from],
                (more_points, "died:pipe"),
                || (score(tick) - score(from), cause),
            );
        }
    }
}
