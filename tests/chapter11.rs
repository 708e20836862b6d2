//! The checks of chapter 11: the pool, and the life of a pair.

use chapter10::{Gap, PipeArt, PipePair};
use chapter11::Pool;
use checks::{Dice, Show, Table, attempt, expect, fail, joined, phrase, play};
use platform::{Image, Rect, Setup, Vec2};

/// Any gap will do for a pair whose place is all that matters.
const GAP: Gap = Gap {
    top: 200.0,
    height: 150.0,
};

mod pool {
    use super::*;

    /// Follows a plan in which `p` puts and `t` takes, with objects numbered from 1 as they are put.
    /// Gives what each take got, with 0 for a new object, and how often `make` was called.
    fn follow(plan: &str) -> (Vec<u32>, usize) {
        let mut pool = Pool::empty();
        let (mut put, mut taken, mut made) = (0, Vec::new(), 0);
        for action in plan.chars() {
            if action == 'p' {
                put += 1;
                pool.put(put);
            } else {
                taken.push(pool.take(|| {
                    made += 1;
                    0
                }));
            }
        }
        (taken, made)
    }

    fn in_words(plan: &str) -> String {
        let words = plan
            .chars()
            .map(|action| if action == 'p' { "put" } else { "take" });
        joined(&Vec::from_iter(words.map(String::from)), " ")
    }

    /// Where each take's object came from, and how often `make` was called.
    fn sources(plan: &str) -> (Vec<&'static str>, usize) {
        let (taken, made) = follow(plan);
        let sources = taken
            .iter()
            .map(|&object| if object == 0 { "new" } else { "spare" });
        (sources.collect(), made)
    }

    #[test]
    fn spare_before_new() {
        let rule = "A pool hands over a spare object, and calls `make` only when it has none.";
        let mut table = Table::new(rule, &["calls"], "taken, calls of make");
        for (plan, taken, made) in [
            ("t", vec!["new"], 1),
            ("pt", vec!["spare"], 0),
            ("ptt", vec!["spare", "new"], 1),
            ("ppttt", vec!["spare", "spare", "new"], 1),
            ("ttpt", vec!["new", "new", "spare"], 2),
        ] {
            table.row(&[&in_words(plan)], (taken, made), || sources(plan));
        }
        let mut dice = Dice::new(11);
        for _ in 0..300 {
            let plan: String = (0..12).map(|_| dice.pick(&['p', 't'])).collect();
            let (mut spare, mut made, mut taken) = (0, 0, Vec::new());
            for action in plan.chars() {
                match (action, spare) {
                    ('p', _) => spare += 1,
                    (_, 0) => {
                        made += 1;
                        taken.push("new");
                    }
                    _ => {
                        spare -= 1;
                        taken.push("spare");
                    }
                }
            }
            table.hidden(&[&in_words(&plan)], (taken, made), || sources(&plan));
        }
        table.finish();
    }

    #[test]
    fn there_is_no_limit() {
        let rule = "A pool keeps every object that it is given, however many.";
        let mut table = Table::new(rule, &["puts", "then takes"], "calls of make");
        for puts in [10, 100, 2000] {
            let plan = "p".repeat(puts) + &"t".repeat(puts + 1);
            table.hidden(&[&puts, &(puts + 1)], 1, || follow(&plan).1);
        }
        table.finish();
    }

    #[test]
    fn each_object_comes_back_once() {
        let rule = "Each object that is put in comes out once, in any order.";
        let plan = "pptpptpttt";
        expect(rule, &[&in_words(plan)], vec![1, 2, 3, 4, 5], || {
            let (mut taken, _) = follow(plan);
            taken.sort();
            taken
        });
    }
}

mod retire {
    use super::*;
    use chapter09::Group;
    use chapter10::Pipe;
    use chapter11::retire;

    /// A pair with blank pictures, which is quick to make.
    fn pair_at(x: f32) -> PipePair {
        let pipe = || Pipe {
            position: Vec2::ZERO,
            image: Image::new(1, 1, vec![0]),
        };
        PipePair {
            position: Vec2::new(x, GAP.top),
            speed: 4.0,
            upper: pipe(),
            lower: pipe(),
        }
    }

