//! The checks of chapter 19.

#[path = "chapter19/flying.rs"]
mod flying;
#[path = "chapter19/jolts.rs"]
mod jolts;
#[path = "chapter19/meetings.rs"]
mod meetings;
#[path = "chapter19/pools.rs"]
mod pools;
#[path = "chapter19/sums.rs"]
mod sums;

use checks::{Dice, HAIR, Show, Table, allocations, attempt, expect, fail, phrase};
use platform::{Rect, Vec2};

mod reach {
    use super::*;
    use chapter13::{CRACKER, Kind};
    use chapter14::COIN;
    use chapter15::TWIG;
    use chapter16::GNAT;
    use chapter17::SHIELD;
    use meetings::{Masks, apart, moments_touching, random, shares_a_pixel};

    const BIRD: Rect = Rect::new(80.0, 200.0, 32.0, 24.0);

    #[test]
    fn boxes() {
        let rule = "A cracker, a shield or any new kind is taken if its box touches the bird's \
                    upright box, if only at an edge.";
        let inputs = ["case", "kind", "bird now", "bird moved", "item at"];
        let (mut table, masks) = (Table::new(rule, &inputs, "reaches"), Masks::new());
        let fallen = Vec2::new(0.0, 8.0);
        for (case, kind, x, y, expected) in [
            ("overlapping", CRACKER, 100.0, 205.0, true),
            ("sharing an edge", CRACKER, 112.0, 205.0, true),
            ("a hair apart", CRACKER, 112.0 + HAIR, 205.0, false),
            ("sharing a corner", CRACKER, 112.0, 180.0, true),
            ("only where the bird was", CRACKER, 90.0, 178.0, false),
            ("sharing a corner", SHIELD, 58.0, 224.0, true),
            ("a pixel below", SHIELD, 100.0, 225.0, false),
        ] {
            let place = Vec2::new(x, y);
            let inputs: [&dyn Show; 5] = [&case, &kind.label, &BIRD, &fallen, &place];
            table.row(&inputs, expected, || {
                masks.reaches(BIRD, fallen, kind, place)
            });
        }
        let seed = Kind {
            label: "seed",
            event: "picked:seed",
            ..COIN
        };
        let mut dice = Dice::new(19);
        for _ in 0..1500 {
            let ((now, moved, at), kind) = (random(&mut dice), dice.pick(&[CRACKER, SHIELD, seed]));
            let x = apart(now.x, 32.0, at.x, kind.size.x);
            let y = apart(now.y, 24.0, at.y, kind.size.y);
            table.hidden(&[&"", &kind.label, &now, &moved, &at], x + y == 0.0, || {
                masks.reaches(now, moved, kind, at)
            });
        }
        table.finish();
    }

    #[test]
    fn coins() {
        let rule = "A coin is taken if the circle that fills its box shares some area with the \
                    bird's upright box.";
        let inputs = ["case", "bird now", "bird moved", "coin at"];
        let (mut table, masks) = (Table::new(rule, &inputs, "reaches"), Masks::new());
        let fallen = Vec2::new(0.0, 8.0);
        for (case, x, y, expected) in [
            ("head on", 111.0, 200.0, true),
            ("meeting at a point", 112.0, 200.0, false),
            ("a hair nearer", 112.0 - HAIR, 200.0, true),
            ("only the box's corner", 109.0, 179.0, false),
            ("the rim on a corner", 108.0, 180.0, true),
            ("only where the bird was", 84.0, 174.0, false),
        ] {
            let place = Vec2::new(x, y);
            table.row(&[&case, &BIRD, &fallen, &place], expected, || {
                masks.reaches(BIRD, fallen, COIN, place)
            });
        }
        let mut dice = Dice::new(19);
        for _ in 0..1500 {
            let (now, moved, at) = random(&mut dice);
            let x = apart(now.x, 32.0, at.x + 12.0, 0.0);
            let y = apart(now.y, 24.0, at.y + 12.0, 0.0);
            table.hidden(&[&"", &now, &moved, &at], x * x + y * y < 144.0, || {
                masks.reaches(now, moved, COIN, at)
            });
        }
        table.finish();
    }

