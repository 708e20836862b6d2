//! The checks of chapter 15.

use chapter15::Mask;
use checks::{Dice, Legend, Table, image, phrase};

/// A mask as the checks know it: a size, and a list of its solid pixels.
struct Shape {
    width: i32,
    height: i32,
    solid: Vec<(i32, i32)>,
}

impl Shape {
    /// `rows` is a picture such as `#./##`, with `/` between its rows.
    fn drawn(rows: &str) -> Shape {
        let rows: Vec<&str> = rows.split('/').collect();
        let mut shape = Shape::dots(rows[0].len() as i32, rows.len() as i32, &[]);
        for (y, row) in (0..).zip(rows) {
            let columns = row.match_indices('#').map(|(x, _)| (x as i32, y));
            shape.solid.extend(columns);
        }
        shape
    }

    fn dots(width: i32, height: i32, solid: &[(i32, i32)]) -> Shape {
        let solid = solid.to_vec();
        Shape {
            width,
            height,
            solid,
        }
    }

    fn random(dice: &mut Dice, widest: i32) -> Shape {
        let mut shape = Shape::dots(dice.int(1, widest), dice.int(1, 5), &[]);
        for _ in 0..dice.int(1, 4) {
            let dot = (dice.int(0, shape.width - 1), dice.int(0, shape.height - 1));
            shape.solid.push(dot);
        }
        shape
    }

    fn mask(&self) -> Mask {
        let mut mask = Mask::empty(self.width, self.height);
        for &(x, y) in &self.solid {
            mask.set_solid(x, y);
        }
        mask
    }

    fn describe(&self) -> String {
        let dots = self.solid.iter().map(|(x, y)| format!(" ({x},{y})"));
        let dots: String = dots.collect();
        phrase(
            "{width}x{height} solid at{dots}",
            &[&self.width, &self.height, &dots],
        )
    }
}

type Overlap = fn(&Mask, &Mask, i32, i32) -> bool;

const RULE: &str = "Two masks overlap when some pixel is solid in both. b is at (dx, dy) from a.";
const PAINT: &Legend = &[('B', 0xFF00_00FF), ('r', 0x00FF_0000)];

fn small_shapes(overlap: Overlap) {
    let mut table = Table::new(RULE, &["case", "a", "b", "dx", "dy"], "overlap");
    for (case, a, b, dx, dy, expected) in [
        ("one on the other", "##/##", "##/##", 0, 0, true),
        ("side by side", "##/##", "##/##", 2, 0, false),
        ("one shared corner pixel", "##/##", "##/##", 1, 1, true),
        ("b up and to the left", "#./..", "../.#", -1, -1, true),
        ("the same boxes, no pixel", "#./.#", ".#/#.", 0, 0, false),
        ("b in a's hole", "###/#.#/###", "#", 1, 1, false),
        ("b on a's rim", "###/#.#/###", "#", 2, 1, true),
        ("a in b's hole", "#", "###/#.#/###", -1, -1, false),
        ("different widths", "..#/...", "..../#...", 2, -1, true),
    ] {
        let masks = [a, b].map(|rows| Shape::drawn(rows).mask());
        table.row(&[&case, &a, &b, &dx, &dy], expected, || {
            overlap(&masks[0], &masks[1], dx, dy)
        });
    }
    table.finish();
}

fn whole_images(overlap: Overlap) {
    let block = |paint: &str, width, height| {
        Mask::from_image(&image(PAINT, &vec![paint.repeat(width).as_str(); height]))
    };
    let mut table = Table::new(RULE, &["case", "dx", "dy"], "overlap");
    let (blue, clear) = (block("B", 4, 4), block("r", 4, 4));
    let (tall, wide) = (block("B", 3, 7), block("B", 70, 2));
    for (case, a, b, dx, dy, expected) in [
        ("two opaque blue 4x4", &blue, &blue, 0, 0, true),
        ("two clear red 4x4", &clear, &clear, 0, 0, false),
        ("two opaque 4x4", &blue, &blue, 1000, 0, false),
        ("two opaque 4x4", &blue, &blue, -1000, -1000, false),
        ("opaque 3x7 and 70x2", &tall, &wide, -69, -1, true),
        ("opaque 3x7 and 70x2", &tall, &wide, -70, -1, false),
        ("opaque 3x7 and 70x2", &tall, &wide, -69, -2, false),
        ("opaque 70x2 and 3x7", &wide, &tall, -2, -6, true),
    ] {
        table.row(&[&case, &dx, &dy], expected, || overlap(a, b, dx, dy));
    }
    table.finish();
}

