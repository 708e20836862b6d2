//! The checks of chapter 23.

#[path = "chapter23/models.rs"]
mod models;
#[path = "chapter23/rooms.rs"]
mod rooms;
#[path = "chapter23/runs.rs"]
mod runs;

use chapter23::{Body, Tuning};
use checks::{Dice, HAIR, HAIRS, Show, Table, as_is, attempt, expect, fail, phrase};
use platform::{Rect, Vec2};

use rooms::{Room, any_speed, chick, names, share_area, terrain};

/// The chick's numbers as the book gives them, so that you are free to change your own.
const TUNING: Tuning = Tuning {
    top_speed: 2.0,
    ticks_to_speed_up: 8,
    ticks_to_stop: 4,
    jump_height: 56.0,
    ticks_to_top: 20,
    top_fall_speed: 6.0,
    tap_cut: 0.5,
    grace_ticks: 6,
    memory_ticks: 6,
};

/// `number` times `sign`, but never -0, whose sign would hide a misuse of `signum`.
fn signed(number: f32, sign: f32) -> f32 {
    number * sign + 0.0
}

mod stand {
    use super::*;
    use chapter23::move_y;

    const INPUTS: [&str; 4] = ["case", "rows", "rect", "by"];

    /// A name, a room, the chick's corner, its move, its new top, and whether it is stopped.
    type Case = (&'static str, &'static str, [f32; 2], f32, f32, bool);

    fn check(rule: &str, cases: &[Case]) {
        let mut table = Table::new(rule, &INPUTS, "rect, stopped").tolerance(0.0001);
        for &(case, room, [x, y], by, top, stopped) in cases {
            let mut rect = chick(x, y);
            let inputs: [&dyn Show; 4] = [&case, &room, &chick(x, y), &by];
            table.row(&inputs, (chick(x, top), stopped), || {
                let stopped = move_y(&mut rect, by, &terrain(room));
                (rect, stopped)
            });
        }
        table.finish();
    }

