//! The checks of chapter 16.

mod axis {
    use chapter16::touch_times;
    use checks::{Dice, HAIRS, Table, phrase};

    type Span = (f32, f32);

    const ALWAYS: Option<Span> = Some((f32::NEG_INFINITY, f32::INFINITY));
    const INPUTS: [&str; 4] = ["case", "a", "b", "speed"];

    fn yours(a: Span, b: Span, speed: f32) -> Option<Span> {
        touch_times(a.0, a.1, b.0, b.1, speed).map(|times| (times.enter, times.leave))
    }

    fn show(span: Span) -> String {
        phrase("{start} to {end}", &[&span.0, &span.1])
    }

    fn random(dice: &mut Dice) -> Span {
        let start = dice.quarters(-4, 4);
        (start, start + 0.25 + dice.quarters(0, 4))
    }

    /// Every distance, in quarters of a pixel, by which a can be moved to share a point with b.
    fn touching_moves(a: Span, b: Span) -> Vec<f32> {
        let moves = (-60..=60).map(|quarters| quarters as f32 / 4.0);
        moves
            .filter(|by| (a.0 + by).max(b.0) <= (a.1 + by).min(b.1))
            .collect()
    }

    #[test]
    fn moving() {
        let rule =
            "At any speed but exactly 0, a touches the still span b from `enter` until `leave`.";
        let mut table = Table::new(rule, &INPUTS, "enter, leave");
        for (case, a, b, speed, expected) in [
            ("moving right", (0.0, 10.0), (30.0, 40.0), 20.0, (1.0, 2.0)),
            (
                "moving left",
                (120.0, 126.0),
                (80.0, 112.0),
                -64.0,
                (0.125, 0.71875),
            ),
            ("touching now", (0.0, 10.0), (5.0, 15.0), 10.0, (-0.5, 1.5)),
            ("moving away", (30.0, 40.0), (0.0, 10.0), 20.0, (-2.0, -1.0)),
            (
                "very slowly",
                (0.0, 10.0),
                (11.0, 12.0),
                0.0625,
                (16.0, 192.0),
            ),
            (
                "a speed of 1/1024",
                (0.0, 10.0),
                (11.0, 12.0),
                1.0 / 1024.0,
                (1024.0, 12288.0),
            ),
            (
                "a speed of -1/4096",
                (2.0, 3.0),
                (0.0, 1.0),
                -1.0 / 4096.0,
                (4096.0, 12288.0),
            ),
            (
                "very fast",
                (0.0, 10.0),
                (1034.0, 3072.0),
                4096.0,
                (0.25, 0.75),
            ),
        ] {
            table.row(&[&case, &show(a), &show(b), &speed], Some(expected), || {
                yours(a, b, speed)
            });
        }
        let mut dice = Dice::new(16);
        for _ in 0..1000 {
            let (a, b) = (random(&mut dice), random(&mut dice));
            let speed = (0.25 + dice.quarters(0, 20)) * dice.pick(&[-1.0, 1.0]);
            let mut times: Vec<f32> = touching_moves(a, b).iter().map(|by| by / speed).collect();
            times.sort_by(f32::total_cmp);
            let expected = Some((times[0], times[times.len() - 1]));
            table.hidden(&[&"", &show(a), &show(b), &speed], expected, || {
                yours(a, b, speed)
            });
        }
        table.finish();
    }

    #[test]
    fn still() {
        let rule = "With no speed, two spans touch always or never. A shared end counts.";
        let mut table = Table::new(rule, &INPUTS, "enter, leave");
        for (case, a, b, expected) in [
            ("overlapping", (0.0, 10.0), (5.0, 15.0), ALWAYS),
            ("a before b", (0.0, 10.0), (20.0, 30.0), None),
            ("a after b", (20.0, 30.0), (0.0, 10.0), None),
            ("a ends where b starts", (0.0, 10.0), (10.0, 20.0), ALWAYS),
            ("a starts where b ends", (10.0, 20.0), (0.0, 10.0), ALWAYS),
        ] {
            table.row(&[&case, &show(a), &show(b), &0.0], expected, || {
                yours(a, b, 0.0)
            });
        }
        let mut dice = Dice::new(16);
        for _ in 0..1000 {
            let (a, b) = (random(&mut dice), random(&mut dice));
            let expected = ALWAYS.filter(|_| touching_moves(a, b).contains(&0.0));
            table.hidden(&[&"", &show(a), &show(b), &0.0], expected, || {
                yours(a, b, 0.0)
            });
        }
        table.finish();
    }

