//! The checks of chapter 12: the death line, box collision and the death event.

use checks::{Dice, Flights, HAIRS, Show, Table, bot, expect, phrase, play, play_with, screen};
use platform::{Input, Rect, Report, Setup, Vec2};

/// A box from whole numbers, to keep the tables short.
fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(x as f32, y as f32, width as f32, height as f32)
}

/// Is some quarter-pixel cell inside both stretches? Their ends are multiples of a quarter.
fn share_a_quarter(a: (f32, f32), b: (f32, f32)) -> bool {
    let cells = |(start, end): (f32, f32)| (start * 4.0) as i32..(end * 4.0) as i32;
    let of_b = cells(b);
    cells(a).any(|cell| of_b.contains(&cell))
}

/// Is some quarter-pixel cell inside both boxes? Its column is then in both, and so is its row.
fn share_a_cell(a: Rect, b: Rect) -> bool {
    share_a_quarter((a.x, a.right()), (b.x, b.right()))
        && share_a_quarter((a.y, a.bottom()), (b.y, b.bottom()))
}

/// Four boxes like `a`, one on each side of it, that reach `depth` into it.
fn on_each_side(a: Rect, depth: f32) -> [Rect; 4] {
    let (across, down) = (a.width - depth, a.height - depth);
    let ways = [(across, 0.0), (-across, 0.0), (0.0, down), (0.0, -down)];
    ways.map(|(x, y)| Rect::at(a.position() + Vec2::new(x, y), a.size()))
}

mod death_line {
    use super::*;
    use chapter08::Bird;
    use chapter12::land;

    fn try_landing(bird: &mut Bird, top: f32, speed: f32, line: f32) -> (bool, f32, f32) {
        (bird.position.y, bird.speed) = (top, speed);
        let landed = land(bird, line);
        (landed, bird.position.y, bird.speed)
    }

    #[test]
    fn cases() {
        let rule = "A bird, 24 high, whose bottom has passed the line stands still on it.";
        let inputs = ["case", "top", "speed", "line"];
        let mut table = Table::new(rule, &inputs, "landed, top, speed");
        let mut bird = Bird::new().unwrap();
        for (case, top, speed, line, expected) in [
            ("in the air", 208.0, 3.0, 528.0, (false, 208.0, 3.0)),
            (
                "feet past the line",
                514.25,
                12.25,
                528.0,
                (true, 504.0, 0.0),
            ),
            ("wholly past it", 600.0, 14.0, 528.0, (true, 504.0, 0.0)),
            ("exactly on it", 504.0, 2.0, 528.0, (false, 504.0, 2.0)),
            ("a quarter past it", 504.25, 0.25, 528.0, (true, 504.0, 0.0)),
            ("another line", 290.0, 6.0, 300.0, (true, 276.0, 0.0)),
            ("far past it", 3000.0, 90.0, 528.0, (true, 504.0, 0.0)),
            ("a line near the top", 0.0, 1.0, 10.5, (true, -13.5, 0.0)),
        ] {
            table.row(&[&case, &top, &speed, &line], expected, || {
                try_landing(&mut bird, top, speed, line)
            });
        }
        let mut dice = Dice::new(12);
        for _ in 0..500 {
            let line = dice.quarters(100, 600);
            // How far the bird's bottom is below the line.
            let depth = dice.quarters(-40, 40);
            let (top, speed) = (line + depth - 24.0, dice.quarters(-5, 15));
            let expected = match depth > 0.0 {
                true => (true, top - depth, 0.0),
                false => (false, top, speed),
            };
            table.hidden(&[&"", &top, &speed, &line], expected, || {
                try_landing(&mut bird, top, speed, line)
            });
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule = "A bottom that is past the line by any amount has landed. Allow no margin.";
        let mut table = Table::new(rule, &["bottom", "line"], "landed");
        let mut bird = Bird::new().unwrap();
        for depth in HAIRS.into_iter().flat_map(|hair| [hair, -hair]) {
            let bottom = 528.0 + depth;
            table.row(&[&bottom, &528.0], depth > 0.0, || {
                try_landing(&mut bird, bottom - 24.0, 2.0, 528.0).0
            });
        }
        table.finish();
    }

    #[test]
    fn nothing_else_changes() {
        let rule = "`land` leaves the bird's x, gravity, flap_speed and age as they were.";
        let mut table = Table::new(
            rule,
            &["case", "top", "line"],
            "x, gravity, flap_speed, age",
        );
        let mut bird = Bird::new().unwrap();
        let before = (123.25, 0.5, -7.0, 41);
        for (case, top) in [("landing", 520.0), ("in the air", 100.0)] {
            (bird.position.x, bird.gravity, bird.flap_speed, bird.age) = before;
            table.row(&[&case, &top, &528.0], before, || {
                try_landing(&mut bird, top, 9.0, 528.0);
                (bird.position.x, bird.gravity, bird.flap_speed, bird.age)
            });
        }
        table.finish();
    }
}

mod overlaps {
    use super::*;
    use chapter12::{overlaps, spans_overlap};

