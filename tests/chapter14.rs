//! The checks of chapter 14: circle with circle, and circle with box.

use checks::{Dice, HAIRS, Show, Table, expect, flown};
use platform::{Circle, Rect, Setup, Vec2};

/// Steps of length 5, along each axis and between them.
const FIVES: [(f32, f32); 6] = [
    (5.0, 0.0),
    (3.0, 4.0),
    (-5.0, 0.0),
    (0.0, 5.0),
    (0.0, -5.0),
    (-4.0, -3.0),
];

/// The distance itself, root and all, in numbers wide enough that a tie stays a tie.
fn distance(a: Vec2, b: Vec2) -> f64 {
    (f64::from(a.x - b.x).powi(2) + f64::from(a.y - b.y).powi(2)).sqrt()
}

/// Is the circle's centre in the box grown by the radius: two strips, and four round corners?
fn in_grown_box(circle: Circle, rect: Rect) -> bool {
    let (Vec2 { x, y }, radius) = (circle.centre, circle.radius);
    let (xs, ys) = ([rect.x, rect.right()], [rect.y, rect.bottom()]);
    let level = |n: f32, [start, end]: [f32; 2]| start <= n && n <= end;
    let near = |n: f32, [start, end]: [f32; 2]| start - radius < n && n < end + radius;
    let corners = xs.map(|x| ys.map(|y| Vec2::new(x, y)));
    let by_corner = |corner: &Vec2| distance(*corner, circle.centre) < f64::from(radius);
    (level(x, xs) && near(y, ys))
        || (level(y, ys) && near(x, xs))
        || corners.as_flattened().iter().any(by_corner)
}

mod circles {
    use super::*;
    use chapter14::{circles_overlap, distance_squared};

    #[test]
    fn squared_distances() {
        let rule =
            "The squared distance is the square of the distance between two points, unrounded.";
        let mut table = Table::new(rule, &["case", "a", "b"], "squared").tolerance(0.01);
        let point = Vec2::new;
        for (case, a, b, expected) in [
            (
                "3 across and 4 down",
                point(0.0, 0.0),
                point(3.0, 4.0),
                25.0,
            ),
            ("the other way", point(13.0, 24.0), point(10.0, 20.0), 25.0),
            ("level", point(-2.0, 7.0), point(8.0, 7.0), 100.0),
            ("between pixels", point(0.0, 0.0), point(0.5, 1.0), 1.25),
            ("the same point", point(5.0, 5.0), point(5.0, 5.0), 0.0),
        ] {
            table.row(&[&case, &a, &b], expected, || distance_squared(a, b));
        }
        let mut dice = Dice::new(14);
        for _ in 0..500 {
            // Walk a known distance in any direction.
            let (a, length) = (dice.point(-20, 20), dice.quarters(0, 30));
            let (sin, cos) = dice.float(0.0, std::f32::consts::TAU).sin_cos();
            let b = a + Vec2::new(cos, sin) * length;
            table.hidden(&[&"", &a, &b], length * length, || distance_squared(a, b));
        }
        table.finish();
    }

    #[test]
    fn cases() {
        let rule = "Two circles overlap when their centres are closer than their radii together.";
        let mut table = Table::new(rule, &["case", "a", "b"], "overlap");
        let circle = Circle::new;
        let a = circle(0.0, 0.0, 3.0);
        for (case, a, b, expected) in [
            (
                "overlapping",
                circle(50.0, 50.0, 15.0),
                circle(60.0, 60.0, 10.0),
                true,
            ),
            ("far apart", a, circle(20.0, 0.0, 2.0), false),
            ("only just", a, circle(4.75, 0.0, 2.0), true),
            ("meeting at a point", a, circle(5.0, 0.0, 2.0), false),
            ("only their boxes overlap", a, circle(4.0, 4.0, 2.0), false),
            ("b inside a", a, circle(1.0, 0.0, 1.0), true),
            ("the same circle", a, a, true),
        ] {
            table.row(&[&case, &a, &b], expected, || circles_overlap(a, b));
        }
        let mut dice = Dice::new(14);
        for _ in 0..3000 {
            let far = dice.point(-600, 600);
            let [a, b] = [(); 2].map(|()| Circle {
                centre: far + dice.point(-8, 8),
                radius: dice.whole(1, 32) / 4.0,
            });
            let expected = distance(a.centre, b.centre) < f64::from(a.radius + b.radius);
            table.hidden(&[&"", &a, &b], expected, || circles_overlap(a, b));
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule = "Any shared area counts, however small. Use no rounding and no margin.";
        let mut table = Table::new(rule, &["a", "b"], "overlap");
        for depth in HAIRS.into_iter().flat_map(|hair| [hair, -hair]) {
            for scale in [1.0, 0.125, 16.0] {
                for (x, y) in FIVES {
                    let a = Circle::new(0.0, 0.0, 3.0 * scale);
                    let b = Circle::new(x * scale, y * scale, 2.0 * scale + depth);
                    match depth.abs() == HAIRS[0] && scale == 1.0 && x > 0.0 {
                        true => table.row(&[&a, &b], depth > 0.0, || circles_overlap(a, b)),
                        false => table.hidden(&[&a, &b], depth > 0.0, || circles_overlap(a, b)),
                    }
                }
            }
        }
        table.finish();
    }
}

mod nearest {
    use super::*;
    use chapter14::nearest_point;

