//! Checks for chapter 05: sprites.

use checks::{Colour, Dice, Legend, Pictures, Table, canvas, image, paint, phrase};
use platform::{Canvas, Image, Vec2};

const BEHIND: u32 = 0x20_3040;
/// Seven opaque colours, of which `k` is black, and two clear ones: `_`, whose colour would
/// show if it were copied, and `0`, which has no colour either.
const LEGEND: &Legend = &[
    ('.', BEHIND),
    ('a', 0xFFFF_0000),
    ('b', 0xFF00_FF00),
    ('c', 0xFF00_00FF),
    ('d', 0xFFFF_FF00),
    ('e', 0xFF00_FFFF),
    ('f', 0xFFFF_FFFF),
    ('k', 0xFF00_0000),
    ('_', 0x00FF_00FF),
    ('0', 0),
];

fn blank(width: i32, height: i32) -> Canvas {
    paint(width, height, &|_, _| BEHIND)
}

/// Red, green and blue.
fn channels(colour: u32) -> [f32; 3] {
    let [_, red, green, blue] = colour.to_be_bytes();
    [red, green, blue].map(f32::from)
}

/// Each channel of `under`, moved the share alpha / 255 of the way to `over`. Not rounded.
fn mixed(under: u32, over: u32) -> [f32; 3] {
    let share = f32::from(over.to_be_bytes()[0]) / 255.0;
    let (under, over) = (channels(under), channels(over));
    [0, 1, 2].map(|channel| under[channel] + (over[channel] - under[channel]) * share)
}

/// An image pixel with all eight digits, so that an alpha of 0 shows.
fn argb(pixel: u32) -> String {
    format!("0x{pixel:08X}")
}

/// White over black and black over white, at every alpha: where a wrong share shows most.
fn strongest_contrasts() -> Vec<(u32, u32)> {
    let pairs = (0..256).map(|alpha| [(0, (alpha << 24) | 0xFF_FFFF), (0xFF_FFFF, alpha << 24)]);
    pairs.flatten().collect()
}

mod blend {
    use super::*;
    use chapter05::blend;

    #[test]
    fn clear_and_opaque() {
        let rule = "Alpha 0 leaves the canvas's colour, and alpha 255 replaces it.";
        let mut table = Table::new(rule, &["case", "under", "over"], "colour");
        for (case, under, over, expected) in [
            ("opaque blue", 0x20_3040, 0xFF00_00FF, 0x00_00FF),
            ("opaque black", 0x20_3040, 0xFF00_0000, 0x00_0000),
            ("opaque white", 0x20_3040, 0xFFFF_FFFF, 0xFF_FFFF),
            ("clear red", 0x20_3040, 0x00FF_0000, 0x20_3040),
            ("clear black", 0x20_3040, 0x0000_0000, 0x20_3040),
            ("a top byte below", 0xFF20_3040, 0x00FF_0000, 0x20_3040),
        ] {
            table.row(
                &[&case, &Colour(under), &argb(over)],
                Colour(expected),
                || Colour(blend(under, over) & 0xFF_FFFF),
            );
        }
        let mut dice = Dice::new(1);
        for _ in 0..500 {
            let (under, colour) = (dice.colour(), dice.colour());
            let (over, expected) = dice.pick(&[(colour, under), (colour | 0xFF00_0000, colour)]);
            table.hidden(
                &[&"", &Colour(under), &argb(over)],
                Colour(expected),
                || Colour(blend(under, over) & 0xFF_FFFF),
            );
        }
        table.finish();
    }