    #[test]
    fn spans() {
        let rule = "Two spans overlap when they share some length.";
        let mut table = Table::new(rule, &["case", "a", "b"], "overlap");
        let show = |(start, end): (f32, f32)| phrase("{start} to {end}", &[&start, &end]);
        let a = (0.0, 10.0);
        for (case, b, expected) in [
            ("b starts inside a", (5.0, 15.0), true),
            ("b ends inside a", (-5.0, 5.0), true),
            ("b after a", (20.0, 30.0), false),
            ("b before a", (-30.0, -20.0), false),
            ("b inside a", (2.0, 8.0), true),
            ("a inside b", (-5.0, 15.0), true),
            ("the same span", a, true),
            ("the same start", (0.0, 4.0), true),
            ("b starts where a ends", (10.0, 20.0), false),
            ("b ends where a starts", (-10.0, 0.0), false),
        ] {
            table.row(&[&case, &show(a), &show(b)], expected, || {
                spans_overlap(a.0, a.1, b.0, b.1)
            });
        }
        let mut dice = Dice::new(12);
        for _ in 0..2000 {
            let [a, b] = [(); 2].map(|()| {
                let start = dice.quarters(-5, 5);
                (start, start + dice.whole(1, 24) / 4.0)
            });
            table.hidden(&[&"", &show(a), &show(b)], share_a_quarter(a, b), || {
                spans_overlap(a.0, a.1, b.0, b.1)
            });
        }
        table.finish();
    }

    #[test]
    fn boxes() {
        let rule = "Two boxes overlap when they share some area.";
        let mut table = Table::new(rule, &["case", "a", "b"], "overlaps");
        let a = rect(0, 0, 10, 10);
        for (case, a, b, expected) in [
            ("on both axes", a, rect(5, 5, 10, 10), true),
            ("on neither axis", a, rect(20, 20, 10, 10), false),
            ("on x only", a, rect(5, 20, 10, 10), false),
            ("on y only", a, rect(20, 5, 10, 10), false),
            ("the same box", a, a, true),
            ("equal tops", a, rect(5, 0, 10, 10), true),
            (
                "b inside a",
                rect(50, 50, 30, 30),
                rect(60, 60, 20, 20),
                true,
            ),
            ("a cross", rect(0, 10, 30, 10), rect(10, 0, 10, 30), true),
            ("sharing an edge", a, rect(10, 0, 10, 10), false),
            ("sharing a corner", a, rect(10, 10, 10, 10), false),
        ] {
            table.row(&[&case, &a, &b], expected, || overlaps(a, b));
        }
        let mut dice = Dice::new(12);
        for _ in 0..2000 {
            let (a, b) = (dice.rect(-8, 8, 10), dice.rect(-8, 8, 10));
            table.hidden(&[&"", &a, &b], share_a_cell(a, b), || overlaps(a, b));
            // The same boxes at a quarter of the size, far from the origin.
            let far = dice.point(-600, 600);
            let [a, b] = [a, b].map(|r| Rect::at(far + r.position() / 4.0, r.size() / 4.0));
            table.hidden(&[&"", &a, &b], share_a_cell(a, b), || overlaps(a, b));
        }
        table.finish();
    }

