//! The checks of chapter 09: the node tree.

use std::cell::RefCell;
use std::rc::Rc;

use chapter06::GameObject;
use chapter09::{Group, Node, Scene};
use checks::{Dice, OFF_SCREEN, Show, Table, expect, paint};
use platform::{Canvas, Vec2};

/// What was done to the spies, in order.
type Log = Rc<RefCell<Vec<String>>>;

/// A node that writes down what is done to it.
struct Spy {
    name: char,
    position: Vec2,
    children: Vec<Spy>,
    finished: bool,
    log: Log,
}

impl GameObject for Spy {
    fn position(&self) -> Vec2 {
        self.position
    }

    fn update(&mut self) {
        self.log.borrow_mut().push(self.name.to_string());
    }

    fn draw(&self, canvas: &mut Canvas, at: Vec2) {
        // It counts its visit in the first pixel, to show which canvas it was given.
        canvas.pixels[0] += 1;
        let call = format!("{} {}", self.name, at.show());
        self.log.borrow_mut().push(call);
    }

    fn is_finished(&self) -> bool {
        self.finished
    }
}

impl Node for Spy {
    fn each_child(&self, visit: &mut dyn FnMut(&dyn Node)) {
        self.children.iter().for_each(|child| visit(child));
    }

    fn each_child_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Node)) {
        self.children.iter_mut().for_each(|child| visit(child));
    }
}

/// A tree is written as an outline: each node's depth, from top to bottom. The nodes are
/// named a, b, c... in that order, so a right walk meets them in the order of the alphabet.
fn name(index: usize) -> char {
    (b'a' + index as u8) as char
}

fn parent_of(depths: &[i32], index: usize) -> Option<usize> {
    (0..index).rfind(|&above| depths[above] < depths[index])
}

fn children_of(depths: &[i32], index: usize) -> Vec<usize> {
    let is_child = |&other: &usize| parent_of(depths, other) == Some(index);
    (0..depths.len()).filter(is_child).collect()
}

fn grow(depths: &[i32], positions: &[Vec2], index: usize, log: &Log) -> Spy {
    let children = children_of(depths, index).into_iter();
    Spy {
        name: name(index),
        position: positions.get(index).copied().unwrap_or_default(),
        children: children
            .map(|child| grow(depths, positions, child, log))
            .collect(),
        finished: false,
        log: log.clone(),
    }
}

/// The tree as text, with children in braces: `a {b {c}, d}`.
fn describe(depths: &[i32], positions: &[Vec2], index: usize) -> String {
    let mut text = name(index).to_string();
    if let Some(position) = positions.get(index) {
        text += &format!(" {}", position.show());
    }
    let children = children_of(depths, index).into_iter();
    let children: Vec<String> = children
        .map(|child| describe(depths, positions, child))
        .collect();
    if !children.is_empty() {
        text += &format!(" {{{}}}", children.join(", "));
    }
    text
}

fn random_outline(dice: &mut Dice) -> Vec<i32> {
    let mut depths = vec![0];
    for index in 0..dice.int(1, 9) as usize {
        let deepest = depths[index] + 1;
        depths.push(dice.int(1, deepest + 2).min(deepest));
    }
    depths
}

/// The tree `a {b {c}}` at the origin, in which a and b are finished.
fn finished_tree(log: &Log) -> Spy {
    let mut root = grow(&[0, 1, 2], &[], 0, log);
    (root.finished, root.children[0].finished) = (true, true);
    root
}

const FINISHED_TREE: &str = "a {b {c}}, where a and b are finished";

fn strings(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| text.to_string()).collect()
}

mod draw_tree {
    use super::*;

    fn drawn(depths: &[i32], positions: &[Vec2], parent: Vec2) -> Vec<String> {
        let log = Log::default();
        let root = grow(depths, positions, 0, &log);
        chapter09::draw_tree(&root, &mut Canvas::new(1, 1), parent);
        log.take()
    }