    #[test]
    fn in_between() {
        let rule = "Each channel is alpha / 255 of `over` and the rest of `under`, give or take 1.";
        // Anything within 1 of the exact value rounded up or down.
        let mut table =
            Table::new(rule, &["case", "under", "over"], "red, green, blue").tolerance(1.99);
        for (case, under, over, expected) in [
            (
                "a fifth of white",
                0x00_0000,
                0x33FF_FFFF,
                [51.0, 51.0, 51.0],
            ),
            (
                "a fifth of black",
                0xFF_FFFF,
                0x3300_0000,
                [204.0, 204.0, 204.0],
            ),
            ("a third of red", 0x00_00FF, 0x55FF_0000, [85.0, 0.0, 170.0]),
            (
                "the same colour",
                0x64_C832,
                0x8064_C832,
                [100.0, 200.0, 50.0],
            ),
            (
                "red with a fraction",
                0x00_0000,
                0x3380_0000,
                [25.6, 0.0, 0.0],
            ),
            (
                "a top byte below",
                0x0164_0000,
                0x3300_0000,
                [80.0, 0.0, 0.0],
            ),
        ] {
            table.row(&[&case, &Colour(under), &argb(over)], expected, || {
                channels(blend(under, over))
            });
        }
        for (under, over) in strongest_contrasts() {
            table.hidden(
                &[&"", &Colour(under), &argb(over)],
                mixed(under, over),
                || channels(blend(under, over)),
            );
        }
        let mut dice = Dice::new(2);
        for case in 0..2048 {
            // A canvas pixel's top byte may hold anything.
            let under = if case < 1024 {
                dice.colour()
            } else {
                dice.bits() as u32
            };
            let over = ((case % 256) << 24) | dice.colour();
            table.hidden(
                &[&"", &Colour(under), &argb(over)],
                mixed(under, over),
                || channels(blend(under, over)),
            );
        }
        table.finish();
    }
}

mod draw {
    use super::*;
    use chapter05::draw_image;

    fn drawn(mut canvas: Canvas, image: &Image, x: i32, y: i32) -> Canvas {
        draw_image(&mut canvas, image, x, y);
        canvas
    }

    fn check_on_6_by_3(rule: &str, rows: &[&str], cases: &[(i32, i32, [&str; 3])]) {
        let mut pictures = Pictures::new(rule, LEGEND);
        for &(x, y, expected) in cases {
            let input = phrase("image {rows} at ({x},{y})", &[&rows.join("/"), &x, &y]);
            pictures.row(&[&input], &canvas(LEGEND, &expected), || {
                drawn(blank(6, 3), &image(LEGEND, rows), x, y)
            });
        }
        pictures.finish();
    }

    #[test]
    fn inside() {
        check_on_6_by_3(
            "An image is drawn with its top left corner at (x,y). An opaque pixel keeps its exact colour.",
            &["abc", "def"],
            &[
                (0, 0, ["abc...", "def...", "......"]),
                (2, 1, ["......", "..abc.", "..def."]),
            ],
        );
    }

    #[test]
    fn with_clear_pixels() {
        check_on_6_by_3(
            "The canvas shows through an image's clear pixels (_).",
            &["_b_", "d_f"],
            &[(1, 1, ["......", "..b...", ".d.f.."])],
        );
    }

    #[test]
    fn with_pixels_of_zero() {
        check_on_6_by_3(
            "A pixel of 0 is clear, and the pixels after it are still drawn. Black (k) is not clear.",
            &["a0b0", "0000", "0k0c"],
            &[(1, 0, [".a.b..", "......", "..k.c."])],
        );
    }

    #[test]
    fn over_an_edge() {
        check_on_6_by_3(
            "The part of an image that is off the canvas is cut away.",
            &["abc", "def"],
            &[
                (4, 1, ["......", "....ab", "....de"]),
                (-1, 1, ["......", "bc....", "ef...."]),
                (1, -1, [".def..", "......", "......"]),
                (1, 2, ["......", "......", ".abc.."]),
                (-9, 0, ["......", "......", "......"]),
            ],
        );
    }

    #[test]
    fn at_every_alpha() {
        let rule = "An image's pixel is blended once with the canvas's, whatever its alpha.";
        let headings = ["canvas pixel", "image pixel"];
        let mut table = Table::new(rule, &headings, "red, green, blue").tolerance(1.99);
        for (under, over) in [(0, 0x33FF_FFFF)].into_iter().chain(strongest_contrasts()) {
            table.hidden(&[&Colour(under), &argb(over)], mixed(under, over), || {
                let image = Image::new(1, 1, vec![over]);
                channels(drawn(paint(1, 1, &|_, _| under), &image, 0, 0).pixels[0])
            });
        }
        table.finish();
    }

