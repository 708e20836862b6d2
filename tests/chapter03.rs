//! Checks for chapter 03: input and the loop.

use checks::{Dice, Flights, HAIR, Table, play_with};
use platform::{Input, Vec2};

const START: Vec2 = Vec2::new(80.0, 208.0);
fn click(x: f32, y: f32) -> Input {
    Input::click_at(Vec2::new(x, y))
}

mod target {
    use super::*;
    use chapter03::choose_target;

    #[test]
    fn from_each_kind_of_input() {
        let rule =
            "A click centres the bird on it, a key calls it home, and no input changes nothing.";
        let mut table = Table::new(rule, &["case", "current", "input"], "target");
        let current = Vec2::new(200.0, 50.0);
        for (case, input, expected) in [
            ("no input", Input::NONE, current),
            ("a click", click(116.0, 312.0), Vec2::new(100.0, 300.0)),
            (
                "a click in the corner",
                click(0.0, 0.0),
                Vec2::new(-16.0, -12.0),
            ),
            ("a key", Input::PRESS, START),
        ] {
            table.row(&[&case, &current, &input], expected, || {
                choose_target(current, &input)
            });
        }
        let mut dice = Dice::new(1);
        for _ in 0..500 {
            let current = dice.point(-16, 340);
            let corner = Vec2::new(dice.quarters(-16, 343), dice.quarters(-12, 627));
            let (input, expected) = dice.pick(&[
                (Input::NONE, current),
                (Input::PRESS, START),
                (click(corner.x + 16.0, corner.y + 12.0), corner),
            ]);
            table.hidden(&[&"", &current, &input], expected, || {
                choose_target(current, &input)
            });
        }
        table.finish();
    }

    #[test]
    fn at_special_places() {
        let rule = "No place is special, and no click is too near the current target to count.";
        let mut table = Table::new(rule, &["current", "input"], "target").tolerance(0.000_1);
        for current in [Vec2::ZERO, START, Vec2::new(HAIR, -HAIR)] {
            let beside = current + Vec2::new(HAIR, HAIR);
            for (input, expected) in [
                (Input::NONE, current),
                (Input::PRESS, START),
                (click(16.0, 12.0), Vec2::ZERO),
                (click(359.5, 639.5), Vec2::new(343.5, 627.5)),
                (click(beside.x + 16.0, beside.y + 12.0), beside),
            ] {
                table.hidden(&[&current, &input], expected, || {
                    choose_target(current, &input)
                });
            }
        }
        table.finish();
    }
}

mod approach {
    use super::*;
    use chapter03::move_towards;

    const HEADINGS: &[&str] = &["case", "position", "target", "step"];

    /// Each case starts at (10,20), with a step of 5.
    fn check_targets(rule: &str, cases: &[(&str, [f32; 2], [f32; 2])]) {
        let mut table = Table::new(rule, HEADINGS, "next").tolerance(0.01);
        let position = Vec2::new(10.0, 20.0);
        for &(case, target, expected) in cases {
            let [target, expected] = [target, expected].map(|[x, y]| Vec2::new(x, y));
            table.row(&[&case, &position, &target, &5], expected, || {
                move_towards(position, target, 5.0)
            });
        }
        table.finish();
    }

    #[test]
    fn far_from_the_target() {
        check_targets(
            "The bird moves `step` pixels along the straight line to its target.",
            &[
                ("right", [110.0, 20.0], [15.0, 20.0]),
                ("up", [10.0, 0.0], [10.0, 15.0]),
                ("right and down", [40.0, 60.0], [13.0, 24.0]),
                ("left and up", [-70.0, -40.0], [6.0, 17.0]),
            ],
        );
    }

    #[test]
    fn near_the_target() {
        check_targets(
            "A target within one step is reached, and never passed.",
            &[
                ("one step away", [13.0, 24.0], [13.0, 24.0]),
                ("less than a step", [12.0, 20.0], [12.0, 20.0]),
                ("already there", [10.0, 20.0], [10.0, 20.0]),
            ],
        );
    }