/// Each case lays a solid pixel of b on one of a, or next to it, so that one pixel decides.
fn random_shapes(overlap: Overlap, widest: i32) {
    let mut table = Table::new(RULE, &["a", "b", "dx", "dy"], "overlap");
    let mut dice = Dice::new(15);
    for _ in 0..1500 {
        let [a, b] = [(); 2].map(|_| Shape::random(&mut dice, widest));
        let (on_a, on_b) = (dice.pick(&a.solid), dice.pick(&b.solid));
        let dx = on_a.0 - on_b.0 + dice.pick(&[0, 0, 0, 0, -1, 1, -64, 64]);
        let dy = on_a.1 - on_b.1 + dice.pick(&[0, 0, 0, 0, -1, 1]);
        let mut moved = b.solid.iter().map(|(x, y)| (x + dx, y + dy));
        let expected = moved.any(|dot| a.solid.contains(&dot));
        table.hidden(&[&a.describe(), &b.describe(), &dx, &dy], expected, || {
            overlap(&a.mask(), &b.mask(), dx, dy)
        });
    }
    table.finish();
}

/// One shared pixel, in each row of a tall pair of masks and each column of a wide pair.
fn every_row_and_column(overlap: Overlap) {
    let rule = "One shared pixel is enough, in whichever row or column it lies.";
    let mut table = Table::new(rule, &["a", "b", "dx", "dy"], "overlap");
    let mut case = |(width, height), (x, y), dx: i32, dy: i32| {
        let a = Shape::dots(width, height, &[(x, y)]);
        let b = Shape::dots(width - dx, height - dy, &[(x - dx, y - dy)]);
        table.hidden(&[&a.describe(), &b.describe(), &dx, &dy], true, || {
            overlap(&a.mask(), &b.mask(), dx, dy)
        });
    };
    for by in [0, 1, -1, 63, -63, 64, -64] {
        (by.max(0)..130).for_each(|x| case((130, 1), (x, 0), by, 0));
    }
    for by in [0, -3] {
        (0..420).for_each(|y| case((1, 420), (0, y), 0, by));
    }
    table.finish();
}

mod mask {
    use chapter15::Mask;
    use checks::{Dice, Legend, Table, attempt, image};
    use platform::Image;

    /// The mask's rows, with `/` between them and `#` for a solid pixel.
    fn drawn(mask: &Mask) -> String {
        let row = |y| {
            String::from_iter(
                (0..mask.width()).map(|x| if mask.is_solid(x, y) { '#' } else { '.' }),
            )
        };
        Vec::from_iter((0..mask.height()).map(row)).join("/")
    }

    fn hex(pixel: u32) -> String {
        format!("0x{pixel:08X}")
    }

    #[test]
    fn one_pixel() {
        let rule = "A pixel is solid when its alpha is 128 or more, whatever its colour.";
        let mut table = Table::new(rule, &["case", "pixel"], "solid");
        let solid = |pixel| Mask::from_image(&Image::new(1, 1, vec![pixel])).is_solid(0, 0);
        for (case, pixel, expected) in [
            ("opaque blue", 0xFF00_00FF_u32, true),
            ("opaque black", 0xFF00_0000, true),
            ("opaque white", 0xFFFF_FFFF, true),
            ("opaque magenta", 0xFFFF_00FF, true),
            ("clear black", 0x0000_0000, false),
            ("clear red", 0x00FF_0000, false),
            ("a faint glow", 0x10FF_FFFF, false),
            ("alpha 127", 0x7FFF_FFFF, false),
            ("alpha 128", 0x8000_0000, true),
        ] {
            table.row(&[&case, &hex(pixel)], expected, || solid(pixel));
        }
        let mut dice = Dice::new(15);
        for alpha in 0..=255 {
            let pixel = alpha * 0x0100_0000 + dice.colour();
            table.hidden(&[&"", &hex(pixel)], alpha > 127, || solid(pixel));
        }
        table.finish();
    }