    #[test]
    fn larger_than_the_screen() {
        let rule = "An image, and a canvas, may be larger than the screen.";
        let mut pictures = Pictures::new(rule, LEGEND);
        let letter = |x: i32, y: i32| LEGEND[1 + (x + y) as usize % 7].1;
        for ((width, height), (x, y), (columns, rows)) in [
            ((720, 2), (-716, 0), (6, 3)),
            ((2, 720), (0, -718), (6, 3)),
            ((400, 2), (0, 0), (400, 2)),
            ((2, 700), (0, 0), (2, 700)),
        ] {
            let image = Image::new(width, height, paint(width, height, &letter).pixels);
            let expected = paint(columns, rows, &|column, row| match image
                .pixel(column - x, row - y)
            {
                0 => BEHIND,
                opaque => opaque,
            });
            let input = phrase(
                "a {width}x{height} image at ({x},{y}) on a {columns}x{rows} canvas",
                &[&width, &height, &x, &y, &columns, &rows],
            );
            pictures.hidden(&[&input], &expected, || {
                drawn(blank(columns, rows), &image, x, y)
            });
        }
        pictures.finish();
    }

    /// In letters, so that a failure can be read. The next check has any colours.
    #[test]
    fn any_letters_anywhere() {
        let rule =
            "Each opaque pixel lands at its place plus (x,y). Clear ones (_, 0) paint nothing.";
        let mut pictures = Pictures::new(rule, LEGEND);
        let mut dice = Dice::new(6);
        for _ in 0..500 {
            let mut rows = vec![String::new(); dice.int(1, 5) as usize];
            for _ in 0..dice.int(1, 8) {
                rows.iter_mut()
                    .for_each(|row| row.push(dice.pick(&LEGEND[1..]).0));
            }
            let image = image(LEGEND, &rows.iter().map(String::as_str).collect::<Vec<_>>());
            let (x, y) = (dice.int(-8, 7), dice.int(-5, 4));
            let expected = paint(
                6,
                3,
                &|column, row| match image.pixel(column - x, row - y) {
                    opaque @ 0xFF00_0000.. => opaque,
                    _ => BEHIND,
                },
            );
            let input = phrase("image {rows} at ({x},{y})", &[&rows.join("/"), &x, &y]);
            pictures.hidden(&[&input], &expected, || drawn(blank(6, 3), &image, x, y));
        }
        pictures.finish();
    }

    #[test]
    fn any_image_anywhere() {
        let rule = "Each canvas pixel is blended once with the image pixel that lies on it.";
        let mut pictures = Pictures::new(rule, &[]).tolerance(2);
        let mut dice = Dice::new(3);
        for case in 0..1800 {
            let (kind, alphas): (&str, &[u32]) = match case % 3 {
                0 => ("an opaque", &[255]),
                1 => ("a partly clear", &[0, 255]),
                _ => ("a translucent", &[0, 40, 128, 215, 255]),
            };
            // The last cases are long one way, for code that works on several pixels at once.
            let (wide, tall) = match case {
                ..1500 => (9, 9),
                1500..1700 => (150, 4),
                _ => (4, 150),
            };
            let (width, height) = (dice.int(1, wide), dice.int(1, tall));
            let pixels = (0..width * height).map(|_| (dice.pick(alphas) << 24) | dice.colour());
            let image = Image::new(width, height, pixels.collect());
            let (columns, rows) = (dice.int(1, wide - 1), dice.int(1, tall - 1));
            let reach = match case {
                1500.. => 2,
                _ if case % 20 == 19 => 1000,
                _ => 10,
            };
            let (x, y) = (dice.int(-reach, reach), dice.int(-reach, reach));

            let under =
                |column: i32, row: i32| (0x40 + column % 8 * 0x1F_0000 + row % 8 * 0x1F00) as u32;
            let expected = paint(columns, rows, &|column, row| {
                let colour = mixed(under(column, row), image.pixel(column - x, row - y));
                let [red, green, blue] = colour.map(|channel| channel.round() as u8);
                u32::from_be_bytes([0, red, green, blue])
            });
            let input = phrase(
                "{kind} {width}x{height} image at ({x},{y}) on a {columns}x{rows} canvas",
                &[&kind, &width, &height, &x, &y, &columns, &rows],
            );
            pictures.hidden(&[&input], &expected, || {
                drawn(paint(columns, rows, &under), &image, x, y)
            });
        }
        pictures.finish();
    }
}

mod wings {
    use super::*;
    use chapter05::wing_frame;

    /// The picture at each tick of one beat.
    const BEAT: &[u8; 24] = b"000000111111222222111111";

