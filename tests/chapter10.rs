//! The checks of chapter 10: pipes.

use chapter10::{Gap, Generator, Pipe, PipePair, Scene, Timer};
use checks::{Dice, Table, expect, phrase};
use platform::{Image, Rect, Vec2};
use rand::SeedableRng;

/// A pair whose pipes are at these heights, counted from `position`.
fn pair_at(position: Vec2, speed: f32, upper: f32, lower: f32) -> PipePair {
    let pipe = |y| Pipe {
        position: Vec2::new(0.0, y),
        image: Image::new(48, 420, vec![0; 48 * 420]),
    };
    PipePair {
        position,
        speed,
        upper: pipe(upper),
        lower: pipe(lower),
    }
}

fn positions(pair: &PipePair) -> (Vec2, Vec2, Vec2) {
    (pair.position, pair.upper.position, pair.lower.position)
}

/// A seed's first gaps as (top, height), from the published xoshiro256++ and without `rand`.
fn course(seed: u64, count: usize) -> Vec<(f32, f32)> {
    let mut splitmix = Dice::new(seed);
    let [mut a, mut b, mut c, mut d] = [(); 4].map(|()| splitmix.bits());
    let mut draw = |low: u64, high: u64| {
        let bits = a.wrapping_add(d).rotate_left(23).wrapping_add(a);
        (a, b, c, d) = (
            a ^ d ^ b,
            b ^ c ^ a,
            c ^ a ^ b << 17,
            (d ^ b).rotate_left(45),
        );
        (low + (((bits >> 32) * (high - low + 1)) >> 32)) as f32
    };
    (0..count)
        .map(|_| (draw(150, 270), draw(140, 180)))
        .collect()
}

mod timer {
    use super::*;

    fn rings(period: u32, ticks: u32) -> Vec<u32> {
        let mut timer = Timer::new(period);
        (1..=ticks).filter(|_| timer.tick()).collect()
    }

    #[test]
    fn rings_on_time() {
        let rule = "A timer rings on tick number `period`, and every `period` ticks after.";
        let mut table = Table::new(rule, &["period", "ticks"], "rings on");
        for (period, ticks, expected) in [
            (3, 3, vec![3]),
            (3, 10, vec![3, 6, 9]),
            (60, 200, vec![60, 120, 180]),
            (60, 59, vec![]),
            (1, 4, vec![1, 2, 3, 4]),
        ] {
            table.row(&[&period, &ticks], expected, || rings(period, ticks));
        }
        for period in 1..=300 {
            let expected = (1..=8).map(|ring| ring * period).collect();
            let ticks = period * 9 - 1;
            table.hidden(&[&period, &ticks], expected, || rings(period, ticks));
        }
        table.finish();
    }
}

mod slide {
    use super::*;
    use chapter06::GameObject;

    fn slid(pair: &mut PipePair, start: Vec2, speed: f32, ticks: i32) -> Vec2 {
        (pair.position, pair.speed) = (start, speed);
        (0..ticks).for_each(|_| pair.update());
        pair.position
    }

    #[test]
    fn moves_left() {
        let rule = "On each tick a pair moves left by its own speed, unrounded.";
        let mut table = Table::new(rule, &["start", "speed", "ticks"], "position");
        let mut pair = pair_at(Vec2::ZERO, 0.0, -420.0, 160.0);
        let start = Vec2::new(360.0, 200.0);
        for (speed, ticks, x) in [
            (4.0, 1, 356.0),
            (4.0, 102, -48.0),
            (7.0, 10, 290.0),
            (0.25, 1, 359.75),
        ] {
            table.row(&[&start, &speed, &ticks], Vec2::new(x, 200.0), || {
                slid(&mut pair, start, speed, ticks)
            });
        }
        let mut dice = Dice::new(10);
        for _ in 0..200 {
            let (start, speed) = (dice.point(-100, 400), dice.quarters(0, 9));
            let ticks = dice.int(1, 50);
            let end = Vec2::new(start.x - speed * ticks as f32, start.y);
            table.hidden(&[&start, &speed, &ticks], end, || {
                slid(&mut pair, start, speed, ticks)
            });
        }
        table.finish();
    }

    #[test]
    fn carries_its_pipes() {
        let rule = "A pipe's position counts from its pair's, so a move leaves it as it is.";
        let mut table = Table::new(rule, &["upper", "lower"], "upper, lower");
        for (upper, lower) in [
            (Vec2::new(0.0, -420.0), Vec2::new(0.0, 160.0)),
            (Vec2::new(5.0, -400.5), Vec2::new(-3.0, 99.25)),
        ] {
            table.row(&[&upper, &lower], (upper, lower), || {
                let mut pair = pair_at(Vec2::new(360.0, 200.0), 4.0, 0.0, 0.0);
                (pair.upper.position, pair.lower.position) = (upper, lower);
                pair.update();
                (pair.upper.position, pair.lower.position)
            });
        }
        table.finish();
    }