    /// Tries every quarter-pixel point of the box.
    fn search(rect: Rect, point: Vec2) -> Vec2 {
        let mut best = rect.position();
        for across in 0..=(rect.width * 4.0) as i32 {
            for down in 0..=(rect.height * 4.0) as i32 {
                let here = rect.position() + Vec2::new(across as f32, down as f32) / 4.0;
                if distance(here, point) < distance(best, point) {
                    best = here;
                }
            }
        }
        best
    }

    #[test]
    fn cases() {
        let rule = "The nearest point of a box may be a corner, on an edge, or inside it.";
        let mut table = Table::new(rule, &["case", "box", "point"], "nearest");
        let (rect, point) = (Rect::new(10.0, 20.0, 30.0, 10.0), Vec2::new);
        for (case, from, expected) in [
            ("to the right", point(50.0, 23.0), point(40.0, 23.0)),
            ("to the left", point(0.0, 28.0), point(10.0, 28.0)),
            ("above", point(17.0, 5.0), point(17.0, 20.0)),
            ("below", point(33.0, 45.0), point(33.0, 30.0)),
            ("past a corner", point(44.0, 34.0), point(40.0, 30.0)),
            ("inside", point(12.0, 26.0), point(12.0, 26.0)),
        ] {
            table.row(&[&case, &rect, &from], expected, || {
                nearest_point(rect, from)
            });
        }
        let mut dice = Dice::new(14);
        for _ in 0..400 {
            let size = Vec2::new(dice.quarters(1, 5), dice.quarters(1, 5));
            let rect = Rect::at(dice.point(-300, 300), size);
            let from = rect.position() + dice.point(-5, 9);
            table.hidden(&[&"", &rect, &from], search(rect, from), || {
                nearest_point(rect, from)
            });
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule =
            "A point just outside moves to the edge, and one just inside stays. Allow no margin.";
        let mut table = Table::new(rule, &["box", "point"], "nearest").tolerance(0.0001);
        let rect = Rect::new(0.0, 0.0, 0.5, 4.0);
        for out in HAIRS.into_iter().flat_map(|hair| [hair, -hair]) {
            for (edge, outwards) in [
                (Vec2::new(0.0, 2.0), Vec2::new(-1.0, 0.0)),
                (Vec2::new(0.5, 2.0), Vec2::new(1.0, 0.0)),
                (Vec2::new(0.25, 0.0), Vec2::new(0.0, -1.0)),
                (Vec2::new(0.25, 4.0), Vec2::new(0.0, 1.0)),
            ] {
                let from = edge + outwards * out;
                let expected = if out > 0.0 { edge } else { from };
                match out.abs() == HAIRS[0] {
                    true => table.row(&[&rect, &from], expected, || nearest_point(rect, from)),
                    false => table.hidden(&[&rect, &from], expected, || nearest_point(rect, from)),
                }
            }
        }
        table.finish();
    }
}

mod circle_rect {
    use super::*;
    use chapter14::circle_hits_rect;