    #[test]
    fn up_level_down_level() {
        let rule = "The pictures go 0, 1, 2, 1 and round again, for 6 ticks each.";
        let mut table = Table::new(rule, &["tick"], "picture");
        let picture = |tick: u32| usize::from(BEAT[tick as usize % 24] - b'0');
        for tick in [0, 5, 6, 11, 12, 17, 18, 23, 24, 30] {
            table.row(&[&tick], picture(tick), || wing_frame(tick));
        }
        // The later ticks are the first that outgrow 16 bits, and those after an hour of play.
        for tick in (0..300).chain(65_520..65_568).chain(216_000..216_048) {
            table.hidden(&[&tick], picture(tick), || wing_frame(tick));
        }
        table.finish();
    }
}

mod transform {
    use super::*;
    use chapter05::{Transform, draw_transformed};

    fn pinned(anchor: Vec2, position: Vec2, scale: f32, degrees: f32) -> Transform {
        let angle = degrees.to_radians();
        Transform {
            anchor,
            position,
            scale,
            angle,
        }
    }

    #[test]
    fn from_canvas_to_image() {
        let rule =
            "With the anchor (16,12) pinned at (100,200), a canvas point shows this image point.";
        let headings = ["case", "scale", "degrees", "point"];
        let mut table = Table::new(rule, &headings, "in the image").tolerance(0.01);
        let (anchor, pin) = (Vec2::new(16.0, 12.0), Vec2::new(100.0, 200.0));
        for (case, scale, degrees, point, expected) in [
            ("the pin", 1.0, 0.0, [100.0, 200.0], [16.0, 12.0]),
            ("upright", 1.0, 0.0, [110.0, 204.0], [26.0, 16.0]),
            ("twice the size", 2.0, 0.0, [110.0, 204.0], [21.0, 14.0]),
            ("beak down", 1.0, 90.0, [100.0, 210.0], [26.0, 12.0]),
            ("beak up", 1.0, -90.0, [100.0, 190.0], [26.0, 12.0]),
            ("upside down", 1.0, 180.0, [110.0, 204.0], [6.0, 8.0]),
            ("turned and scaled", 2.0, 90.0, [108.0, 220.0], [26.0, 8.0]),
        ] {
            let [point, expected] = [point, expected].map(|[x, y]| Vec2::new(x, y));
            table.row(&[&case, &scale, &degrees, &point], expected, || {
                pinned(anchor, pin, scale, degrees).to_image(point)
            });
        }
        table.finish();
    }

    #[test]
    fn by_the_smallest_amounts() {
        let rule =
            "With the anchor pinned at (0,0): no angle, scale or point is rounded or limited.";
        let headings = ["scale", "degrees", "point"];
        let mut table = Table::new(rule, &headings, "in the image").tolerance(0.002);
        for (scale, degrees, x, expected) in [
            (1.0, 0.5, 100.0, [99.9962, -0.8727]),
            (1.0, 0.01, 100.0, [100.0, -0.0175]),
            (1.0, -0.01, 100.0, [100.0, 0.0175]),
            (1.0 + 1.0 / 4096.0, 0.0, 128.031_25, [128.0, 0.0]),
            (1.0 / 64.0, 0.0, 1.0, [64.0, 0.0]),
            (1.0 / 64.0, 0.0, 1.0 / 4096.0, [1.0 / 64.0, 0.0]),
            (64.0, 0.0, 96.0, [1.5, 0.0]),
        ] {
            let (point, expected) = (Vec2::new(x, 0.0), Vec2::new(expected[0], expected[1]));
            table.hidden(&[&scale, &degrees, &point], expected, || {
                pinned(Vec2::ZERO, Vec2::ZERO, scale, degrees).to_image(point)
            });
        }
        table.finish();
    }