    #[test]
    fn still_by_a_hair() {
        let rule = "Still spans with any gap between them never touch. Allow no margin.";
        let mut table = Table::new(rule, &INPUTS[1..], "enter, leave");
        for gap in HAIRS.into_iter().flat_map(|hair| [hair, -hair]) {
            let (one, other) = ((-1.0, 0.0), (gap, 1.0));
            for (a, b) in [(one, other), (other, one)] {
                let expected = ALWAYS.filter(|_| gap < 0.0);
                table.row(&[&show(a), &show(b), &0.0], expected, || yours(a, b, 0.0));
            }
        }
        // Negating a move of 0 gives this, and it equals 0.
        let (a, b) = ((0.0, 10.0), (10.0, 20.0));
        table.hidden(&[&show(a), &show(b), &"-0.0"], ALWAYS, || yours(a, b, -0.0));
        table.finish();
    }
}

mod sweep {
    use chapter16::time_of_impact;
    use checks::{Dice, HAIRS, Show, Table};
    use platform::{Rect, Vec2};

    const INPUTS: [&str; 5] = ["case", "a", "a_move", "b", "b_move"];
    const RESULT: &str = "impact";

    /// A name, a's move, b's corner, b's move, and the time. Both are 10 x 10, and a is at (0,0).
    type Case = (&'static str, [i8; 2], [i8; 2], [i8; 2], Option<f32>);

    fn check(rule: &str, cases: &[Case]) {
        let mut table = Table::new(rule, &INPUTS, RESULT);
        let size = Vec2::new(10.0, 10.0);
        for &(case, a_move, corner, b_move, expected) in cases {
            let [a_move, corner, b_move] =
                [a_move, corner, b_move].map(|[x, y]| Vec2::new(x.into(), y.into()));
            let (a, b) = (Rect::at(Vec2::ZERO, size), Rect::at(corner, size));
            table.row(&[&case, &a, &a_move, &b, &b_move], expected, || {
                time_of_impact(a, a_move, b, b_move)
            });
        }
        table.finish();
    }

    #[test]
    fn one_moving() {
        check(
            "The time of impact is the first moment of the tick, 0 to 1, when two boxes touch.",
            &[
                ("straight through", [80, 0], [30, 0], [0, 0], Some(0.25)),
                ("upwards", [0, -40], [0, -30], [0, 0], Some(0.5)),
                ("passing above", [80, 0], [30, 20], [0, 0], None),
                ("falling short", [10, 0], [30, 0], [0, 0], None),
                ("moving away", [-80, 0], [30, 0], [0, 0], None),
                ("x first, then y", [40, 40], [20, 30], [0, 0], Some(0.5)),
                ("x over before y", [80, 80], [20, 60], [0, 0], None),
            ],
        );
    }

    #[test]
    fn both_moving() {
        check(
            "When both boxes move, what counts is how one moves as seen from the other.",
            &[
                ("only b moves", [0, 0], [30, 0], [-80, 0], Some(0.25)),
                ("head on", [20, 0], [30, 0], [-20, 0], Some(0.5)),
                ("catching up", [60, 0], [30, 0], [20, 0], Some(0.5)),
                ("keeping pace", [60, 0], [30, 0], [60, 0], None),
                (
                    "a drops into b's way",
                    [0, 40],
                    [50, 25],
                    [-80, 0],
                    Some(0.5),
                ),
                ("a drops out of it", [0, 40], [50, 0], [-80, 0], None),
            ],
        );
    }

    #[test]
    fn starts_and_grazes() {
        check(
            "Any touch from time 0 to time 1 counts, even of an edge or a corner for an instant.",
            &[
                ("overlapping, still", [0, 0], [5, 5], [0, 0], Some(0.0)),
                ("overlapping, leaving", [-32, 0], [5, 5], [0, 0], Some(0.0)),
                ("apart, still", [0, 0], [30, 0], [0, 0], None),
                ("leaving an edge", [-32, 0], [10, 0], [0, 0], Some(0.0)),
                ("arriving at the end", [16, 0], [26, 0], [0, 0], Some(1.0)),
                ("along an edge", [32, 0], [18, 10], [0, 0], Some(0.25)),
                ("corner to corner", [32, 32], [26, 6], [0, 0], Some(0.5)),
                ("a pixel from that", [32, 32], [27, 6], [0, 0], None),
            ],
        );
    }

    #[test]
    fn by_a_hair() {
        let rule = "A miss is a miss, however narrow, and a move is a move. Compare the times with no margin.";
        let mut table = Table::new(rule, &INPUTS, RESULT);
        let (size, still) = (Vec2::new(10.0, 10.0), Vec2::ZERO);
        for hair in HAIRS {
            // Where the moving box goes from (0,0), and the corner of the still one. At a pixel
            // a tick a hair of space is a hair of time, far more than any rounding error.
            for (case, way, corner, expected) in [
                ("just past a corner", (1.0, 1.0), (10.5 + hair, -9.5), None),
                (
                    "just clipping it",
                    (1.0, 1.0),
                    (10.5 - hair, -9.5),
                    Some(0.5 - hair),
                ),
                ("just falling short", (1.0, 0.0), (11.0 + hair, 0.0), None),
                (
                    "just arriving",
                    (1.0, 0.0),
                    (11.0 - hair, 0.0),
                    Some(1.0 - hair),
                ),
                ("just gone", (-1.0, 0.0), (10.0 + hair, 0.0), None),
                ("just leaving", (-1.0, 0.0), (10.0 - hair, 0.0), Some(0.0)),
                ("just off an edge", (32.0, 0.0), (18.0, 10.0 + hair), None),
                ("just apart, still", (0.0, 0.0), (10.0 + hair, 0.0), None),
                (
                    "creeping up",
                    (4.0 * hair, 0.0),
                    (10.0 + hair, 0.0),
                    Some(0.25),
                ),
                ("very soon", (64.0, 0.0), (10.25, 0.0), Some(1.0 / 256.0)),
            ] {
                for (index, turn) in TURNS.into_iter().enumerate() {
                    let (a, way) = (Rect::at(Vec2::ZERO, size), turn(way.0, way.1));
                    let b = Rect::at(turn(corner.0, corner.1), size);
                    let inputs: [&dyn Show; 5] = [&case, &a, &way, &b, &still];
                    let yours = || time_of_impact(a, way, b, still);
                    match hair == HAIRS[0] && index == 0 {
                        true => table.row(&inputs, expected, yours),
                        false => table.hidden(&inputs, expected, yours),
                    }
                    table.hidden(&[&case, &b, &still, &a, &way], expected, || {
                        time_of_impact(b, still, a, way)
                    });
                }
            }
        }
        table.finish();
    }

    /// The same meeting, seen from each side.
    const TURNS: [fn(f32, f32) -> Vec2; 4] = [
        |x, y| Vec2::new(x, y),
        |x, y| Vec2::new(y, x),
        |x, y| Vec2::new(-x, -y),
        |x, y| Vec2::new(-y, -x),
    ];

    /// With whole pixels and speeds up to 8, every touch begins and ends on one of these moments.
    const MOMENTS: i32 = 840;

    /// Moves both boxes a moment at a time, in whole numbers, and lists when they touch.
    fn stepped(a: Rect, a_move: Vec2, b: Rect, b_move: Vec2) -> Vec<i32> {
        let edges = |rect: Rect, by: Vec2, moment: i32| {
            let at = |edge: f32, by: f32| edge as i32 * MOMENTS + by as i32 * moment;
            [
                at(rect.x, by.x),
                at(rect.y, by.y),
                at(rect.right(), by.x),
                at(rect.bottom(), by.y),
            ]
        };
        let touching = |&moment: &i32| {
            let (a, b) = (edges(a, a_move, moment), edges(b, b_move, moment));
            a[0].max(b[0]) <= a[2].min(b[2]) && a[1].max(b[1]) <= a[3].min(b[3])
        };
        (0..=MOMENTS).filter(touching).take(2).collect()
    }

    #[test]
    fn against_small_steps() {
        let rule = "The time of impact is when the boxes first touch, unrounded. Decide by comparing times: \
                    boxes moved to the moment of contact can miss by a rounding error.";
        let mut table = Table::new(rule, &INPUTS, RESULT);
        let mut dice = Dice::new(16);
        for _ in 0..1500 {
            let (a, b) = (dice.rect(-4, 4, 4), dice.rect(-4, 4, 4));
            let [a_move, b_move] = [(); 2].map(|_| Vec2::new(dice.whole(-4, 4), dice.whole(-4, 4)));
            let moments = stepped(a, a_move, b, b_move);
            // A touch that lasts no time at all may be lost to rounding.
            if moments.len() == 1 {
                continue;
            }
            let expected = moments.first().map(|&first| first as f32 / MOMENTS as f32);
            // A larger or a smaller world has the same times.
            let scale = dice.pick(&[0.25, 1.0, 16.0]);
            let [a, b] = [a, b].map(|rect| Rect::at(rect.position() * scale, rect.size() * scale));
            let (a_move, b_move) = (a_move * scale, b_move * scale);
            table.hidden(&[&"", &a, &a_move, &b, &b_move], expected, || {
                time_of_impact(a, a_move, b, b_move)
            });
        }
        table.finish();
    }
}

mod game {
    use chapter13::touches;
    use chapter16::Scene;
    use checks::{Played, expect, fail, flown, phrase, play};
    use platform::{Rect, Setup, Vec2};

