//! The checks of chapter 07: endless scrolling.

use chapter06::GameObject;
use chapter07::{Scene, Scroller};
use checks::{Dice, Legend, Pictures, Table, paint};
use platform::{Canvas, Image, Vec2};

/// Column 0 of an image is `A`, so that each copy's start stands out.
const LEGEND: &Legend = &[
    ('.', 0),
    ('A', 0xFFFF_CC00),
    ('b', 0xFF20_60C0),
    ('c', 0xFF30_9060),
    ('d', 0xFFC0_4040),
    ('e', 0xFF90_60C0),
];

/// An image one row high: the first `width` of `Abcde`, or `Abcdebcde...` if it is wider.
fn strip(width: i32) -> Image {
    let pixels = (0..width).map(|x| LEGEND[if x == 0 { 1 } else { 2 + (x - 1) as usize % 4 }].1);
    Image::new(width, 1, pixels.collect())
}

mod tile {
    use super::*;

    fn draw(image: &Image, offset: f32, at: Vec2, (width, height): (i32, i32)) -> Canvas {
        let mut scroller = Scroller::new(image.clone(), 0.0, 1.0);
        scroller.offset = offset;
        let mut canvas = Canvas::new(width, height);
        scroller.draw(&mut canvas, at);
        canvas
    }

    #[test]
    fn covers_the_canvas() {
        let rule = "Copies of the image run from `offset` left of `at` to the right edge.";
        let mut pictures = Pictures::new(rule, LEGEND);
        let empty = "..............";
        for (name, offset, at, rows) in [
            ("Abcde", 0.0, (0.0, 0.0), ["AbcdeAbcdeAbcd", empty]),
            ("Abcde", 1.0, (0.0, 0.0), ["bcdeAbcdeAbcde", empty]),
            ("Abcde", 4.0, (0.0, 0.0), ["eAbcdeAbcdeAbc", empty]),
            ("Ab", 0.0, (0.0, 0.0), ["AbAbAbAbAbAbAb", empty]),
            ("Abcde", 1.0, (-2.0, 1.0), [empty, "deAbcdeAbcdeAb"]),
        ] {
            let (image, at) = (strip(name.len() as i32), Vec2::new(at.0, at.1));
            let input = format!("image {name}, offset {offset}, at");
            pictures.row(&[&input, &at], &checks::canvas(LEGEND, &rows), || {
                draw(&image, offset, at, (14, 2))
            });
        }
        let mut dice = Dice::new(7);
        for case in 0..200 {
            let (width, height) = (dice.int(1, 40), dice.int(1, 3));
            let pixels = (0..width * height).map(|_| 0xFF00_0000 | dice.colour());
            let image = Image::new(width, height, pixels.collect());
            let (offset, left, top) = (dice.int(0, width - 1), dice.int(-9, 0), dice.int(-1, 3));
            let size = (if case < 190 { dice.int(1, 30) } else { 360 }, 4);
            let expected = paint(size.0, size.1, &|x, y| {
                image.pixel((x - left + offset) % width, y - top)
            });
            let at = Vec2::new(left as f32, top as f32);
            let input = format!("a {width}x{height} image, offset {offset}, at");
            pictures.hidden(&[&input, &at], &expected, || {
                draw(&image, offset as f32, at, size)
            });
        }
        pictures.finish();
    }

    #[test]
    fn between_pixels() {
        let rule = "Copies begin exactly one width apart, whichever way the offset is rounded.";
        let mut pictures = Pictures::new(rule, LEGEND);
        let image = strip(5);
        for offset in [0.5, 0.25, 0.75, 2.5, 4.75] {
            let input = format!("image Abcde, offset {offset}");
            let yours = checks::attempt(rule, &[&input], || {
                draw(&image, offset, Vec2::ZERO, (14, 1))
            });
            let tiled = |whole: f32| paint(14, 1, &|x, _| image.pixel((x + whole as i32) % 5, 0));
            let (down, up) = (tiled(offset.floor()), tiled(offset.ceil()));
            // The first pixel shows which way the learner rounded.
            let first = |canvas: &Canvas| canvas.pixels[0] & 0xFF_FFFF;
            let expected = if first(&yours) == first(&up) {
                up
            } else {
                down
            };
            pictures.hidden(&[&input], &expected, || yours);
        }
        pictures.finish();
    }
}

mod wrap {
    use super::*;

