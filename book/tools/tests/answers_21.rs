//! The code and the numbers in the answers to chapter 21's challenges.

use chapter10::Generator;
use chapter13::touches;
use chapter21::{BroadPhase, all_pairs};
use platform::Rect;
use rand::{RngExt, SeedableRng};

// ANCHOR: sweep
/// `order` holds the number of every box, in any order.
fn sweep_pairs(boxes: &[Rect], order: &mut [usize], test: &mut impl FnMut(usize, usize)) {
    order.sort_unstable_by(|&a, &b| boxes[a].x.total_cmp(&boxes[b].x));
    for (place, &a) in order.iter().enumerate() {
        for &b in &order[place + 1..] {
            if boxes[b].x > boxes[a].right() {
                break;
            }
            test(a, b);
        }
    }
}
// ANCHOR_END: sweep

fn scattered(count: usize, width: f32) -> Vec<Rect> {
    let mut generator = Generator::seed_from_u64(21);
    let mut up_to = |most: f32| generator.random_range(0.0..most);
    let one = |_| Rect::new(up_to(width), up_to(312.0), 4.0, 4.0);
    (0..count).map(one).collect()
}

fn swept(boxes: &[Rect]) -> Vec<(usize, usize)> {
    let (mut order, mut pairs) = (Vec::from_iter(0..boxes.len()), Vec::new());
    sweep_pairs(boxes, &mut order, &mut |a, b| {
        pairs.push((a.min(b), a.max(b)))
    });
    pairs
}

fn grid_tests(count: usize) -> f32 {
    let mut grid = BroadPhase::new(Rect::new(0.0, 0.0, 640.0, 312.0), 8.0).unwrap();
    grid.fill(scattered(count, 640.0).into_iter());
    let mut tests = 0.0;
    grid.pairs(&mut |_, _| tests += 1.0);
    tests
}

#[test]
fn twice_the_balls_in_one_field_are_four_times_the_tests() {
    assert!((3.8..4.2).contains(&(grid_tests(8000) / grid_tests(4000))));
}

#[test]
fn the_sweep_finds_the_hits_of_all_pairs() {
    let boxes = scattered(1000, 640.0);
    let mut expected = Vec::new();
    all_pairs(boxes.len(), &mut |a, b| {
        if touches(boxes[a], boxes[b]) {
            expected.push((a, b));
        }
    });
    let mut found = swept(&boxes);
    found.retain(|&(a, b)| touches(boxes[a], boxes[b]));
    found.sort();
    assert!(!found.is_empty());
    assert_eq!(found, expected);
}

#[test]
fn the_sweep_prunes_on_one_axis() {
    let tests = swept(&scattered(5000, 640.0)).len();
    assert!((150_000..160_000).contains(&tests), "{tests}");
    assert!((8.0..12.0).contains(&(tests as f32 / grid_tests(5000))));
    assert_eq!(swept(&scattered(100, 3.0)).len(), 4950);
}