    fn scene(seed: u64) -> Scene {
        Scene::new(Setup::seeded(seed)).unwrap()
    }

    /// Replays a tick in 256 parts, with the gnat's box grown by `margin` on every side.
    fn met(played: &Played, tick: usize, margin: f32) -> bool {
        let [from, to] = [tick - 1, tick].map(|tick| played.rect(tick, "bird").unwrap());
        let Some(gnat) = played.rect(tick - 1, "gnat") else {
            return false;
        };
        (0..=256).any(|part| {
            let time = part as f32 / 256.0;
            let bird = Rect {
                y: from.y + (to.y - from.y) * time,
                ..from
            };
            let corner = gnat.position() - Vec2::new(60.0 * time + margin, margin);
            touches(
                bird,
                Rect::at(corner, gnat.size() + Vec2::new(margin, margin) * 2.0),
            )
        })
    }

    #[test]
    fn gnats_are_caught_between_ticks() {
        let rule = "A gnat is caught on the tick during which it meets the bird, and on no other.";
        let played = flown(&mut scene(1), 2400);
        for tick in 1..=2400 {
            let expected = met(&played, tick, 0.0);
            if expected == met(&played, tick, 0.25) {
                expect(rule, &[&"seed 1, tick", &tick], expected, || {
                    played.0[tick].events().contains(&"picked:gnat")
                });
            }
        }
    }

