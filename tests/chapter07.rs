//! The checks of chapter 07: endless scrolling.

use chapter06::GameObject;
use chapter07::{Scene, Scroller};
use checks::{Dice, HAIR, Legend, Pictures, Table, paint, phrase};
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
        // The strip's own top and speed must make no difference: `at` says where to draw.
        let mut scroller = Scroller::new(image.clone(), 1.0, 3.0);
        scroller.offset = offset;
        let mut canvas = Canvas::new(width, height);
        scroller.draw(&mut canvas, at);
        canvas
    }

    const RULE: &str = "Copies of the image run from `offset` left of `at` to the right edge.";

    /// The picture in which the first copy's corner is at (`left`, `top`).
    fn tiled(image: &Image, left: i32, top: i32, (width, height): (i32, i32)) -> Canvas {
        paint(width, height, &|x, y| {
            if x < left {
                0
            } else {
                image.pixel((x - left) % image.width(), y - top)
            }
        })
    }

    #[test]
    fn covers_the_canvas() {
        let mut pictures = Pictures::new(RULE, LEGEND);
        let empty = "..............";
        for (name, offset, at, rows) in [
            ("Abcde", 0.0, (0.0, 0.0), ["AbcdeAbcdeAbcd", empty]),
            ("Abcde", 1.0, (0.0, 0.0), ["bcdeAbcdeAbcde", empty]),
            ("Abcde", 4.0, (0.0, 0.0), ["eAbcdeAbcdeAbc", empty]),
            ("Ab", 0.0, (0.0, 0.0), ["AbAbAbAbAbAbAb", empty]),
            ("Abcde", 1.0, (-2.0, 1.0), [empty, "deAbcdeAbcdeAb"]),
            ("Abcde", 1.0, (4.0, 0.0), ["...AbcdeAbcdeA", empty]),
        ] {
            let (image, at) = (strip(name.len() as i32), Vec2::new(at.0, at.1));
            let input = phrase("image {name}, offset {offset}, at", &[&name, &offset]);
            pictures.row(&[&input, &at], &checks::canvas(LEGEND, &rows), || {
                draw(&image, offset, at, (14, 2))
            });
        }
        pictures.finish();
    }

    #[test]
    fn draws_each_copy_once() {
        let rule = "Each copy is drawn once, and nothing else is: are the starter's lines gone?";
        let glass = Image::new(5, 1, vec![0x60FF_FFFF; 5]);
        // A digit stands for that many layers of glass, however `blend` rounds.
        let mut legend = vec![('.', 0)];
        let mut sample = Canvas::new(1, 1);
        for layers in '1'..='9' {
            chapter05::draw_image(&mut sample, &glass, 0, 0);
            legend.push((layers, sample.pixels[0]));
        }
        let mut pictures = Pictures::new(rule, &legend);
        let expected = checks::canvas(&legend, &["11111111111111"]);
        for offset in [0.0, 2.0, 4.0] {
            let input = phrase(
                "glass 5 wide, offset {offset}; a digit counts its layers",
                &[&offset],
            );
            pictures.row(&[&input], &expected, || {
                draw(&glass, offset, Vec2::ZERO, (14, 1))
            });
        }
        pictures.finish();
    }

    #[test]
    fn between_pixels() {
        let rule = "Copies begin exactly one width apart, so round x once, before the loop. \
                    `as i32` and `round` take a negative x one way and a positive x the other.";
        let mut pictures = Pictures::new(rule, LEGEND);
        let (image, size) = (strip(5), (14, 1));
        for offset in [0.5, 0.25, 0.75, 2.5, 4.75, HAIR, 5.0 - HAIR] {
            let input = phrase(
                "image Abcde, offset {offset}: copies at x = {first}, {second}, ...",
                &[&offset, &-offset, &(5.0 - offset)],
            );
            let yours = checks::attempt(rule, &[&input], || draw(&image, offset, Vec2::ZERO, size));
            let [down, up] =
                [offset.floor(), offset.ceil()].map(|whole| tiled(&image, -whole as i32, 0, size));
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

    #[test]
    fn any_image_anywhere() {
        let mut pictures = Pictures::new(RULE, LEGEND);
        let mut dice = Dice::new(7);
        for _ in 0..300 {
            // Column 0 is `A`, and the others are any other letter, or clear.
            let mut rows = vec!["A".to_string(); dice.int(1, 3) as usize];
            for _ in 0..dice.int(0, 11) {
                rows.iter_mut()
                    .for_each(|row| row.push(dice.pick(&['b', 'c', 'd', 'e', '.'])));
            }
            let image = checks::image(LEGEND, &rows.iter().map(String::as_str).collect::<Vec<_>>());
            let (offset, size) = (dice.int(0, image.width() - 1), (dice.int(1, 30), 4));
            let (left, top) = (dice.int(-9, size.0 / 3), dice.int(-1, 3));
            let at = Vec2::new(left as f32, top as f32);
            let input = phrase(
                "image {rows}, offset {offset}, at",
                &[&rows.join("/"), &offset],
            );
            pictures.hidden(
                &[&input, &at],
                &tiled(&image, left - offset, top, size),
                || draw(&image, offset as f32, at, size),
            );
        }
        pictures.finish();
    }

    #[test]
    fn with_large_numbers() {
        let rule = "Copies go on to `canvas.width`, however many that takes.";
        let mut pictures = Pictures::new(rule, LEGEND);
        for (width, offset, columns) in [(5, 1002, 14), (720, 710, 14), (1, 0, 360), (120, 60, 500)]
        {
            let (image, size) = (strip(width), (columns, 1));
            let input = phrase(
                "an image {width} wide, offset {offset}, a canvas {columns} wide",
                &[&width, &offset, &columns],
            );
            pictures.hidden(&[&input], &tiled(&image, -offset, 0, size), || {
                draw(&image, offset as f32, Vec2::ZERO, size)
            });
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

    /// The width is a power of two, so that even a formula that divides is exact.
    #[test]
    fn at_the_extremes() {
        let rule = "An offset may be very near a whole width, or very many widths away.";
        let mut table = Table::new(rule, &["offset", "width"], "wrapped").tolerance(0.000_1);
        for (offset, wrapped) in [
            (HAIR, HAIR),
            (8.0 - HAIR, 8.0 - HAIR),
            (8.0 + HAIR, HAIR),
            (-HAIR, 8.0 - HAIR),
            (80_003.0, 3.0),
            (-80_003.0, 5.0),
        ] {
            table.hidden(&[&offset, &8], wrapped, || chapter07::wrap(offset, 8.0));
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
    fn from_any_offset() {
        let rule = "The offset grows by exactly the speed, and wraps at exactly the image's width.";
        let headings = ["image width", "offset", "speed"];
        let mut table = Table::new(rule, &headings, "offset").tolerance(0.000_1);
        for (width, offset, speed, expected) in [
            (512, 400.0, 2.0, 402.0),
            (512, 511.0, 2.0, 1.0),
            (8, 3.0, 0.0, 3.0),
            (8, 3.0, HAIR, 3.0 + HAIR),
            (8, 7.0 - HAIR, 1.0, 8.0 - HAIR),
            (8, 7.0 + HAIR, 1.0, HAIR),
        ] {
            table.hidden(&[&width, &offset, &speed], expected, || {
                let mut scroller = Scroller::new(strip(width), 528.0, speed);
                scroller.offset = offset;
                scroller.update();
                scroller.offset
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

    /// The width of a layer's image, which may be the learner's own art.
    fn width_of(mut layer: Scroller) -> f64 {
        layer.update();
        // From here, the next move ends half a pixel short of a whole width.
        layer.offset = -layer.offset - 0.5;
        layer.update();
        f64::from(layer.offset) + 0.5
    }

    #[test]
    fn two_speeds() {
        let rule = "The sky slides 2 pixels a tick and the ground 4. The bird stays put.";
        let mut table = Table::new(rule, &["tick"], "sky, ground, bird");
        let bird = Some(Rect::new(80.0, 208.0, 32.0, 24.0));
        let played = play(&mut scene(), 3, &[]);
        let [sky_width, ground_width] =
            [Scroller::sky(), Scroller::ground()].map(|layer| width_of(layer.unwrap()));
        for tick in 0..=3 {
            let (sky, ground) = (2.0 * tick as f64, 4.0 * tick as f64);
            // Very narrow art has wrapped already, so put its whole widths back.
            let slid = |name, distance: f64, width: f64| {
                Some(played.value(tick, name)? + distance - distance % width)
            };
            table.row(&[&tick], (Some(sky), Some(ground), bird), || {
                (
                    slid("sky_offset", sky, sky_width),
                    slid("ground_offset", ground, ground_width),
                    played.rect(tick, "bird"),
                )
            });
        }
        table.finish();
    }

    #[test]
    fn no_jump_at_the_seam() {
        let rule = "The scenery looks as if its offsets never wrapped, on the tick of a wrap too.";
        let mut pictures = Pictures::new(rule, &[]);
        let below_the_bird = |screen: Canvas| Canvas {
            width: 360,
            height: 400,
            pixels: screen.pixels[240 * 360..].to_vec(),
        };
        let (mut scene, mut played) = (scene(), 0);
        let mut layers = [
            (Scroller::sky().unwrap(), 0.0, 2),
            (Scroller::ground().unwrap(), 528.0, 4),
        ];
        // The shipped ground wraps every 30 ticks, and the sky every 360.
        for tick in [1, 30, 360] {
            let mut expected = Canvas::new(360, 640);
            chapter01::clear(&mut expected, chapter01::SKY);
            for (layer, top, speed) in &mut layers {
                layer.offset = (tick * *speed) as f32;
                layer.draw(&mut expected, Vec2::new(0.0, *top));
            }
            pictures.hidden(&[&"tick", &tick], &below_the_bird(expected), || {
                play(&mut scene, tick - played, &[]);
                below_the_bird(screen(&scene))
            });
            played = tick;
        }
        pictures.finish();
    }
}