    #[test]
    fn spans_by_a_hair() {
        let rule = "Any shared length counts, however small. Use no rounding and no margin.";
        let mut table = Table::new(rule, &["a", "b"], "overlap");
        let show = |(start, end): (f32, f32)| phrase("{start} to {end}", &[&start, &end]);
        for hair in HAIRS {
            for (one, other, expected) in [
                ((-1.0, hair), (0.0, 1.0), true),
                ((-1.0, 0.0), (hair, 1.0), false),
                ((500.0, 528.0 + hair), (528.0, 640.0), true),
                ((500.0, 528.0 - hair), (528.0, 640.0), false),
                ((0.0, hair), (-1.0, 1.0), true),
            ] {
                for (a, b) in [(one, other), (other, one)] {
                    table.row(&[&show(a), &show(b)], expected, || {
                        spans_overlap(a.0, a.1, b.0, b.1)
                    });
                }
            }
        }
        table.finish();
    }

    #[test]
    fn boxes_by_a_hair() {
        let rule = "Any shared area counts, however small. Use no rounding and no margin.";
        let mut table = Table::new(rule, &["a", "b"], "overlaps");
        for hair in HAIRS {
            for a in [rect(0, 0, 10, 10), rect(80, 504, 32, 24)] {
                for depth in [hair, -hair] {
                    for b in on_each_side(a, depth) {
                        match hair == HAIRS[0] && a.x == 0.0 {
                            true => table.row(&[&a, &b], depth > 0.0, || overlaps(a, b)),
                            false => table.hidden(&[&a, &b], depth > 0.0, || overlaps(a, b)),
                        }
                    }
                }
            }
        }
        table.finish();
    }
}

mod world_boxes {
    use super::*;
    use chapter10::{Gap, PipeArt, PipePair};
    use chapter12::{hits_pair, world_box};

    #[test]
    fn local_to_world() {
        let rule = "A child's box moves with its parent, and keeps its size. Nothing is rounded.";
        let mut table = Table::new(rule, &["case", "parent", "local"], "world");
        let (pair, small) = (Vec2::new(100.0, 200.0), rect(3, 4, 10, 20));
        for (case, parent, local, expected) in [
            (
                "an upper pipe",
                pair,
                rect(0, -420, 48, 420),
                rect(100, -220, 48, 420),
            ),
            (
                "a lower pipe",
                pair,
                rect(0, 150, 48, 420),
                rect(100, 350, 48, 420),
            ),
            ("offset on both axes", pair, small, rect(103, 204, 10, 20)),
            ("parent at the origin", Vec2::ZERO, small, small),
            (
                "between pixels",
                Vec2::new(100.25, 200.5),
                small,
                Rect::new(103.25, 204.5, 10.0, 20.0),
            ),
            (
                "a size between pixels",
                pair,
                Rect::new(0.0, 0.0, 0.5, 7.25),
                Rect::new(100.0, 200.0, 0.5, 7.25),
            ),
        ] {
            table.row(&[&case, &parent, &local], expected, || {
                world_box(parent, local)
            });
        }
        let mut dice = Dice::new(12);
        for _ in 0..200 {
            // Start from the answer, and work back to the question.
            let world = Rect::at(dice.point(-500, 500), dice.point(1, 500) / 2.0);
            let parent = dice.point(-500, 500);
            let local = Rect::at(world.position() - parent, world.size());
            table.hidden(&[&"", &parent, &local], world, || world_box(parent, local));
        }
        table.finish();
    }