    #[test]
    fn the_plain_test_misses_many() {
        let rule = "The plain test sees some of the gnats that are caught, and misses many.";
        let played = flown(&mut scene(1), 2400);
        let [swept, plain] =
            ["picked", "seen_per_tick"].map(|name| played.value(2400, name).unwrap());
        expect(rule, &[&"pickup events"], swept, || {
            played.events("picked:gnat").len() as f64
        });
        if plain < 10.0 || plain > swept * 0.75 {
            let expected = "plain is at least 10, and at most three quarters of swept";
            fail(
                rule,
                &[&"seed 1, 2400 ticks"],
                expected,
                &phrase("plain {plain}, swept {swept}", &[&plain, &swept]),
            );
        }
    }

    #[test]
    fn the_world_is_chapter_12s() {
        checks::expect_world_of_chapter_12(
            |seed| Box::new(chapter12::Scene::new(Setup::seeded(seed)).unwrap()),
            |seed| Box::new(scene(seed)),
        );
    }

    #[test]
    fn after_death_nothing_moves() {
        let rule = "After a death no gnat moves, and none is sent.";
        // A gnat is sent on tick 120, and the bird hits a pipe on tick 123.
        let played = play(&mut scene(2), 200, &Vec::from_iter((10..200).step_by(10)));
        let input: [&dyn checks::Show; 1] = [&"a press every 10 ticks"];
        expect(rule, &input, 1, || played.rects(123, "gnat").len());
        expect(rule, &input, played.rects(123, "gnat"), || {
            played.rects(200, "gnat")
        });
    }
}
