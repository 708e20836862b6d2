//! Text beyond one line of ASCII. These pass with the feature `cjk` and without it.

use crate::toy::app;
use fledgling_platform::*;
use std::collections::HashMap;

const INK: u32 = 0xfff6e0;
const GOLD: u32 = 0xffd166;
const BOX: &str = "🐦";

fn written_at(text: &str, x: i32, y: i32, style: TextStyle) -> Canvas {
    let mut canvas = Canvas::new(200, 120);
    draw_text(&mut canvas, text, x, y, style);
    canvas
}

fn written(text: &str) -> Canvas {
    written_at(text, 10, 10, TextStyle::left(1))
}

/// The ink of one colour as `#`, cut to fit.
fn ink(canvas: &Canvas, colour: u32) -> Vec<String> {
    let width = canvas.width as usize;
    let inked = || (0..canvas.pixels.len()).filter(|&it| canvas.pixels[it] == colour);
    let (Some(first), Some(last)) = (inked().next(), inked().next_back()) else {
        return Vec::new();
    };
    let columns = || inked().map(|it| it % width);
    let columns = columns().min().unwrap()..=columns().max().unwrap();
    let symbol = |&pixel| if pixel == colour { '#' } else { '.' };
    let row = |y| {
        canvas.pixels[y * width..][columns.clone()]
            .iter()
            .map(symbol)
    };
    Vec::from_iter((first / width..=last / width).map(|y| row(y).collect()))
}

#[test]
fn an_accent_stands_clear_of_its_letter() {
    let expected = [
        "...#.............",
        "..#..............",
        "........#........",
        "#####..#.#.......",
        "#................",
        "#......##....####",
        "####....#...#....",
        "#.......#...#....",
        "#.......#...#....",
        "#####..###...####",
        "...............#.",
        ".............##..",
    ];
    assert_eq!(ink(&written("Éîç"), INK), expected);
}

#[test]
fn every_latin_letter_and_sign_has_a_glyph_of_its_own() {
    let more = "ȘșȚțǍǎǏǐǑǒǓǔǕǖǗǘǙǚǛǜẞ–—‘’‚“”„•…‹›€™←↑→↓".chars();
    let latin = ('!'..='~').chain('¡'..='ſ').chain(more);
    let mut seen = HashMap::from([(written(BOX).pixels, '🐦'), (written(" ").pixels, ' ')]);
    let mut twins = Vec::new();
    for character in latin {
        let twin = seen.insert(written(&character.to_string()).pixels, character);
        twins.extend(twin.map(|twin| (twin, character)));
    }
    // A soft hyphen is not printed, and the two Ds are the same in any font.
    assert_eq!(twins, [(' ', '\u{ad}'), ('Ð', 'Đ')]);
}

#[test]
fn a_combining_accent_looks_as_the_composed_letter_does() {
    for (apart, composed) in [
        ("Zoe\u{308} E\u{301}te\u{301}", "Zoë Été"),
        ("i\u{302}i\u{328}I\u{307}", "îįİ"),
        ("d\u{30c}a t\u{30c}L\u{30c}r\u{30c}u\u{30a}", "ďa ťĽřů"),
        ("c\u{327}g\u{327}k\u{327}s\u{326}o\u{30b}", "çģķșő"),
        ("lu\u{308}\u{300} U\u{308}\u{30c} ü\u{301}", "lǜ Ǚ ǘ"),
    ] {
        assert_eq!(written(apart), written(composed), "{composed}");
        assert_eq!(text_width(apart, 1), text_width(composed, 1));
    }
    let mut in_pieces = Canvas::new(200, 120);
    let (letter, accent) = ('e', '\u{301}');
    draw_text(
        &mut in_pieces,
        format_args!("{letter}{accent}"),
        10,
        10,
        TextStyle::left(1),
    );
    assert_eq!(in_pieces, written("é"));
}

#[test]
fn an_accent_that_cannot_be_drawn_is_a_box() {
    assert_eq!(written("\u{301}a"), written("🐦a"));
    assert_eq!(written("a\n\u{301}"), written("a\n🐦"));
    assert_eq!(written("a\u{35c}"), written("a🐦"));
    assert_eq!(written("Ǘ\u{301}"), written("Ǘ🐦"));
}