    #[test]
    fn twigs() {
        let rule = "A twig is taken if it shares a solid pixel with the bird. Here the twig is an \
                    L, and the bird is a band that slopes down and sticks out of its upright box.";
        let inputs = ["case", "bird now", "bird moved", "twig at"];
        let (mut table, masks) = (Table::new(rule, &inputs, "reaches"), Masks::new());
        for (case, x, y, expected) in [
            ("across the bird", 94.0, 190.0, true),
            ("the bird inside the L", 70.0, 198.0, false),
            ("only the beak, outside the box", 113.0, 226.0, true),
            ("the last pixel of the beak", 115.0, 231.0, true),
            ("drawn on that same pixel", 115.75, 231.75, true),
            ("a pixel further", 116.0, 231.0, false),
        ] {
            let place = Vec2::new(x, y);
            table.row(&[&case, &BIRD, &Vec2::ZERO, &place], expected, || {
                masks.reaches(BIRD, Vec2::ZERO, TWIG, place)
            });
        }
        let mut dice = Dice::new(19);
        for _ in 0..1000 {
            let (now, moved, at) = random(&mut dice);
            let expected = shares_a_pixel(now, at);
            table.hidden(&[&"", &now, &moved, &at], expected, || {
                masks.reaches(now, moved, TWIG, at)
            });
        }
        table.finish();
    }

    #[test]
    fn gnats() {
        let rule = "A gnat is taken if its box touched the bird's upright box at any moment of the \
                    tick. It has just moved 60 pixels to the left, and the bird has moved too.";
        let inputs = ["case", "bird now", "bird moved", "gnat now at"];
        let (mut table, masks) = (Table::new(rule, &inputs, "reaches"), Masks::new());
        for (case, fallen, x, y, expected) in [
            ("ending in the bird", 0.0, 90.0, 210.0, true),
            ("right through it", 0.0, 60.0, 210.0, true),
            ("touching as the tick ends", 0.0, 112.0, 210.0, true),
            ("touching as the tick began", 0.0, 14.0, 210.0, true),
            ("not there yet", 0.0, 113.0, 210.0, false),
            ("behind it all along", 0.0, 13.0, 210.0, false),
            ("along its top edge", 0.0, 60.0, 194.0, true),
            ("a pixel over it", 0.0, 60.0, 193.0, false),
            ("before the bird fell away", 10.0, 55.0, 188.0, true),
            ("gone before the bird came", 10.0, 30.0, 222.0, false),
        ] {
            let (moved, place) = (Vec2::new(0.0, fallen), Vec2::new(x, y));
            table.row(&[&case, &BIRD, &moved, &place], expected, || {
                masks.reaches(BIRD, moved, GNAT, place)
            });
        }
        let mut dice = Dice::new(19);
        for _ in 0..1000 {
            let (_, moved, _) = random(&mut dice);
            let at = Vec2::new(dice.whole(5, 120), dice.whole(180, 235));
            // Rounding may decide a touch of a single moment, so those are left out.
            let count = moments_touching(moved, at - BIRD.position());
            if count != 1 {
                table.hidden(&[&"", &BIRD, &moved, &at], count > 0, || {
                    masks.reaches(BIRD, moved, GNAT, at)
                });
            }
        }
        table.finish();
    }
}

mod particles {
    use super::*;
    use chapter19::{Particle, Particles};
    use pools::{after, colours, particle};
    use sums::particle_after;