    #[test]
    #[rustfmt::skip]
    fn floors_and_ceilings() {
        check(
            "A box that would go into ground stops exactly against it. \
             A / parts the rows of the map, and each tile is 16 pixels.",
            &[
                ("in the air", "././#", [3.0, 2.0], 5.5, 7.5, false),
                ("landing", "././#", [3.0, 15.25], 5.5, 18.0, true),
                ("standing", "././#", [3.0, 18.0], 0.25, 18.0, true),
                ("only arriving", "././#", [3.0, 14.0], 4.0, 18.0, false),
                ("not moving", "././#", [3.0, 18.0], 0.0, 18.0, false),
                ("taking off", "././#", [3.0, 18.0], -5.0, 13.0, false),
                ("a ceiling", "#/./.", [3.0, 18.0], -5.0, 16.0, true),
                ("leaving a ceiling", "#/./.", [3.0, 16.0], 1.0, 17.0, false),
                ("on one toe", "../#.", [15.75, 0.0], 5.0, 2.0, true),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn beside_a_wall() {
        check(
            "A tile that is only beside the box is neither a floor nor a ceiling.",
            &[
                ("down a wall on the right", ".#/.#", [6.0, 0.0], 5.0, 5.0, false),
                ("down a wall on the left", "#./#.", [16.0, 0.0], 5.0, 5.0, false),
                ("up a wall", ".#/.#", [6.0, 18.0], -5.0, 13.0, false),
                ("just off a ledge", "../#.", [16.0, 2.0], 1.0, 3.0, false),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn branches() {
        check(
            "A branch stops only a box that goes down, and whose feet were not below its top.",
            &[
                ("landing", "./=/.", [3.0, 0.0], 5.0, 2.0, true),
                ("standing", "./=/.", [3.0, 2.0], 0.25, 2.0, true),
                ("up from below", "./=/.", [3.0, 33.0], -5.0, 28.0, false),
                ("out through the top", "./=/.", [3.0, 4.0], -5.0, -1.0, false),
                ("a jump that fell short", "./=/.", [3.0, 11.0], 0.25, 11.25, false),
                ("by a quarter of a pixel", "./=/.", [3.0, 2.25], 1.0, 3.25, false),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn at_speed() {
        check(
            "However long the move is, the first tile in its way stops it.",
            &[
                ("past a thin floor", "./#/./.", [3.0, 0.0], 40.0, 2.0, true),
                ("past a branch", "./=/./.", [3.0, 0.0], 40.0, 2.0, true),
                ("two floors", "./#/./#", [3.0, 0.0], 40.0, 2.0, true),
                ("two ceilings", "#/./#/.", [3.0, 50.0], -40.0, 48.0, true),
                ("a branch, then a ceiling", "#/./=/.", [3.0, 50.0], -40.0, 16.0, true),
                ("from high above the map", "./#", [3.0, -300.0], 500.0, 2.0, true),
            ],
        );
    }

    #[test]
    fn by_a_hair() {
        let rule =
            "The slightest move into a tile is stopped, and no other move is. Allow no margin.";
        let mut table = Table::new(rule, &INPUTS[1..], "top, stopped").tolerance(0.0001);
        for hair in HAIRS {
            for (room, x, y, by, top, stopped) in [
                ("./#", 3.0, 2.0, hair, 2.0, true),
                ("./#", 3.0, 1.0, 1.0 - hair, 2.0 - hair, false),
                ("#/.", 3.0, 16.0, -hair, 16.0, true),
                ("#/.", 3.0, 17.0, hair - 1.0, 16.0 + hair, false),
                ("#/.", 3.0, 17.0, -1.0, 16.0, false),
                ("./=", 3.0, 2.0 + hair, 1.0, 3.0 + hair, false),
                ("../#.", 16.0 - hair, 2.0, 1.0, 2.0, true),
                ("../.#", 6.0 + hair, 2.0, 1.0, 2.0, true),
            ] {
                let mut rect = chick(x, y);
                table.hidden(&[&room, &chick(x, y), &by], (top, stopped), || {
                    let stopped = move_y(&mut rect, by, &terrain(room));
                    (rect.y, stopped)
                });
            }
        }
        table.finish();
    }

    #[test]
    fn any_move() {
        let rule = "A box of any size goes as far as it would by steps of a quarter of a pixel.";
        let mut table = Table::new(rule, &INPUTS[1..], "rect, stopped");
        let mut dice = Dice::new(23);
        for _ in 0..60 {
            let room = Room::random(&mut dice);
            let terrain = terrain(&room.text);
            for _ in 0..40 {
                let (start, by) = (room.free_box(&mut dice), any_speed(&mut dice));
                let (mut end, mut rect) = (start, start);
                let stopped = room.creep(&mut end, Vec2::new(0.0, by));
                table.hidden(&[&room.text, &start, &by], (end, stopped), || {
                    let stopped = move_y(&mut rect, by, &terrain);
                    (rect, stopped)
                });
            }
        }
        table.finish();
    }

    #[test]
    fn rounding() {
        let rule = "Rounding never leaves a box in the ground, or a stopped box short of it. \
                    Test the box where it would end, and set its place from the tile's edge.";
        let mut dice = Dice::new(23);
        // An `f32` loses a bit at each power of two, so these floors lie round some.
        for floor in [48.0, 64.0, 80.0, 128.0, 144.0] {
            let room = format!("#/{}#", "./".repeat(floor as usize / 16 - 1));
            let terrain = terrain(&room);
            for _ in 0..600 {
                let height = dice.pick(&[14.0, 30.0]);
                let start = Rect::new(3.0, dice.float(16.0, floor - height), 10.0, height);
                let edge = dice.pick(&[floor - height, 16.0]);
                let by = (edge - start.y) * dice.pick(&[1.0, 1.000_000_1, 1.000_000_4, 1.5]);
                let input = phrase(
                    "rows = {room}, rect = {start}, by = {by}",
                    &[&room, &start.show(), &by],
                );
                let mut rect = start;
                let stopped = attempt(rule, &[&input], || move_y(&mut rect, by, &terrain));
                if rect.y < 16.0 || rect.bottom() > floor || (stopped && rect.y != edge) {
                    let (expected, top) = (phrase("top = {edge}", &[&edge]), rect.y);
                    fail(rule, &[&input], &expected, &phrase("top = {top}", &[&top]));
                }
            }
        }
    }

    fn advanced(mut body: Body, terrain: &chapter23::Terrain) -> (Rect, Vec2, Vec<&'static str>) {
        body.advance(terrain);
        (body.rect, body.velocity, names(body.met))
    }

    fn moving(rect: Rect, velocity: Vec2) -> Body {
        Body {
            velocity,
            ..Body::at_rest(rect)
        }
    }

    #[test]
    #[rustfmt::skip]
    fn which_side() {
        let rule = "A body moves across, and then up or down. \
                    What stops it is in `met`, and takes all of its speed on that axis.";
        let inputs = ["case", "rows", "rect", "velocity"];
        let mut table = Table::new(rule, &inputs, "rect, velocity, met");
        // The corner and the velocity, before and after.
        let cases: [(&str, &str, [i8; 8], &[&str]); 8] = [
            ("in the air", "../..", [3, 0, 2, 5, 5, 5, 2, 5], &[]),
            ("landing", "../##", [3, 0, 2, 5, 5, 2, 2, 0], &["floor"]),
            ("over a seam", "../##", [6, 2, 2, 5, 8, 2, 2, 0], &["floor"]),
            ("a bump on the head", "##/..", [3, 18, 2, -5, 5, 16, 2, 0], &["ceiling"]),
            ("down a wall", ".#/.#", [5, 0, 2, 5, 6, 5, 0, 5], &["right"]),
            ("into a corner", "#./##", [17, 0, -2, 5, 16, 2, 0, 0], &["left", "floor"]),
            ("on to a ledge", "../.#", [5, 0, 2, 5, 7, 2, 2, 0], &["floor"]),
            ("off a ledge", "../#.", [15, 2, 2, 1, 17, 3, 2, 1], &[]),
        ];
        for (case, room, numbers, met) in cases {
            let [x, y, across, down, to_x, to_y, left_x, left_y] = numbers.map(f32::from);
            let (rect, velocity) = (chick(x, y), Vec2::new(across, down));
            let expected = (chick(to_x, to_y), Vec2::new(left_x, left_y), met.to_vec());
            table.row(&[&case, &room, &rect, &velocity], expected, || {
                advanced(moving(rect, velocity), &terrain(room))
            });
        }
        table.finish();
    }

    #[test]
    fn any_body() {
        let rule = "After each move, `met` holds what stopped that move, and nothing older.";
        let inputs = ["rows", "rect", "velocity", "met before"];
        let mut table = Table::new(rule, &inputs, "rect, velocity, met");
        let mut dice = Dice::new(23);
        for _ in 0..50 {
            let room = Room::random(&mut dice);
            let terrain = terrain(&room.text);
            for _ in 0..30 {
                let by = Vec2::new(any_speed(&mut dice), any_speed(&mut dice));
                let mut body = moving(room.free_box(&mut dice), by);
                let met = &mut body.met;
                [met.left, met.right, met.ceiling, met.floor] = [0; 4].map(|_| dice.one_in(3));

                let (mut end, mut left, mut sides) = (body.rect, by, Vec::new());
                if room.creep(&mut end, Vec2::new(by.x, 0.0)) {
                    left.x = 0.0;
                    sides.push(if by.x < 0.0 { "left" } else { "right" });
                }
                if room.creep(&mut end, Vec2::new(0.0, by.y)) {
                    left.y = 0.0;
                    sides.push(if by.y < 0.0 { "ceiling" } else { "floor" });
                }
                let inputs: [&dyn Show; 4] = [&room.text, &body.rect, &by, &names(body.met)];
                table.hidden(&inputs, (end, left, sides), || advanced(body, &terrain));
            }
        }
        table.finish();
    }

    #[test]
    fn no_seam_snags() {
        let rule = "A body that is pressed against a flat side slides along it at full speed.";
        let room = "#####/#...#/#...#/#...#/#####";
        let terrain = terrain(room);
        let mut table = Table::new(rule, &["rows", "rect", "velocity"], "rect");
        let mut dice = Dice::new(23);
        for _ in 0..1500 {
            let (place, along) = (dice.float(24.0, 42.0), dice.float(-7.0, 7.0));
            let into = dice.float(0.001, 20.0);
            let (rect, velocity, end) = dice.pick(&[
                (
                    chick(place, 50.0),
                    [along, into],
                    chick(place + along, 50.0),
                ),
                (
                    chick(place, 16.0),
                    [along, -into],
                    chick(place + along, 16.0),
                ),
                (
                    chick(54.0, place),
                    [into, along],
                    chick(54.0, place + along),
                ),
                (
                    chick(16.0, place),
                    [-into, along],
                    chick(16.0, place + along),
                ),
            ]);
            let velocity = Vec2::new(velocity[0], velocity[1]);
            table.hidden(&[&room, &rect, &velocity], end, || {
                advanced(moving(rect, velocity), &terrain).0
            });
        }
        table.finish();
    }
}

mod run {
    use super::*;
    use chapter23::run_speed;

    const INPUTS: [&str; 6] = ["case", "speed", "way", "top speed", "speed up", "stop"];

    /// A name, the speed, the way, the ticks to speed up and to stop, and the next speed.
    type Case = (&'static str, f32, f32, u32, u32, f32);

    fn tuning(top_speed: f32, ticks_to_speed_up: u32, ticks_to_stop: u32) -> Tuning {
        Tuning {
            top_speed,
            ticks_to_speed_up,
            ticks_to_stop,
            ..TUNING
        }
    }

    fn check(rule: &str, cases: &[Case]) {
        let mut table = Table::new(rule, &INPUTS, "next speed").tolerance(0.0001);
        for &(case, speed, way, up, stop, next) in cases {
            let tuning = tuning(2.0, up, stop);
            table.row(&[&case, &speed, &way, &2.0, &up, &stop], next, || {
                run_speed(speed, way, &tuning)
            });
            // The same in a mirror.
            let (speed, way) = (signed(speed, -1.0), signed(way, -1.0));
            table.hidden(&[&case, &speed, &way, &2.0, &up, &stop], -next, || {
                run_speed(speed, way, &tuning)
            });
        }
        table.finish();
    }

    #[test]
    fn speeding_up() {
        check(
            "An arrow adds `top_speed / ticks_to_speed_up` on each tick, as far as the top speed.",
            &[
                ("from rest", 0.0, 1.0, 8, 4, 0.25),
                ("to the left", -1.0, -1.0, 8, 4, -1.25),
                ("nearly there", 1.9, 1.0, 8, 4, 2.0),
                ("at full speed", 2.0, 1.0, 8, 4, 2.0),
                ("at once", 0.0, 1.0, 0, 4, 2.0),
            ],
        );
    }

    #[test]
    fn slowing_down() {
        check(
            "With no arrow, or the opposite one, each tick takes away `top_speed / ticks_to_stop`, \
             as far as 0.",
            &[
                ("let go", 2.0, 0.0, 8, 4, 1.5),
                ("nearly still", 0.25, 0.0, 8, 4, 0.0),
                ("still", 0.0, 0.0, 8, 4, 0.0),
                ("a skid", 2.0, -1.0, 8, 4, 1.5),
                ("the end of a skid", 0.25, -1.0, 8, 4, 0.0),
                ("at once", 5.0, 0.0, 8, 0, 0.0),
                ("no skid", 2.0, -1.0, 8, 0, 0.0),
            ],
        );
    }

    #[test]
    fn too_fast() {
        check(
            "Above the top speed, a hero slows at the rate of stopping. \
             With the arrow held, that ends at the top speed.",
            &[
                ("after a dash", 5.0, 1.0, 8, 4, 4.5),
                ("nearly back", 2.25, 1.0, 8, 4, 2.0),
                ("with no arrow", 2.25, 0.0, 8, 4, 1.75),
                ("at once", 5.0, 1.0, 8, 0, 2.0),
            ],
        );
    }

    #[test]
    fn any_numbers() {
        let rule = "The same rules hold for any numbers, however small the speed is.";
        let mut table = Table::new(rule, &INPUTS[1..], "next speed").tolerance(0.0001);
        let mut dice = Dice::new(23);
        for _ in 0..3000 {
            let (top, way) = (0.25 + dice.quarters(0, 8), dice.whole(-1, 1));
            let (up, stop) = (dice.int(0, 12) as u32, dice.int(0, 12) as u32);
            let any = dice.float(0.0, 12.0);
            let pace = dice.pick(&[any, any, any, 0.0, HAIR, top, top - HAIR, top + HAIR]);
            // Worked out for a hero who goes the way of `sign`.
            let sign = if pace == 0.0 {
                way
            } else {
                dice.pick(&[-1.0, 1.0])
            };
            let (faster, slower) = (pace + top / up as f32, pace - top / stop as f32);
            let next = match way == sign {
                true if pace <= top => faster.min(top),
                true => slower.max(top),
                false => slower.max(0.0),
            };
            let speed = signed(pace, sign);
            table.hidden(&[&speed, &way, &top, &up, &stop], next * sign, || {
                run_speed(speed, way, &tuning(top, up, stop))
            });
        }
        table.finish();
    }
}

mod arc {
    use super::*;
    use chapter23::{gravity, launch_speed};

    const TOLERANCE: f64 = 0.01;

    /// `yours` as a verdict should show it. One that is near enough is shown as `wanted`,
    /// so that only a real fault differs.
    fn shown(yours: f64, wanted: f32) -> f64 {
        match f64::from(wanted) {
            wanted if (yours - wanted).abs() <= TOLERANCE => wanted,
            _ => (yours * 1e4).round() / 1e4,
        }
    }

    /// Flies the jump for twice its ticks. Gives its greatest height, that tick, and its last height.
    fn flown(height: f32, ticks: u32) -> (f64, u32, f64) {
        let pull = f64::from(gravity(height, ticks));
        let mut speed = f64::from(launch_speed(height, ticks));
        let (mut now, mut top) = (0.0, (0.0, 0));
        for tick in 1..=2 * ticks {
            speed -= pull;
            now += speed;
            if now > top.0 {
                top = (now, tick);
            }
        }
        (shown(top.0, height), top.1, shown(now, 0.0))
    }

    #[test]
    fn flown_tick_by_tick() {
        let rule = "On each tick, gravity changes the speed and then the speed changes the height. \
                    The jump is highest after `ticks`, at `height`, and is back at 0 after twice as many.";
        let result = "highest, on tick, last height";
        let mut table = Table::new(rule, &["case", "height", "ticks"], result).tolerance(TOLERANCE);
        for (case, height, ticks) in [
            ("the chick", 56.0, 20),
            ("floaty", 40.0, 45),
            ("heavy", 72.5, 9),
            ("the shortest", 16.0, 1),
        ] {
            let expected = (f64::from(height), ticks, 0.0);
            table.row(&[&case, &height, &ticks], expected, || flown(height, ticks));
        }
        let mut dice = Dice::new(23);
        for _ in 0..500 {
            let (height, ticks) = (dice.float(1.0, 200.0), dice.int(1, 60) as u32);
            let expected = (f64::from(height), ticks, 0.0);
            table.hidden(&[&"", &height, &ticks], expected, || flown(height, ticks));
        }
        table.finish();
    }
}

mod timing {
    use super::*;
    use chapter23::JumpTiming;
    use models::jumps;

    const INPUTS: [&str; 5] = ["case", "grace", "memory", "stands on", "presses on"];
    const RESULT: &str = "jumps on";

    /// A name, the grace and the memory, and the ticks of standing, of presses and of jumps.
    type Case = (
        &'static str,
        [u32; 2],
        &'static [u32],
        &'static [u32],
        &'static [u32],
    );

    fn yours(grace: u32, memory: u32, stands: &[u32], presses: &[u32], ticks: u32) -> Vec<u32> {
        let mut timing = JumpTiming::new(grace, memory);
        let jumps = |tick: &u32| timing.should_jump(stands.contains(tick), presses.contains(tick));
        (1..=ticks).filter(jumps).collect()
    }

    fn check(rule: &str, cases: &[Case]) {
        let mut table = Table::new(rule, &INPUTS, RESULT);
        for &(case, [grace, memory], stands, presses, jumps) in cases {
            let inputs: [&dyn Show; 5] = [&case, &grace, &memory, &stands, &presses];
            table.row(&inputs, jumps.to_vec(), || {
                yours(grace, memory, stands, presses, 20)
            });
        }
        table.finish();
    }

    #[test]
    fn grace() {
        check(
            "A press jumps if the hero stands on that tick, or stood at most `grace_ticks` before. \
             A press counts on its own tick, even if `memory_ticks` is 0.",
            &[
                ("on the ground", [3, 0], &[1, 2], &[2], &[2]),
                ("a tick late", [3, 0], &[1, 2], &[3], &[3]),
                ("as late as can be", [3, 0], &[1, 2], &[5], &[5]),
                ("too late", [3, 0], &[1, 2], &[6], &[]),
                ("no grace", [0, 0], &[1, 2], &[3], &[]),
                ("has never stood", [3, 0], &[], &[1], &[]),
            ],
        );
    }

    #[test]
    fn memory() {
        check(
            "A hero who stands jumps if there was a press at most `memory_ticks` before. \
             Standing counts on its own tick, even if `grace_ticks` is 0.",
            &[
                ("a tick early", [0, 3], &[5], &[4], &[5]),
                ("as early as can be", [0, 3], &[5], &[2], &[5]),
                ("too early", [0, 3], &[5], &[1], &[]),
                ("the later press counts", [0, 3], &[5], &[1, 3], &[5]),
                ("no memory", [0, 0], &[5], &[4], &[]),
                ("has never pressed", [0, 3], &[1], &[], &[]),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn used_up() {
        check(
            "A jump uses up all the standing and all the presses so far.",
            &[
                ("a second press in the air", [6, 6], &[1], &[1, 4], &[1]),
                ("the same after a ledge", [6, 6], &[1], &[3, 5], &[3]),
                ("down again at once", [6, 6], &[1, 4], &[1], &[1]),
                ("two early presses", [6, 6], &[3, 5], &[1, 2], &[3]),
                ("a new press, a new floor", [6, 6], &[1, 6], &[1, 4], &[1, 6]),
            ],
        );
    }

    #[test]
    fn any_player() {
        let rule = "A jump needs a recent press and recent standing, both since the last jump.";
        let mut table = Table::new(rule, &INPUTS[1..], RESULT);
        let mut check = |grace: u32, memory: u32, stands: &[u32], presses: &[u32], ticks| {
            let expected = jumps(grace, memory, stands, presses, ticks);
            table.hidden(&[&grace, &memory, &stands, &presses], expected, || {
                yours(grace, memory, stands, presses, ticks)
            });
        };
        let mut dice = Dice::new(23);
        for ticks in 0..2000 {
            let ticks = 4 + ticks / 100;
            let (grace, memory) = (dice.int(0, 6) as u32, dice.int(0, 6) as u32);
            let [stands, presses] = [0; 2].map(|_| {
                let rarity = dice.int(2, 6);
                Vec::from_iter((1..=ticks).filter(|_| dice.one_in(rarity)))
            });
            check(grace, memory, &stands, &presses, ticks + 8);
        }
        // Long waits, and long kindnesses.
        for limit in [6, 300] {
            for late in [258, 301, 302, 1200] {
                check(limit, 0, &[1], &[late], 1200);
                check(0, limit, &[late], &[1], 1200);
            }
            check(limit, limit, &[], &[1], 1200);
            check(limit, limit, &[1], &[], 1200);
        }
        table.finish();
    }
}

mod animate {
    use super::*;
    use chapter23::{Animator, Clip, pose_of};
    use models::frames;

    fn pose(floor: bool, velocity: Vec2, way: f32, others: bool) -> String {
        let mut body = Body::at_rest(chick(0.0, 0.0));
        (body.velocity, body.met.floor) = (velocity, floor);
        (body.met.right, body.met.ceiling) = (others, others && !floor);
        format!("{:?}", pose_of(&body, way))
    }

    #[test]
    fn poses() {
        let rule = "On a floor, the pose comes from the sideways speed and the arrow. \
                    In the air, it comes from the downward speed.";
        let mut table = Table::new(rule, &["case", "on a floor", "velocity", "way"], "pose");
        for (case, floor, x, y, way, expected) in [
            ("at rest", true, 0.0, 0.0, 0.0, "Stand"),
            ("pushing a wall", true, 0.0, 0.0, 1.0, "Stand"),
            ("running", true, 2.0, 0.0, 1.0, "Run"),
            ("slowing down", true, 0.5, 0.0, 0.0, "Run"),
            ("turning", true, 1.5, 0.0, -1.0, "Skid"),
            ("going up", false, 2.0, -5.0, 1.0, "Rise"),
            ("the top begins", false, 0.0, -1.0, 0.0, "Top"),
            ("still, in the air", false, 0.0, 0.0, 0.0, "Top"),
            ("the top ends", false, 0.0, 1.0, 0.0, "Top"),
            ("turning in a fall", false, 2.0, 3.0, -1.0, "Fall"),
        ] {
            let (velocity, expected) = (Vec2::new(x, y), expected.to_string());
            table.row(&[&case, &floor, &velocity, &way], expected, || {
                pose(floor, velocity, way, false)
            });
        }
        for sign in [-1.0, 1.0] {
            for (floor, x, y, way, expected) in [
                (true, HAIR, 0.0, 0.0, "Run"),
                (true, HAIR, 0.0, 1.0, "Run"),
                (true, HAIR, 0.0, -1.0, "Skid"),
                (true, 0.0, 0.0, 1.0, "Stand"),
                (false, 0.0, -1.0 - HAIR, 1.0, "Rise"),
                (false, 0.0, 0.0, 1.0, "Top"),
                (false, 2.0, 0.5, -1.0, "Top"),
                (false, 0.0, 1.0 + HAIR, 1.0, "Fall"),
            ] {
                let (velocity, way) = (Vec2::new(signed(x, sign), y), signed(way, sign));
                // A body that has met a wall or a ceiling has no speed on that axis.
                let others = velocity == Vec2::ZERO;
                table.hidden(
                    &[&"", &floor, &velocity, &way],
                    expected.to_string(),
                    || pose(floor, velocity, way, others),
                );
            }
        }
        table.finish();
    }

    fn clip(first: usize, frames: usize, ticks_each: usize, loops: bool) -> Clip {
        Clip {
            first,
            frames,
            ticks_each,
            loops,
        }
    }

    fn words(clip: Clip) -> String {
        let fields = (clip.first, clip.frames, clip.ticks_each, clip.loops);
        phrase("({fields})", &[&fields.show()])
    }

    /// The frames for `order`, a letter for each tick.
    fn yours(a: Clip, b: Clip, order: &str) -> Vec<usize> {
        let clips = spelt(a, b, order);
        let mut animator = Animator::new(clips[0]);
        let mut frames = vec![animator.frame()];
        for &clip in &clips[1..] {
            animator.advance(clip);
            frames.push(animator.frame());
        }
        frames
    }

    fn spelt(a: Clip, b: Clip, order: &str) -> Vec<Clip> {
        Vec::from_iter(order.chars().map(|it| if it == 'a' { a } else { b }))
    }

    #[test]
    fn clips() {
        let rule = "A clip plays on for as long as it is asked for, and any other starts from its beginning. \
                    A clip is shown as (first, frames, ticks_each, loops). \
                    The first letter of the order goes to `new`, and each of the rest to `advance`.";
        let mut table = Table::new(rule, &["case", "a", "b", "order"], "frames");
        let (a, b) = (clip(2, 3, 2, true), clip(8, 2, 3, false));
        let cases: [(&str, &str, &[usize]); 5] = [
            ("just made", "a", &[2]),
            ("a loop", "aaaaaaaa", &[2, 2, 3, 3, 4, 4, 2, 2]),
            ("no loop", "bbbbbbbb", &[8, 8, 8, 9, 9, 9, 9, 9]),
            ("a change", "aaabbbb", &[2, 2, 3, 8, 8, 8, 9]),
            ("and back", "aaabaaa", &[2, 2, 3, 8, 2, 2, 3]),
        ];
        for (case, order, expected) in cases {
            let inputs: [&dyn Show; 4] = [&case, &words(a), &words(b), &order];
            table.row(&inputs, expected.to_vec(), || yours(a, b, order));
        }
        let mut dice = Dice::new(23);
        for round in 0..600 {
            // From so few, two clips often differ in only one thing.
            let [a, b] = [0; 2].map(|_| {
                let (first, frames) = (dice.pick(&[0, 5]), dice.pick(&[1, 2, 5]));
                clip(first, frames, dice.pick(&[1, 3]), dice.one_in(2))
            });
            let longest = if round < 590 { 3 + round / 30 } else { 400 };
            let stretches = ["a", "b", "a"].map(|it| it.repeat(dice.int(1, longest) as usize));
            let order = stretches.concat();
            let inputs: [&dyn Show; 4] = [&"", &words(a), &words(b), &order];
            table.hidden(&inputs, frames(&spelt(a, b, &order)), || {
                yours(a, b, &order)
            });
        }
        table.finish();
    }
}

mod mind {
    use super::*;
    use chapter23::{Mind, Wits};
    use models::moods;

    const WITS: Wits = Wits {
        near: 50.0,
        far: 80.0,
        notice_ticks: 2,
        puzzled_ticks: 3,
    };
    /// In a case, this distance stands for `None`.
    const HIDDEN: i8 = -1;

    fn yours(wits: Wits, distances: &[Option<f32>]) -> Vec<String> {
        let mut mind = Mind::new(wits);
        Vec::from_iter(distances.iter().map(|&it| format!("{:?}", mind.think(it))))
    }

    fn check(rule: &str, cases: &[(&str, &[i8], &str)]) {
        let mut table = Table::new(rule, &["case", "distances"], "moods");
        for &(case, distances, expected) in cases {
            let seen = |&distance: &i8| (distance != HIDDEN).then_some(f32::from(distance));
            let distances = Vec::from_iter(distances.iter().map(seen));
            table.row(&[&case, &distances], expected.to_string(), || {
                as_is(&yours(WITS, &distances).join(" "))
            });
        }
        table.finish();
    }

    #[test]
    #[rustfmt::skip]
    fn noticing() {
        check(
            "A patrol notices a hero who is within `near`, here 50. \
             It rears up for `notice_ticks`, here 2, and then chases, whatever the hero does.",
            &[
                ("nobody near", &[HIDDEN, 90, 51], "Patrol Patrol Patrol"),
                ("just near enough", &[51, 50], "Patrol Notice"),
                ("then it chases", &[40, 40, 40, 40], "Notice Notice Chase Chase"),
                ("even if the hero hides", &[40, HIDDEN, HIDDEN], "Notice Notice Chase"),
            ],
        );
    }

    #[test]
    #[rustfmt::skip]
    fn losing_the_hero() {
        check(
            "A chase begins after `notice_ticks`, here 2. \
             It ends when the hero is hidden or beyond `far`, here 80. The beetle is puzzled for \
             `puzzled_ticks`, here 3, unless the hero comes within `near`, here 50.",
            &[
                ("at the edge of near", &[9, 9, 49, 51, 49, 51], "Notice Notice Chase Chase Chase Chase"),
                ("at the edge of far", &[9, 9, 9, 80, 81, 80], "Notice Notice Chase Chase Puzzled Puzzled"),
                ("hidden", &[9, 9, 9, HIDDEN], "Notice Notice Chase Puzzled"),
                ("found again", &[9, 9, 9, 90, 50], "Notice Notice Chase Puzzled Chase"),
                ("given up", &[9, 9, 9, 90, 90, 90, 90], "Notice Notice Chase Puzzled Puzzled Puzzled Patrol"),
                ("found at the last", &[9, 9, 9, 90, 90, 90, 9], "Notice Notice Chase Puzzled Puzzled Puzzled Chase"),
            ],
        );
    }

    #[test]
    fn any_hero() {
        let rule =
            "The mood changes at most once a tick, and each new mood is timed from its own start.";
        let inputs = ["near", "far", "notice_ticks", "puzzled_ticks", "distances"];
        let mut table = Table::new(rule, &inputs, "moods");
        let mut dice = Dice::new(23);
        for round in 0..800 {
            let near = dice.quarters(1, 90);
            let far = near + dice.pick(&[0.0, 0.5, 30.0]);
            // The last few rounds have long moods.
            let (longest, ticks) = if round < 797 {
                (4, 4 + round / 30)
            } else {
                (400, 900)
            };
            let [notice_ticks, puzzled_ticks] =
                [0; 2].map(|_| dice.int(longest / 4, longest) as u32);
            let wits = Wits {
                near,
                far,
                notice_ticks,
                puzzled_ticks,
            };
            let places = [0.0, near, near + HAIR, far, far + HAIR, 500.0].map(Some);
            let distance = |tick| match dice.one_in(4) || (longest > 4 && tick > 9) {
                true => None,
                false => dice.pick(&places),
            };
            let distances = Vec::from_iter((0..ticks).map(distance));
            let inputs: [&dyn Show; 5] = [&near, &far, &notice_ticks, &puzzled_ticks, &distances];
            table.hidden(&inputs, as_is(&moods(wits, &distances).join(" ")), || {
                as_is(&yours(wits, &distances).join(" "))
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use chapter23::{Beetle, Controls, Habits, Hero, Mood, Scene};
    use platform::{Key, Setup, Tick};
    use runs::{any_controls, any_tuning, heights, keys, level_events};

    #[test]
    fn a_hold_and_a_tap() {
        let rule = "A held jump has the height and the time of its tuning. \
                    Letting go on the way up halves the upward speed, once.";
        let inputs = ["case", "ticks held", "tap_cut"];
        let mut table = Table::new(rule, &inputs, "highest, on tick").tolerance(0.02);
        // Gravity is 0.28 and the launch 5.74. A tap rises 5.46, and then 2.45, 2.17 and so on to 0.21.
        for (case, held, tap_cut, expected) in [
            ("a hold", 40, 0.5, (56.0, 20)),
            ("a tap", 1, 0.5, (17.43, 10)),
            ("between", 6, 0.5, (34.93, 13)),
            ("a tap, with no cut", 1, 0.0, (56.0, 20)),
        ] {
            table.row(&[&case, &held, &tap_cut], expected, || {
                let heights = heights(Tuning { tap_cut, ..TUNING }, held);
                let highest = heights.iter().copied().fold(0.0, f32::max);
                (
                    highest,
                    heights.iter().position(|&it| it == highest).unwrap(),
                )
            });
        }
        table.finish();
    }

    #[test]
    fn late_and_early() {
        let rule = "A hero who runs off a ledge may jump 6 ticks late, or press 6 ticks before standing again.";
        let mut table = Table::new(rule, &["case", "press on"], "jumps on");
        // It is 9 pixels on after tick 8, and 29 after tick 18, which leaves the ledge. Then it
        // falls 0.28 * (1 + 2 + ..), and passes 64 on tick 38. So it stands as 18 and 39 begin.
        let terrain = terrain("........../##......../........../........../........../##########");
        for (case, press, expected) in [
            ("as late as can be", 24, Some(24)),
            ("too late", 25, None),
            ("too early", 32, None),
            ("as early as can be", 33, Some(39)),
        ] {
            table.row(&[&case, &press], expected, || {
                let mut hero = Hero::new(chick(3.0, 2.0), TUNING);
                (1..=50).find(|&tick| {
                    let jumped = hero.steer(keys(1.0, tick == press, true));
                    hero.advance(&terrain);
                    jumped
                })
            });
        }
        table.finish();
    }

    #[test]
    fn any_player_in_any_room() {
        let rule = "Whatever the keys and the numbers, a hero never ends a tick in a solid, \
                    and meets only what is really against it.";
        let mut dice = Dice::new(23);
        for _ in 0..120 {
            let room = Room::random(&mut dice);
            let terrain = terrain(&room.text);
            let mut hero = Hero::new(room.free_box(&mut dice), any_tuning(&mut dice));
            let mut controls = Controls::NONE;
            for _ in 0..150 {
                controls = any_controls(&mut dice, controls);
                hero.steer(controls);
                let before = hero.body;
                let input: [&dyn Show; 3] = [&room.text, &before.rect, &before.velocity];
                attempt(rule, &input, || hero.advance(&terrain));

                let Body { rect, met, .. } = hero.body;
                if let Some(solid) = room.solid_in(rect) {
                    let (rect, solid) = (rect.show(), solid.show());
                    fail(
                        rule,
                        &input,
                        "no overlap",
                        &phrase("{rect} in {solid}", &[&rect, &solid]),
                    );
                }
                // A wall is met before the move up or down.
                let beside = Rect {
                    y: before.rect.y,
                    ..rect
                };
                let snags = (met.left && !room.blocks(beside, Vec2::new(-1.0, 0.0)))
                    || (met.right && !room.blocks(beside, Vec2::new(1.0, 0.0)))
                    || (met.ceiling && !room.blocks(rect, Vec2::new(0.0, -1.0)))
                    || (met.floor && !room.blocks(rect, Vec2::new(0.0, 1.0)));
                if snags {
                    let (sides, rect) = (names(met).show(), rect.show());
                    fail(
                        rule,
                        &input,
                        "no snag",
                        &phrase("met {sides} at {rect}", &[&sides, &rect]),
                    );
                }
            }
        }
    }

    #[test]
    fn a_beetle_keeps_to_its_floor() {
        let rule =
            "A beetle stays between a wall and a ledge, and chases only a hero whom it can see.";
        let room = "......../#......./#####.../........";
        let mut table = Table::new(rule, &["case", "rows", "hero"], "kept to its floor, chased");
        for (case, hero, chased) in [
            ("beyond the ledge", chick(100.0, 18.0), true),
            ("under the floor", chick(40.0, 50.0), false),
            ("far above", chick(40.0, -200.0), false),
        ] {
            table.row(&[&case, &room, &hero], (true, chased), || {
                let (terrain, floor) = (terrain(room), Rect::new(16.0, 31.0, 64.0, 1.0));
                let mut beetle = Beetle::new(Rect::new(40.0, 22.0, 14.0, 10.0), Habits::BEETLE);
                let (mut kept, mut chased) = (true, false);
                for _ in 0..600 {
                    beetle.tick(hero, &terrain);
                    kept &= share_area(beetle.body.rect, floor);
                    chased |= beetle.mood() == Mood::Chase;
                }
                (kept, chased)
            });
        }
        table.finish();
    }

    #[test]
    #[rustfmt::skip]
    fn what_happens_in_a_level() {
        let rule = "A level tells what happens to a hero who holds Right. Landings are left out.";
        let mut table = Table::new(rule, &["case", "rows", "ticks"], "events");
        for (case, rows, ticks, expected) in [
            ("home", "@.*.F./######", 200, "berry goal"),
            ("thorns", "@*^.../######", 80, "berry hurt:thorns revived"),
            ("a pit", "@...../#.....", 100, "hurt:pit revived"),
            ("a beetle", "@..b../######", 60, "noticed hurt:beetle"),
            ("from above", "@#/.#/b#/##", 20, "noticed stomped"),
        ] {
            table.row(&[&case, &rows, &ticks], expected.to_string(), || level_events(rows, ticks));
        }
        table.finish();
    }

    #[test]
    fn the_level_opens() {
        let rule = "The chapter's own level can be read, and has one start. If you have edited it, mend what this error names.";
        let input: [&dyn Show; 1] = [&"assets/level.txt"];
        if let Err(error) = attempt(rule, &input, || Scene::new(Setup::default())) {
            fail(
                rule,
                &input,
                "a level that opens",
                &as_is(&error.to_string()),
            );
        }
    }

    #[test]
    fn the_keys() {
        let rule = "In the chapter's own level, an arrow moves the chick its way.";
        for (name, key, sign) in [("left", Key::Left, -1.0), ("right", Key::Right, 1.0)] {
            expect(rule, &[&name], true, || {
                let mut scene = Scene::new(Setup::seeded(0)).unwrap();
                let played =
                    checks::play_ticks(&mut scene, 1, &mut |_, _| Tick::new().holding(key));
                let rect = played.rect(1, "hero").unwrap();
                (rect.x - played.rect(0, "hero").unwrap().x) * sign > 0.0
            });
        }
    }
}