    #[test]
    fn places_and_order() {
        let rule = "A node is drawn at its parent's place plus its position, then its children.";
        let mut table = Table::new(rule, &["parent", "tree"], "drawn");
        let (origin, moved) = (Vec2::ZERO, Vec2::new(100.0, 200.0));
        let positions = [(10.0, 20.0), (1.0, 2.0), (-5.0, 0.0), (3.0, 3.0)];
        let positions = positions.map(|(x, y)| Vec2::new(x, y));
        let cases: [(Vec2, &[i32], &[&str]); 6] = [
            (origin, &[0], &["a (10,20)"]),
            (moved, &[0], &["a (110,220)"]),
            (origin, &[0, 1], &["a (10,20)", "b (11,22)"]),
            (origin, &[0, 1, 1], &["a (10,20)", "b (11,22)", "c (5,20)"]),
            (origin, &[0, 1, 2], &["a (10,20)", "b (11,22)", "c (6,22)"]),
            (
                origin,
                &[0, 1, 2, 1],
                &["a (10,20)", "b (11,22)", "c (6,22)", "d (13,23)"],
            ),
        ];
        for (parent, depths, calls) in cases {
            let tree = describe(depths, &positions, 0);
            table.row(&[&parent, &tree], strings(calls), || {
                drawn(depths, &positions, parent)
            });
        }
        let mut dice = Dice::new(9);
        for _ in 0..200 {
            let (depths, parent) = (random_outline(&mut dice), dice.point(-50, 50));
            let positions: Vec<Vec2> = depths.iter().map(|_| dice.point(-50, 50)).collect();
            // Climb from each node to the root, and add up the positions on the way.
            let calls = (0..depths.len()).map(|index| {
                let line = std::iter::successors(Some(index), |&node| parent_of(&depths, node));
                let at = line.fold(parent, |sum, node| sum + positions[node]);
                format!("{} {}", name(index), at.show())
            });
            let tree = describe(&depths, &positions, 0);
            table.hidden(&[&parent, &tree], calls.collect(), || {
                drawn(&depths, &positions, parent)
            });
        }
        table.finish();
    }

    #[test]
    fn finished_nodes() {
        let rule = "A finished node is drawn like any other, until its parent removes it.";
        expect(
            rule,
            &[&FINISHED_TREE],
            strings(&["a (0,0)", "b (0,0)", "c (0,0)"]),
            || {
                let log = Log::default();
                chapter09::draw_tree(&finished_tree(&log), &mut Canvas::new(1, 1), Vec2::ZERO);
                log.take()
            },
        );
    }

    #[test]
    fn off_the_screen() {
        let rule = "A node off the screen is drawn too, and its child may be back on it.";
        let mut table = Table::new(rule, &["tree"], "drawn");
        for away in OFF_SCREEN {
            let positions = [away, Vec2::new(5.0, 5.0) - away];
            let calls = vec![format!("a {}", away.show()), "b (5,5)".to_string()];
            table.hidden(&[&describe(&[0, 1], &positions, 0)], calls, || {
                drawn(&[0, 1], &positions, Vec2::ZERO)
            });
        }
        table.finish();
    }

    #[test]
    fn on_one_canvas() {
        let rule =
            "Every node draws on the canvas that `draw_tree` was given, and nothing else does.";
        let input = "a {b {c}}, where each adds 1 to the first of the pixels [10, 10]";
        expect(rule, &[&input], vec![13, 10], || {
            let (root, mut canvas) = (
                grow(&[0, 1, 2], &[], 0, &Log::default()),
                paint(2, 1, &|_, _| 10),
            );
            chapter09::draw_tree(&root, &mut canvas, Vec2::ZERO);
            canvas.pixels
        });
    }
}

mod update_tree {
    use super::*;

    fn updated(depths: &[i32]) -> Vec<String> {
        let log = Log::default();
        chapter09::update_tree(&mut grow(depths, &[], 0, &log));
        log.take()
    }

    #[test]
    fn order() {
        let rule = "Every node is updated once: a parent, then each child and all below it.";
        let mut table = Table::new(rule, &["tree"], "updated");
        let alphabet = |depths: &[i32]| (0..depths.len()).map(|n| name(n).to_string()).collect();
        let outlines: [&[i32]; 5] = [&[0], &[0, 1], &[0, 1, 1], &[0, 1, 2], &[0, 1, 2, 2, 1]];
        for depths in outlines {
            table.row(&[&describe(depths, &[], 0)], alphabet(depths), || {
                updated(depths)
            });
        }
        let mut dice = Dice::new(9);
        for _ in 0..200 {
            let depths = random_outline(&mut dice);
            table.hidden(&[&describe(&depths, &[], 0)], alphabet(&depths), || {
                updated(&depths)
            });
        }
        table.finish();
    }

    #[test]
    fn finished_nodes() {
        let rule = "A finished node is updated like any other, until its parent removes it.";
        expect(rule, &[&FINISHED_TREE], strings(&["a", "b", "c"]), || {
            let log = Log::default();
            chapter09::update_tree(&mut finished_tree(&log));
            log.take()
        });
    }

    #[test]
    fn off_the_screen() {
        let rule = "A node is updated wherever it is, off the screen too.";
        let mut table = Table::new(rule, &["tree"], "updated");
        for away in OFF_SCREEN {
            table.hidden(
                &[&describe(&[0, 1], &[away; 2], 0)],
                strings(&["a", "b"]),
                || {
                    let log = Log::default();
                    chapter09::update_tree(&mut grow(&[0, 1], &[away; 2], 0, &log));
                    log.take()
                },
            );
        }
        table.finish();
    }
}