    #[test]
    fn one_life() {
        let rule = "On each tick gravity changes the velocity, the new velocity changes the \
                    position, and ticks_left falls by 1. At 0 the particle is gone.";
        let inputs = ["position", "velocity", "gravity", "ticks_left", "ticks"];
        let result = "each living (position, velocity, ticks_left)";
        let mut table = Table::new(rule, &inputs, result);
        let mut dice = Dice::new(19);
        for case in 0..300 {
            let (it, ticks) = match case {
                0..5 => (particle(1, 4), case),
                _ => {
                    let it = Particle {
                        position: dice.point(-100, 700),
                        velocity: dice.point(-12, 12) / dice.pick(&[1.0, 4.0]),
                        gravity: dice.whole(-4, 8) / 16.0,
                        ..particle(1, dice.int(1, 70) as u32)
                    };
                    (it, dice.int(0, 60) as u32)
                }
            };
            let expected = Vec::from_iter(particle_after(it, ticks));
            let yours = || {
                let pool = after(&[it], ticks);
                let alive = pool.alive().iter();
                Vec::from_iter(alive.map(|it| (it.position, it.velocity, it.ticks_left)))
            };
            let inputs: [&dyn Show; 5] = [
                &it.position,
                &it.velocity,
                &it.gravity,
                &it.ticks_left,
                &ticks,
            ];
            match case {
                0..5 => table.row(&inputs, expected, yours),
                _ => table.hidden(&inputs, expected, yours),
            }
        }
        table.finish();
    }

    #[test]
    fn many_lives() {
        let rule =
            "Every particle ages and moves once on every tick, whichever of its neighbours go.";
        let show = |name: u32, x: f32, left: u32| {
            phrase("#{name} at x {x} with {left} left", &[&name, &x, &left])
        };
        let mut table = Table::new(rule, &["ticks_left of #0, #1, ...", "ticks"], "alive");
        let mut dice = Dice::new(19);
        for case in 0..200 {
            let (lives, ticks): (Vec<u32>, u32) = match case {
                0 => (vec![5, 6], 1),
                1 => (vec![1, 3, 4], 1),
                2 => (vec![1, 1, 3], 1),
                3 => (vec![4, 2, 2, 2], 2),
                _ => (
                    Vec::from_iter((0..dice.int(0, 8)).map(|_| dice.int(1, 4) as u32)),
                    dice.int(1, 3) as u32,
                ),
            };
            let all = Vec::from_iter((0..).zip(&lives).map(|(n, &life)| particle(n, life)));
            let living = all.iter().filter(|it| it.ticks_left > ticks);
            let x = 100.0 + 1.5 * ticks as f32;
            let expected =
                Vec::from_iter(living.map(|it| show(it.colour, x, it.ticks_left - ticks)));
            let yours = || {
                let mut alive = after(&all, ticks).alive().to_vec();
                alive.sort_by_key(|it| it.colour);
                Vec::from_iter(
                    alive
                        .iter()
                        .map(|it| show(it.colour, it.position.x, it.ticks_left)),
                )
            };
            match case {
                0..4 => table.row(&[&lives, &ticks], expected, yours),
                _ => table.hidden(&[&lives, &ticks], expected, yours),
            }
        }
        table.finish();
    }

    #[test]
    fn how_many() {
        let rule = "There is room for 100 particles, and for no more.";
        let mut table = Table::new(rule, &["added"], "alive");
        for (added, alive) in [(1, 1), (99, 99), (100, 100), (101, 100), (1000, 100)] {
            let all = vec![particle(0, 30); added];
            table.row(&[&added], alive, || after(&all, 0).alive().len());
        }
        table.finish();
    }

    #[test]
    fn a_full_pool() {
        let rule =
            "In a full pool, a new particle takes the place of one with the fewest ticks left.";
        let mut dice = Dice::new(19);
        for shortest in 0..100 {
            let least = dice.pick(&[4, 4, 250, 65_530]);
            let mut all =
                Vec::from_iter((0..100).map(|n| particle(n, least + dice.int(1, 56) as u32)));
            all[shortest].ticks_left = least;
            let mut pool = attempt(rule, &[&"adding 100"], || after(&all, 1));
            for name in 100..104 {
                let new = Particle {
                    position: dice.point(0, 300),
                    velocity: dice.point(-5, 5),
                    gravity: 0.5,
                    ..particle(name, dice.pick(&[1, 9, 80]))
                };
                let old = pool.alive().to_vec();
                let fewest = old.iter().map(|it| it.ticks_left).min().unwrap_or(0);
                let input = phrase(
                    "100 alive, and a new one with ticks_left = {ticks_left}",
                    &[&new.ticks_left],
                );
                attempt(rule, &[&input], || pool.add(new));
                let gone = old.iter().filter(|it| !pool.alive().contains(it));
                let gone = Vec::from_iter(gone.map(|it| it.ticks_left));
                let has_new = pool.alive().contains(&new);
                if gone != [fewest] || !has_new {
                    let place = match has_new {
                        true => "is in",
                        false => "is missing or changed",
                    };
                    let expected = phrase(
                        "the new one is in; gone, by ticks_left: [{fewest}]",
                        &[&fewest],
                    );
                    let yours = phrase(
                        "the new one {place}; gone, by ticks_left: {gone}",
                        &[&place, &format!("{gone:?}")],
                    );
                    fail(rule, &[&input], &expected, &yours);
                }
            }
        }
    }

