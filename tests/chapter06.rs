//! The checks of chapter 06: game objects.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};

use chapter06::{Feather, GameObject, Scene, Stage};
use checks::{Colour, Dice, HAIR, OFF_SCREEN, Show, Table, expect, paint, phrase};
use platform::{Canvas, Image, Report, Vec2};

/// What was done to the spies, in order.
type Log = Rc<RefCell<Vec<String>>>;

/// An object that writes down what is done to it.
struct Spy {
    name: char,
    position: Vec2,
    finished: bool,
    log: Log,
}

impl GameObject for Spy {
    fn position(&self) -> Vec2 {
        self.position
    }

    fn update(&mut self) {
        self.log
            .borrow_mut()
            .push(phrase("update {name}", &[&self.name]));
    }

    fn draw(&self, _: &mut Canvas, at: Vec2) {
        let call = phrase("draw {name} at {at}", &[&self.name, &at.show()]);
        self.log.borrow_mut().push(call);
    }

    fn inspect(&self, _: &mut Report, _: Vec2) {
        self.log.borrow_mut().push(self.name.to_string());
    }

    fn is_finished(&self) -> bool {
        self.finished
    }
}

/// A stage with a spy for each name, oldest first. A capital letter is finished.
fn stage_of(names: &str, positions: &[Vec2], log: &Log) -> Stage {
    let mut stage = Stage::default();
    for (index, name) in names.chars().enumerate() {
        stage.add(Box::new(Spy {
            name,
            position: positions.get(index).copied().unwrap_or_default(),
            finished: name.is_uppercase(),
            log: log.clone(),
        }));
    }
    stage
}

const NAMES: &str = "abcdefghijkl";

/// A feather, and the far end of its channel. Bound in this order, the feather goes first.
fn new_feather(position: Vec2, velocity: Vec2) -> (Receiver<()>, Feather) {
    pictured_feather(position, velocity, 12)
}

/// The same, with a white picture that is `side` pixels square.
fn pictured_feather(position: Vec2, velocity: Vec2, side: i32) -> (Receiver<()>, Feather) {
    let (farewell, farewells) = channel();
    let image = Image::new(side, side, vec![0xFFFF_FFFF; (side * side) as usize]);
    (farewells, Feather::new(position, velocity, image, farewell))
}

mod stage {
    use super::*;

    fn update(names: &str, ticks: usize) -> Vec<String> {
        let log = Log::default();
        let mut stage = stage_of(names, &[], &log);
        (0..ticks).for_each(|_| stage.update());
        log.take()
    }

    fn draw(positions: &[Vec2]) -> Vec<String> {
        let log = Log::default();
        stage_of(&NAMES[..positions.len()], positions, &log).draw(&mut Canvas::new(360, 640));
        log.take()
    }

    #[test]
    fn updates() {
        let rule = "Stage::update updates every object once, oldest first.";
        let mut table = Table::new(rule, &["objects", "ticks"], "calls");
        for (names, ticks, calls) in [
            ("a", 1, vec!["update a"]),
            ("abc", 1, vec!["update a", "update b", "update c"]),
            (
                "ab",
                2,
                vec!["update a", "update b", "update a", "update b"],
            ),
            ("", 1, vec![]),
        ] {
            let objects: Vec<char> = names.chars().collect();
            let calls: Vec<String> = calls.into_iter().map(String::from).collect();
            table.row(&[&objects, &ticks], calls, || update(names, ticks));
        }
        for count in 2..=NAMES.len() {
            let objects: Vec<char> = NAMES.chars().take(count).collect();
            let calls =
                (0..count * 3).map(|call| phrase("update {name}", &[&(objects[call % count])]));
            table.hidden(&[&objects, &3], calls.collect(), || {
                update(&NAMES[..count], 3)
            });
        }
        table.finish();
    }

    #[test]
    fn draws() {
        let rule = "Stage::draw draws every object at its own position, oldest first.";
        let mut table = Table::new(rule, &["positions of a, b, ..."], "calls");
        let (a, b) = (Vec2::new(80.0, 208.0), Vec2::new(5.0, 7.5));
        for (positions, calls) in [
            (vec![a], vec!["draw a at (80,208)"]),
            (vec![a, b], vec!["draw a at (80,208)", "draw b at (5,7.5)"]),
            (vec![], vec![]),
        ] {
            let calls: Vec<String> = calls.into_iter().map(String::from).collect();
            table.row(&[&positions], calls, || draw(&positions));
        }
        let mut dice = Dice::new(6);
        for count in 2..=NAMES.len() {
            let positions: Vec<Vec2> = (0..count).map(|_| dice.point(-8, 350)).collect();
            let spies = NAMES.chars().zip(&positions);
            let calls = spies.map(|(name, at)| phrase("draw {name} at {at}", &[&name, &at.show()]));
            table.hidden(&[&positions], calls.collect(), || draw(&positions));
        }
        table.finish();
    }