    #[test]
    fn keeps_its_speed() {
        let rule = "A move leaves the pair's speed as it is.";
        let mut pair = pair_at(Vec2::ZERO, 0.0, -420.0, 160.0);
        for x in [360.0, 0.0, -1000.0] {
            expect(rule, &[&"speed 2.75, x =", &x], 2.75, || {
                slid(&mut pair, Vec2::new(x, 200.0), 2.75, 1);
                pair.speed
            });
        }
    }
}

mod pair {
    use super::*;

    #[test]
    fn a_new_pair() {
        let rule =
            "The pair sits exactly at the gap's top. Its pipes, counted from there, frame the gap.";
        let mut table = Table::new(rule, &["top", "height"], "pair, upper, lower");
        for (top, height) in [
            (200.0, 160.0),
            (150.0, 140.0),
            (270.0, 180.0),
            (200.25, 160.75),
            (-30.0, 500.0),
            (600.0, 8.0),
        ] {
            let (upper, lower) = (Vec2::new(0.0, -420.0), Vec2::new(0.0, height));
            table.row(
                &[&top, &height],
                (Vec2::new(360.0, top), upper, lower),
                || {
                    let mut pair = pair_at(Vec2::new(360.0, 0.0), 4.0, 0.0, 0.0);
                    pair.set_gap(Gap { top, height });
                    positions(&pair)
                },
            );
        }
        table.finish();
    }

    #[test]
    fn a_used_pair() {
        let rule = "A new gap replaces the old one, and the pair keeps its x.";
        let mut table = Table::new(
            rule,
            &["pair", "old height", "new gap"],
            "pair, upper, lower",
        );
        let mut pair = pair_at(Vec2::ZERO, 4.0, 0.0, 0.0);
        let mut dice = Dice::new(10);
        let mut cases = vec![
            (Vec2::new(100.0, 250.0), 140.0, 200.0, 160.0),
            (Vec2::new(100.0, 200.0), 140.0, 200.0, 160.0),
            (Vec2::new(-48.5, 250.0), 160.0, 200.0, 160.0),
        ];
        let shown = cases.len();
        for _ in 0..200 {
            let (old, new) = (dice.quarters(1, 300), dice.quarters(1, 300));
            cases.push((dice.point(-100, 500), old, dice.quarters(-100, 600), new));
        }
        for (index, (at, old, top, height)) in cases.into_iter().enumerate() {
            let gap = phrase("top {top}, height {height}", &[&top, &height]);
            let expected = (
                Vec2::new(at.x, top),
                Vec2::new(0.0, -420.0),
                Vec2::new(0.0, height),
            );
            let yours = || {
                pair.position = at;
                pair.upper.position = Vec2::new(0.0, -420.0);
                pair.lower.position = Vec2::new(0.0, old);
                pair.set_gap(Gap { top, height });
                positions(&pair)
            };
            match index < shown {
                true => table.row(&[&at, &old, &gap], expected, yours),
                false => table.hidden(&[&at, &old, &gap], expected, yours),
            }
        }
        table.finish();
    }

    const GAP: Gap = Gap {
        top: 200.0,
        height: 160.0,
    };

    #[test]
    fn keeps_its_speed() {
        let rule = "A new gap leaves the pair's speed as it is.";
        for speed in [7.0, 0.25] {
            expect(rule, &[&"speed", &speed], speed, || {
                let mut pair = pair_at(Vec2::new(100.0, 250.0), speed, -420.0, 140.0);
                pair.set_gap(GAP);
                pair.speed
            });
        }
    }

    #[test]
    fn pipes_in_line() {
        let rule = "Each pipe's x, counted from the pair, is set to 0.";
        let mut table = Table::new(rule, &["upper x", "lower x"], "upper x, lower x");
        table.row(&[&5.0, &-3.0], (0.0, 0.0), || {
            let mut pair = pair_at(Vec2::new(360.0, 200.0), 4.0, -420.0, 160.0);
            (pair.upper.position.x, pair.lower.position.x) = (5.0, -3.0);
            pair.set_gap(GAP);
            (pair.upper.position.x, pair.lower.position.x)
        });
        table.finish();
    }
}

mod gap {
    use super::*;

    fn gaps(seed: u64, count: usize) -> Vec<(f32, f32)> {
        let mut generator = Generator::seed_from_u64(seed);
        let gaps = (0..count).map(|_| Gap::random(&mut generator));
        gaps.map(|gap| (gap.top, gap.height)).collect()
    }

