//! Checks for chapter 02: animation.

use checks::{Dice, Flights, HAIR, Table, joined, phrase, play, screen};

/// The curve 3t² - 2t³, found as a Bézier curve through 0, 0, 1, 1.
fn s_curve(t: f32) -> f32 {
    3.0 * (1.0 - t) * t * t + t * t * t
}

mod lerp {
    use super::*;
    use chapter02::lerp;

    #[test]
    fn between_two_values() {
        let rule = "The result lies the share t of the way from `from` to `to`.";
        let mut table = Table::new(rule, &["case", "from", "to", "t"], "value");
        for (case, from, to, t, expected) in [
            ("the start", 100.0, 200.0, 0.0, 100.0),
            ("the end", 100.0, 200.0, 1.0, 200.0),
            ("halfway", 100.0, 200.0, 0.5, 150.0),
            ("a quarter", 208.0, 368.0, 0.25, 248.0),
            ("backwards", 368.0, 208.0, 0.25, 328.0),
            ("through zero", -10.0, 30.0, 0.75, 20.0),
            ("going nowhere", 7.0, 7.0, 0.5, 7.0),
            ("fractions", 0.5, 2.0, 0.25, 0.875),
        ] {
            table.row(&[&case, &from, &to, &t], expected, || lerp(from, to, t));
        }
        let mut dice = Dice::new(1);
        for _ in 0..1000 {
            // Walk `taken` of 64 equal strides.
            let (from, stride, taken) = (
                dice.quarters(-300, 300),
                dice.quarters(-5, 5),
                dice.whole(0, 64),
            );
            let (to, t) = (from + 64.0 * stride, taken / 64.0);
            table.hidden(&[&"", &from, &to, &t], from + taken * stride, || {
                lerp(from, to, t)
            });
        }
        table.finish();
    }

    #[test]
    fn by_the_smallest_amounts() {
        let rule = "Nothing is rounded, and no share or journey is too small to count.";
        let mut table = Table::new(rule, &["from", "to", "t"], "value").tolerance(0.000_01);
        for (from, to, t, expected) in [
            (0.0, 1.0, HAIR, HAIR),
            (0.0, 1.0, 1.0 - HAIR, 1.0 - HAIR),
            (1.0, 0.0, HAIR, 1.0 - HAIR),
            (0.0, 2.0 * HAIR, 0.5, HAIR),
            (HAIR, 1.0, 0.0, HAIR),
        ] {
            table.hidden(&[&from, &to, &t], expected, || lerp(from, to, t));
        }
        table.finish();
    }
}

mod keyframes {
    use super::*;
    use chapter02::{Keyframe, sample};

    /// Times and values. The gaps differ in length, and the first time is not 0.
    const KEYS: [(f32, f32); 3] = [(10.0, 100.0), (20.0, 200.0), (60.0, 40.0)];
    const KEYS_TEXT: &str = "100 at 10, 200 at 20, 40 at 60";

    fn yours(keys: &[(f32, f32)], time: f32, ease: fn(f32) -> f32) -> f32 {
        let keys: Vec<_> = keys.iter().map(|key| Keyframe::new(key.0, key.1)).collect();
        sample(&keys, time, ease)
    }

    /// The first value, plus as much of each move as has happened by `time`.
    fn sum_of_moves(keys: &[(f32, f32)], time: f32, ease: fn(f32) -> f32) -> f32 {
        let mut value = keys[0].1;
        for (a, b) in keys.iter().zip(&keys[1..]) {
            value += (b.1 - a.1) * ease(((time - a.0) / (b.0 - a.0)).clamp(0.0, 1.0));
        }
        value
    }

    fn describe(keys: &[(f32, f32)]) -> String {
        let keys = keys
            .iter()
            .map(|key| phrase("{value} at {time}", &[&key.1, &key.0]));
        joined(&Vec::from_iter(keys), ", ")
    }

    fn check_times(rule: &str, ease: fn(f32) -> f32, cases: &[(f32, f32)]) {
        let mut table = Table::new(rule, &["keys", "time"], "value").tolerance(0.01);
        for &(time, expected) in cases {
            table.row(&[&KEYS_TEXT, &time], expected, || yours(&KEYS, time, ease));
        }
        table.finish();
    }

    #[test]
    fn between_keyframes() {
        check_times(
            "With no easing, the value moves steadily from each keyframe to the next.",
            |t| t,
            &[
                (10.0, 100.0),
                (15.0, 150.0),
                (20.0, 200.0),
                (30.0, 160.0),
                (50.0, 80.0),
                (60.0, 40.0),
            ],
        );
    }

    #[test]
    fn outside_the_keyframes() {
        check_times(
            "Before the first keyframe and after the last, the value holds still.",
            |t| t,
            &[(0.0, 100.0), (9.0, 100.0), (61.0, 40.0), (500.0, 40.0)],
        );
    }

    #[test]
    fn with_an_easing() {
        check_times(
            "Each move's share of time goes through `ease`, which here is t * t.",
            |t| t * t,
            &[(15.0, 125.0), (20.0, 200.0), (30.0, 190.0), (40.0, 160.0)],
        );
    }