    #[test]
    fn updates_finished_objects() {
        let rule = "Stage::update updates a finished object (a capital) too, and removes nothing.";
        let calls = ["update a", "update B", "update a", "update B"].map(String::from);
        expect(rule, &[&"[a, B], for 2 ticks"], calls.to_vec(), || {
            update("aB", 2)
        });
    }

    #[test]
    fn draws_finished_objects() {
        let rule = "Stage::draw draws a finished object (a capital) too.";
        let calls = ["draw a at (0,0)", "draw B at (0,0)"].map(String::from);
        expect(rule, &[&"[a, B]"], calls.to_vec(), || {
            let log = Log::default();
            stage_of("aB", &[], &log).draw(&mut Canvas::new(360, 640));
            log.take()
        });
    }

    #[test]
    fn off_the_screen() {
        let rule = "An object is updated and drawn wherever it is, off the screen too.";
        let mut table = Table::new(rule, &["position of a"], "calls");
        for position in OFF_SCREEN {
            let calls = vec![
                "update a".to_string(),
                phrase("draw {name} at {at}", &[&'a', &position.show()]),
            ];
            table.hidden(&[&position], calls, || {
                let log = Log::default();
                let mut stage = stage_of("a", &[position], &log);
                stage.update();
                stage.draw(&mut Canvas::new(360, 640));
                log.take()
            });
        }
        table.finish();
    }

    #[test]
    fn draws_on_the_canvas() {
        let rule = "Objects draw on the canvas that the stage was given, and nothing else does.";
        let input = "a white dot at (1,0), on a blue canvas of 3x1";
        expect(rule, &[&input], [0xFF, 0xFF_FFFF, 0xFF].map(Colour), || {
            let (_farewells, dot) = pictured_feather(Vec2::new(1.0, 0.0), Vec2::ZERO, 1);
            let mut stage = Stage::default();
            stage.add(Box::new(dot));
            let mut canvas = paint(3, 1, &|_, _| 0xFF);
            stage.draw(&mut canvas);
            [0, 1, 2].map(|x| Colour(canvas.pixels[x] & 0xFF_FFFF))
        });
    }
}

mod feather {
    use super::*;

    fn drift(start: Vec2, velocity: Vec2, ticks: i32) -> Vec2 {
        let (_farewells, mut feather) = new_feather(start, velocity);
        (0..ticks).for_each(|_| feather.update());
        feather.position()
    }

    fn is_finished(position: Vec2, velocity: Vec2) -> bool {
        let (_farewells, feather) = new_feather(position, velocity);
        feather.is_finished()
    }

    #[test]
    fn drifts() {
        let rule = "On each tick a feather moves by its velocity.";
        let mut table = Table::new(rule, &["start", "velocity", "ticks"], "position");
        let start = Vec2::new(96.0, 220.0);
        for (velocity, ticks, end) in [
            (Vec2::new(0.0, 1.5), 1, Vec2::new(96.0, 221.5)),
            (Vec2::new(0.5, 1.5), 1, Vec2::new(96.5, 221.5)),
            (Vec2::new(-0.25, 2.0), 100, Vec2::new(71.0, 420.0)),
        ] {
            table.row(&[&start, &velocity, &ticks], end, || {
                drift(start, velocity, ticks)
            });
        }
        let mut dice = Dice::new(6);
        for _ in 0..200 {
            let (start, velocity) = (dice.point(-20, 360), dice.point(-3, 3));
            let ticks = dice.int(1, 40);
            let end = start + velocity * ticks as f32;
            table.hidden(&[&start, &velocity, &ticks], end, || {
                drift(start, velocity, ticks)
            });
        }
        table.finish();
    }

    #[test]
    fn drifts_anywhere() {
        let rule =
            "A feather moves by its whole velocity, wherever it is and however slow or fast.";
        let mut table =
            Table::new(rule, &["case", "start", "velocity"], "position").tolerance(0.000_1);
        for (case, start, velocity, end) in [
            ("landing", [96.0, 515.0], [0.5, 1.5], [96.5, 516.5]),
            ("in the ground", [96.0, 700.0], [0.5, 1.5], [96.5, 701.5]),
            (
                "very slow",
                [1.0, 1.0],
                [HAIR, -HAIR],
                [1.0 + HAIR, 1.0 - HAIR],
            ),
            ("very fast", [96.0, 220.0], [500.0, -500.0], [596.0, -280.0]),
        ] {
            let [start, velocity, end] = [start, velocity, end].map(|[x, y]| Vec2::new(x, y));
            table.hidden(&[&case, &start, &velocity], end, || {
                drift(start, velocity, 1)
            });
        }
        table.finish();
    }