    /// The x of each pair left in play, and of each pair in the pool from left to right.
    fn retired(xs: &[f32]) -> (Vec<f32>, Vec<f32>) {
        let (mut pairs, mut pool) = (Group::empty(), Pool::empty());
        xs.iter().for_each(|&x| pairs.add(pair_at(x)));
        retire(&mut pairs, &mut pool);
        let in_play = pairs.children().iter().map(|pair| pair.position.x);
        let pooled = xs
            .iter()
            .map(|_| pool.take(|| pair_at(f32::NAN)).position.x);
        let mut pooled = Vec::from_iter(pooled.filter(|x| !x.is_nan()));
        pooled.sort_by(f32::total_cmp);
        (in_play.collect(), pooled)
    }

    #[test]
    fn cases() {
        let rule = "A pair, 48 wide, goes to the pool when its right edge is at or past 0.";
        let mut table = Table::new(rule, &["case", "x of each pair"], "in play, in the pool");
        for (case, xs, in_play, pooled) in [
            ("one has gone", vec![-60.0, 180.0], vec![180.0], vec![-60.0]),
            (
                "all in sight",
                vec![120.0, 360.0],
                vec![120.0, 360.0],
                vec![],
            ),
            (
                "partly in sight",
                vec![-44.0, 196.0],
                vec![-44.0, 196.0],
                vec![],
            ),
            (
                "right edge at 0",
                vec![-48.0, 192.0],
                vec![192.0],
                vec![-48.0],
            ),
            (
                "two have gone",
                vec![-90.0, -50.0, 9.0],
                vec![9.0],
                vec![-90.0, -50.0],
            ),
            ("long gone", vec![-5000.0], vec![], vec![-5000.0]),
            ("no pairs", vec![], vec![], vec![]),
        ] {
            table.row(&[&case, &xs], (in_play, pooled), || retired(&xs));
        }
        let mut dice = Dice::new(11);
        for _ in 0..400 {
            let xs = Vec::from_iter((0..dice.int(1, 6)).map(|_| dice.quarters(-56, -40)));
            let (in_play, mut pooled): (Vec<f32>, Vec<f32>) = xs.iter().partition(|&&x| x > -48.0);
            pooled.sort_by(f32::total_cmp);
            table.hidden(&[&"", &xs], (in_play, pooled), || retired(&xs));
        }
        table.finish();
    }

    #[test]
    fn by_a_hair() {
        let rule = "A pair stays while any of it shows. Compare with 0 itself, with no margin.";
        let mut table = Table::new(rule, &["right edge"], "retired");
        for right in [1.0 / 1024.0, -1.0 / 1024.0, 1.0 / 4096.0, -1.0 / 4096.0_f32] {
            table.row(&[&right], right < 0.0, || {
                retired(&[right - 48.0]).0.is_empty()
            });
        }
        table.finish();
    }

    #[test]
    fn the_pool_keeps_what_it_had() {
        let rule = "Every pair that has gone joins those that are in the pool already.";
        let mut table = Table::new(rule, &["in the pool", "gone"], "in the pool after");
        for (spare, gone) in [(1, 1), (2, 0), (3, 40)] {
            table.row(&[&spare, &gone], spare + gone, || {
                let (mut pairs, mut pool) = (Group::empty(), Pool::empty());
                (0..spare).for_each(|_| pool.put(pair_at(-48.0)));
                (0..gone).for_each(|_| pairs.add(pair_at(-60.0)));
                retire(&mut pairs, &mut pool);
                let taken = (0..100).map(|_| pool.take(|| pair_at(f32::NAN)));
                taken.filter(|pair| !pair.position.x.is_nan()).count()
            });
        }
        table.finish();
    }
}

mod reset {
    use super::*;
    use chapter11::reset;

    fn new_pair() -> PipePair {
        PipePair::new(&PipeArt::load().unwrap(), GAP)
    }

    /// Resets a pair that was last seen at `x`, at `speed`, with the gap `old`.
    /// Gives its position, the y of each pipe counted from there, and its speed.
    fn reuse(pair: &mut PipePair, x: f32, speed: f32, old: Gap, new: Gap) -> (Vec2, f32, f32, f32) {
        pair.set_gap(old);
        (pair.position.x, pair.speed) = (x, speed);
        reset(pair, new);
        (
            pair.position,
            pair.upper.position.y,
            pair.lower.position.y,
            pair.speed,
        )
    }

