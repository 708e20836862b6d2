//! Checks for chapter 01: a bird on screen.

use checks::{Colour, Dice, Legend, Pictures, Table, canvas, expect, paint, phrase, play, screen};
use platform::{Canvas, Rect, Setup, Vec2};

const PAINT: u32 = 0xFF_CC00;
const BEHIND: u32 = 0x20_3040;
const LEGEND: &Legend = &[('.', BEHIND), ('#', PAINT)];

/// A canvas that is not black, so that painting over it with black shows.
fn blank(width: i32, height: i32) -> Canvas {
    paint(width, height, &|_, _| BEHIND)
}

mod colour {
    use super::*;
    use chapter01::rgb;

    /// All eight digits, as in the rule, because the top byte counts here.
    fn hex(colour: u32) -> String {
        format!("0x{colour:08X}")
    }

    #[test]
    fn three_channels() {
        let rule = "A colour is 0x00RRGGBB: a byte each of red, green and blue.";
        let mut table = Table::new(rule, &["case", "red", "green", "blue"], "colour");
        for (case, red, green, blue, expected) in [
            ("pure red", 255, 0, 0, 0xFF_0000),
            ("pure green", 0, 255, 0, 0x00_FF00),
            ("pure blue", 0, 0, 255, 0x00_00FF),
            ("black", 0, 0, 0, 0x00_0000),
            ("white", 255, 255, 255, 0xFF_FFFF),
            ("the sun", 255, 201, 77, 0xFF_C94D),
        ] {
            table.row(&[&case, &red, &green, &blue], hex(expected), || {
                hex(rgb(red, green, blue))
            });
        }
        let mut dice = Dice::new(1);
        for _ in 0..2000 {
            let colour = dice.colour();
            let [_, red, green, blue] = colour.to_be_bytes();
            table.hidden(&[&"", &red, &green, &blue], hex(colour), || {
                hex(rgb(red, green, blue))
            });
        }
        table.finish();
    }
}

mod pixel {
    use super::*;
    use chapter01::set_pixel;

    fn drawn(width: i32, height: i32, x: i32, y: i32, colour: u32) -> Canvas {
        let mut canvas = blank(width, height);
        set_pixel(&mut canvas, x, y, colour);
        canvas
    }

    #[test]
    fn on_the_canvas() {
        let mut pictures = Pictures::new("Pixel (x,y) is column x of row y.", LEGEND);
        for (x, y, rows) in [
            (0, 0, ["#....", ".....", "....."]),
            (3, 1, [".....", "...#.", "....."]),
            (4, 2, [".....", ".....", "....#"]),
        ] {
            let input = phrase("pixel ({x},{y}) of a 5x3 canvas", &[&x, &y]);
            pictures.row(&[&input], &canvas(LEGEND, &rows), || {
                drawn(5, 3, x, y, PAINT)
            });
        }
        pictures.finish();
    }

    #[test]
    fn in_any_colour() {
        let mut table = Table::new("Any colour is painted, black too.", &["colour"], "pixel");
        for colour in [0x00_0000, 0x00_0001, 0x80_0000, 0xFF_FFFF] {
            table.hidden(&[&Colour(colour)], Colour(colour), || {
                Colour(drawn(1, 1, 0, 0, colour).pixels[0] & 0xFF_FFFF)
            });
        }
        table.finish();
    }

    #[test]
    fn off_the_canvas() {
        let mut pictures = Pictures::new("A pixel off the canvas paints nothing.", LEGEND);
        for (x, y) in [(5, 0), (-1, 1), (2, -1), (2, 3)] {
            let input = phrase("pixel ({x},{y}) of a 5x3 canvas", &[&x, &y]);
            pictures.row(&[&input], &blank(5, 3), || drawn(5, 3, x, y, PAINT));
        }
        pictures.finish();
    }

    #[test]
    fn on_any_canvas() {
        let rule = "Only pixel (x,y) changes, and only if the canvas has it.";
        let mut pictures = Pictures::new(rule, LEGEND);
        let mut dice = Dice::new(2);
        for case in 0..2000 {
            let (width, height) = (dice.int(1, 9), dice.int(1, 9));
            let reach = if case % 10 == 9 { 1000 } else { 10 };
            let (x, y) = (dice.int(-reach / 3, reach), dice.int(-reach / 3, reach));
            let colour = if case < 1000 { PAINT } else { dice.colour() };
            let expected = paint(width, height, &|column, row| {
                if (column, row) == (x, y) {
                    colour
                } else {
                    BEHIND
                }
            });
            let input = phrase(
                "pixel ({x},{y}) of a {width}x{height} canvas in",
                &[&x, &y, &width, &height],
            );
            pictures.hidden(&[&input, &Colour(colour)], &expected, || {
                drawn(width, height, x, y, colour)
            });
        }
        pictures.finish();
    }