    #[test]
    fn close_to_a_keyframe() {
        let rule = "A move lasts from exactly one keyframe's time to exactly the next one's.";
        let mut table = Table::new(rule, &["keys", "time"], "value").tolerance(0.01);
        let steep = [(1.0, 0.0), (2.0, 1024.0), (3.0, 0.0)];
        let brief = [(0.0, 0.0), (2.0 * HAIR, 100.0)];
        let late = [(100_000.0, 0.0), (100_008.0, 80.0)];
        for (keys, time, expected) in [
            (&steep[..], 1.0 - HAIR, 0.0),
            (&steep, 1.0 + HAIR, 0.25),
            (&steep, 2.0 - HAIR, 1023.75),
            (&steep, 2.0 + HAIR, 1023.75),
            (&steep, 3.0 - HAIR, 0.25),
            (&steep, 3.0 + HAIR, 0.0),
            (&brief, HAIR, 50.0),
            (&late, 100_001.0, 10.0),
        ] {
            table.hidden(&[&describe(keys), &time], expected, || {
                yours(keys, time, |t| t)
            });
        }
        table.finish();
    }

    #[test]
    fn with_fractions() {
        let rule = "A value keeps its fraction, at rest as well as on the move.";
        let mut table = Table::new(rule, &["keys", "time"], "value");
        let keys = [(0.5, 0.375), (1.5, -2.125)];
        for (time, expected) in [(0.0, 0.375), (1.0, -0.875), (2.0, -2.125)] {
            table.hidden(&[&describe(&keys), &time], expected, || {
                yours(&keys, time, |t| t)
            });
        }
        table.finish();
    }

    #[test]
    fn any_keyframes() {
        let rule = "Any number of keyframes works, from one up.";
        let mut table = Table::new(rule, &["keys", "time", "ease"], "value").tolerance(0.01);
        let mut dice = Dice::new(2);
        for _ in 0..1500 {
            let mut keys = vec![(dice.whole(-20, 20), dice.whole(-200, 200))];
            for _ in 0..dice.int(0, 5) {
                let time = keys[keys.len() - 1].0 + dice.quarters(0, 20) + 0.25;
                keys.push((time, dice.whole(-200, 200)));
            }
            let time = dice.quarters(keys[0].0 as i32 - 4, keys[keys.len() - 1].0 as i32 + 4);
            let (name, ease): (&str, fn(f32) -> f32) = match dice.one_in(2) {
                true => ("t", |t| t),
                false => ("t * t * t", |t| t * t * t),
            };
            let expected = sum_of_moves(&keys, time, ease);
            table.hidden(&[&describe(&keys), &time, &name], expected, || {
                yours(&keys, time, ease)
            });
        }
        table.finish();
    }
}

mod easing {
    use super::*;
    use chapter02::ease_in_out;

    #[test]
    fn slow_at_both_ends() {
        let rule = "When the share t of the time has gone, 3t² - 2t³ of the way is done.";
        let mut table = Table::new(rule, &["t"], "way done").tolerance(0.000_002);
        for (t, expected) in [
            (0.0, 0.0),
            (0.1, 0.028),
            (0.2, 0.104),
            (0.5, 0.5),
            (0.8, 0.896),
            (0.9, 0.972),
            (1.0, 1.0),
        ] {
            table.row(&[&t], expected, || ease_in_out(t));
        }
        for step in 0..=1024 {
            let t = step as f32 / 1024.0;
            table.hidden(&[&t], s_curve(t), || ease_in_out(t));
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use chapter01::{GOLD, INK};
    use chapter02::Scene;
    use checks::Colour;
    use platform::Setup;

    fn scene() -> Scene {
        Scene::new(Setup::seeded(0)).unwrap()
    }

    #[test]
    fn both_birds_bob() {
        let rule = "Each bird sinks 160 pixels in 60 frames, rises in 60, and begins again.";
        let mut flights = Flights::new(rule, "top").tolerance(0.01);
        for (label, eased) in [("linear", false), ("eased", true)] {
            let top = |frame: i32| {
                let depth = 1.0 - (frame % 120 - 60).abs() as f32 / 60.0;
                208.0 + 160.0 * if eased { s_curve(depth) } else { depth }
            };
            let expected: Vec<f32> = (0..=250).map(top).collect();
            flights.row(
                &[&label],
                &[0, 15, 30, 45, 60, 90, 120, 135],
                &expected,
                || play(&mut scene(), 250, &[]).flight(label, |bird| bird.y),
            );
        }
        flights.finish();
    }

    #[test]
    fn the_picture_follows() {
        let rule = "At frame 15, the birds and the timeline's marker are drawn where they are.";
        let mut table = Table::new(rule, &["case", "x", "y"], "colour");
        for (case, x, y, expected) in [
            ("the linear bird's outline", 80, 248, INK),
            ("the eased bird's outline", 232, 233, INK),
            ("the marker", 75, 570, GOLD),
        ] {
            table.hidden(&[&case, &x, &y], Colour(expected), || {
                let mut scene = scene();
                play(&mut scene, 15, &[]);
                Colour(screen(&scene).pixels[y * 360 + x] & 0xFF_FFFF)
            });
        }
        table.finish();
    }
}
