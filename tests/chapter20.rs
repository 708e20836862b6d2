//! The checks of chapter 20.

#[path = "chapter20/boxes.rs"]
mod boxes;
#[path = "chapter20/contacts.rs"]
mod contacts;
#[path = "chapter20/hands.rs"]
mod hands;
#[path = "chapter20/runs.rs"]
mod runs;
#[path = "chapter20/slow_ways.rs"]
mod slow_ways;

use checks::{Dice, HAIRS, Show, Table, attempt, expect, fail, phrase};
use platform::{Key, Rect, Tick, Vec2};

use boxes::{TURNS, box_in_a_room, depth, each_way, shifted, small_box, square, walls_round, xy};
use slow_ways::{in_mirrors, meeting, rebounded, slid, stepped, ways_out};

mod steer {
    use super::*;
    use hands::{Moment, check, last_move, random_moment, yours};

    #[test]
    fn by_keys() {
        check(
            "Held arrows give a move of length `speed`, on a diagonal too. Opposite arrows cancel.",
            &[
                ("held", "right, right", &[[5.0, 0.0], [5.0, 0.0]]),
                ("let go", "left, nothing", &[[-5.0, 0.0], [0.0, 0.0]]),
                ("up and down", "up, down", &[[0.0, -5.0], [0.0, 5.0]]),
                ("a diagonal", "right+up", &[[3.5355, -3.5355]]),
                ("opposites", "left+right", &[[0.0, 0.0]]),
                ("three at once", "left+right+down", &[[0.0, 5.0]]),
                ("not an arrow", "space", &[[0.0, 0.0]]),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn by_pointer() {
        check(
            "The pointer, shown as x:y, draws the centre straight to it, by `speed` at most.",
            &[
                ("far away", "130:60", &[[3.0, -4.0]]),
                ("near", "98:100.5", &[[-2.0, 0.5]]),
                ("already there", "100:100", &[[0.0, 0.0]]),
                ("at rest, it still leads", "0:100, nothing", &[[-5.0, 0.0]; 2]),
                ("in the corner", "0:0", &[[-3.5355, -3.5355]]),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn whichever_was_used_last() {
        const UP: [f32; 2] = [0.0, -5.0];
        const LEFT: [f32; 2] = [-5.0, 0.0];
        const STILL: [f32; 2] = [0.0, 0.0];
        check(
            "A held arrow takes charge. The pointer takes it back by moving while no arrow is held. \
             In the ticks, x:y moves the pointer.",
            &[
                ("a key takes over", "100:9, left, nothing", &[UP, LEFT, STILL]),
                ("and the pointer", "100:9, left, 100:8", &[UP, LEFT, UP]),
                ("both at once", "left+100:9, nothing", &[LEFT, STILL]),
                ("opposites count", "100:9, up+down, nothing", &[UP, STILL, STILL]),
                ("Space does not", "100:9, space, nothing", &[UP, UP, UP]),
            ],
        );
    }

    #[test]
    fn by_a_hair() {
        let rule =
            "Any move of the pointer counts, and it draws the centre all the way. Allow no margin.";
        let inputs = ["pointer while left is held", "pointer next", "centre"];
        let mut table = Table::new(rule, &inputs, "next move").tolerance(0.0001);
        for (hair, turn) in each_way(HAIRS) {
            let step = turn(xy(hair, 0.0));
            let (first, next) = (xy(2.0, 3.0), xy(2.0, 3.0) + step);
            let moments = [
                Moment(vec![Key::Left], Some(first), first),
                Moment(Vec::new(), Some(next), first),
            ];
            table.hidden(&[&first, &next, &first], step, || yours(5.0, &moments)[1]);
        }
        table.finish();
    }

    #[test]
    fn any_player() {
        let rule = "Each move follows whichever of the arrows and the pointer was used last. \
                    In the ticks, x:y moves the pointer.";
        let mut table = Table::new(rule, &["speed", "ticks"], "last move");
        let mut dice = Dice::new(20);
        for _ in 0..300 {
            let speed = 0.25 + dice.quarters(0, 12);
            let (mut moments, mut words) = (Vec::new(), Vec::new());
            for _ in 0..8 {
                let (moment, text) = random_moment(&mut dice, moments.last());
                moments.push(moment);
                words.push(text);
                table.hidden(&[&speed, &words], last_move(speed, &moments), || {
                    yours(speed, &moments)[moments.len() - 1]
                });
            }
        }
        table.finish();
    }
}

mod push {
    use super::*;
    use chapter20::push_out;

    const INPUTS: [&str; 3] = ["case", "a", "b"];

    #[test]
    #[rustfmt::skip]
    fn cases() {
        let rule =
            "The push is the shortest move that takes a out of b, and leaves their edges touching.";
        let mut table = Table::new(rule, &INPUTS, "push");
        let b = Rect::new(20.0, 40.0, 60.0, 30.0);
        for (case, corner, expected) in [
            ("in the left side", xy(13.0, 50.0), Some(xy(-3.0, 0.0))),
            ("in the right side", xy(78.5, 50.0), Some(xy(1.5, 0.0))),
            ("in the top", xy(45.0, 34.0), Some(xy(0.0, -4.0))),
            ("in the bottom", xy(45.0, 68.0), Some(xy(0.0, 2.0))),
            ("in a corner", xy(12.0, 35.0), Some(xy(-2.0, 0.0))),
            ("near the end of the top", xy(22.0, 33.0), Some(xy(0.0, -3.0))),
            ("right inside", xy(45.0, 43.0), Some(xy(0.0, -13.0))),
            ("sharing an edge", xy(10.0, 50.0), None),
            ("apart", xy(45.0, 0.0), None),
        ] {
            let a = square(corner);
            table.row(&[&case, &a, &b], expected, || push_out(a, b));
        }
        let mut dice = Dice::new(20);
        for _ in 0..2000 {
            let place = dice.point(-50, 50);
            let (a, b) = (small_box(&mut dice, place), small_box(&mut dice, place));
            let ways = ways_out(a, b);
            if ways.len() < 2 {
                table.hidden(&[&"", &a, &b], ways.first().copied(), || push_out(a, b));
            }
        }
        table.finish();
    }

    #[test]
    fn ties() {
        let rule = "When several ways out are equally short, take any one of them.";
        let b = square(xy(20.0, 40.0));
        for (x, y) in [(-7, -7), (7, -7), (-7, 7), (7, 7), (0, 0)] {
            let a = shifted(b, xy(x as f32, y as f32));
            let input: [&dyn Show; 1] = [&format!("a = {}, b = {}", a.show(), b.show())];
            let (ways, yours) = (ways_out(a, b), attempt(rule, &input, || push_out(a, b)));
            if !ways.iter().any(|&way| Some(way).near(&yours, 0.001)) {
                let expected = phrase("one of {ways}", &[&ways.show()]);
                fail(rule, &input, &expected, &yours.show());
            }
        }
    }

    #[test]
    fn by_a_hair() {
        let rule = "Any overlap needs a push, of just its own depth. Allow no margin.";
        let mut table = Table::new(rule, &INPUTS, "push").tolerance(0.0001);
        for hair in HAIRS {
            for (case, corner, expected) in [
                ("just in", xy(10.0 - hair, 2.0), Some(xy(-hair, 0.0))),
                ("just out", xy(10.0 + hair, 2.0), None),
                ("just shorter", xy(7.0, 7.0 - hair), Some(xy(-3.0, 0.0))),
            ] {
                for turn in TURNS {
                    let (a, b) = (square(Vec2::ZERO), square(turn(corner)));
                    table.hidden(&[&case, &a, &b], expected.map(turn), || push_out(a, b));
                }
            }
            // Nearly in the middle of a long, thin box.
            for turn in TURNS {
                let size = turn(xy(4.0, 40.0));
                let size = xy(size.x.abs(), size.y.abs());
                let b = Rect::at(xy(5.0, 5.0) + turn(xy(hair, 0.0)) - size / 2.0, size);
                let (a, expected) = (square(Vec2::ZERO), Some(turn(xy(hair - 7.0, 0.0))));
                table.hidden(&[&"just off centre", &a, &b], expected, || push_out(a, b));
            }
        }
        table.finish();
    }
}

mod bounce {
    use super::*;
    use chapter20::{Ball, bounce};

    const INPUTS: [&str; 3] = ["case", "velocity", "normal"];
    const BALL_INPUTS: [&str; 4] = ["case", "ball", "velocity", "solid"];
    const BALL_RESULT: &str = "overlapped, ball, velocity";

    #[test]
    #[rustfmt::skip]
    fn off_a_surface() {
        let rule = "A bounce turns round the part of a velocity that goes into the surface, and keeps the rest.";
        let mut table = Table::new(rule, &INPUTS, "bounced");
        for (case, velocity, normal, expected) in [
            ("a floor", xy(3.0, 4.0), xy(0.0, -1.0), xy(3.0, -4.0)),
            ("a ceiling", xy(3.0, -4.0), xy(0.0, 1.0), xy(3.0, 4.0)),
            ("a wall", xy(3.0, 4.0), xy(-1.0, 0.0), xy(-3.0, 4.0)),
            ("head on", xy(-2.5, 0.0), xy(1.0, 0.0), xy(2.5, 0.0)),
            ("a slope", xy(0.0, 5.0), xy(0.6, -0.8), xy(4.8, -1.4)),
            ("along a floor", xy(3.0, 0.0), xy(0.0, -1.0), xy(3.0, 0.0)),
            ("already leaving", xy(3.0, -4.0), xy(0.0, -1.0), xy(3.0, -4.0)),
            ("at rest", Vec2::ZERO, xy(0.0, -1.0), Vec2::ZERO),
        ] {
            table.row(&[&case, &velocity, &normal], expected, || {
                bounce(velocity, normal)
            });
        }
        // Each velocity is built from its two parts, so the answer needs no dot product.
        let mut dice = Dice::new(20);
        for _ in 0..1000 {
            let (sin, cos) = dice.whole(0, 359).to_radians().sin_cos();
            let (normal, along) = (xy(cos, sin), xy(-sin, cos) * dice.quarters(-100, 100));
            let out = dice.quarters(-100, 100);
            let (velocity, expected) = (along + normal * out, along + normal * out.abs());
            table.hidden(&[&"", &velocity, &normal], expected, || {
                bounce(velocity, normal)
            });
        }
        table.finish();
    }

    fn yours(rect: Rect, velocity: Vec2, solid: Rect) -> (bool, Rect, Vec2) {
        let mut ball = Ball { rect, velocity };
        (ball.rebound(solid), ball.rect, ball.velocity)
    }

    #[test]
    fn out_of_a_solid() {
        let rule = "A ball in a solid takes the shortest way out, and bounces off the side that it leaves by.";
        let mut table = Table::new(rule, &BALL_INPUTS, BALL_RESULT);
        let solid = Rect::new(20.0, 40.0, 60.0, 12.0);
        // The ball's corner and its velocity, before and after.
        for (case, before, after) in [
            ("landing", [45, 36, 3, 4], [45, 30, 3, -4]),
            ("in the left end", [12, 41, 3, 4], [10, 41, -3, 4]),
            ("in a corner", [13, 32, 3, 4], [13, 30, 3, -4]),
            ("caught from behind", [76, 41, 3, 4], [80, 41, 3, 4]),
            ("only touching", [45, 30, 3, 4], [45, 30, 3, 4]),
            ("apart", [45, 10, 3, 4], [45, 10, 3, 4]),
        ] {
            let [(ball, velocity), (rect, bounced)] = [before, after].map(|numbers: [i8; 4]| {
                let [x, y, across, down] = numbers.map(f32::from);
                (square(xy(x, y)), xy(across, down))
            });
            let expected = (before != after, rect, bounced);
            table.row(&[&case, &ball, &velocity, &solid], expected, || {
                yours(ball, velocity, solid)
            });
        }
        let mut dice = Dice::new(20);
        for _ in 0..1500 {
            let (place, velocity) = (dice.point(-50, 50), dice.point(-6, 6));
            let (ball, solid) = (small_box(&mut dice, place), small_box(&mut dice, place));
            let Some(expected) = rebounded(ball, velocity, solid) else {
                continue;
            };
            table.hidden(&[&"", &ball, &velocity, &solid], expected, || {
                yours(ball, velocity, solid)
            });
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule =
            "The slightest move into a surface bounces, and the slightest move out does not.";
        let mut table = Table::new(rule, &INPUTS[1..], "bounced").tolerance(0.0001);
        for (hair, turn) in each_way(HAIRS) {
            for (out, along) in [(hair, 1.0), (-hair, 1.0), (-hair, 0.0)] {
                let [velocity, normal, expected] =
                    [xy(out, along), xy(1.0, 0.0), xy(hair, along)].map(turn);
                table.hidden(&[&velocity, &normal], expected, || bounce(velocity, normal));
            }
        }
        table.finish();

        let rule = "The slightest overlap is an overlap, and the ball leaves it by just its depth.";
        let mut table = Table::new(rule, &BALL_INPUTS[1..], BALL_RESULT).tolerance(0.0001);
        for (hair, turn) in each_way(HAIRS) {
            let (ball, solid) = (square(turn(xy(hair, 0.0))), square(turn(xy(10.0, 2.0))));
            let velocity = turn(xy(1.0, 2.0));
            let expected = (true, square(Vec2::ZERO), turn(xy(-1.0, 2.0)));
            table.hidden(&[&ball, &velocity, &solid], expected, || {
                yours(ball, velocity, solid)
            });
        }
        table.finish();
    }
}

mod contact {
    use super::*;
    use contacts::{INPUTS, RESULT, check, yours};

    const LEFT: Vec2 = xy(-1.0, 0.0);
    const UP: Vec2 = xy(0.0, -1.0);

    #[test]
    #[rustfmt::skip]
    fn each_side() {
        check(
            "A contact has the time at which a runs into b, and the normal of the side of b that it hits.",
            &[
                ("its left side", [80, 0], [30, 0], Some((0.25, LEFT))),
                ("its right side", [-40, 0], [-30, 5], Some((0.5, xy(1.0, 0.0)))),
                ("its top", [0, 40], [5, 40], Some((0.75, UP))),
                ("its bottom", [0, -40], [0, -30], Some((0.5, xy(0.0, 1.0)))),
                ("its top, at a low angle", [64, 8], [30, 14], Some((0.5, UP))),
                ("its side, steeply", [8, 64], [14, 30], Some((0.5, LEFT))),
                ("passing by", [80, 80], [20, 60], None),
                ("falling short", [10, 0], [30, 0], None),
                ("moving away", [-80, 0], [30, 0], None),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn corners() {
        check(
            "A normal lies along one axis. When corner runs exactly into corner, it is the top or the bottom.",
            &[
                ("a pixel onto the top", [32, 32], [25, 26], Some((0.5, UP))),
                ("a pixel down the side", [32, 32], [26, 25], Some((0.5, LEFT))),
                ("corner into corner", [32, 32], [26, 26], Some((0.5, UP))),
                ("from below", [-32, -32], [-26, -26], Some((0.5, xy(0.0, 1.0)))),
            ],
        );
    }

    #[test]
    fn only_going_in() {
        check(
            "A touch is a contact only if the boxes do not overlap yet, and going on would make them.",
            &[
                ("touching, going in", [32, 0], [10, 0], Some((0.0, LEFT))),
                ("arriving at the end", [16, 0], [26, 0], Some((1.0, LEFT))),
                ("touching, leaving", [-32, 0], [10, 0], None),
                ("touching, still", [0, 0], [10, 0], None),
                ("along the top", [32, 0], [18, 10], None),
                ("down the side", [0, 32], [10, 18], None),
                ("corner past corner", [32, 32], [26, 6], None),
                ("overlapping already", [32, 0], [5, 5], None),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn by_a_hair() {
        let rule = "A miss is a miss, however narrow, and a move is a move. Compare the times with no margin.";
        let mut table = Table::new(rule, &INPUTS, RESULT);
        for h in HAIRS {
            // Each case gives a's move and b's corner, as x and y, and then the time.
            for (case, [dx, dy, x, y], time) in [
                ("just the side", [1.0, 1.0, 10.5, 10.5 - h], Some(0.5)),
                ("just past a corner", [1.0, 1.0, 10.5 + h, -9.5], None),
                ("just clipping it", [1.0, 1.0, 10.5 - h, -9.5], Some(0.5 - h)),
                ("just falling short", [1.0, 0.0, 11.0 + h, 0.0], None),
                ("just arriving", [1.0, 0.0, 11.0 - h, 0.0], Some(1.0 - h)),
                ("just inside", [1.0, 0.0, 10.0 - h, 0.0], None),
                ("just off an edge", [32.0, 0.0, 18.0, 10.0 + h], None),
                ("just catching it", [32.0, 0.0, 18.0, 10.0 - h], Some(0.25)),
                ("just sinking to it", [32.0, h, 18.0, 10.0], Some(0.25)),
                ("creeping up", [4.0 * h, 0.0, 10.0 + h, 0.0], Some(0.25)),
            ] {
                let (by, corner) = (xy(dx, dy), xy(x, y));
                for turn in TURNS {
                    let (a, by, b) = (square(Vec2::ZERO), turn(by), square(turn(corner)));
                    let expected = time.map(|time| (time, turn(LEFT)));
                    table.hidden(&[&case, &a, &by, &b], expected, || yours(a, by, b));
                }
            }
        }
        table.finish();
    }

    #[test]
    fn against_small_steps() {
        let rule = "A contact is the last moment before the boxes overlap, and the side of b that a is on then.";
        let mut table = Table::new(rule, &INPUTS[1..], RESULT);
        let mut dice = Dice::new(20);
        for _ in 0..3000 {
            let (a, by, b) = meeting(&mut dice);
            let expected = stepped(a, by, b);
            // A larger or a smaller world has the same contacts.
            let scale = dice.pick(&[0.25, 1.0, 16.0]);
            let [a, b] = [a, b].map(|rect| Rect::at(rect.position() * scale, rect.size() * scale));
            let by = by * scale;
            table.hidden(&[&a, &by, &b], expected, || yours(a, by, b));
        }
        table.finish();
    }
}

mod fly {
    use super::*;
    use runs::{fast_ball, fly_and_judge, one_tick};

    const RESULT: &str = "ball, velocity, solids hit";
    /// Each bounce may add a skin to the way that the ball goes.
    const SKINS: f64 = 0.1;

    /// A name, the velocity, the ball's corner and velocity afterwards, and the solids that it hits.
    type Case = (&'static str, [i16; 2], [i16; 4], &'static [usize]);

    #[test]
    #[rustfmt::skip]
    fn the_rest_of_the_tick() {
        let rule = "After a bounce the ball flies on for the rest of the tick. \
                    The room's walls are solids 0 to 3: left, right, top and bottom.";
        let inputs = ["case", "ball", "velocity", "room"];
        let mut table = Table::new(rule, &inputs, RESULT).tolerance(SKINS);
        let (ball, room) = (square(xy(20.0, 20.0)), Rect::new(0.0, 0.0, 60.0, 50.0));
        let cases: [Case; 6] = [
            ("no bounce", [3, -4], [23, 16, 3, -4], &[]),
            ("the right wall", [40, 8], [40, 28, -40, 8], &[1]),
            ("as the tick ends", [30, 8], [50, 28, -30, 8], &[1]),
            ("the top", [4, -25], [24, 5, 4, 25], &[2]),
            ("the bottom, then the right", [40, 50], [40, 10, -40, -50], &[3, 1]),
            ("to and fro", [200, 0], [20, 20, 200, 0], &[1, 0, 1, 0]),
        ];
        for (case, velocity, after, hits) in cases {
            let velocity = xy(velocity[0].into(), velocity[1].into());
            let [x, y, across, down] = after.map(f32::from);
            let expected = (square(xy(x, y)), xy(across, down), hits.to_vec());
            table.row(&[&case, &ball, &velocity, &room], expected, || {
                one_tick(ball, velocity, &walls_round(room, 2.0))
            });
        }
        let mut dice = Dice::new(20);
        for _ in 0..1500 {
            let (ball, room) = box_in_a_room(&mut dice);
            let velocity = dice.point(-140, 140) * dice.pick(&[0.25, 1.0]);
            if let Some(expected) = in_mirrors(ball, velocity, room) {
                table.hidden(&[&"", &ball, &velocity, &room], expected, || {
                    one_tick(ball, velocity, &walls_round(room, 2.0))
                });
            }
        }
        table.finish();
    }

    #[test]
    fn seams_and_corners() {
        let rule = "Blocks in a line are one flat side, and an inside corner is two bounces.";
        let inputs = ["case", "ball", "velocity", "solids"];
        let mut table = Table::new(rule, &inputs, "ball, velocity, bounces").tolerance(SKINS);
        let (row, nook) = (
            [xy(0.0, 20.0), xy(10.0, 20.0)],
            [xy(0.0, 20.0), xy(10.0, 10.0)],
        );
        for (case, numbers, blocks, bounces) in [
            ("on both blocks", [4, 6, 2, 8, 6, 6, 2, -8], row, 1),
            ("just over the seam", [11, 9, -2, 5, 9, 6, -2, -5], row, 1),
            ("corner on the seam", [14, 6, -8, 8, 6, 6, -8, -8], row, 1),
            ("along the row", [-8, 10, 24, 0, 16, 10, 24, 0], row, 0),
            ("an outside corner", [-14, 6, 8, 8, -6, 6, 8, -8], row, 1),
            ("an inside corner", [-4, 6, 8, 8, -4, 6, -8, -8], nook, 2),
        ] {
            // Only a corner's own rule tells x from y.
            let turns = TURNS
                .into_iter()
                .step_by(if case == "an outside corner" { 2 } else { 1 });
            for (index, turn) in turns.enumerate() {
                let pair = |at: usize| turn(xy(numbers[at] as f32, numbers[at + 1] as f32));
                let (ball, velocity) = (square(pair(0)), pair(2));
                let expected = (square(pair(4)), pair(6), bounces);
                let [one, other] = blocks.map(|corner| square(turn(corner)));
                for solids in [[one, other], [other, one]] {
                    let inputs: [&dyn Show; 4] = [&case, &ball, &velocity, &solids];
                    let flown = || {
                        let (ball, velocity, hits) = one_tick(ball, velocity, &solids);
                        (ball, velocity, hits.len())
                    };
                    match index == 0 && solids[0] == one {
                        true => table.row(&inputs, expected, flown),
                        false => table.hidden(&inputs, expected, flown),
                    }
                }
            }
        }
        table.finish();
    }

    #[test]
    fn in_a_tight_gap() {
        let rule = "After `MOST_HITS` bounces, the ball waits where the last one left it.";
        let inputs = ["case", "ball", "velocity", "room"];
        let mut table = Table::new(rule, &inputs, "ball, velocity, bounces").tolerance(SKINS);
        // The first wall is 1 pixel away, and each one after it 2 more.
        let (ball, room) = (square(xy(1.0, 20.0)), Rect::new(0.0, 0.0, 12.0, 90.0));
        for (case, velocity, corner, across, bounces) in [
            ("just time enough", xy(30.0, 10.0), xy(1.0, 30.0), -30.0, 15),
            ("time for 50", xy(100.0, 10.0), xy(0.0, 23.1), 100.0, 16),
        ] {
            let expected = (square(corner), xy(across, 10.0), bounces);
            table.row(&[&case, &ball, &velocity, &room], expected, || {
                let (ball, velocity, hits) = one_tick(ball, velocity, &walls_round(room, 2.0));
                (ball, velocity, hits.len())
            });
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule =
            "The ball makes all of its move, however slow it is, and however little time is left.";
        let inputs = ["ball", "velocity", "solid"];
        let ball = square(Vec2::ZERO);
        for (speed, gap, end, bounces, tolerance) in [
            (0.0, 1.0, 0.0, 0, 0.0001),
            (1.0 / 4096.0, 1.0, 1.0 / 4096.0, 0, 0.0001),
            (1024.0, 1023.75, 1023.5, 1, 0.02),
            (0.25, 0.125, 0.0, 1, 0.02),
            (8.0, 0.0, -8.0, 1, 0.02),
        ] {
            let mut table = Table::new(rule, &inputs, RESULT).tolerance(tolerance);
            for turn in TURNS {
                let (velocity, solid) = (turn(xy(speed, 0.0)), square(turn(xy(10.0 + gap, 0.0))));
                let bounced = velocity * [1.0, -1.0][bounces];
                let expected = (square(turn(xy(end, 0.0))), bounced, vec![0; bounces]);
                table.hidden(&[&ball, &velocity, &solid], expected, || {
                    one_tick(ball, velocity, &[solid])
                });
            }
            table.finish();
        }
    }

    #[test]
    fn at_any_speed() {
        let rule = "At any speed up to 200, the ball never ends a tick in or beyond a solid, and keeps its speed.";
        let mut dice = Dice::new(20);
        for round in 0..200 {
            // Half have round numbers, which run exactly into corners.
            let (mut ball, room, solids) = fast_ball(&mut dice, round % 2 == 1);
            for _ in 0..40 {
                fly_and_judge(rule, &mut ball, room, &solids);
            }
        }
    }
}

mod slide {
    use super::*;
    use chapter20::move_and_slide;

    const INPUTS: [&str; 4] = ["case", "rect", "by", "solids"];
    /// A box stops a skin short of a solid.
    const SKINS: f64 = 0.02;

    #[test]
    fn cases() {
        let rule = "A box that hits a side loses the rest of its move into that side, and keeps the rest along it.";
        let mut table = Table::new(rule, &INPUTS, "ends at").tolerance(SKINS);
        let (floor, next, wall) = (xy(0.0, 14.0), xy(10.0, 14.0), xy(16.0, 4.0));
        let cases: [(&str, Vec2, &[Vec2], Vec2); 8] = [
            ("nothing in the way", xy(6.0, 2.5), &[floor], xy(6.0, 2.5)),
            ("straight at a floor", xy(0.0, 8.0), &[floor], xy(0.0, 4.0)),
            ("at a slant", xy(6.0, 8.0), &[floor], xy(6.0, 4.0)),
            ("over a seam", xy(16.0, 32.0), &[next, floor], xy(16.0, 4.0)),
            ("into a corner", xy(8.0, 16.0), &[wall, floor], xy(6.0, 4.0)),
            ("off the end", xy(-16.0, 16.0), &[floor], xy(-16.0, 4.0)),
            ("through a thin wall", xy(200.0, 0.0), &[wall], xy(6.0, 0.0)),
            ("only just sliding", xy(0.25, 8.0), &[floor], xy(0.25, 4.0)),
        ];
        for (case, by, corners, end) in cases {
            for (index, turn) in TURNS.into_iter().enumerate() {
                let (rect, by) = (square(Vec2::ZERO), turn(by));
                let solids = Vec::from_iter(corners.iter().map(|&corner| square(turn(corner))));
                let inputs: [&dyn Show; 4] = [&case, &rect, &by, &solids];
                let yours = || move_and_slide(rect, by, &solids);
                match index {
                    0 => table.row(&inputs, square(turn(end)), yours),
                    _ => table.hidden(&inputs, square(turn(end)), yours),
                }
            }
        }
        table.finish();
    }

    #[test]
    fn in_a_room() {
        let rule = "In an empty room, a box goes as far as it can on each axis.";
        let mut table = Table::new(rule, &["rect", "by", "room"], "ends at").tolerance(SKINS);
        let mut dice = Dice::new(20);
        for _ in 0..1000 {
            let ((rect, room), by) = (box_in_a_room(&mut dice), dice.point(-100, 100));
            let x = (rect.x + by.x).clamp(room.x, room.right() - rect.width);
            let y = (rect.y + by.y).clamp(room.y, room.bottom() - rect.height);
            table.hidden(&[&rect, &by, &room], Rect { x, y, ..rect }, || {
                move_and_slide(rect, by, &walls_round(room, 2.0))
            });
        }
        table.finish();
    }

    #[test]
    fn past_a_block() {
        let rule = "A box goes in a straight line until it hits a side, and only then along it.";
        let mut table = Table::new(rule, &INPUTS[1..], "ends at").tolerance(SKINS);
        let mut dice = Dice::new(20);
        for _ in 0..2000 {
            let (rect, by, block) = meeting(&mut dice);
            // From closer than a skin, the skin decides which side is hit.
            if depth(rect, block) >= 0.0 {
                continue;
            }
            table.hidden(&[&rect, &by, &[block]], slid(rect, by, block), || {
                move_and_slide(rect, by, &[block])
            });
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule = "The slightest move is made, in the open or along a side.";
        let mut table = Table::new(rule, &INPUTS[1..], "way along").tolerance(0.0001);
        for (down, turn) in each_way([0.0, 8.0]) {
            let (rect, solids) = (square(Vec2::ZERO), [square(turn(xy(0.0, 11.0)))]);
            let (by, along) = (turn(xy(1.0 / 4096.0, down)), turn(xy(1.0, 0.0)));
            table.hidden(&[&rect, &by, &solids], 1.0 / 4096.0, || {
                let end = move_and_slide(rect, by, &solids);
                end.x * along.x + end.y * along.y
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use runs::{corner, hunted, overlap, play};

    #[test]
    fn the_serve() {
        let rule = "The ball lights each block that it hits, and the floor puts them all out.";
        let mut table = Table::new(rule, &["case", "tick"], "ball, lit").tolerance(0.05);
        // From (315,270) by (3,-4). It meets the row at time 39.5, and the floor at 95.
        for (case, tick, ball, lit) in [
            ("on its way", 39, xy(432.0, 114.0), 0.0),
            ("off the row", 40, xy(435.0, 114.0), 1.0),
            ("falling", 70, xy(525.0, 234.0), 1.0),
            ("off the floor", 96, xy(603.0, 330.0), 0.0),
        ] {
            table.row(&[&case, &tick], (ball, lit), || {
                let played = play(tick, &mut |_, _| Tick::new());
                let lit = played.value(tick, "lit").unwrap();
                (corner(&played, tick, "ball"), lit)
            });
        }
        table.finish();
    }

    #[test]
    fn space_hurries_the_ball() {
        let rule = "While Space is held, a tick takes the ball as far as eight would.";
        let mut table = Table::new(rule, &["ticks"], "ball").tolerance(0.05);
        table.hidden(&[&12], xy(603.0, 330.0), || {
            let played = play(12, &mut |_, _| Tick::new().holding(Key::Space));
            corner(&played, 12, "ball")
        });
        table.finish();
    }

    #[test]
    fn the_paddle_slides_into_a_corner() {
        let rule = "Held keys slide the paddle along the floor, until it meets the wall.";
        let mut table = Table::new(rule, &["left and down until tick"], "paddle").tolerance(0.05);
        // From (284,300), by 7 / sqrt(2) = 4.9497 on each axis.
        for (tick, expected) in [
            (4, xy(264.2, 319.8)),
            (40, xy(86.01, 332.0)),
            (60, xy(16.0, 332.0)),
        ] {
            table.row(&[&tick], expected, || {
                let played = play(tick, &mut |_, _| {
                    Tick::new().holding(Key::Left).holding(Key::Down)
                });
                corner(&played, tick, "paddle")
            });
        }
        table.finish();
    }

    #[test]
    fn the_paddle_cannot_crush_the_ball() {
        const TICKS: usize = 4000;
        let rule = "However the paddle hunts the ball, neither ends a tick inside anything.";
        let played = hunted(TICKS);
        for tick in 1..=TICKS {
            let input: [&dyn Show; 2] = [&"a pointer that follows the ball, tick", &tick];
            if let Some((a, b)) = overlap(&played, tick) {
                let yours = phrase("{a} in {b}", &[&a.show(), &b.show()]);
                fail(rule, &input, "no overlap", &yours);
            }
            let rule = "The ball keeps its speed, and stays in the room.";
            expect(rule, &input, (5.0, 0.0), || {
                let value = |name| played.value(tick, name).unwrap();
                let speed = value("velocity_x").hypot(value("velocity_y"));
                (speed, value("escapes"))
            });
        }
        let rule = "A paddle that hunts the ball sometimes pushes it.";
        expect(rule, &[&TICKS, &"ticks"], true, || {
            played.events("pushed").len() > 10
        });
    }
}