    #[test]
    fn no_allocation() {
        let rule = "A pool keeps to the room that `empty` set aside, and never allocates.";
        let mut table = Table::new(rule, &["added", "then ticks"], "allocations");
        for (added, ticks) in [(100, 0), (101, 0), (3, 1), (150, 40)] {
            table.row(&[&added, &ticks], 0, || {
                // The first `println!` of all allocates, and is not the pool's fault.
                after(&[particle(0, 9)], 1);
                let mut pool = Particles::empty();
                allocations(|| {
                    (0..added).for_each(|n| pool.add(particle(n, 2 + n % 30)));
                    (0..ticks).for_each(|_| pool.advance());
                    (0..ticks).for_each(|n| pool.add(particle(n, 9)));
                })
            });
        }
        table.finish();
    }

    #[test]
    fn room_is_used_again() {
        let rule = "The room of a particle that has gone is free for another.";
        let inputs = ["100 of 2 ticks each, then ticks", "then 3 more"];
        let mut table = Table::new(rule, &inputs, "alive");
        let (old, new) = (vec![particle(0, 2); 100], vec![7_u32, 8, 9]);
        for ticks in [2, 50] {
            table.row(&[&ticks, &new], new.clone(), || {
                let mut pool = after(&old, ticks);
                new.iter().for_each(|&name| pool.add(particle(name, 5)));
                colours(&pool)
            });
        }
        table.finish();
    }
}

mod shake {
    use super::*;
    use jolts::{INPUTS, hidden, row};

    #[test]
    fn one_jolt() {
        let rule = "The offset is the strength times this tick's direction. The strength loses 0.5 \
                    a tick, and stops at 0.";
        let mut table = Table::new(rule, &INPUTS, "offset").tolerance(0.0001);
        for (strength, ticks, x, y) in [
            (4.0, 0, 4.0, 2.0),
            (4.0, 1, -3.5, -0.875),
            (4.0, 2, 1.5, -3.0),
            (4.0, 3, -1.25, 1.875),
            (4.0, 4, 2.0, 1.0),
            (4.0, 8, 0.0, 0.0),
            (4.0, 9, 0.0, 0.0),
            (0.75, 2, 0.0, 0.0),
        ] {
            row(&mut table, &[(0, strength)], ticks, Vec2::new(x, y));
        }
        for strength in [0.0, 0.25, 1.0 + 1.0 / 4096.0, 7.25, 10.0, 40.0, 300.0] {
            for ticks in 0..90 {
                hidden(&mut table, &[(0, strength)], ticks);
            }
        }
        table.finish();
    }

    #[test]
    fn the_directions_take_turns() {
        let rule = "Every tick moves on to the next direction, shaking or not. A jolt does not.";
        let mut table = Table::new(rule, &INPUTS, "offset");
        for (jolts, ticks, x, y) in [
            (vec![], 0, 0.0, 0.0),
            (vec![], 3, 0.0, 0.0),
            (vec![(1, 8.0)], 1, -8.0, -2.0),
            (vec![(2, 8.0)], 2, 4.0, -8.0),
            (vec![(70_003, 8.0)], 70_003, -4.0, 6.0),
        ] {
            row(&mut table, &jolts, ticks, Vec2::new(x, y));
        }
        table.finish();
    }