    #[test]
    fn both_pipes() {
        let rule =
            "The bird hits a pair when it overlaps either pipe, in the world. Nothing is rounded.";
        let mut table = Table::new(rule, &["case", "bird", "pair x", "gap"], "hit");
        let usual = Gap {
            top: 200.0,
            height: 150.0,
        };
        let mut pair = PipePair::new(&PipeArt::load().unwrap(), usual);
        let mut hit = |bird: Rect, x: f32, gap: Gap| {
            pair.set_gap(gap);
            pair.position.x = x;
            hits_pair(bird, &pair)
        };
        let show = |gap: Gap| phrase("{start} to {end}", &[&gap.top, &(gap.top + gap.height)]);
        for (case, top, x, expected) in [
            ("in the upper pipe", 190, 100.0, true),
            ("in the lower pipe", 340, 100.0, true),
            ("in the gap", 260, 100.0, false),
            ("brushing the upper pipe", 200, 100.0, false),
            ("brushing the lower pipe", 326, 100.0, false),
            ("the pair is yet to come", 190, 112.0, false),
            ("the pair has gone by", 340, 32.0, false),
            ("beyond the upper pipe's far end", -250, 100.0, false),
            ("beyond the lower pipe's far end", 780, 100.0, false),
        ] {
            let bird = rect(80, top, 32, 24);
            table.row(&[&case, &bird, &x, &show(usual)], expected, || {
                hit(bird, x, usual)
            });
        }
        let bird = Rect::new(80.0, 326.25, 32.0, 24.0);
        let inputs: [&dyn Show; 4] = [
            &"a quarter into the lower pipe",
            &bird,
            &100.0,
            &show(usual),
        ];
        table.row(&inputs, true, || hit(bird, 100.0, usual));
        let mut dice = Dice::new(12);
        for _ in 0..1500 {
            let gap = Gap {
                top: dice.quarters(150, 270),
                height: dice.quarters(140, 180),
            };
            let bird = Rect::new(dice.quarters(-50, 300), dice.quarters(0, 504), 32.0, 24.0);
            let x = bird.x + dice.quarters(-60, 44);
            let pipes =
                [gap.top - 420.0, gap.top + gap.height].map(|y| Rect::new(x, y, 48.0, 420.0));
            let expected = pipes.iter().any(|&pipe| share_a_cell(bird, pipe));
            table.hidden(&[&"", &bird, &x, &show(gap)], expected, || {
                hit(bird, x, gap)
            });
        }
        table.finish();
    }

    /// A pair at (100,200), whose pipes have these corners, counted from there.
    fn pair_with(upper: Vec2, lower: Vec2) -> PipePair {
        let gap = Gap {
            top: 200.0,
            height: 150.0,
        };
        let mut pair = PipePair::new(&PipeArt::load().unwrap(), gap);
        (pair.position.x, pair.upper.position, pair.lower.position) = (100.0, upper, lower);
        pair
    }

    #[test]
    fn any_bird_and_any_pipes() {
        let rule = "Test the box that you are given against each pipe's own `local_box()`.";
        let mut table = Table::new(rule, &["case", "bird", "pair", "upper", "lower"], "hit");
        let usual = (Vec2::new(0.0, -420.0), Vec2::new(0.0, 150.0));
        let moved = (Vec2::new(60.0, -400.0), Vec2::new(-60.0, 150.0));
        for (case, bird, (upper, lower), expected) in [
            ("a small bird", rect(90, 190, 8, 8), usual, false),
            ("a wide bird", rect(40, 190, 64, 24), usual, true),
            ("a tall bird", rect(90, 300, 32, 60), usual, true),
            ("in both pipes", rect(90, 190, 32, 200), usual, true),
            (
                "the upper pipe has come",
                rect(170, 210, 32, 24),
                moved,
                true,
            ),
            (
                "the upper pipe has left",
                rect(110, 100, 32, 24),
                moved,
                false,
            ),
            (
                "the lower pipe has come",
                rect(40, 400, 32, 24),
                moved,
                true,
            ),
            (
                "the lower pipe has left",
                rect(110, 400, 32, 24),
                moved,
                false,
            ),
        ] {
            let pair = pair_with(upper, lower);
            table.row(
                &[&case, &bird, &pair.position, &upper, &lower],
                expected,
                || hits_pair(bird, &pair),
            );
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule =
            "Any overlap with a pipe is a hit, however small. Use no rounding and no margin.";
        let mut table = Table::new(rule, &["bird", "nearest pipe"], "hit");
        let pair = pair_with(Vec2::new(0.0, -420.0), Vec2::new(0.0, 150.0));
        let (upper, lower) = (rect(100, -220, 48, 420), rect(100, 350, 48, 420));
        for depth in HAIRS.into_iter().flat_map(|hair| [hair, -hair]) {
            for (x, y, pipe) in [
                (68.0 + depth, 100.0, upper),
                (148.0 - depth, 100.0, upper),
                (110.0, 200.0 - depth, upper),
                (68.0 + depth, 400.0, lower),
                (148.0 - depth, 400.0, lower),
                (110.0, 326.0 + depth, lower),
            ] {
                let bird = Rect::new(x, y, 32.0, 24.0);
                match depth.abs() == HAIRS[0] {
                    true => table.row(&[&bird, &pipe], depth > 0.0, || hits_pair(bird, &pair)),
                    false => table.hidden(&[&bird, &pipe], depth > 0.0, || hits_pair(bird, &pair)),
                }
            }
        }
        table.finish();
    }
}

mod death_event {
    use super::*;
    use chapter12::{Death, Events, Pause, announce_death};