    #[test]
    fn as_good_as_new() {
        let rule = "A reset pair is like a new one: at x = 360, with the new gap and speed 4.";
        let inputs = ["case", "x", "speed", "new gap"];
        let mut table = Table::new(rule, &inputs, "position, upper y, lower y, speed");
        let mut pair = new_pair();
        let show = |gap: Gap| phrase("top {top}, height {height}", &[&gap.top, &gap.height]);
        let new = |gap: Gap| (Vec2::new(360.0, gap.top), -420.0, gap.height, 4.0);
        for (case, x, speed, top, height) in [
            ("the same gap", -48.0, 4.0, 200.0, 150.0),
            ("another gap", -48.0, 4.0, 260.0, 175.0),
            ("only the height differs", -48.0, 4.0, 200.0, 175.0),
            ("a pair that was sped up", -53.0, 7.0, 150.0, 140.0),
            ("a gap between pixels", -48.0, 4.0, 210.75, 150.25),
            ("a pair far to the right", 900.0, 4.0, 200.0, 150.0),
        ] {
            let gap = Gap { top, height };
            table.row(&[&case, &x, &speed, &show(gap)], new(gap), || {
                reuse(&mut pair, x, speed, GAP, gap)
            });
        }
        let mut dice = Dice::new(11);
        for _ in 0..200 {
            let (x, speed) = (dice.quarters(-500, 500), dice.quarters(-2, 9));
            let [old, gap] = [(); 2].map(|()| Gap {
                top: dice.quarters(-100, 600),
                height: dice.quarters(1, 300),
            });
            table.hidden(&[&"", &x, &speed, &show(gap)], new(gap), || {
                reuse(&mut pair, x, speed, old, gap)
            });
        }
        table.finish();
    }

    #[test]
    fn the_pictures_are_kept() {
        let rule = "A reset pair keeps its two pictures: making them is what the pool saves.";
        let input: [&dyn Show; 1] = [&"a pair with marked pictures"];
        let mut pair = new_pair();
        let marks = [1, 2].map(|mark| Image::new(1, 1, vec![mark]));
        [pair.upper.image, pair.lower.image] = marks.clone();
        attempt(rule, &input, || reset(&mut pair, GAP));
        if [pair.upper.image, pair.lower.image] != marks {
            fail(rule, &input, "the same pictures", "other pictures");
        }
    }
}

mod game {
    use super::*;
    use chapter11::Scene;

    fn scene(seed: u64) -> Scene {
        Scene::new(Setup::seeded(seed)).unwrap()
    }

    #[test]
    fn a_pair_a_second() {
        let rule =
            "`PAIR_TICKS`, in chapter10/src/course.rs, is 60. If you changed it, put it back.";
        expect(rule, &[&"the tick of the first pair"], Some(60), || {
            let mut course = chapter10::Course::new(0);
            (1..=1000).find(|_| course.tick().is_some())
        });
    }

    #[test]
    fn two_pairs_do_all_the_work() {
        let rule = "Pairs enter every 60 ticks and leave 102 later, so two are enough.";
        let mut table = Table::new(rule, &["tick"], "x of each pair, pairs created");
        let played = play(&mut scene(0), 1200, &[]);
        for tick in 0..=1200 {
            let ages = (60..=tick).step_by(60).map(|entered| tick - entered);
            let xs = ages
                .filter(|&age| age < 102)
                .map(|age| 360.0 - 4.0 * age as f32);
            let expected = (Vec::from_iter(xs), Some((tick / 60).min(2) as f64));
            let yours = || {
                let xs = played.0[tick].rects("pipe").step_by(2).map(|pipe| pipe.x);
                (xs.collect(), played.value(tick, "pipes_created"))
            };
            // On tick 162 a pair leaves, and the one behind it must still move.
            match [59, 60, 120, 161, 162, 180, 1200].contains(&tick) {
                true => table.row(&[&tick], expected, yours),
                false => table.hidden(&[&tick], expected, yours),
            }
        }
        table.finish();
    }

    #[test]
    fn the_pool_cannot_be_seen() {
        let rule = "The pipes in sight are those of chapter 10, which reuses nothing.";
        for seed in [0, 1, 77] {
            let mut leaky = chapter10::Scene::new(Setup::seeded(seed)).unwrap();
            let (fresh, pooled) = (play(&mut leaky, 600, &[]), play(&mut scene(seed), 600, &[]));
            for tick in 0..=600 {
                let in_sight = fresh.0[tick].rects("pipe").filter(|pipe| pipe.x > -48.0);
                let expected: Vec<Rect> = in_sight.collect();
                expect(rule, &[&"seed", &seed, &"tick", &tick], expected, || {
                    pooled.rects(tick, "pipe")
                });
            }
        }
    }
}
