//! The checks of chapter 13: touching, placing, picking up and counting items.

use chapter12::Events;
use chapter13::{Kind, Pickup};
use checks::{Dice, Show, Table, expect, flown, joined, phrase};
use platform::{Image, Rect, Setup, Vec2};

const SEED: Kind = Kind {
    label: "seed",
    event: "picked:seed",
    size: Vec2::new(10.0, 10.0),
    speed: 4.0,
};
const BERRY: Kind = Kind {
    label: "berry",
    event: "picked:berry",
    ..SEED
};

/// Is some point of the quarter-pixel grid in both boxes, edges included?
fn share_a_point(a: Rect, b: Rect) -> bool {
    let points = |start: f32, end: f32| (start * 4.0) as i32..=(end * 4.0) as i32;
    points(a.x, a.right()).any(|x| points(b.x, b.right()).contains(&x))
        && points(a.y, a.bottom()).any(|y| points(b.y, b.bottom()).contains(&y))
}

mod touches {
    use super::*;
    use chapter13::touches;

    #[test]
    fn cases() {
        let rule = "Two boxes touch when they share anything, if only an edge or a corner.";
        let mut table = Table::new(rule, &["case", "a", "b"], "touches");
        let square = |x, y, side| Rect::new(x, y, side, side);
        let a = square(0.0, 0.0, 10.0);
        for (case, a, b, expected) in [
            ("overlapping", a, square(5.0, 5.0, 10.0), true),
            ("the same box", a, a, true),
            (
                "b inside a",
                square(50.0, 50.0, 30.0),
                square(60.0, 60.0, 20.0),
                true,
            ),
            ("sharing an edge", a, square(10.0, 0.0, 10.0), true),
            ("sharing a corner", a, square(-10.0, -10.0, 10.0), true),
            ("a quarter apart on x", a, square(10.25, 0.0, 10.0), false),
            ("a quarter apart on y", a, square(0.0, 10.25, 10.0), false),
        ] {
            table.row(&[&case, &a, &b], expected, || touches(a, b));
        }
        let mut dice = Dice::new(13);
        for _ in 0..2000 {
            let (a, b) = (dice.rect(-8, 8, 10), dice.rect(-8, 8, 10));
            table.hidden(&[&"", &a, &b], share_a_point(a, b), || touches(a, b));
            // The same boxes at a quarter of the size, far from the origin.
            let far = dice.point(-600, 600);
            let [a, b] = [a, b].map(|r| Rect::at(far + r.position() / 4.0, r.size() / 4.0));
            table.hidden(&[&"", &a, &b], share_a_point(a, b), || touches(a, b));
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule = "Boxes with any gap between them do not touch. Use no rounding and no margin.";
        let mut table = Table::new(rule, &["a", "b"], "touches");
        // An `f32` under 4096 holds these exactly, so no formula rounds them away.
        for gap in [
            1.0 / 1024.0,
            0.0,
            -1.0 / 1024.0,
            1.0 / 4096.0,
            -1.0 / 4096.0,
        ] {
            for a in [
                Rect::new(0.0, 0.0, 10.0, 10.0),
                Rect::new(80.0, 504.0, 32.0, 24.0),
            ] {
                let (x, y) = (a.width + gap, a.height + gap);
                for (x, y) in [(x, 0.0), (-x, 0.0), (0.0, y), (0.0, -y), (x, y)] {
                    let b = Rect::at(a.position() + Vec2::new(x, y), a.size());
                    match gap == 1.0 / 1024.0 && a.x == 0.0 {
                        true => table.row(&[&a, &b], gap <= 0.0, || touches(a, b)),
                        false => table.hidden(&[&a, &b], gap <= 0.0, || touches(a, b)),
                    }
                }
            }
        }
        table.finish();
    }
}

mod placement {
    use super::*;
    use chapter10::Gap;
    use chapter13::place_in_gap;

    fn show(gap: Gap) -> String {
        phrase("{start} to {end}", &[&gap.top, &(gap.top + gap.height)])
    }

    #[test]
    fn cases() {
        let rule = "An item is centred on its pair, and stays 16 pixels clear of both pipes.";
        let mut table = Table::new(rule, &["case", "gap", "size", "share"], "top left");
        let gap = Gap {
            top: 200.0,
            height: 150.0,
        };
        let (small, wide) = (Vec2::new(20.0, 20.0), Vec2::new(60.0, 10.0));
        for (case, size, share, x, y) in [
            ("highest", small, 0.0, 374.0, 216.0),
            ("lowest", small, 1.0, 374.0, 314.0),
            ("halfway", small, 0.5, 374.0, 265.0),
            ("wider than a pipe", wide, 0.25, 354.0, 243.0),
        ] {
            table.row(&[&case, &show(gap), &size, &share], Vec2::new(x, y), || {
                place_in_gap(gap, size, share)
            });
        }
        table.finish();
    }