    #[test]
    fn lands() {
        let rule = "A feather, 12 high, is finished once its bottom is at or past y = 528.";
        let mut table = Table::new(rule, &["case", "position"], "finished");
        for (case, top, finished) in [
            ("in the air", 220.0, false),
            ("deep in the ground", 600.0, true),
            ("half in the ground", 522.0, true),
            ("on the ground", 516.0, true),
            ("just above it", 515.75, false),
        ] {
            let position = Vec2::new(96.0, top);
            table.row(&[&case, &position], finished, || {
                is_finished(position, Vec2::new(0.0, 1.5))
            });
        }
        for (case, top, finished) in [
            ("a hair above it", 516.0 - HAIR, false),
            ("a hair into it", 516.0 + HAIR, true),
        ] {
            let position = Vec2::new(96.0, top);
            table.hidden(&[&case, &position], finished, || {
                is_finished(position, Vec2::new(0.0, 1.5))
            });
        }
        table.finish();
    }

    #[test]
    fn lands_whatever_its_picture() {
        let rule = "A feather is `SIZE.y` high, which is 12, whatever the size of its picture.";
        let mut table = Table::new(rule, &["top", "picture's height"], "finished");
        for (top, side, finished) in [(515.0, 20, false), (516.0, 5, true)] {
            table.hidden(&[&top, &side], finished, || {
                let position = Vec2::new(96.0, top);
                let (_farewells, feather) = pictured_feather(position, Vec2::new(0.0, 1.5), side);
                feather.is_finished()
            });
        }
        table.finish();
    }

    #[test]
    fn lands_anywhere() {
        let rule = "Only the bottom edge counts: a feather is finished when y + 12 is 528 or more.";
        let mut table = Table::new(rule, &["position", "velocity"], "finished");
        let mut dice = Dice::new(6);
        for quarters in (-80..3000).step_by(23).chain(2040..2120) {
            let position = Vec2::new(dice.quarters(-50, 700), quarters as f32 / 4.0);
            let velocity = dice.point(-3, 3);
            table.hidden(&[&position, &velocity], quarters >= 516 * 4, || {
                is_finished(position, velocity)
            });
        }
        table.finish();
    }
}

mod remove {
    use super::*;

    /// Everything that is done to the spies, followed by the names of those that are left.
    fn left_of(names: &str, positions: &[Vec2]) -> Vec<String> {
        let log = Log::default();
        let mut stage = stage_of(names, positions, &log);
        stage.remove_finished();
        stage.inspect(&mut Report::new());
        log.take()
    }

    fn letters(names: &str) -> Vec<String> {
        names.chars().map(String::from).collect()
    }

    #[test]
    fn cases() {
        let rule = "Every finished object (a capital) is removed. The rest keep their order.";
        let mut table = Table::new(rule, &["case", "objects"], "left");
        for (case, names, left) in [
            ("none finished", "abc", "abc"),
            ("the last", "abC", "ab"),
            ("the first", "Abcd", "bcd"),
            ("two apart", "aBcDe", "ace"),
            ("two neighbours", "aBCd", "ad"),
            ("all of them", "ABC", ""),
            ("an empty stage", "", ""),
        ] {
            table.row(&[&case, &letters(names)], letters(left), || {
                left_of(names, &[])
            });
        }
        // Every way that seven objects can be finished or not.
        for finished in 0..1 << 7 {
            let (mut names, mut left) = (String::new(), String::new());
            for (index, name) in NAMES[..7].char_indices() {
                if finished >> index & 1 == 1 {
                    names.push(name.to_ascii_uppercase());
                } else {
                    names.push(name);
                    left.push(name);
                }
            }
            table.hidden(&[&"", &letters(&names)], letters(&left), || {
                left_of(&names, &[])
            });
        }
        table.finish();
    }

    #[test]
    fn off_the_screen() {
        let rule = "Only a finished object (a capital) is removed, wherever it is.";
        let mut table = Table::new(rule, &["objects", "both at"], "left");
        for position in OFF_SCREEN {
            table.hidden(&[&letters("aB"), &position], letters("a"), || {
                left_of("aB", &[position; 2])
            });
        }
        table.finish();
    }