mod remove {
    use super::*;

    fn group_of(children: &[i32]) -> Group<i32> {
        let mut group = Group::empty();
        children.iter().for_each(|&child| group.add(child));
        group
    }

    fn remove_even(children: &[i32]) -> (Option<i32>, Vec<i32>) {
        let mut group = group_of(children);
        let removed = group.remove_first(|child| child % 2 == 0);
        (removed, group.children().to_vec())
    }

    #[test]
    fn cases() {
        let rule = "The oldest wanted child (here, an even one) is handed over. The rest stay.";
        let mut table = Table::new(rule, &["case", "children"], "removed, left");
        for (case, children, removed, left) in [
            ("an only child", vec![2], Some(2), vec![]),
            ("none wanted", vec![1, 3, 5], None, vec![1, 3, 5]),
            ("the last", vec![1, 3, 4], Some(4), vec![1, 3]),
            ("the first", vec![2, 3, 5, 7], Some(2), vec![3, 5, 7]),
            ("two wanted", vec![1, 4, 6, 7], Some(4), vec![1, 6, 7]),
            ("no children", vec![], None, vec![]),
        ] {
            table.row(&[&case, &children], (removed, left), || {
                remove_even(&children)
            });
        }
        let mut dice = Dice::new(9);
        for _ in 0..300 {
            // Some odd children, the one to find, and then any children at all.
            let odd: Vec<i32> = (0..dice.int(0, 6))
                .map(|_| dice.int(0, 49) * 2 + 1)
                .collect();
            let wanted = dice.int(0, 49) * 2;
            let rest: Vec<i32> = (0..dice.int(0, 6)).map(|_| dice.int(0, 99)).collect();
            let children = [&odd[..], &[wanted], &rest].concat();
            table.hidden(&[&"", &odd], (None, odd.clone()), || remove_even(&odd));
            let expected = (Some(wanted), [odd, rest].concat());
            table.hidden(&[&"", &children], expected, || remove_even(&children));
        }
        table.finish();
    }

    #[test]
    fn stays_in_its_place() {
        let rule = "Removing a child (here, an even one) leaves the group's position alone.";
        let mut table = Table::new(rule, &["position", "children"], "position");
        let position = Vec2::new(96.5, 220.0);
        for children in [vec![1, 2], vec![2], vec![1], vec![]] {
            table.hidden(&[&position, &children], position, || {
                let mut group = group_of(&children);
                group.position = position;
                group.remove_first(|child| child % 2 == 0);
                group.position
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use checks::{Played, play};
    use platform::Setup;

    const PRESSES: [usize; 6] = [1, 2, 40, 80, 120, 160];

    fn played() -> Played {
        play(&mut Scene::new(Setup::default()).unwrap(), 300, &PRESSES)
    }

    #[test]
    fn chicks_come_and_go() {
        let rule = "Each press hatches a chick, which leaves on its 125th tick.";
        let mut table = Table::new(rule, &["presses", "tick"], "chicks");
        let played = played();
        for tick in 0..=300 {
            let alive = PRESSES
                .iter()
                .filter(|&&press| (press..press + 124).contains(&tick));
            let yours = || played.rects(tick, "chick").len();
            match [0, 1, 124, 125, 126, 284].contains(&tick) {
                true => table.row(&[&PRESSES, &tick], alive.count(), yours),
                false => table.hidden(&[&PRESSES, &tick], alive.count(), yours),
            }
        }
        table.finish();
    }

    #[test]
    fn chicks_follow_the_bird() {
        let rule = "Wherever the bird goes, each chick's centre is 44 pixels from its centre.";
        let mut table = Table::new(rule, &["tick"], "distance").tolerance(0.01);
        let played = played();
        for tick in 1..=300 {
            let bird = played.rect(tick, "bird").unwrap().centre();
            for chick in played.rects(tick, "chick") {
                table.hidden(&[&tick], 44.0, || (chick.centre() - bird).length());
            }
        }
        table.finish();
    }

    #[test]
    fn the_bird_flies_as_before() {
        let rule = "In a tree, the bird flies as it did in chapter 08.";
        let mut before = chapter08::Scene::new(Setup::default()).unwrap();
        let expected = play(&mut before, 300, &PRESSES).flight("bird", |bird| bird.y);
        let mut flights = checks::Flights::new(rule, "top");
        flights.hidden(&[&"presses", &PRESSES], &expected, || {
            played().flight("bird", |bird| bird.y)
        });
        flights.finish();
    }
}