    #[test]
    fn between_pixels() {
        let rule = "An item is centred, 16 pixels clear of both pipes, and nothing is rounded.";
        let mut table = Table::new(rule, &["gap", "size", "share"], "top left");
        for (height, size, share, x, y) in [
            (150.0, Vec2::new(20.0, 20.0), 0.25, 374.0, 240.5),
            (150.0, Vec2::new(21.0, 20.0), 0.0, 373.5, 216.0),
            (150.75, Vec2::new(20.0, 20.0), 1.0, 374.0, 314.75),
            (150.0, Vec2::new(20.5, 20.25), 1.0, 373.75, 313.75),
        ] {
            let gap = Gap { top: 200.0, height };
            table.row(&[&show(gap), &size, &share], Vec2::new(x, y), || {
                place_in_gap(gap, size, share)
            });
        }
        let mut dice = Dice::new(13);
        for _ in 0..500 {
            // Build a gap round the answer: so much free room above it, and so much below.
            let size = dice.point(4, 60);
            let (top, above, below) = (
                dice.quarters(-50, 400),
                dice.quarters(0, 60),
                dice.quarters(1, 60),
            );
            let gap = Gap {
                top,
                height: 16.0 + above + size.y + below + 16.0,
            };
            let share = above / (above + below);
            let expected = Vec2::new(384.0 - size.x / 2.0, top + 16.0 + above);
            table.hidden(&[&show(gap), &size, &share], expected, || {
                place_in_gap(gap, size, share)
            });
        }
        table.finish();
    }
}

mod pick_up {
    use super::*;
    use chapter13::{Item, Items};

    /// Items at these x, oldest first.
    fn items_at(kind: Kind, xs: &[f32]) -> Items {
        let mut items = Items::new(kind, Image::new(1, 1, vec![0]));
        xs.iter().for_each(|&x| items.spawn(Vec2::new(x, 50.25)));
        items
    }

    /// The x of each event and of each item left, after `ticks` calls that reach any x under 100.
    fn picked(xs: &[f32], ticks: u32) -> (Vec<f32>, Vec<f32>) {
        let (mut items, mut pickups) = (items_at(SEED, xs), Events::empty());
        for _ in 0..ticks {
            items.pick_up(|item| item.position.x < 100.0, &mut pickups);
        }
        let events = pickups.read().iter().map(|pickup| pickup.position.x);
        let left = items.in_play.children().iter().map(|item| item.position.x);
        (events.collect(), left.collect())
    }

    #[test]
    fn exactly_once() {
        let rule = "Each item in reach (here, x under 100) sends one event, with its exact place, and leaves play.";
        let mut table = Table::new(
            rule,
            &["case", "x of each item", "calls"],
            "events, in play",
        );
        for (case, xs, calls, events, left) in [
            (
                "one in reach",
                vec![90.0, 330.0],
                1,
                vec![90.0],
                vec![330.0],
            ),
            ("none in reach", vec![150.0], 1, vec![], vec![150.0]),
            (
                "in reach for three ticks",
                vec![90.0],
                3,
                vec![90.0],
                vec![],
            ),
            ("two at once", vec![95.0, 85.0], 1, vec![95.0, 85.0], vec![]),
            ("off the screen", vec![-30.0], 1, vec![-30.0], vec![]),
            (
                "between pixels",
                vec![90.75, 150.25],
                1,
                vec![90.75],
                vec![150.25],
            ),
            (
                "not the oldest",
                vec![200.0, 90.0, 300.0],
                1,
                vec![90.0],
                vec![200.0, 300.0],
            ),
        ] {
            table.row(&[&case, &xs, &calls], (events, left), || picked(&xs, calls));
        }
        let mut dice = Dice::new(13);
        for _ in 0..300 {
            let xs = Vec::from_iter((0..dice.int(0, 7)).map(|_| dice.quarters(-50, 250)));
            let calls = dice.pick(&[1, 1, 2]);
            let expected: (Vec<f32>, Vec<f32>) = xs.iter().partition(|&&x| x < 100.0);
            table.hidden(&[&"", &xs, &calls], expected, || picked(&xs, calls));
        }
        table.finish();
    }

    #[test]
    fn the_event_says_what_and_where() {
        let rule = "A pickup carries the item's kind and position, after any earlier events.";
        let expected = vec![
            ("seed", Vec2::new(7.0, 50.25)),
            ("berry", Vec2::new(300.0, 50.25)),
        ];
        expect(
            rule,
            &[&"a seed at (7,50.25), then a berry at (300,50.25)"],
            expected,
            || {
                let mut pickups = Events::empty();
                items_at(SEED, &[7.0]).pick_up(|_| true, &mut pickups);
                items_at(BERRY, &[5.0, 300.0])
                    .pick_up(|item| item.position.x > 200.0, &mut pickups);
                let events = pickups.read().iter();
                events
                    .map(|pickup| (pickup.kind.label, pickup.position))
                    .collect()
            },
        );
    }

