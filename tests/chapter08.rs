//! The checks of chapter 08: gravity.

use chapter08::{Bird, Scene};
use checks::{Dice, Flights, HAIR, Table};
use platform::Vec2;

/// Where a free fall has got to after `ticks` ticks, by the sum 1 + 2 + ... + `ticks`.
fn top_after(top: f32, speed: f32, gravity: f32, ticks: usize) -> f32 {
    let ticks = ticks as f32;
    top + speed * ticks + gravity * ticks * (ticks + 1.0) / 2.0
}

/// A bird with the usual numbers. Those in `Bird::new` are no step's work, so `mod game` checks them.
fn usual_bird() -> Bird {
    let mut bird = Bird::new().unwrap();
    (bird.position, bird.speed) = (Vec2::new(80.0, 208.0), 0.0);
    (bird.gravity, bird.flap_speed, bird.age) = (0.25, -5.0, 0);
    bird
}

/// Puts the bird at `top` with `speed`, acts, and gives its new top and speed.
fn after(bird: &mut Bird, top: f32, speed: f32, act: fn(&mut Bird)) -> (f32, f32) {
    (bird.position, bird.speed) = (Vec2::new(80.0, top), speed);
    act(bird);
    (bird.position.y, bird.speed)
}

/// Gives each of the other fields an unusual value, and sees that `act` leaves it there.
fn check_other_fields(act: fn(&mut Bird)) {
    let rule = "Only the bird's top and speed may change. Leave every other field alone.";
    let mut table = Table::new(rule, &["top", "speed", "field", "before"], "after");
    let mut bird = usual_bird();
    let names = ["position.x", "gravity", "flap_speed", "age"];
    for (top, speed) in [
        (300.0, 2.0),
        (300.0, -2.0),
        (0.0, 0.0),
        (-3.0, -2.0),
        (700.0, 15.0),
    ] {
        for (index, before) in [31.5, 0.75, -6.5, 37.0].into_iter().enumerate() {
            table.hidden(&[&top, &speed, &names[index], &before], before, || {
                (bird.position, bird.speed) = (Vec2::new(31.5, top), speed);
                (bird.gravity, bird.flap_speed, bird.age) = (0.75, -6.5, 37);
                act(&mut bird);
                [
                    bird.position.x,
                    bird.gravity,
                    bird.flap_speed,
                    bird.age as f32,
                ][index]
            });
        }
    }
    table.finish();
}

/// Sees that `act` takes a bird from one top and speed to another, whatever its age.
fn check_any_age(act: fn(&mut Bird), (top, speed): (f32, f32), expected: (f32, f32)) {
    let rule = "The bird's age times its wings, and makes no difference to how it moves.";
    let mut table = Table::new(rule, &["age", "top", "speed"], "top, speed");
    let mut bird = usual_bird();
    for age in [1, 6, 37, 100_000] {
        bird.age = age;
        table.hidden(&[&age, &top, &speed], expected, || {
            after(&mut bird, top, speed, act)
        });
    }
    table.finish();
}

mod fall {
    use super::*;

    #[test]
    fn one_tick() {
        let rule = "Gravity is added to the speed, and then the new speed to the top.";
        let mut table =
            Table::new(rule, &["case", "top", "speed", "gravity"], "top, speed").tolerance(0.000_1);
        let mut bird = usual_bird();
        for (case, top, speed, gravity, expected) in [
            ("at rest", 208.0, 0.0, 0.25, (208.25, 0.25)),
            ("falling", 300.0, 6.0, 0.25, (306.25, 6.25)),
            ("rising", 300.0, -5.0, 0.25, (295.25, -4.75)),
            ("at the peak", 300.0, -0.25, 0.25, (300.0, 0.0)),
            ("a heavier world", 208.0, 1.0, 2.0, (211.0, 3.0)),
            ("below the ground", 700.0, 15.0, 0.25, (715.25, 15.25)),
            ("past the ceiling", 1.0, -5.0, 0.25, (-3.75, -4.75)),
        ] {
            bird.gravity = gravity;
            table.row(&[&case, &top, &speed, &gravity], expected, || {
                after(&mut bird, top, speed, Bird::fall)
            });
        }
        for (case, speed, gravity, expected) in [
            ("very fast", 500.0, 0.25, (508.25, 500.25)),
            ("very fast upwards", -500.0, 0.25, (-491.75, -499.75)),
            ("very slow", HAIR - 0.25, 0.25, (8.0 + HAIR, HAIR)),
            ("hardly any gravity", 0.0, HAIR, (8.0 + HAIR, HAIR)),
        ] {
            bird.gravity = gravity;
            table.hidden(&[&case, &8, &speed, &gravity], expected, || {
                after(&mut bird, 8.0, speed, Bird::fall)
            });
        }
        let mut dice = Dice::new(8);
        for _ in 0..500 {
            // Choose where the tick ends, and work back to where it began.
            let (new_top, new_speed) = (dice.quarters(40, 900), dice.quarters(-12, 40));
            let gravity = dice.quarters(0, 3);
            let (top, speed) = (new_top - new_speed, new_speed - gravity);
            bird.gravity = gravity;
            table.hidden(&[&"", &top, &speed, &gravity], (new_top, new_speed), || {
                after(&mut bird, top, speed, Bird::fall)
            });
        }
        table.finish();
    }