    fn names(deaths: &[Death]) -> Vec<&'static str> {
        deaths.iter().map(|death| death.name()).collect()
    }

    #[test]
    fn announcing() {
        let rule = "A death is one event with its cause, and the ground wins a tie.";
        let mut table = Table::new(rule, &["landed", "crashed"], "sent");
        for (landed, crashed, expected) in [
            (true, false, vec!["died:ground"]),
            (false, true, vec!["died:pipe"]),
            (true, true, vec!["died:ground"]),
            (false, false, vec![]),
        ] {
            table.row(&[&landed, &crashed], expected, || {
                let mut deaths = Events::empty();
                announce_death(landed, crashed, &mut deaths);
                names(deaths.read())
            });
        }
        table.finish();
    }

    #[test]
    fn earlier_events_stay() {
        use Death::{Ground, Pipe};
        let rule = "A sender only adds to the queue, and sends the same whatever is in it.";
        let mut table = Table::new(rule, &["queue before", "landed", "crashed"], "queue");
        for before in [Pipe, Ground] {
            for (landed, crashed, after) in [
                (false, false, vec![before]),
                (true, false, vec![before, Ground]),
                (false, true, vec![before, Pipe]),
                (true, true, vec![before, Ground]),
            ] {
                table.row(
                    &[&[before.name()], &landed, &crashed],
                    names(&after),
                    || {
                        let mut deaths = Events::empty();
                        deaths.send(before);
                        announce_death(landed, crashed, &mut deaths);
                        names(deaths.read())
                    },
                );
            }
        }
        table.finish();
    }

    /// The pause's cause, once it has listened on each of these ticks.
    fn cause_after(ticks: &[Vec<Death>]) -> Option<&'static str> {
        let mut pause = Pause::default();
        for sent in ticks {
            let mut deaths = Events::empty();
            sent.iter().for_each(|&death| deaths.send(death));
            pause.listen(&deaths);
        }
        pause.cause().map(Death::name)
    }