#[test]
fn what_an_editor_does_not_show_is_not_drawn() {
    assert_eq!(written("\u{feff}a\u{200b}b\u{ad}c\r\nd"), written("abc\nd"));
    assert_eq!(written("1\u{a0}000\u{202f}€"), written("1 000 €"));
    assert_eq!(written("🐦\u{fe0f}"), written(BOX));
    assert_eq!(written("a\tb\nabcd\te"), written("a   b\nabcd    e"));
}

#[test]
fn each_line_is_aligned_by_itself_and_cut_off_at_the_edges() {
    let lines = ["Égyptology", "", "É", "按 键"];
    for style in [TextStyle::left, TextStyle::centred, TextStyle::right] {
        for (scale, y) in [1, 2]
            .into_iter()
            .flat_map(|it| (-110..130).map(move |y| (it, y)))
        {
            let mut expected = Canvas::new(200, 120);
            for (line, row) in lines.iter().zip(0..) {
                let y = y + row * LINE_HEIGHT * scale;
                draw_text(&mut expected, line, 100, y, style(scale));
            }
            assert_eq!(
                written_at(&lines.join("\n"), 100, y, style(scale)),
                expected
            );
        }
    }
    // All that can be seen here is an accent.
    assert_eq!(
        ink(&written_at("É", 9, 120, TextStyle::left(1)), INK),
        [".#", "#."]
    );
}

#[test]
fn no_line_covers_the_ink_of_another() {
    let count = |text| written(text).pixels.iter().filter(|&&it| it == INK).count();
    assert_eq!(count("gyjç鸟\nÅÉÊÕ鸟"), count("gyjç鸟ÅÉÊÕ鸟"));
}

#[test]
fn the_measures_are_those_of_what_is_drawn() {
    for text in ["Hg", "Œ—ďg", "H\tg", "H\nHHg\ng", "国g国", "H🐦g"] {
        for scale in 1..=3 {
            let drawn = written_at(text, 10, 5, TextStyle::left(scale));
            let width = text_width(text, scale);
            assert_eq!(ink(&drawn, INK)[0].len() as i32, width, "{text}");
            let bottom = drawn.pixels.iter().rposition(|&it| it != 0).unwrap() as i32 / 200;
            assert_eq!(bottom + 1 - 5, text_height(text, scale), "{text}");
        }
    }
    assert_eq!(text_width(format_args!("{}", 120), 2), 34);
    assert_eq!((text_width("", 3), text_height("", 3)), (0, 0));
    assert_eq!(text_height("a\n", 1), text_height("a", 1));
    assert_eq!(text_width("a", -1), 0);
    assert_eq!(text_width("a".repeat(400_000), i32::MAX), 1_000_000);
}

fn prompted(width: i32, heading: &'static str, prompt: &'static str) -> Canvas {
    let app = app(Start::OnPress).size(width, 300);
    let app = app.prompt_heading(heading).prompt(prompt);
    Session::new(app, Options::default()).unwrap().picture()
}

/// In the narrowest world, which has room for ten letters or six Chinese characters.
#[track_caller]
fn assert_wraps(prompt: &'static str, lines: &str) {
    let expected = written_at(lines, 100, 10, TextStyle::centred(1));
    assert_eq!(ink(&prompted(64, "", prompt), INK), ink(&expected, INK));
}

#[test]
fn a_prompt_wraps_by_width() {
    assert_wraps("Élève gênée là", "Élève\ngênée là");
    assert_wraps(
        "e\u{301}e\u{301}e\u{301}e\u{301} e\u{301}e\u{301}e\u{301}",
        "éééé ééé",
    );
    assert_wraps("œœœœœœœœœ", "œœœœœœœ\nœœ");
    assert_wraps("Tu es prêt\u{a0}?", "Tu es\nprêt ?");
    assert_wraps("\u{feff}abcdefghijé", "abcdefghij\né");
}

#[test]
fn a_prompt_has_the_heading_that_the_game_gives_it() {
    let heading = |width, text| {
        let mut picture = prompted(width, text, "Go");
        // The band's edges are gold too.
        let rows = picture.pixels.chunks_mut(width as usize);
        rows.filter(|row| row[0] == GOLD)
            .for_each(|row| row.fill(0));
        ink(&picture, GOLD)
    };
    let expected = |text, scale| ink(&written_at(text, 100, 20, TextStyle::centred(scale)), INK);
    assert_eq!(heading(360, "Prêt ?"), expected("Prêt ?", 3));
    assert_eq!(heading(360, "准备好了吗？"), expected("准备好了吗？", 3));
    assert_eq!(
        heading(250, "Êtes-vous prêts?"),
        expected("Êtes-vous prêts?", 2)
    );
    assert_eq!(
        heading(64, "Êtes-vous prêts?"),
        expected("Êtes-vous\nprêts?", 1)
    );
    assert!(heading(360, "").is_empty());
}