    #[test]
    fn the_item_goes_to_the_pool() {
        let rule = "Each item that is picked up goes to the pool, for a later spawn to use.";
        let mut table = Table::new(rule, &["picked up, then as many spawned"], "used again");
        let mark = Image::new(1, 1, vec![13]);
        // Items to pick up on each call.
        for calls in [vec![1], vec![2], vec![1, 1], vec![40, 0, 3]] {
            let total: usize = calls.iter().sum();
            let input = joined(
                &Vec::from_iter(calls.iter().map(usize::to_string)),
                " then ",
            );
            table.row(&[&input], total, || {
                let mut items = items_at(SEED, &[]);
                for &count in &calls {
                    for _ in 0..count {
                        items.in_play.add(Item {
                            kind: SEED,
                            position: Vec2::ZERO,
                            image: mark.clone(),
                        });
                    }
                    items.pick_up(|_| true, &mut Events::empty());
                }
                (0..total).for_each(|_| items.spawn(Vec2::ZERO));
                let spawned = items.in_play.children().iter();
                spawned.filter(|item| item.image == mark).count()
            });
        }
        table.finish();
    }
}

mod count {
    use super::*;
    use chapter13::count_pickups;

    fn events(kinds: &[Kind]) -> Events<Pickup> {
        let (mut pickups, position) = (Events::empty(), Vec2::ZERO);
        kinds
            .iter()
            .for_each(|&kind| pickups.send(Pickup { kind, position }));
        pickups
    }

    #[test]
    fn cases() {
        let rule = "The count is the number of this tick's pickups of one kind.";
        let mut table = Table::new(rule, &["pickups", "kind"], "count");
        let show = |kinds: &[Kind]| Vec::from_iter(kinds.iter().map(|kind| kind.label));
        for (kinds, kind, expected) in [
            (vec![SEED], SEED, 1),
            (vec![], SEED, 0),
            (vec![BERRY], SEED, 0),
            (vec![SEED, BERRY, SEED], SEED, 2),
            (vec![SEED, BERRY, SEED], BERRY, 1),
        ] {
            table.row(&[&show(&kinds), &kind.label], expected, || {
                count_pickups(&events(&kinds), kind)
            });
        }
        table.hidden(&[&"300 seeds", &"seed"], 300, || {
            count_pickups(&events(&[SEED; 300]), SEED)
        });
        let mut dice = Dice::new(13);
        for _ in 0..100 {
            let (mut kinds, berries) = (vec![SEED; dice.int(0, 5) as usize], dice.int(0, 6) as u32);
            for _ in 0..berries {
                kinds.insert(dice.int(0, kinds.len() as i32) as usize, BERRY);
            }
            table.hidden(&[&show(&kinds), &"berry"], berries, || {
                count_pickups(&events(&kinds), BERRY)
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use chapter13::Scene;

    fn scene(seed: u64) -> Scene {
        Scene::new(Setup::seeded(seed)).unwrap()
    }

    #[test]
    fn a_cracker_waits_in_every_gap() {
        let rule = "Each pair enters with a cracker in its gap, clear of both pipes.";
        let mut table = Table::new(rule, &["seed", "tick"], "cracker's x, 16 clear");
        let played = flown(&mut scene(0), 1200);
        for tick in (60..=1200).step_by(60) {
            let pipes = played.rects(tick, "pipe");
            let (upper, lower) = (pipes[pipes.len() - 2], pipes[pipes.len() - 1]);
            table.hidden(&[&0, &tick], (Some(374.0), true), || {
                let cracker = played.rects(tick, "cracker").pop();
                let room =
                    |cracker: Rect| (cracker.y - upper.bottom()).min(lower.y - cracker.bottom());
                (
                    cracker.map(|cracker| cracker.x),
                    cracker.is_some_and(|cracker| room(cracker) >= 16.0),
                )
            });
        }
        table.finish();
    }

    #[test]
    fn a_cracker_is_counted_once_on_the_tick_of_first_touch() {
        let rule =
            "A cracker is picked up and counted once, on the first tick that the bird touches it.";
        let (mut picked, mut missed) = (0, 0);
        for seed in 0..5 {
            let played = flown(&mut scene(seed), 700);
            let mut expected = Vec::new();
            for entered in (60..=600).step_by(60) {
                // Follow each cracker from where it entered, as if nothing ever removed it.
                let start = played.rects(entered, "cracker").pop().unwrap_or_default();
                let touch = (entered..=700).find(|&tick| {
                    let x = start.x - 4.0 * (tick - entered) as f32;
                    share_a_point(Rect { x, ..start }, played.rect(tick, "bird").unwrap())
                });
                expected.extend(touch.map(|tick| (tick, "picked:cracker")));
            }
            (picked, missed) = (picked + expected.len(), missed + 10 - expected.len());
            let input: [&dyn Show; 2] = [&"the bot on seed", &seed];
            let count = Some(expected.len() as f64);
            expect(rule, &input, expected, || played.events(""));
            expect(rule, &input, count, || played.value(700, "picked"));
        }
        assert!(
            picked > 0 && missed > 0,
            "the flights must both hit and miss"
        );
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
        let rule = "A run has one death, and after it the crackers stand still too.";
        checks::expect_items_to_stop_at_death(rule, &mut scene(0), |report| {
            report.rects("cracker").collect()
        });
    }
}