    #[test]
    fn shapes() {
        let rule = "A mask is solid (#) wherever its image is opaque (#). Clear pixels (.) are 0, \
                    and more of the image may follow them.";
        const PAINT: &Legend = &[('.', 0), ('#', 0xFF00_00FF)];
        let mut table = Table::new(rule, &["case", "image"], "mask");
        for (case, rows) in [
            ("a block", "###/###"),
            ("a gap in a row", "#.#"),
            ("a gap in a column", "#/./#"),
            ("a fork", "#...#./.#.#../..####"),
            ("a clear row and column", "#.#/.../#.#"),
            ("a clear border", "..../.##./...."),
            ("only the last pixel", ".../..#"),
            ("nothing", "../.."),
        ] {
            let art = image(PAINT, &Vec::from_iter(rows.split('/')));
            table.row(&[&case, &rows], rows.to_string(), || {
                drawn(&Mask::from_image(&art))
            });
        }
        table.finish();
    }

    #[test]
    fn large_images() {
        let rule = "A mask has its image's size, and each pixel is solid when its own alpha is 128 or more.";
        let mut sizes = Table::new(rule, &["image"], "width, height");
        let mut table = Table::new(rule, &["image", "(x, y)", "pixel"], "solid");
        let mut dice = Dice::new(15);
        for (width, height) in [
            (3, 7),
            (7, 3),
            (64, 2),
            (65, 1),
            (130, 4),
            (2, 70),
            (3, 420),
        ] {
            let pixels = (0..width * height).map(|_| {
                let any = dice.bits() as u32;
                dice.pick(&[any, any, 0, u32::MAX])
            });
            let art = Image::new(width, height, pixels.collect());
            let size = format!("{width}x{height}");
            let mask = attempt(rule, &[&"an image of", &size], || Mask::from_image(&art));
            sizes.hidden(&[&size], (width, height), || (mask.width(), mask.height()));
            for (x, y) in (0..width * height).map(|index| (index % width, index / width)) {
                let (pixel, at) = (art.pixel(x, y), format!("({x}, {y})"));
                table.hidden(&[&size, &at, &hex(pixel)], pixel >= 0x8000_0000, || {
                    mask.is_solid(x, y)
                });
            }
        }
        sizes.finish();
        table.finish();
    }
}

mod area {
    use chapter15::{Mask, shared_area};
    use checks::{Dice, Table};

    type Size = (i32, i32);
    type Edges = Option<(i32, i32, i32, i32)>;

    fn yours(a: Size, b: Size, dx: i32, dy: i32) -> Edges {
        let area = shared_area(&Mask::empty(a.0, a.1), &Mask::empty(b.0, b.1), dx, dy)?;
        Some((area.left, area.top, area.right, area.bottom))
    }

    /// Lists the cells of a that b covers, and reads the edges off the first and the last.
    fn counted(a: Size, b: Size, dx: i32, dy: i32) -> Edges {
        let cells = (0..a.0 * a.1).map(|index| (index % a.0, index / a.0));
        let covered = |&(x, y): &Size| (0..b.0).contains(&(x - dx)) && (0..b.1).contains(&(y - dy));
        let cells: Vec<Size> = cells.filter(covered).collect();
        let (first, last) = (cells.first()?, cells.last()?);
        Some((first.0, first.1, last.0 + 1, last.1 + 1))
    }

    #[test]
    fn cases() {
        let rule = "The shared area is the pixels of a that b covers, with b at (dx, dy).";
        let inputs = ["case", "a", "b", "dx", "dy"];
        let mut table = Table::new(rule, &inputs, "left, top, right, bottom");
        let size = |size: Size| format!("{}x{}", size.0, size.1);
        for (case, a, b, dx, dy, expected) in [
            ("over a corner", (8, 6), (5, 4), 5, 4, Some((5, 4, 8, 6))),
            ("b inside a", (8, 6), (5, 4), 1, 1, Some((1, 1, 6, 5))),
            ("up and left", (8, 6), (5, 4), -2, -1, Some((0, 0, 3, 3))),
            ("a inside b", (2, 3), (9, 9), -4, -4, Some((0, 0, 2, 3))),
            ("a cross", (3, 7), (70, 2), -30, 2, Some((0, 2, 3, 4))),
            (
                "large masks",
                (200, 420),
                (130, 300),
                90,
                150,
                Some((90, 150, 200, 420)),
            ),
            ("the last pixel", (8, 6), (5, 4), 7, 5, Some((7, 5, 8, 6))),
            (
                "the first pixel",
                (8, 6),
                (5, 4),
                -4,
                -3,
                Some((0, 0, 1, 1)),
            ),
            ("side by side", (8, 6), (5, 4), 8, 0, None),
            ("b just above a", (8, 6), (5, 4), 0, -4, None),
            ("far apart", (4, 4), (4, 4), 1000, 1000, None),
        ] {
            table.row(&[&case, &size(a), &size(b), &dx, &dy], expected, || {
                yours(a, b, dx, dy)
            });
        }
        let mut dice = Dice::new(15);
        for _ in 0..2000 {
            let [a, b] = [(); 2].map(|_| (dice.int(1, 9), dice.int(1, 9)));
            let (dx, dy) = (dice.int(-10, 10), dice.int(-10, 10));
            let expected = counted(a, b, dx, dy);
            table.hidden(&[&"", &size(a), &size(b), &dx, &dy], expected, || {
                yours(a, b, dx, dy)
            });
        }
        table.finish();
    }
}