/// What the warnings are for `text`, drawn three times by a test that passes. A program gives each
/// only once, so that test runs in a process of its own.
fn warnings_for(text: &str) -> String {
    let mut test = std::process::Command::new(std::env::current_exe().unwrap());
    test.args(["--exact", "text::a_missing_character_gets_one_warning"]);
    let output = test.env("TEXT_TO_DRAW", text).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_missing_character_gets_one_warning() {
    if let Ok(text) = std::env::var("TEXT_TO_DRAW") {
        return (0..3).for_each(|_| drop(written(&text)));
    }
    assert_eq!(warnings_for("\u{feff}Zoe\u{308}\r\n\t“Łódź”…"), "");
    let emoji = warnings_for("🐦 a 🐦");
    assert_eq!(emoji.matches("warning: ").count(), 1);
    assert!(emoji.contains("'🐦', U+1F426") && emoji.contains("`Image`"));
    assert!(!emoji.contains("cjk"));
    let escape = warnings_for("\u{1b}");
    assert!(escape.contains("U+001B") && !escape.contains('\u{1b}'));

    let flood = warnings_for(&String::from_iter(('😀'..='🙏').chain(['鸟'])));
    assert_eq!(flood.matches("`Image`").count(), 5);
    assert_eq!(flood.matches("will not be named").count(), 1);
    let cure = r#"platform = { workspace = true, features = ["cjk"] }"#;
    assert_eq!(
        flood.contains("'鸟'") && flood.contains(cure),
        !cfg!(feature = "cjk")
    );
}

#[cfg(not(feature = "cjk"))]
#[test]
fn without_the_feature_chinese_is_boxes() {
    assert_eq!(written("鸟。"), written("🐦🐦"));
}

#[cfg(feature = "cjk")]
mod chinese {
    use super::*;

    #[test]
    fn a_character_reaches_one_pixel_above_and_below_a_capital() {
        let rows = ink(&written("H中"), INK);
        assert_eq!((rows.len(), rows[0].len()), (9, 15));
        let is_beside_h = Vec::from_iter(rows.iter().map(|row| row.starts_with('#')));
        assert_eq!(is_beside_h, [&[false][..], &[true; 7], &[false]].concat());
    }

    /// GB2312 has 6,763 characters, all in this range.
    #[test]
    fn all_of_gb2312_is_there() {
        let has = |&character: &char| text_width(character, 1) >= 9;
        assert_eq!(('一'..='\u{9fff}').filter(has).count(), 6_763);
        let marks = "，。、：；！？（）《》「」【】～￥〇\u{3000}１Ａ★あ";
        assert!(marks.chars().all(|it| has(&it)));
        assert_eq!(written("邏"), written(BOX));
    }

    #[test]
    fn no_glyph_has_ink_outside_its_width() {
        for character in '\u{80}'..='\u{ffff}' {
            let mut canvas = Canvas::new(14, 16);
            draw_text(&mut canvas, character, 1, 5, TextStyle::left(1));
            let columns = 1..=text_width(character, 1) as usize;
            let mut pixels = canvas.pixels.iter().enumerate();
            let fits = pixels.all(|(at, &it)| it != INK || columns.contains(&(at % 14)));
            assert!(fits, "{character}");
        }
    }

    #[test]
    fn a_prompt_wraps_between_characters_and_keeps_marks_with_their_words() {
        assert_wraps("按空格键开始游戏", "按空格键开始\n游戏");
        assert_wraps("按空格键开始，好", "按空格键开\n始，好");
        assert_wraps("按空格键（开）。", "按空格键\n（开）。");
        assert_wraps("按空格键开《始》", "按空格键开\n《始》");
        assert_wraps("请你按下Enter键", "请你按下\nEnter键");
        assert_wraps("按空格键开始!", "按空格键开\n始!");
        assert_wraps("Backspaces。", "Backspace\ns。");
        assert_wraps("！！！！！！！", "！！！！！！\n！");
    }
}