    #[test]
    fn jolt_upon_jolt() {
        let rule =
            "A jolt raises the strength to its own. It never lowers it, and never adds to it.";
        let mut table = Table::new(rule, &INPUTS, "offset");
        for (jolts, ticks, x, y) in [
            (vec![(0, 10.0), (4, 2.0)], 4, 8.0, 4.0),
            (vec![(0, 4.0), (4, 10.0)], 4, 10.0, 5.0),
            (vec![(0, 10.0), (8, 7.0)], 8, 7.0, 3.5),
            (vec![(0, 6.0), (0, 6.0)], 0, 6.0, 3.0),
            (vec![(0, 2.0), (40, 2.0)], 40, 2.0, 1.0),
        ] {
            row(&mut table, &jolts, ticks, Vec2::new(x, y));
        }
        let mut dice = Dice::new(19);
        for _ in 0..1000 {
            let count = dice.int(2, 4);
            let mut jolts =
                Vec::from_iter((0..count).map(|_| (dice.int(0, 30) as u32, dice.quarters(0, 14))));
            jolts.sort_by_key(|jolt| jolt.0);
            let ticks = dice.int(0, 45) as u32;
            hidden(&mut table, &jolts, ticks);
        }
        table.finish();
    }
}

mod pace {
    use super::*;
    use chapter19::pace;

    #[test]
    fn by_score() {
        let rule = "The pace starts at 4, rises by 0.25 for each full 10 points, and stops at 6.";
        let mut table = Table::new(rule, &["score"], "pace").tolerance(0.0001);
        for (score, expected) in [
            (0, 4.0),
            (9, 4.0),
            (10, 4.25),
            (19, 4.25),
            (20, 4.5),
            (79, 5.75),
            (80, 6.0),
            (90, 6.0),
            (5000, 6.0),
        ] {
            table.row(&[&score], expected, || pace(score));
        }
        for score in (0..3000).chain([65_536, 1_000_000, u32::MAX]) {
            let reached = [10, 20, 30, 40, 50, 60, 70, 80]
                .iter()
                .filter(|&&it| it <= score);
            table.hidden(&[&score], (16 + reached.count()) as f32 / 4.0, || {
                pace(score)
            });
        }
        table.finish();
    }
}

mod odometer {
    use super::*;
    use chapter19::Odometer;
    use sums::steps_and_spare;

    fn yours(rolls: &[f32]) -> (Vec<u32>, f32) {
        let mut odometer = Odometer::zero();
        let steps = Vec::from_iter(rolls.iter().map(|&pixels| odometer.roll(pixels)));
        (steps, odometer.spare())
    }

    #[test]
    fn rolls() {
        let rule = "A step is complete each time that the whole distance reaches a multiple of 4. \
                    What is left over is spare, and counts towards the next.";
        let mut table = Table::new(rule, &["rolls"], "steps of each, spare").tolerance(0.0001);
        for (rolls, steps, spare) in [
            (vec![], vec![], 0.0),
            (vec![4.0, 4.0], vec![1, 1], 0.0),
            (vec![5.0], vec![1], 1.0),
            (vec![5.0, 5.0, 5.0, 5.0], vec![1, 1, 1, 2], 0.0),
            (vec![6.0, 6.0, 6.0], vec![1, 2, 1], 2.0),
            (vec![4.25, 4.25, 5.75], vec![1, 1, 1], 2.25),
            (vec![1.5, 0.0, 1.5, 1.5], vec![0, 0, 0, 1], 0.5),
            (vec![43.0], vec![10], 3.0),
        ] {
            table.row(&[&rolls], (steps, spare), || yours(&rolls));
        }
        let (short, long) = (4.0 - HAIR, 4.0 + HAIR);
        let mut cases = vec![vec![short], vec![short, HAIR], vec![long], vec![2001.0]];
        let mut dice = Dice::new(19);
        for _ in 0..500 {
            let most = dice.pick(&[3, 7, 30]);
            cases.push(Vec::from_iter(
                (0..dice.int(1, 8)).map(|_| dice.quarters(0, most)),
            ));
        }
        for rolls in cases {
            table.hidden(&[&rolls], steps_and_spare(&rolls), || yours(&rolls));
        }
        table.finish();
    }