    #[test]
    fn listening() {
        use Death::{Ground, Pipe};
        let rule = "The pause keeps the first death that it ever reads.";
        let mut table = Table::new(rule, &["case", "events on each tick"], "cause");
        let show = |ticks: &[Vec<Death>]| Vec::from_iter(ticks.iter().map(|sent| names(sent)));
        for (case, ticks, expected) in [
            ("a death", vec![vec![Pipe]], Some(Pipe)),
            ("no death", vec![vec![], vec![]], None),
            (
                "a quiet tick first",
                vec![vec![], vec![Ground]],
                Some(Ground),
            ),
            ("a quiet tick after", vec![vec![Pipe], vec![]], Some(Pipe)),
            ("a second death", vec![vec![Pipe], vec![Ground]], Some(Pipe)),
            ("two on one tick", vec![vec![Pipe, Ground]], Some(Pipe)),
        ] {
            let expected = expected.map(Death::name);
            table.row(&[&case, &show(&ticks)], expected, || cause_after(&ticks));
        }
        let mut dice = Dice::new(12);
        for _ in 0..200 {
            let mut ticks = vec![Vec::new(); 3];
            for _ in 0..dice.int(0, 4) {
                ticks[dice.int(0, 2) as usize].push(dice.pick(&[Ground, Pipe]));
            }
            let expected = ticks.concat().into_iter().next().map(Death::name);
            table.hidden(&[&"", &show(&ticks)], expected, || cause_after(&ticks));
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use chapter12::Scene;

    fn scene(seed: u64) -> Scene {
        Scene::new(Setup::seeded(seed)).unwrap()
    }

    #[test]
    fn the_bird_stops_on_the_ground() {
        let mut flights = Flights::new("The bird falls until it stands on the ground.", "top");
        // Where a bird is, `ticks` after it had this top and speed.
        let fall = |top: f32, speed: f32, ticks: usize| {
            let ticks = ticks as f32;
            (top + speed * ticks + ticks * (ticks + 1.0) / 8.0).min(504.0)
        };
        let tops = |presses| play(&mut scene(0), 100, presses).flight("bird", |bird| bird.y);
        let mut expected = Vec::from_iter((0..=100).map(|tick| fall(208.0, 0.0, tick)));
        flights.row(&[&"no press"], &[1, 10, 48, 49, 100], &expected, || {
            tops(&[])
        });
        for tick in 30..=100 {
            expected[tick] = fall(expected[29], -5.0, tick - 29);
        }
        let shown = [30, 48, 49, 91, 92];
        flights.row(&[&"a press at tick 30"], &shown, &expected, || tops(&[30]));
        flights.finish();
    }

    #[test]
    fn one_death_a_run() {
        let rule = "A run has one death, and its event says why.";
        let mut table = Table::new(rule, &["case", "presses"], "tick, event");
        // The first pair reaches the bird's column on tick 60 + (360 - 112) / 4 + 1 = 123.
        for (case, presses, expected) in [
            ("falling", vec![], (49, "died:ground")),
            ("one flap", vec![30], (92, "died:ground")),
            (
                "ground and pipe at once",
                vec![30, 57],
                (123, "died:ground"),
            ),
        ] {
            table.row(&[&case, &presses], vec![expected], || {
                play(&mut scene(0), 400, &presses).events("")
            });
        }
        let presses = Vec::from_iter((10..400).step_by(10));
        let inputs: [&dyn Show; 2] = [&"along the ceiling", &"every 10 ticks"];
        table.row(&inputs, vec![(123, "died:pipe")], || {
            play(&mut scene(0), 400, &presses).events("")
        });
        table.finish();
    }

    #[test]
    fn death_comes_on_the_tick_of_first_overlap() {
        let rule = "The bird dies on the first tick that its box is in a pipe or the ground.";
        let mut from_above = 0;
        for seed in [0, 3, 6, 9, 11] {
            // The bot lets go near the second pair, a little later each time.
            let last_press = 160 + 3 * seed as usize;
            let mut player =
                |tick, report: &Report| Input::new(tick <= last_press && bot(report).pressed, None);
            // Chapter 11 has the same world, and no death.
            let mut immortal = chapter11::Scene::new(Setup::seeded(seed)).unwrap();
            let world = play_with(&mut immortal, 300, &mut player);
            let bird = |tick| world.rect(tick, "bird").unwrap();
            let in_pipe = |bird, tick| {
                let pipes = world.rects(tick, "pipe");
                pipes.iter().any(|&pipe| share_a_cell(bird, pipe))
            };
            let on_ground = |tick| bird(tick).bottom() > 528.0;
            let tick = (1..=300).find(|&tick| on_ground(tick) || in_pipe(bird(tick), tick));
            let tick = tick.expect("a bird that stops flapping comes down");
            let cause = if on_ground(tick) {
                "died:ground"
            } else {
                "died:pipe"
            };
            from_above += u32::from(!on_ground(tick) && !in_pipe(bird(tick - 1), tick));

            let input: [&dyn Show; 4] = [&"seed", &seed, &"flown until tick", &last_press];
            expect(rule, &input, vec![(tick, cause)], || {
                play_with(&mut scene(seed), 300, &mut player).events("")
            });
        }
        assert!(from_above > 0, "no flight dropped onto a pipe");
    }

    #[test]
    fn after_death_nothing_moves_or_spawns() {
        let rule = "After a death the world and its picture stand still, whatever is pressed.";
        let mut scene = scene(0);
        let before = play(&mut scene, 123, &Vec::from_iter((10..123).step_by(10)));
        let picture = screen(&scene).pixels;
        let after = play(&mut scene, 350, &[1, 2, 100, 349]);
        let when = "350 ticks after hitting a pipe";
        for label in ["bird", "pipe"] {
            expect(
                rule,
                &[&phrase("each {label} box,", &[&label]), &when],
                before.rects(123, label),
                || after.rects(350, label),
            );
        }
        expect(rule, &[&"pairs created,", &when], Some(2.0), || {
            after.value(350, "pipes_created")
        });
        expect(rule, &[&"is the picture the same,", &when], true, || {
            screen(&scene).pixels == picture
        });
    }
}