    #[test]
    fn cases() {
        let rule = "A circle hits a box when they share some area.";
        let mut table = Table::new(rule, &["case", "circle", "box"], "hit");
        let (rect, circle) = (Rect::new(0.0, 0.0, 10.0, 10.0), Circle::new);
        for (case, circle, expected) in [
            ("over an edge", circle(12.0, 5.0, 3.0), true),
            ("far away", circle(30.0, 5.0, 3.0), false),
            ("over a corner", circle(13.0, 13.0, 5.0), true),
            ("only its box overlaps", circle(14.0, 14.0, 5.0), false),
            ("inside the box", circle(5.0, 5.0, 1.0), true),
            ("round the whole box", circle(5.0, 5.0, 20.0), true),
            ("meeting an edge", circle(13.0, 5.0, 3.0), false),
        ] {
            table.row(&[&case, &circle, &rect], expected, || {
                circle_hits_rect(circle, rect)
            });
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule = "Any shared area counts, however small. Use no rounding and no margin.";
        let mut table = Table::new(rule, &["circle", "box"], "hit");
        let rect = Rect::new(-1.5, -1.5, 3.0, 3.0);
        for depth in HAIRS.into_iter().flat_map(|hair| [hair, -hair]) {
            for scale in [1.0, 0.125, 16.0] {
                for (x, y) in FIVES {
                    // Step out from the middle of an edge, or from a corner.
                    let out = |by: f32| {
                        if by == 0.0 {
                            0.0
                        } else {
                            1.5 * by.signum() + by * scale
                        }
                    };
                    let circle = Circle::new(out(x), out(y), 5.0 * scale + depth);
                    let yours = || circle_hits_rect(circle, rect);
                    match depth.abs() == HAIRS[0] && scale == 1.0 && x > 0.0 {
                        true => table.row(&[&circle, &rect], depth > 0.0, yours),
                        false => table.hidden(&[&circle, &rect], depth > 0.0, yours),
                    }
                }
            }
        }
        table.finish();
    }

    #[test]
    fn anywhere() {
        let rule = "A circle hits a box when they share some area, wherever the two are.";
        let mut table = Table::new(rule, &["circle", "box"], "hit");
        let mut dice = Dice::new(14);
        for _ in 0..3000 {
            let rect = Rect::at(dice.point(-300, 300), dice.point(1, 10));
            let circle = Circle {
                centre: rect.position() + dice.point(-7, 14),
                radius: dice.whole(1, 32) / 4.0,
            };
            table.hidden(&[&circle, &rect], in_grown_box(circle, rect), || {
                circle_hits_rect(circle, rect)
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use chapter14::Scene;

    fn scene(seed: u64) -> Scene {
        Scene::new(Setup::seeded(seed)).unwrap()
    }

    #[test]
    fn turning_does_not_change_a_coin() {
        let rule = "A coin turns as it goes, and its circle only moves with its pair.";
        let played = flown(&mut scene(0), 110);
        let y = played.0[60]
            .circles("coin")
            .next()
            .map_or(f32::NAN, |coin| coin.centre.y);
        for tick in 60..=110 {
            let expected = Circle::new(384.0 - 4.0 * (tick - 60) as f32, y, 12.0);
            expect(rule, &[&"tick", &tick], Some(expected), || {
                played.0[tick].circles("coin").next()
            });
        }
    }

    #[test]
    fn a_coin_is_picked_up_as_a_circle() {
        let rule =
            "A coin is picked up once, on the first tick that its circle hits the bird's box.";
        let mut box_was_wrong = 0;
        for seed in 0..5 {
            let played = flown(&mut scene(seed), 700);
            let mut expected = Vec::new();
            for entered in (60..=600).step_by(60) {
                // Follow each coin from where it entered, as if nothing ever removed it.
                let start = played.0[entered]
                    .circles("coin")
                    .last()
                    .unwrap_or_default()
                    .centre;
                let centre = |tick: usize| start - Vec2::new(4.0 * (tick - entered) as f32, 0.0);
                let bird = |tick| played.rect(tick, "bird").unwrap();
                let by_circle = (entered..=700).find(|&tick| {
                    in_grown_box(
                        Circle {
                            centre: centre(tick),
                            radius: 12.0,
                        },
                        bird(tick),
                    )
                });
                let by_box = (entered..=700).find(|&tick| {
                    let way = centre(tick) - bird(tick).centre();
                    way.x.abs() < 16.0 + 12.0 && way.y.abs() < 12.0 + 12.0
                });
                box_was_wrong += u32::from(by_box != by_circle);
                expected.extend(by_circle.map(|tick| (tick, "picked:coin")));
            }
            let input: [&dyn Show; 2] = [&"the bot on seed", &seed];
            let count = Some(expected.len() as f64);
            expect(rule, &input, expected, || played.events(""));
            expect(rule, &input, count, || played.value(700, "picked"));
        }
        assert!(box_was_wrong > 0, "no flight passed a coin's corner");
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
        let rule = "A run has one death, and after it the coins stand still too.";
        checks::expect_items_to_stop_at_death(rule, &mut scene(0), |report| {
            report.circles("coin").collect()
        });
    }
}