    #[test]
    fn a_long_run() {
        let rule = "No distance is lost or gained, however long the run.";
        let mut table = Table::new(rule, &["pixels", "times"], "steps in all, spare");
        // 5.25 x 1,000,001 is 5,250,005.25, or 4 x 1,312,501 and 1.25.
        for (times, steps, spare) in [(1_001, 1_313, 3.25), (1_000_001, 1_312_501, 1.25)] {
            table.row(&[&5.25, &times], (steps, spare), || {
                let mut odometer = Odometer::zero();
                let steps: u32 = (0..times).map(|_| odometer.roll(5.25)).sum();
                (steps, odometer.spare())
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use chapter19::{Flight, shift_picture};
    use checks::{Legend, Pictures, bot, canvas, paint, play, play_ticks};
    use flying::{flown, pressing, report_of, scene};
    use platform::{Game, Input, Key, Setup, Tick};

    #[test]
    fn a_death_shakes_no_box() {
        let rule = "The bird lands as in chapter 12, once. The shake that follows moves no box.";
        let played = play(&mut scene(0), 130, &[30]);
        let input: [&dyn Show; 1] = [&"a press on tick 30"];
        expect(rule, &input, vec![(92, "died:ground")], || {
            played.events("died:")
        });
        let landed = Rect::new(80.0, 504.0, 32.0, 24.0);
        for tick in 92..=130 {
            expect(rule, &[&"tick", &tick], Some(landed), || {
                played.rect(tick, "bird")
            });
            expect(rule, &[&"tick", &tick], true, || {
                played.0[tick].shapes() == played.0[92].shapes()
            });
        }
    }

    #[test]
    fn the_effects_change_no_rule() {
        let rule = "The scene plays just as a flight with no particles, shake or sound does.";
        let (played, mut bare) = (flown(900), Flight::new(Setup::seeded(1)).unwrap());
        for (tick, reports) in (1..).zip(played.0.windows(2)) {
            let pace = reports[0].value_of("pace").unwrap() as f32;
            bare.tick(bot(&reports[0]).pressed, pace);
            let bare = report_of(&bare);
            expect(rule, &[&"tick", &tick], true, || {
                (bare.shapes(), bare.events()) == (reports[1].shapes(), reports[1].events())
            });
        }
    }

    #[test]
    fn pipes_and_items_keep_in_step() {
        let rule = "At any pace, pairs stand 240 pixels apart, with an item in each gap and a \
                    cracker half way between. All have gone the whole distance, rounded down.";
        for pace in [4.0, 4.25, 5.5, 6.0] {
            let mut flight = Flight::new(Setup::seeded(1)).unwrap();
            for tick in 1..=400 {
                flight.tick(false, pace);
                let (report, gone) = (report_of(&flight), (pace * tick as f32).floor());
                let has_pipe = || report.rects("pipe").count() > 0;
                expect(
                    rule,
                    &[&"is there a pipe on tick", &tick],
                    gone >= 240.0,
                    has_pipe,
                );
                // The middle of the first pair is at 384 when the world has gone 240.
                for label in ["pipe", "coin", "twig", "cracker"] {
                    let behind = if label == "cracker" { 120.0 } else { 0.0 };
                    for rect in report.rects(label) {
                        let input = phrase(
                            "how far off is a {label} on tick {tick} at pace {pace}",
                            &[&label, &tick, &pace],
                        );
                        expect(rule, &[&input], 0.0, || {
                            (rect.centre().x + gone - 384.0 - behind) % 240.0
                        });
                    }
                }
            }
        }
    }

    #[test]
    fn items_score_and_the_score_sets_the_pace() {
        let rule = "A pair and a cracker score 1, a coin 2, a twig 3 and a gnat 5. The world goes \
                    by at the pace that the score has earned.";
        let played = flown(1500);
        let (mut score, mut gone) = (0, 0.0_f32);
        for tick in 1..played.0.len() {
            gone += 4.0 + (score / 10).min(8) as f32 / 4.0;
            for event in played.0[tick].events() {
                score += match *event {
                    "scored" | "picked:cracker" => 1,
                    "picked:coin" => 2,
                    "picked:twig" => 3,
                    "picked:gnat" => 5,
                    _ => 0,
                };
            }
            let input: [&dyn Show; 2] = [&"the score on tick", &tick];
            expect(rule, &input, Some(f64::from(score)), || {
                played.value(tick, "score")
            });
            for pipe in played.rects(tick, "pipe") {
                let off = (pipe.x + gone.floor() - 360.0) % 240.0;
                expect(
                    rule,
                    &[&"how far off is a pipe on tick", &tick],
                    0.0,
                    || off,
                );
            }
        }
        expect(rule, &[&"are there points by tick 1500"], true, || {
            score > 0
        });
    }

    #[test]
    fn a_pause_only_puts_the_flight_off() {
        let rule = "Down, or a click on the button, stops the game and is no flap. The same again \
                    lets it go on, and so does a flap.";
        let button = || Tick::new().with_input(Input::click_at(Vec2::new(30.0, 570.0)));
        let down = || Tick::new().pressing(Key::Down);
        let ways: [(&str, &dyn Fn() -> Tick, bool); 4] = [
            ("Down twice", &down, false),
            ("the button twice", &button, false),
            ("Down and a flap", &down, true),
            ("the button and a flap", &button, true),
        ];
        for (way, pause, flaps) in ways {
            let plain = play(&mut scene(0), 90, if flaps { &[30, 70] } else { &[30] });
            let paused = play_ticks(&mut scene(0), 140, &mut |tick, _| match tick {
                120 if flaps => pressing(true),
                70 | 120 => pause(),
                _ => pressing(tick == 30),
            });
            for tick in 1..=140 {
                let is_paused = (70..120).contains(&tick);
                let same = if tick < 120 { tick.min(69) } else { tick - 50 };
                let input: [&dyn Show; 3] = [&way, &"on ticks 70 and 120. Tick", &tick];
                let expected = (true, Some(f64::from(is_paused)));
                expect(rule, &input, expected, || {
                    let is_same = paused.0[tick].shapes() == plain.0[same].shapes();
                    (is_same, paused.value(tick, "paused"))
                });
            }
        }
    }

    #[test]
    fn a_flap_and_a_death_are_heard() {
        let rule = "The game is silent until something happens, and a sound goes on after a death.";
        let mut game = scene(0);
        let heard = Vec::from_iter((1..=130).map(|number| {
            let mut tick = pressing(number == 30);
            game.on_tick(&mut tick);
            tick.sound().iter().any(|&sample| sample != 0)
        }));
        for (tick, expected) in [(29, false), (30, true), (91, false), (92, true), (94, true)] {
            let input: [&dyn Show; 2] = [&"a flap on tick 30, and a death on 92. Tick", &tick];
            expect(rule, &input, expected, || heard[tick - 1]);
        }
    }

    #[test]
    fn shifting_a_picture() {
        const LEGEND: &Legend = &[('.', 0x000000), ('#', 0xFFCC00), ('o', 0x3F7FD9)];
        let rule = "Every pixel moves by the offset. The strip that is left keeps what it had.";
        let mut pictures = Pictures::new(rule, LEGEND);
        let shifted = |mut canvas, offset| {
            shift_picture(&mut canvas, offset);
            canvas
        };
        let (start, offset) = (
            canvas(LEGEND, &[".#...", ".##..", "ooooo"]),
            Vec2::new(2.0, -1.0),
        );
        let expected = canvas(LEGEND, &[".#.##", ".#ooo", "ooooo"]);
        pictures.row(&[&"by", &offset], &expected, || shifted(start, offset));
        let number = |x, y| (y * 5 + x) as u32;
        for (dx, dy) in (0..13 * 13).map(|index| (index % 13 - 6, index / 13 - 6)) {
            let expected = paint(5, 4, &|x, y| match (0..5).contains(&(x - dx))
                && (0..4).contains(&(y - dy))
            {
                true => number(x - dx, y - dy),
                false => number(x, y),
            });
            let offset = Vec2::new(dx as f32 - 0.25, dy as f32 + 0.25);
            pictures.hidden(&[&"by", &offset], &expected, || {
                shifted(paint(5, 4, &number), offset)
            });
        }
        pictures.finish();
    }
}