mod pixel_loop {
    use chapter15::pixels_overlap;

    #[test]
    fn small_shapes() {
        super::small_shapes(pixels_overlap);
    }

    #[test]
    fn whole_images() {
        super::whole_images(pixels_overlap);
    }

    #[test]
    fn random_shapes() {
        super::random_shapes(pixels_overlap, 6);
        super::random_shapes(pixels_overlap, 100);
    }

    #[test]
    fn every_row_and_column() {
        super::every_row_and_column(pixels_overlap);
    }
}

mod bit_rows {
    use chapter15::{bits_overlap, words_overlap};
    use checks::{Dice, Table, phrase};

    use super::{RULE, Shape};

    #[test]
    fn words() {
        let rule = "Bit a_start of each word of a lies on bit b_start of b's word on the same row. \
                    Each word here has one bit set.";
        let columns = ["case", "a's bits", "a_start", "b's bits", "b_start"];
        let mut table = Table::new(rule, &columns, "overlap");
        let words = |bits: &[i32]| bits.iter().map(|bit| 1 << bit).collect::<Vec<u64>>();
        for (case, a, a_start, b, b_start, expected) in [
            ("in line", vec![5], 0, vec![5], 0, true),
            ("one bit apart", vec![5], 0, vec![6], 0, false),
            ("a starts later", vec![25], 20, vec![5], 0, true),
            ("b starts later", vec![0], 0, vec![63], 63, true),
            ("the first bit", vec![0], 0, vec![0], 0, true),
            ("the last bit", vec![63], 0, vec![63], 0, true),
            ("before the starts", vec![1], 4, vec![1], 4, false),
            ("on the second row", vec![1, 2], 0, vec![3, 2], 0, true),
            ("on different rows", vec![1, 2], 0, vec![2, 1], 0, false),
            ("a has more rows", vec![1, 2, 3], 0, vec![3], 0, false),
        ] {
            table.row(&[&case, &a, &a_start, &b, &b_start], expected, || {
                words_overlap(&words(&a), a_start, &words(&b), b_start)
            });
        }
        let mut dice = Dice::new(15);
        for _ in 0..1500 {
            let (a_start, b_start, along) = (dice.int(0, 63), dice.int(0, 63), dice.int(-4, 63));
            let mut near = |start: i32| -> Vec<i32> {
                let rows = 0..dice.int(1, 4);
                rows.map(|_| (start + along + dice.int(0, 1)).rem_euclid(64))
                    .collect()
            };
            let (a, b) = (near(a_start), near(b_start));
            let meet = |row: usize| a[row] >= a_start && a[row] - a_start == b[row] - b_start;
            let expected = (0..a.len().min(b.len())).any(meet);
            table.hidden(&[&"", &a, &a_start, &b, &b_start], expected, || {
                words_overlap(&words(&a), a_start, &words(&b), b_start)
            });
        }
        table.finish();
    }

    #[test]
    fn any_words() {
        let rule = "One shared bit is enough, in any row, whatever the other bits and words are. Both starts are 0.";
        let mut table = Table::new(rule, &["case", "a", "b"], "overlap");
        let show = |words: &[u64]| Vec::from_iter(words.iter().map(|word| format!("{word:#x}")));
        for (case, a, b, expected) in [
            ("one of several bits", vec![0x6], vec![0xc], true),
            ("several shared bits", vec![0xf], vec![0x7], true),
            ("interleaved bits", vec![0x5], vec![0xa], false),
            ("full words", vec![u64::MAX], vec![u64::MAX], true),
            ("after an empty word of a", vec![0, 1], vec![1, 1], true),
            ("after an empty word of b", vec![1, 1], vec![0, 1], true),
            ("two rows alike", vec![1, 1], vec![1, 1], true),
            ("b has more rows", vec![1], vec![2, 1], false),
            ("no words", vec![], vec![1], false),
        ] {
            table.row(&[&case, &show(&a), &show(&b)], expected, || {
                words_overlap(&a, 0, &b, 0)
            });
        }
        for word in (0..64).map(|bit| [1 << bit]) {
            table.hidden(&[&"", &show(&word), &show(&word)], true, || {
                words_overlap(&word, 0, &word, 0)
            });
        }
        for rows in (1..=130).chain([420]) {
            let mut words = vec![0; rows];
            words[rows - 1] = 1;
            let input = phrase("{rows} empty words, then 0x1", &[&(rows - 1)]);
            table.hidden(&[&"", &input, &"the same"], true, || {
                words_overlap(&words, 0, &words, 0)
            });
        }
        table.finish();
    }