    #[test]
    fn at_the_edge_of_a_step() {
        let rule = "The bird arrives from `step` away or less, however little, and no further.";
        let mut table = Table::new(rule, HEADINGS, "next").tolerance(0.000_1);
        for (case, step, distance, moved) in [
            ("just out of reach", 5.0, 5.0 + HAIR, 5.0),
            ("just within reach", 5.0, 5.0 - HAIR, 5.0 - HAIR),
            ("very nearly there", 5.0, HAIR, HAIR),
            ("a short step", 0.0625, 0.125, 0.0625),
            ("a long step", 50.0, 64.0, 50.0),
        ] {
            for direction in [Vec2::new(1.0, 0.0), Vec2::new(0.0, -1.0)] {
                let target = direction * distance;
                table.hidden(
                    &[&case, &Vec2::ZERO, &target, &step],
                    direction * moved,
                    || move_towards(Vec2::ZERO, target, step),
                );
            }
        }
        table.finish();
    }

    #[test]
    fn in_any_direction() {
        let rule = "In any direction, the bird moves one step or arrives.";
        let mut table = Table::new(rule, HEADINGS, "next").tolerance(0.01);
        let mut dice = Dice::new(2);
        for _ in 0..2000 {
            let (position, step) = (dice.point(-20, 340), dice.quarters(0, 12) + 0.25);
            let (sin, cos) = dice.whole(0, 359).to_radians().sin_cos();
            let along =
                |length: f32| Vec2::new(position.x + cos * length, position.y + sin * length);
            let farthest = dice.pick(&[2, 15, 600]);
            let distance = dice.quarters(0, farthest);
            let (target, expected) = (along(distance), along(distance.min(step)));
            table.hidden(&[&"", &position, &target, &step], expected, || {
                move_towards(position, target, step)
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use chapter03::Scene;
    use platform::{Options, Session, Setup};
    use std::time::Duration;

    /// Its target is 180 to the right of the start and 240 below: 300 pixels away.
    const FAR_CLICK: Input = Input::click_at(Vec2::new(276.0, 460.0));

    #[test]
    fn there_and_back() {
        let rule = "The bird flies 3 pixels a frame to a click, rests, and comes home on a key.";
        let mut flights = Flights::new(rule, "top").tolerance(0.05);
        // Four fifths of each 3-pixel step is downward.
        let top = |frame: i32| 208.0 + 2.4 * (frame.min(100) - (frame - 120).clamp(0, 100)) as f32;
        let expected: Vec<f32> = (0..=240).map(top).collect();
        let input = "a click at (276,460) on frame 1, a key on frame 121";
        flights.row(
            &[&input],
            &[0, 1, 50, 100, 120, 121, 220, 240],
            &expected,
            || {
                let mut scene = Scene::new(Setup::seeded(0)).unwrap();
                let played = play_with(&mut scene, 240, &mut |frame, _| match frame {
                    1 => FAR_CLICK,
                    121 => Input::PRESS,
                    _ => Input::NONE,
                });
                played.flight("bird", |bird| bird.y)
            },
        );
        flights.finish();
    }

    #[test]
    fn speed_follows_the_display() {
        let rule = "Until chapter 04, a faster display makes a faster bird.";
        let mut table =
            Table::new(rule, &["frames a second"], "pixels in half a second").tolerance(0.05);
        for (rate, expected) in [(30, 45.0), (60, 90.0), (144, 216.0)] {
            table.row(&[&rate], expected, || {
                let mut session = Session::new(chapter03::app(), Options::default()).unwrap();
                for frame in 0..rate / 2 {
                    let input = if frame == 0 { FAR_CLICK } else { Input::NONE };
                    session
                        .frame(&input, Duration::from_secs(1) / rate)
                        .unwrap();
                }
                let bird = session.report().rects("bird").next().unwrap();
                (bird.position() - START).length()
            });
        }
        table.finish();
    }
}
