use fledgling_platform::*;
use std::collections::HashSet;

/// `.` is untouched, `o` is the text's outline and `#` is any other colour.
fn rows(canvas: &Canvas) -> Vec<String> {
    let symbol = |pixel: &u32| match pixel {
        0 => '.',
        0x2b2140 => 'o',
        _ => '#',
    };
    let rows = canvas.pixels.chunks(canvas.width as usize);
    rows.map(|row| row.iter().map(symbol).collect()).collect()
}

fn written(text: &str, x: i32, y: i32, style: TextStyle) -> Canvas {
    let mut canvas = Canvas::new(40, 24);
    draw_text(&mut canvas, text, x, y, style);
    canvas
}

#[test]
fn text_has_an_outline_all_round() {
    let mut canvas = Canvas::new(14, 10);
    draw_text(&mut canvas, "LT", 1, 0, TextStyle::left(1));
    let expected = [
        "ooo...ooooooo.",
        "o#o...o#####o.",
        "o#o...ooo#ooo.",
        "o#o.....o#o...",
        "o#o.....o#o...",
        "o#o.....o#o...",
        "o#ooooo.o#o...",
        "o#####o.o#o...",
        "ooooooo.ooo...",
        "..............",
    ];
    assert_eq!(rows(&canvas), expected);
    assert_eq!(canvas.pixels[15], 0xfff6e0);
}

#[test]
fn alignment_moves_text_by_its_width() {
    // Two glyphs of 5 and a gap of 1, doubled: 22 wide.
    let left = written("Hg", 9, 0, TextStyle::left(2));
    assert_eq!(written("Hg", 20, 0, TextStyle::centred(2)), left);
    assert_eq!(written("Hg", 31, 0, TextStyle::right(2)), left);
}

#[test]
fn every_printable_character_has_its_own_glyph() {
    let pixels = |character: char| written(&character.to_string(), 1, 0, TextStyle::left(1)).pixels;
    let glyphs: HashSet<_> = (' '..='~').chain(['🐦']).map(pixels).collect();
    assert_eq!(glyphs.len(), 96);
    assert_eq!(pixels('\u{7f}'), pixels('🐦'));
}

#[test]
fn text_is_cut_off_at_every_edge() {
    let style = TextStyle::left(2).colour(0xff0000);
    let mut whole = Canvas::new(200, 200);
    draw_text(&mut whole, "Wg@", 80, 80, style);
    assert!(whole.pixels.contains(&0xff0000));
    for (x, y) in (-40..45)
        .step_by(3)
        .flat_map(|x| (-24..28).step_by(3).map(move |y| (x, y)))
    {
        let mut part = written("Wg@", x, y, style);
        for row in 0..24 {
            let expected = &whole.row_mut(80 - y + row)[(80 - x) as usize..][..40];
            assert_eq!(part.row_mut(row), expected, "at ({x}, {y})");
        }
    }
    for (far, scale) in [(i32::MIN, 1), (i32::MAX, i32::MAX), (5, 0), (5, -1)] {
        assert_eq!(
            written("far", far, far, TextStyle::right(scale)),
            Canvas::new(40, 24)
        );
    }
}

#[test]
fn the_overlay_stays_inside_each_shape() {
    let mut report = Report::new();
    report.rect("", Rect::new(1.0, 1.0, 6.0, 5.0));
    report.circle("", Circle::new(12.0, 4.0, 4.0));
    report.highlight(0, 7);
    report.line("", 9.0);
    let mut canvas = Canvas::new(17, 10);
    draw_overlay(&mut canvas, &report);
    let expected = [
        "..........####...",
        ".######..######..",
        ".######.###..###.",
        ".##..##.##....##.",
        ".######.##....##.",
        ".######.###..###.",
        ".........######..",
        "#.........####...",
        ".................",
        "#################",
    ];
    assert_eq!(rows(&canvas), expected);
}

#[test]
fn a_shape_is_labelled_only_while_it_is_in_sight() {
    for (x, y, labelled) in [
        (20.0, 30.0, true),
        (-9.0, -9.0, true),
        (60.0, 30.0, false),
        (20.0, -10.0, false),
    ] {
        let mut report = Report::new();
        report.rect("pipe", Rect::new(x, y, 10.0, 10.0));
        let mut canvas = Canvas::new(60, 60);
        draw_overlay(&mut canvas, &report);
        assert_eq!(canvas.pixels.contains(&0xfff6e0), labelled, "at ({x}, {y})");
    }
}

#[test]
fn the_overlay_survives_a_game_whose_numbers_have_run_away() {
    let mut report = Report::new();
    for n in [f32::INFINITY, f32::NEG_INFINITY, 1e30, -1e30] {
        report.rect("box", Rect::new(n, n, 5.0, -5.0));
        report.circle("ball", Circle::new(n, 0.0, 5.0));
        report.line("line", n);
    }
    report.rect("box", Rect::new(f32::NAN, 0.0, 5.0, 5.0));
    report.circle("ball", Circle::new(0.0, 0.0, f32::NAN));
    report.highlight(i32::MAX, i32::MIN);
    let mut canvas = Canvas::new(20, 20);
    draw_overlay(&mut canvas, &report);
    assert_eq!(canvas, Canvas::new(20, 20));
}

#[test]
fn a_point_is_in_the_pixel_above_and_left_of_it() {
    assert_eq!(Vec2::new(-0.25, 208.75).to_pixel(), (-1, 208));
    assert_eq!(
        Vec2::new(f32::INFINITY, -1e20).to_pixel(),
        (1_000_000, -1_000_000)
    );
}