    #[test]
    fn small_shapes() {
        super::small_shapes(bits_overlap);
    }

    #[test]
    fn whole_images() {
        super::whole_images(bits_overlap);
    }

    #[test]
    fn random_shapes() {
        super::random_shapes(bits_overlap, 6);
        super::random_shapes(bits_overlap, 64);
    }

    #[test]
    fn past_a_strip() {
        let mut table = Table::new(RULE, &["a", "b", "dx"], "overlap");
        for (column, dx) in [
            (63, 60),
            (64, 60),
            (70, 60),
            (124, 60),
            (128, 60),
            (60, -10),
        ] {
            for (shift, expected) in [(0, true), (1, false)] {
                let a = Shape::dots(130, 1, &[(column, 0)]);
                let b = Shape::dots(80, 1, &[(column - dx + shift, 0)]);
                table.row(&[&a.describe(), &b.describe(), &dx], expected, || {
                    bits_overlap(&a.mask(), &b.mask(), dx, 0)
                });
            }
        }
        table.finish();
    }

    #[test]
    fn wider_than_a_word() {
        super::random_shapes(bits_overlap, 260);
    }

    #[test]
    fn every_row_and_column() {
        super::every_row_and_column(bits_overlap);
    }
}

mod game {
    use chapter05::{Wings, wing_frame};
    use chapter13::touches;
    use chapter15::{Scene, twig_image};
    use checks::{expect, flown, phrase};
    use platform::{Image, Rect, Setup};

    fn scene(seed: u64) -> Scene {
        Scene::new(Setup::seeded(seed)).unwrap()
    }

    /// The pixels of the world at which an image is at least half opaque.
    fn covered(image: &Image, at: Rect) -> Vec<(i32, i32)> {
        let (left, top) = at.position().to_pixel();
        let pixels = (0..image.height()).flat_map(|y| (0..image.width()).map(move |x| (x, y)));
        let solid = pixels.filter(|&(x, y)| image.pixel(x, y) >= 0x8000_0000);
        solid.map(|(x, y)| (left + x, top + y)).collect()
    }

    #[test]
    fn twigs_are_taken_by_their_pixels() {
        let rule = "A twig is taken on the first tick on which it shares a pixel with the bird.";
        let (wings, twig_image) = (Wings::load().unwrap(), twig_image().unwrap());
        let played = flown(&mut scene(1), 1200);
        let mut taken = 0;
        for tick in 1..=1200 {
            let bird = played.rect(tick, "bird").unwrap();
            let mut shared = Vec::new();
            for mut twig in played.rects(tick - 1, "twig") {
                twig.x -= 4.0;
                if touches(bird, twig) {
                    let (left, top) = twig.position().to_pixel();
                    shared = covered(&wings.frames[wing_frame(tick as u32)], bird);
                    shared.retain(|(x, y)| twig_image.pixel(x - left, y - top) >= 0x8000_0000);
                }
            }
            taken += u32::from(!shared.is_empty());
            let (report, input) = (&played.0[tick], phrase("seed 1, tick {tick}", &[&tick]));
            expect(rule, &[&input], !shared.is_empty(), || {
                report.events().contains(&"picked:twig")
            });
            let rule = "The overlay lights the shared pixels.";
            expect(rule, &[&input], shared, || report.highlights().to_vec());
        }
        let rule = "The count is the number of twigs taken.";
        expect(rule, &[&"seed 1"], Some(f64::from(taken)), || {
            played.value(1200, "picked")
        });
    }

    #[test]
    fn the_world_is_chapter_12s() {
        checks::expect_world_of_chapter_12(
            |seed| Box::new(chapter12::Scene::new(Setup::seeded(seed)).unwrap()),
            |seed| Box::new(scene(seed)),
        );
    }
}