    #[test]
    fn leaves_the_rest_alone() {
        check_other_fields(Bird::fall);
    }

    #[test]
    fn at_any_age() {
        check_any_age(Bird::fall, (300.0, 2.0), (302.25, 2.25));
    }

    #[test]
    fn a_whole_fall() {
        let mut flights = Flights::new("A new bird falls faster and faster.", "top");
        let expected: Vec<f32> = (0..=90).map(|n| top_after(208.0, 0.0, 0.25, n)).collect();
        flights.row(&[&"from rest"], &[0, 1, 2, 3, 10, 48], &expected, || {
            let mut bird = usual_bird();
            let mut tops = vec![bird.position.y];
            for _ in 0..90 {
                bird.fall();
                tops.push(bird.position.y);
            }
            tops
        });
        flights.finish();
    }
}

mod flap {
    use super::*;

    #[test]
    fn cases() {
        let rule = "A flap replaces the speed with flap_speed, and does not move the bird.";
        let mut table = Table::new(rule, &["case", "top", "speed", "flap_speed"], "top, speed")
            .tolerance(0.000_1);
        let mut bird = usual_bird();
        for (case, speed, flap_speed) in [
            ("at rest", 0.0, -5.0),
            ("diving", 7.25, -5.0),
            ("already rising", -4.0, -5.0),
            ("stronger wings", 2.0, -8.0),
        ] {
            bird.flap_speed = flap_speed;
            let expected = (300.0, flap_speed);
            table.row(&[&case, &300.0, &speed, &flap_speed], expected, || {
                after(&mut bird, 300.0, speed, Bird::flap)
            });
        }
        for (case, top, speed, flap_speed) in [
            ("at the ceiling", 0.0, 0.0, -5.0),
            ("above the ceiling", -3.0, -2.0, -5.0),
            ("very fast", 300.0, 500.0, -50.0),
            ("nearly that speed already", HAIR, HAIR - 5.0, -5.0),
            ("the weakest wings", 300.0, 2.0, -HAIR),
        ] {
            bird.flap_speed = flap_speed;
            table.hidden(
                &[&case, &top, &speed, &flap_speed],
                (top, flap_speed),
                || after(&mut bird, top, speed, Bird::flap),
            );
        }
        let mut dice = Dice::new(8);
        for _ in 0..500 {
            let (top, speed) = (dice.quarters(0, 900), dice.quarters(-12, 40));
            let flap_speed = dice.quarters(-12, -1);
            bird.flap_speed = flap_speed;
            table.hidden(&[&"", &top, &speed, &flap_speed], (top, flap_speed), || {
                after(&mut bird, top, speed, Bird::flap)
            });
        }
        table.finish();
    }

    #[test]
    fn leaves_the_rest_alone() {
        check_other_fields(Bird::flap);
    }

    #[test]
    fn at_any_age() {
        check_any_age(Bird::flap, (300.0, 2.0), (300.0, -5.0));
    }
}

mod ceiling {
    use super::*;

    #[test]
    fn cases() {
        let rule = "A top less than 0 becomes 0, and then the speed becomes 0 too.";
        let mut table =
            Table::new(rule, &["case", "top", "speed"], "top, speed").tolerance(0.000_1);
        let mut bird = usual_bird();
        for (case, top, speed, expected) in [
            ("well below", 208.0, -5.0, (208.0, -5.0)),
            ("through the ceiling", -3.0, -4.5, (0.0, 0.0)),
            ("only just through", -0.25, -1.0, (0.0, 0.0)),
            ("exactly on it", 0.0, -2.0, (0.0, -2.0)),
            ("just below", 0.25, -2.0, (0.25, -2.0)),
            ("below the ground", 700.0, 15.0, (700.0, 15.0)),
        ] {
            table.row(&[&case, &top, &speed], expected, || {
                after(&mut bird, top, speed, Bird::stop_at_ceiling)
            });
        }
        for (case, top, speed, expected) in [
            ("a hair through", -HAIR, -2.0, (0.0, 0.0)),
            ("a hair below", HAIR, -2.0, (HAIR, -2.0)),
            ("far above", -1000.0, -2.0, (0.0, 0.0)),
            ("through, at rest", -3.0, 0.0, (0.0, 0.0)),
        ] {
            table.hidden(&[&case, &top, &speed], expected, || {
                after(&mut bird, top, speed, Bird::stop_at_ceiling)
            });
        }
        let mut dice = Dice::new(8);
        for quarters in -200..200 {
            let (top, speed) = (quarters as f32 / 4.0, dice.quarters(-12, 12));
            let expected = if quarters < 0 {
                (0.0, 0.0)
            } else {
                (top, speed)
            };
            table.hidden(&[&"", &top, &speed], expected, || {
                after(&mut bird, top, speed, Bird::stop_at_ceiling)
            });
        }
        table.finish();
    }