    #[test]
    fn with_large_numbers() {
        let rule = "A canvas may have any size, and (x,y) may be far away.";
        let mut table = Table::new(rule, &["width", "height", "x", "y"], "painted entries");
        for (width, height, x, y, expected) in [
            (400, 2, 399, 1, vec![799]),
            (2, 700, 1, 699, vec![1399]),
            (360, 640, 359, 639, vec![230_399]),
            (5, 3, 65_537, 1, vec![]),
            (5, 3, 1, 65_537, vec![]),
            (5, 3, -1_000_000, -1_000_000, vec![]),
        ] {
            table.hidden(&[&width, &height, &x, &y], expected, || {
                let pixels = drawn(width, height, x, y, PAINT).pixels;
                let painted = (0..pixels.len()).filter(|&index| pixels[index] != BEHIND);
                painted.take(5).collect::<Vec<usize>>()
            });
        }
        table.finish();
    }
}

mod rectangle {
    use super::*;
    use chapter01::fill_rect;

    fn drawn(mut canvas: Canvas, [x, y, width, height]: [i32; 4], colour: u32) -> Canvas {
        fill_rect(&mut canvas, x, y, width, height, colour);
        canvas
    }

    fn describe([x, y, width, height]: [i32; 4]) -> String {
        phrase(
            "rectangle ({x},{y} {width}x{height})",
            &[&x, &y, &width, &height],
        )
    }

    fn check_on_6_by_4(rule: &str, cases: &[([i32; 4], [&str; 4])]) {
        let mut pictures = Pictures::new(rule, LEGEND);
        for (rect, rows) in cases {
            pictures.row(&[&describe(*rect)], &canvas(LEGEND, rows), || {
                drawn(blank(6, 4), *rect, PAINT)
            });
        }
        pictures.finish();
    }

    #[test]
    fn inside() {
        check_on_6_by_4(
            "A rectangle covers `width` columns and `height` rows from its top left corner.",
            &[
                ([1, 1, 3, 2], ["......", ".###..", ".###..", "......"]),
                ([5, 3, 1, 1], ["......", "......", "......", ".....#"]),
            ],
        );
    }

    #[test]
    fn in_any_colour() {
        let mut table = Table::new("Any colour is painted, black too.", &["colour"], "pixel");
        for colour in [0x00_0000, 0x00_0001, 0x80_0000, 0xFF_FFFF] {
            table.hidden(&[&Colour(colour)], Colour(colour), || {
                Colour(drawn(blank(1, 1), [0, 0, 1, 1], colour).pixels[0] & 0xFF_FFFF)
            });
        }
        table.finish();
    }

    #[test]
    fn over_an_edge() {
        check_on_6_by_4(
            "The part of a rectangle that is off the canvas is cut away.",
            &[
                ([-2, 1, 3, 2], ["......", "#.....", "#.....", "......"]),
                ([4, 1, 4, 2], ["......", "....##", "....##", "......"]),
                ([2, -2, 2, 3], ["..##..", "......", "......", "......"]),
                ([2, 3, 2, 5], ["......", "......", "......", "..##.."]),
                ([-1, -1, 9, 9], ["######", "######", "######", "######"]),
            ],
        );
    }

    #[test]
    fn with_nothing_to_paint() {
        let rule = "A rectangle off the canvas, or with a side of 0 or less, paints nothing.";
        let mut pictures = Pictures::new(rule, LEGEND);
        for rect in [
            [8, 1, 2, 2],
            [-5, 1, 2, 2],
            [1, 6, 2, 2],
            [1, -5, 2, 2],
            [1000, -1000, 20, 20],
            [2, 1, 0, 2],
            [2, 1, 2, 0],
            [3, 1, -2, 2],
            [1, 3, 2, -2],
        ] {
            pictures.hidden(&[&describe(rect)], &blank(6, 4), || {
                drawn(blank(6, 4), rect, PAINT)
            });
        }
        pictures.finish();
    }