    #[test]
    fn at_any_angle() {
        let rule = "`to_image` undoes the move, the turn and the scale.";
        let headings = ["anchor", "position", "scale", "degrees", "point"];
        let mut table = Table::new(rule, &headings, "in the image").tolerance(0.01);
        let mut dice = Dice::new(4);
        for _ in 0..1000 {
            let (anchor, position) = (dice.point(-8, 40), dice.point(0, 360));
            let (scale, degrees) = (dice.quarters(0, 4) + 0.25, dice.whole(-400, 400));
            // Go forwards, by distance and bearing from the anchor, and ask for the way back.
            let expected = dice.point(-8, 40);
            let arm = expected - anchor;
            let bearing = arm.y.atan2(arm.x) + degrees.to_radians();
            let point = position + Vec2::new(bearing.cos(), bearing.sin()) * arm.length() * scale;
            table.hidden(
                &[&anchor, &position, &scale, &degrees, &point],
                expected,
                || pinned(anchor, position, scale, degrees).to_image(point),
            );
        }
        table.finish();
    }

    #[test]
    fn drawn() {
        let rule = "An image grows and turns clockwise about its pin: here its corner, at (2,1).";
        let mut pictures = Pictures::new(rule, LEGEND);
        for (scale, degrees, rows) in [
            (
                1.0,
                0.0,
                ["........", "..abc...", "..d_f...", "........", "........"],
            ),
            (
                2.0,
                0.0,
                ["........", "..aabbcc", "..aabbcc", "..dd__ff", "..dd__ff"],
            ),
            (
                1.0,
                90.0,
                ["........", "da......", "_b......", "fc......", "........"],
            ),
        ] {
            let rows = rows.map(|row| row.replace('_', "."));
            let expected = canvas(LEGEND, &rows.each_ref().map(String::as_str));
            let input = phrase(
                "image abc/d_f, scale {scale}, {degrees} degrees",
                &[&scale, &degrees],
            );
            pictures.row(&[&input], &expected, || {
                let mut canvas = blank(8, 5);
                let transform = pinned(Vec2::ZERO, Vec2::new(2.0, 1.0), scale, degrees);
                draw_transformed(&mut canvas, &image(LEGEND, &["abc", "d_f"]), transform);
                canvas
            });
        }
        pictures.finish();
    }
}

mod game {
    use super::*;
    use chapter05::{Scene, Transform, Wings, draw_transformed};
    use checks::{attempt, play, screen};
    use platform::Setup;

    #[test]
    fn the_bird_beats_its_wings() {
        let rule = "The bird's box at (80,208) shows the wing picture for this tick.";
        let mut pictures = Pictures::new(rule, &[]);
        for (tick, frame) in [(0, 0), (6, 1), (12, 2), (18, 1), (24, 0)] {
            let (wings, shown) = attempt(rule, &[&"tick", &tick], || {
                let mut scene = Scene::new(Setup::seeded(0)).unwrap();
                play(&mut scene, tick, &[]);
                (Wings::load().unwrap(), screen(&scene))
            });
            let yours = |x: i32, y: i32| shown.pixels[((208 + y) * 360 + 80 + x) as usize];
            let expected = paint(32, 24, &|x, y| match wings.frames[frame].pixel(x, y) {
                opaque @ 0xFF00_0000.. => opaque,
                _ => yours(x, y),
            });
            pictures.hidden(&[&"tick", &tick], &expected, || paint(32, 24, &yours));
        }
        pictures.finish();
    }

    #[test]
    fn a_turned_image_keeps_its_corners() {
        let rule =
            "A transformed image is drawn whole, wherever its pin is, and cut off at the edges.";
        let mut pictures = Pictures::new(rule, LEGEND);
        let image = image(LEGEND, &["abcdef", "fedcba", "abcdef"]);
        let mut dice = Dice::new(5);
        for _ in 0..100 {
            let mut transform = Transform::centred(&image, dice.point(-4, 28));
            transform.anchor += dice.point(-5, 5);
            transform.scale = dice.quarters(1, 3);
            transform.angle = dice.quarters(-4, 4);
            let Transform {
                anchor,
                position,
                scale,
                angle,
            } = transform;
            let input: [&dyn checks::Show; 8] = [
                &"anchor", &anchor, &"at", &position, &"scale", &scale, &"angle", &angle,
            ];
            let expected = attempt(rule, &input, || {
                paint(24, 24, &|x, y| match transform.pixel(&image, x, y) {
                    0 => BEHIND,
                    opaque => opaque,
                })
            });
            pictures.hidden(&input, &expected, || {
                let mut canvas = blank(24, 24);
                draw_transformed(&mut canvas, &image, transform);
                canvas
            });
        }
        pictures.finish();
    }
}