    #[test]
    fn cases() {
        let rule = "Whole widths are added or taken away until 0 <= offset < width.";
        let mut table = Table::new(rule, &["case", "offset", "width"], "wrapped");
        for (case, offset, width, wrapped) in [
            ("in range", 50.0, 120.0, 50.0),
            ("zero", 0.0, 120.0, 0.0),
            ("a little past", 126.0, 120.0, 6.0),
            ("exactly one width", 120.0, 120.0, 0.0),
            ("many widths", 500.0, 120.0, 20.0),
            ("a fraction", 720.5, 720.0, 0.5),
            ("negative", -4.0, 120.0, 116.0),
            ("minus two widths", -240.0, 120.0, 0.0),
        ] {
            table.row(&[&case, &offset, &width], wrapped, || {
                chapter07::wrap(offset, width)
            });
        }
        let mut dice = Dice::new(7);
        for _ in 0..1000 {
            // Choose the answer first, then hide it under whole widths.
            let quarters = dice.int(1, 3000);
            let (width, wrapped) = (quarters as f32 / 4.0, dice.whole(0, quarters - 1) / 4.0);
            let offset = wrapped + width * dice.whole(-30, 30);
            table.hidden(&[&"", &offset, &width], wrapped, || {
                chapter07::wrap(offset, width)
            });
        }
        table.finish();
    }
}

mod scroll {
    use super::*;

    fn offsets(width: i32, speed: f32, ticks: i32) -> Vec<f32> {
        let mut scroller = Scroller::new(strip(width), 0.0, speed);
        let tick = |_| {
            scroller.update();
            scroller.offset
        };
        (0..ticks).map(tick).collect()
    }

    #[test]
    fn offsets_by_tick() {
        let rule = "Each tick adds the speed to the offset, then wraps it at the image's width.";
        let mut table = Table::new(rule, &["image width", "speed"], "offsets");
        for (width, speed, expected) in [
            (120, 4.0, vec![4.0, 8.0, 12.0, 16.0, 20.0]),
            (12, 4.0, vec![4.0, 8.0, 0.0, 4.0, 8.0]),
            (10, 4.0, vec![4.0, 8.0, 2.0, 6.0, 0.0]),
            (2, 0.5, vec![0.5, 1.0, 1.5, 0.0, 0.5]),
            (10, -3.0, vec![7.0, 4.0, 1.0, 8.0, 5.0]),
        ] {
            table.row(&[&width, &speed], expected, || offsets(width, speed, 5));
        }
        let mut dice = Dice::new(7);
        for _ in 0..200 {
            let (width, quarters) = (dice.int(1, 40), dice.int(-100, 100));
            let speed = quarters as f32 / 4.0;
            let expected = (1..=8).map(|tick| (tick * quarters).rem_euclid(width * 4) as f32 / 4.0);
            table.hidden(&[&width, &speed], expected.collect(), || {
                offsets(width, speed, 8)
            });
        }
        table.finish();
    }

    #[test]
    fn stays_in_its_place() {
        let rule = "Scrolling changes the offset, and leaves the position alone.";
        checks::expect(rule, &[&"top 528"], Vec2::new(0.0, 528.0), || {
            let mut scroller = Scroller::new(strip(5), 528.0, 4.0);
            scroller.update();
            scroller.position()
        });
    }
}

mod game {
    use super::*;
    use checks::{play, screen};
    use platform::{Rect, Setup};

    fn scene() -> Scene {
        Scene::new(Setup::default()).unwrap()
    }

    #[test]
    fn two_speeds() {
        let rule = "The sky slides 2 pixels a tick and the ground 4. The bird stays put.";
        let mut table = Table::new(rule, &["tick"], "sky, ground, bird");
        let played = play(&mut scene(), 3, &[]);
        let bird = Some(Rect::new(80.0, 208.0, 32.0, 24.0));
        for tick in 0..=3 {
            let expected = (Some(2.0 * tick as f64), Some(4.0 * tick as f64), bird);
            let value = |name| played.value(tick, name);
            table.row(&[&tick], expected, || {
                let bird = played.rect(tick, "bird");
                (value("sky_offset"), value("ground_offset"), bird)
            });
        }
        table.finish();
    }

    #[test]
    fn no_jump_at_the_seam() {
        let rule = "Each picture is the last one moved left, on the tick of a wrap too.";
        let mut pictures = Pictures::new(rule, &[]);
        // Every eighth row below the bird, moved left by `ticks` ticks.
        let scenery = |screen: Canvas, ticks: i32| {
            paint(356, 50, &|x, row| {
                let y = 240 + row * 8;
                let speed = if y < 528 { 2 } else { 4 };
                screen.pixels[(y * 360 + x + speed * ticks) as usize]
            })
        };
        // The shipped ground wraps every 30 ticks, and the sky every 360.
        for tick in [1, 30, 31, 360] {
            let mut scene = scene();
            play(&mut scene, tick - 1, &[]);
            let expected = scenery(screen(&scene), 1);
            pictures.hidden(&[&"tick", &tick], &expected, || {
                play(&mut scene, 1, &[]);
                scenery(screen(&scene), 0)
            });
        }
        pictures.finish();
    }
}