    #[test]
    fn drops_what_it_removes() {
        let rule = "A removed object is dropped at once.";
        expect(rule, &[&"objects alive, of [a, B, c, D, E]"], 2, || {
            let log = Log::default();
            let mut stage = stage_of("aBcDE", &[], &log);
            stage.remove_finished();
            // Each living spy holds the log, and so does this check.
            Rc::strong_count(&log) - 1
        });
    }
}

mod farewell {
    use super::*;

    fn messages(top: f32, ticks: i32) -> (usize, usize) {
        let (farewells, mut feather) = new_feather(Vec2::new(96.0, top), Vec2::new(0.0, 1.5));
        (0..ticks).for_each(|_| feather.update());
        let before = farewells.try_iter().count();
        drop(feather);
        (before, farewells.try_iter().count())
    }

    #[test]
    fn sends_one_message() {
        let rule = "A feather sends one message when it is dropped, wherever it is.";
        let mut table = Table::new(rule, &["case", "top", "ticks"], "sent before, on drop");
        for (case, top, ticks) in [
            ("it has landed", 510.0, 10),
            ("it is in the air", 220.0, 10),
            ("it never moved", 220.0, 0),
        ] {
            table.row(&[&case, &top, &ticks], (0, 1), || messages(top, ticks));
        }
        let mut dice = Dice::new(6);
        for _ in 0..50 {
            let (top, ticks) = (dice.quarters(-50, 700), dice.int(0, 20));
            table.hidden(&[&"", &top, &ticks], (0, 1), || messages(top, ticks));
        }
        table.finish();
    }

    #[test]
    fn however_it_moves() {
        let rule = "A feather sends one message when it is dropped, moving or not.";
        let mut table = Table::new(rule, &["position", "velocity"], "messages");
        for position in [Vec2::ZERO].into_iter().chain(OFF_SCREEN) {
            for velocity in [Vec2::ZERO, Vec2::new(-1.0, -1.5)] {
                table.hidden(&[&position, &velocity], 1, || {
                    let (farewells, feather) = new_feather(position, velocity);
                    drop(feather);
                    farewells.try_iter().count()
                });
            }
        }
        table.finish();
    }

    #[test]
    fn needs_no_listener() {
        let rule = "Dropping a feather does not panic when nobody listens.";
        checks::attempt(rule, &[&"the receiver was dropped first"], || {
            let (farewells, feather) = new_feather(Vec2::ZERO, Vec2::ZERO);
            drop(farewells);
            drop(feather);
        });
    }
}

mod game {
    use super::*;
    use checks::{bytes_kept, play, play_with};
    use platform::{Input, Rect, Setup};

    fn scene() -> Scene {
        Scene::new(Setup::default()).unwrap()
    }

    #[test]
    fn feathers_are_made_and_dropped() {
        let rule = "A feather is made every 30 ticks, and dropped 197 ticks later.";
        let mut table = Table::new(rule, &["tick"], "made, dropped, on stage");
        let played = play(&mut scene(), 600, &[]);
        for tick in 0..=600_usize {
            // From 220 to 516 at 1.5 a tick is 198 moves, the first on the tick it is made.
            let (made, dropped) = (tick / 30, tick.saturating_sub(197) / 30);
            let expected = (made, dropped, made - dropped);
            let value = |name| played.value(tick, name).unwrap() as usize;
            let on_stage = played.rects(tick, "feather").len();
            let yours = || (value("made"), value("dropped"), on_stage);
            match [29, 30, 226, 227, 600].contains(&tick) {
                true => table.row(&[&tick], expected, yours),
                false => table.hidden(&[&tick], expected, yours),
            }
        }
        table.finish();
    }

    #[test]
    fn a_click_sheds_a_feather() {
        let click = Input::click_at(Vec2::new(200.0, 100.0));
        let expected = vec![Rect::new(199.75, 101.5, 12.0, 12.0)];
        let rule = "A click sheds a feather there, which moves on the same tick.";
        expect(rule, &[&click], expected, || {
            play_with(&mut scene(), 1, &mut |_, _| click).rects(1, "feather")
        });
    }

    #[test]
    fn a_dropped_scene_leaves_nothing_behind() {
        let run = || drop(play(&mut scene(), 100, &[5, 6, 7]));
        run();
        let rule = "Dropping the scene frees its objects, feathers in the air included.";
        expect(rule, &[&"bytes kept after 5 restarts"], 0, || {
            bytes_kept(|| (0..5).for_each(|_| run()))
        });
    }
}