    #[test]
    fn leaves_the_rest_alone() {
        check_other_fields(Bird::stop_at_ceiling);
    }

    #[test]
    fn at_any_age() {
        check_any_age(Bird::stop_at_ceiling, (-3.0, -2.0), (0.0, 0.0));
    }
}

mod game {
    use std::time::Duration;

    use super::*;
    use platform::{Input, Options, Rect, Script, Session, Setup};

    /// A flight as a chain of arcs. A press or the ceiling begins a new one.
    fn worked_out(ticks: usize, presses: &[usize]) -> Vec<f32> {
        let mut tops = vec![208.0];
        let (mut start, mut speed) = (0, 0.0);
        for tick in 1..=ticks {
            if presses.contains(&tick) {
                (start, speed) = (tick - 1, -5.0);
            }
            let top = top_after(tops[start], speed, 0.25, tick - start);
            tops.push(top.max(0.0));
            if top < 0.0 {
                (start, speed) = (tick, 0.0);
            }
        }
        tops
    }

    fn played(ticks: usize, presses: &[usize]) -> checks::Played {
        checks::play(&mut Scene::new(Setup::default()).unwrap(), ticks, presses)
    }

    fn flown(ticks: usize, presses: &[usize]) -> Vec<f32> {
        played(ticks, presses).flight("bird", |bird| bird.y)
    }

    /// First, so that a number left over from an experiment is named before a flight goes astray.
    #[test]
    fn the_given_numbers() {
        let rule =
            "`Bird::new`, in bird.rs, must give the book's numbers. Put this one back there.";
        let mut table = Table::new(rule, &["field"], "value").tolerance(0.0);
        let bird = Bird::new().unwrap();
        for (field, expected, yours) in [
            ("gravity", 0.25, bird.gravity),
            ("flap_speed", -5.0, bird.flap_speed),
            ("speed", 0.0, bird.speed),
        ] {
            table.hidden(&[&field], expected, || yours);
        }
        table.finish();
    }

    #[test]
    fn worked_values() {
        let rule = "The bird's box is where the rules put it. The ground does not stop it yet.";
        let mut table = Table::new(rule, &["presses", "tick"], "bird");
        let (falling, flapping) = (played(49, &[]), played(92, &[30]));
        for (presses, tick, top) in [
            (vec![], 0, 208.0),
            (vec![], 1, 208.25),
            (vec![], 10, 221.75),
            (vec![], 48, 502.0),
            (vec![], 49, 514.25),
            (vec![30], 30, 312.0),
            (vec![30], 48, 269.25),
            (vec![30], 49, 269.25),
            (vec![30], 91, 495.0),
            (vec![30], 92, 505.75),
        ] {
            let expected = vec![Rect::new(80.0, top, 32.0, 24.0)];
            let run = if presses.is_empty() {
                &falling
            } else {
                &flapping
            };
            table.row(&[&presses, &tick], expected, || run.rects(tick, "bird"));
        }
        table.finish();
    }

    #[test]
    fn flights() {
        let rule = "Each press begins a new arc, and the bird never rises above the ceiling.";
        let mut flights = Flights::new(rule, "top");
        let presses: Vec<usize> = (10..=300).step_by(10).collect();
        let (shown, expected) = ([10, 30, 60, 70, 79, 300], worked_out(300, &presses));
        flights.row(&[&"a press every 10 ticks"], &shown, &expected, || {
            flown(300, &presses)
        });
        let mut dice = Dice::new(8);
        for _ in 0..3 {
            let presses = dice.presses(400, 1, 50);
            flights.hidden(&[&"presses", &presses], &worked_out(400, &presses), || {
                flown(400, &presses)
            });
        }
        flights.finish();
    }

    fn session() -> Session {
        let options = Options {
            tick_limit: Some(90),
            ..Options::scripted(0, Script::pressing([30, 55]))
        };
        Session::new(chapter08::app(), options).unwrap()
    }

    fn show_frames(session: &mut Session, frames: u32, rate: u32) -> Option<f32> {
        for _ in 0..frames {
            let elapsed = Duration::from_secs(1) / rate;
            session.frame(&Input::NONE, elapsed).unwrap();
        }
        session.report().rects("bird").next().map(|bird| bird.y)
    }

    #[test]
    fn any_display_rate() {
        let rule = "The flight is the same on any display, and with a freeze in mid-fall.";
        let mut table = Table::new(
            rule,
            &["frames a second", "seconds frozen"],
            "top at tick 90",
        );
        let expected = Some(worked_out(90, &[30, 55])[90]);
        for (rate, frozen) in [(30, 0), (60, 0), (144, 0), (60, 10)] {
            table.row(&[&rate, &frozen], expected, || {
                let mut session = session();
                show_frames(&mut session, rate / 3, rate);
                session.freeze(true);
                show_frames(&mut session, rate * frozen, rate);
                session.freeze(false);
                // A little more than the 70 ticks that are left.
                show_frames(&mut session, rate * 5 / 4, rate)
            });
        }
        table.finish();
    }
}