    #[test]
    fn ranges() {
        let rule =
            "Gaps use every whole number of `TOPS`, 150 to 270, and of `HEIGHTS`, 140 to 180.";
        let mut table = Table::new(rule, &["case"], "least, most, different values");
        let gaps = checks::attempt(rule, &[&"seed 0"], || gaps(0, 3000));
        let (tops, heights): (Vec<f32>, Vec<f32>) = gaps.into_iter().unzip();
        for (name, mut values, expected) in [
            ("the tops of 3000 gaps", tops, (150.0, 270.0, 121)),
            ("the heights of 3000 gaps", heights, (140.0, 180.0, 41)),
        ] {
            values.sort_by(f32::total_cmp);
            values.dedup();
            table.row(&[&name], expected, || {
                (values[0], values[values.len() - 1], values.len())
            });
        }
        table.finish();
    }

    #[test]
    fn one_seed_one_course() {
        let rule =
            "A seed is one course: each gap draws a number from `TOPS`, then one from `HEIGHTS`.";
        let mut table = Table::new(rule, &["seed", "gap"], "top, height");
        for seed in (0..40).chain([u64::MAX]) {
            for (index, expected) in course(seed, 10).into_iter().enumerate() {
                let yours = || gaps(seed, index + 1)[index];
                match [0, 1, 7].contains(&seed) && index < 3 {
                    true => table.row(&[&seed, &(index + 1)], expected, yours),
                    false => table.hidden(&[&seed, &(index + 1)], expected, yours),
                }
            }
        }
        table.finish();
    }
}

mod game {
    use std::time::Duration;

    use super::*;
    use checks::{bytes_kept, play};
    use platform::{Game, Input, Options, Script, Session, Setup};

    fn scene(seed: u64) -> Scene {
        Scene::new(Setup::seeded(seed)).unwrap()
    }

    /// Every pipe's box after `tick`, from the rules of the world.
    fn pipes(seed: u64, tick: usize) -> Vec<Rect> {
        let mut boxes = Vec::new();
        for (index, (top, height)) in course(seed, tick / 60).into_iter().enumerate() {
            let x = 360.0 - 4.0 * (tick - 60 * (index + 1)) as f32;
            boxes.push(Rect::new(x, top - 420.0, 48.0, 420.0));
            boxes.push(Rect::new(x, top + height, 48.0, 420.0));
        }
        boxes
    }

    #[test]
    fn a_pair_a_second() {
        let rule =
            "`PAIR_TICKS`, in chapter10/src/course.rs, is 60. If you changed it, put it back.";
        expect(rule, &[&"the tick of the first pair"], Some(60), || {
            let mut course = chapter10::Course::new(0);
            (1..=1000).find(|_| course.tick().is_some())
        });
    }

    #[test]
    fn pipes_by_tick() {
        let rule = "A pair stands at x = 360 on every 60th tick, then moves 4 left a tick.";
        let mut table = Table::new(rule, &["seed", "tick"], "pipes");
        // Flapping does not change the course.
        for (seed, presses) in [(0, vec![]), (7, vec![1, 30, 60, 61, 150])] {
            let played = play(&mut scene(seed), 300, &presses);
            for tick in 0..=300 {
                let yours = || played.rects(tick, "pipe");
                match seed == 0 && [59, 60, 61, 120].contains(&tick) {
                    true => table.row(&[&seed, &tick], pipes(seed, tick), yours),
                    false => table.hidden(&[&seed, &tick], pipes(seed, tick), yours),
                }
            }
        }
        table.finish();
    }

    #[test]
    fn the_leak() {
        let rule = "No pair is ever removed, and each keeps two pictures: 161 KB.";
        let mut table = Table::new(rule, &["ticks"], "pipes_created, KB for each");
        for (ticks, pairs) in [(60, 1), (600, 10)] {
            table.row(
                &[&ticks],
                (Some(pairs as f64), 48 * 420 * 4 * 2 / 1000),
                || {
                    let mut scene = scene(0);
                    let kept = bytes_kept(|| (0..ticks).for_each(|_| scene.tick(&Input::NONE)));
                    let created = platform::Report::of(&scene).value_of("pipes_created");
                    (created, kept / pairs / 1000)
                },
            );
        }
        table.finish();
    }

    #[test]
    fn the_timer_stops_with_the_game() {
        let rule = "No pair is made while the game is frozen.";
        let input = "350 frames frozen after tick 70, then one tick";
        expect(rule, &[&input], pipes(0, 71), || {
            let options = Options::scripted(0, Script::pressing([]));
            let mut session = Session::new(chapter10::app(), options).unwrap();
            session.run_to(70).unwrap();
            session.freeze(true);
            for _ in 0..350 {
                let elapsed = Duration::from_millis(17);
                session.frame(&Input::NONE, elapsed).unwrap();
            }
            session.step().unwrap();
            session.report().rects("pipe").collect()
        });
    }
}