    #[test]
    fn on_any_canvas() {
        let rule = "A pixel is painted exactly when it is inside the rectangle.";
        let mut pictures = Pictures::new(rule, LEGEND);
        let mut dice = Dice::new(3);
        for case in 0..2000 {
            let (columns, rows) = (dice.int(1, 10), dice.int(1, 8));
            let (x, y) = (dice.int(-8, 11), dice.int(-8, 9));
            let (width, height) = (dice.int(-2, 16), dice.int(-2, 16));
            let colour = if case < 1000 { PAINT } else { dice.colour() };
            let expected = paint(columns, rows, &|column, row| {
                let inside = (0..width).contains(&(column - x)) && (0..height).contains(&(row - y));
                if inside { colour } else { BEHIND }
            });
            let rect = [x, y, width, height];
            let input = phrase(
                "{rect} on a {columns}x{rows} canvas in",
                &[&describe(rect), &columns, &rows],
            );
            pictures.hidden(&[&input, &Colour(colour)], &expected, || {
                drawn(blank(columns, rows), rect, colour)
            });
        }
        pictures.finish();
    }

    #[test]
    fn with_large_numbers() {
        let rule = "A rectangle, and a canvas, may be larger than the screen.";
        let mut pictures = Pictures::new(rule, LEGEND);
        for (rect, rows) in [
            ([-2000, 1, 2002, 1], ["....", "##..", "...."]),
            ([1, -2000, 1, 2002], [".#..", ".#..", "...."]),
            ([2, 2, 2000, 1], ["....", "....", "..##"]),
            ([65_537, 1, 2, 2], ["....", "....", "...."]),
        ] {
            pictures.hidden(&[&describe(rect)], &canvas(LEGEND, &rows), || {
                drawn(blank(4, 3), rect, PAINT)
            });
        }
        for (width, height) in [(401, 2), (2, 701)] {
            let rect = [0, 0, width, height];
            let input = phrase("{rect} on a canvas of that size", &[&describe(rect)]);
            pictures.hidden(&[&input], &paint(width, height, &|_, _| PAINT), || {
                drawn(blank(width, height), rect, PAINT)
            });
        }
        pictures.finish();
    }
}

mod game {
    use super::*;
    use chapter01::{Scene, clear, sketch_bird, sketch_landscape};
    use checks::attempt;

    fn scene() -> Scene {
        Scene::new(Setup::seeded(0)).unwrap()
    }

    #[test]
    fn the_bird_stands_at_its_start() {
        let rule = "The bird's box is 32 x 24 at (80,208), and nothing moves it yet.";
        let start = Some(Rect::new(80.0, 208.0, 32.0, 24.0));
        expect(rule, &[&"60 ticks, with a press"], start, || {
            play(&mut scene(), 60, &[30]).rect(60, "bird")
        });
    }

    #[test]
    fn the_bird_is_drawn_over_a_whole_landscape() {
        let rule = "The landscape covers the last frame completely, and the bird is in front.";
        let mut pictures = Pictures::new(rule, &[]);
        // Any landscape passes, so a learner is free to redraw it.
        let expected = attempt(rule, &[&"the first frame"], || {
            let mut canvas = blank(360, 640);
            sketch_landscape(&mut canvas);
            sketch_bird(&mut canvas, Vec2::new(80.0, 208.0));
            canvas
        });
        pictures.hidden(&[&"the first frame"], &expected, || screen(&scene()));
        pictures.finish();
    }

    #[test]
    fn the_bird_fills_its_box() {
        let rule = "The bird is drawn within its box, and reaches all four sides.";
        let expected = Some((80, 208, 111, 231));
        expect(
            rule,
            &[&"left, top, right and bottom pixels"],
            expected,
            || {
                let mut canvas = blank(360, 640);
                sketch_bird(&mut canvas, Vec2::new(80.0, 208.0));
                let painted = (0..360 * 640_usize).filter(|&index| canvas.pixels[index] != BEHIND);
                let (xs, ys): (Vec<_>, Vec<_>) = painted.map(|i| (i % 360, i / 360)).unzip();
                Some((
                    *xs.iter().min()?,
                    *ys.first()?,
                    *xs.iter().max()?,
                    *ys.last()?,
                ))
            },
        );
    }

    #[test]
    fn clearing() {
        let mut pictures = Pictures::new("Clearing paints every pixel.", LEGEND);
        let expected = canvas(LEGEND, &["###", "###"]);
        pictures.hidden(&[&"a 3x2 canvas"], &expected, || {
            let mut canvas = blank(3, 2);
            clear(&mut canvas, PAINT);
            canvas
        });
        pictures.finish();
    }
}
