//! The code in the answers to chapter 15's challenges.

use chapter15::{Mask, bits_overlap, shared_area};

// ANCHOR: count
fn shared_pixels(a: &Mask, b: &Mask, dx: i32, dy: i32) -> u32 {
    let Some(area) = shared_area(a, b, dx, dy) else {
        return 0;
    };
    let mut count = 0;
    let mut x = area.left;
    while x < area.right {
        let a_words = a.words_down(x, area.top);
        let b_words = b.words_down(x - dx, area.top - dy);
        let (a_start, b_start) = (x % 64, (x - dx) % 64);
        for (a_word, b_word) in a_words.iter().zip(b_words) {
            count += ((a_word >> a_start) & (b_word >> b_start)).count_ones();
        }
        x += 64 - a_start.max(b_start);
    }
    count
}
// ANCHOR_END: count

// ANCHOR: thinner
fn thinner(mask: &Mask) -> Mask {
    let cross = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)];
    let mut thin = Mask::empty(mask.width(), mask.height());
    for y in 0..mask.height() {
        for x in 0..mask.width() {
            if cross.iter().all(|(dx, dy)| mask.is_solid(x + dx, y + dy)) {
                thin.set_solid(x, y);
            }
        }
    }
    thin
}
// ANCHOR_END: thinner

fn mask(width: i32, height: i32, solid: impl Fn(i32, i32) -> bool) -> Mask {
    let mut mask = Mask::empty(width, height);
    for (x, y) in (0..width * height).map(|index| (index % width, index / width)) {
        if solid(x, y) {
            mask.set_solid(x, y);
        }
    }
    mask
}

fn block(width: i32, height: i32) -> Mask {
    mask(width, height, |_, _| true)
}

#[test]
fn blocks_share_the_pixels_of_their_shared_area() {
    assert_eq!(
        shared_pixels(&block(200, 5), &block(150, 4), 70, -1),
        130 * 3
    );
    assert_eq!(shared_pixels(&block(4, 4), &block(4, 4), 4, 0), 0);
}

#[test]
fn thinning_takes_a_pixel_from_each_side() {
    let left = |shape: Mask| shared_pixels(&thinner(&shape), &shape, 0, 0);
    assert_eq!(left(block(6, 5)), 4 * 3);
    assert_eq!(left(block(20, 2)), 0);
}

#[test]
fn an_outline_misses_what_is_inside_it() {
    let outline = mask(9, 9, |x, y| x % 8 == 0 || y % 8 == 0);
    assert!(bits_overlap(&block(9, 9), &block(2, 2), 3, 3));
    assert!(!bits_overlap(&outline, &block(2, 2), 3, 3));
}
