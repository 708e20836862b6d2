use fledgling_platform::*;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_script_gives_each_tick_its_input() {
    let script = Script::parse("seed 7\n30\n70@120:200.5").unwrap();
    assert_eq!(script.seed, Some(7));
    assert_eq!(script.input(29), Input::NONE);
    assert_eq!(script.input(30), Input::PRESS);
    assert_eq!(script.input(70), Input::click_at(Vec2::new(120.0, 200.5)));
}

#[test]
fn a_script_as_people_save_it_reads_as_a_clean_one() {
    let clean = "seed 7\n30\n70@120:200\n110\n";
    let saved: [Vec<u8>; 12] = [
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}{clean}").into(),
        utf16(&format!("\u{feff}{clean}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
        "\n\n  SEED\t7  \n\n30, 70@120:200,110,".into(),
        "Seed;7;\n30;70@120:200;110".into(),
        "110 70@120:200\u{a0}30\nseed 7".into(),
        "# mine\nseed 7 # lucky\n30#early\n70@120:200 110\n# 150".into(),
        b"# caf\xe9 in Latin-1\nseed 7\n30 70@120:200 110".into(),
        "seed 7\n30 30 70 70@120:200 70 110".into(),
        format!("\u{feff}{clean}\u{feff}{clean}").into(),
    ];
    for bytes in saved {
        let script = Script::parse(&bytes).map(|script| script.to_string());
        assert_eq!(
            script.as_deref(),
            Ok(clean),
            "{:?}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn holds_and_points_read_as_people_type_them() {
    let clean = "hold left 30-90\nhold left 91\nhold up 5\npoint 30@120:-2.5\npoint 40@1:2\n";
    for typed in [
        clean,
        &clean.to_uppercase(),
        &clean.replace("30-", "30 - "),
        &clean.replace("30-", "30\u{2013}"),
        &clean
            .replace("30-", "30\u{a0}\u{2014} ")
            .replace("-2", "\u{2212}2"),
        &clean.replace('@', " @ ").replace(':', ": "),
        &clean.replace(' ', "\t"),
        &clean.replace(' ', ","),
        &clean.replace('\n', "; "),
        "Hold Left 91, 30-90 up 5-5\npoint 40@1:2, 30@120:-2.5 40@1:2",
        "hold left 60-90 30-45 91 40-60 50\nhold up 5 point 30@120:-2.5 40@1:2",
    ] {
        let script = Script::parse(typed).map(|script| script.to_string());
        assert_eq!(script.as_deref(), Ok(clean), "{typed:?}");
    }
}

#[test]
fn utf_16_with_no_mark_is_refused_by_name() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for text in ["30", "# mine\r\n30"] {
            let message = Script::parse(utf16(text, order)).unwrap_err().to_string();
            assert!(
                message.contains("UTF-16 with no byte order mark"),
                "{message}"
            );
        }
    }
}

#[test]
fn a_title_screen_reads_as_people_type_it() {
    let clean = "live\ntitle 90\ntitle hold left 30-90\ntitle point 5@1:2\n1\n";
    for typed in [
        clean,
        &clean.to_uppercase(),
        "1\nTitle, 90 # a while\n title hold left 30 \u{2013} 90 point 5 @ 1:2\nlive;",
    ] {
        let script = Script::parse(typed).map(|script| script.to_string());
        assert_eq!(script.as_deref(), Ok(clean), "{typed:?}");
    }
    for (typed, cause) in [
        (
            "title 9\ntitle hold up 10",
            "goes past the title screen's 9 ticks",
        ),
        (
            "title hold up 10",
            "needs the title screen's length above it",
        ),
        ("30, title 90", "`title` needs a line of its own"),
        (
            "lve",
            "Other lines: point, wheel, type, seed, best, saved, title, live",
        ),
    ] {
        let message = Script::parse(typed).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_longest_hold_is_kept_as_one_range() {
    let script = Script::parse("hold left 1-100000000\n".repeat(1000)).unwrap();
    assert_eq!(script.to_string(), "hold left 1-100000000\n");
}

#[test]
fn anything_else_is_refused_with_its_line() {
    for line in [
        "flap",
        "-3",
        "0",
        "1.5",
        "100000001",
        "99999999999999999999999",
        "30@",
        "30@120",
        "30@1:2:3",
        "30@nan:1",
        "30@1:1e99",
        "@1:2",
        "30@1:2 30@3:4",
        "seed",
        "seed x",
        "seed -1",
        "seed 2",
        "seed 1,234",
        "best 4294967296",
        "hold",
        "hold left",
        "hold jump",
        "hold 30-90",
        "hold left 30-90 right",
        "hold left 90-30",
        "hold left 0-30",
        "hold left 30-",
        "hold left 30-60-90",
        "hold left 1.5",
        "hold left start",
        "hold left 1-100000001",
        "live 30",
        "title",
        "title 30 40",
        "title 100000001",
        "title hold left 3",
        "point",
        "point 30",
        "point 0@1:2",
        "point 30@1:inf",
        "point 30@1:2 30@3:4",
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            let error = Script::parse(["seed 1", "", line, "40"].join(line_end)).unwrap_err();
            let word = line.rsplit(' ').next().unwrap();
            let message = error.to_string();
            assert!(
                message.starts_with("line 3: ") && message.contains(word),
                "{line}: {message}"
            );
        }
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    let script = Script::parse("seed 18446744073709551615\n100000000").unwrap();
    assert_eq!(
        (script.seed, script.input(100_000_000)),
        (Some(u64::MAX), Input::PRESS)
    );

    let mut comment = vec![b'#'; 16 << 20];
    assert_eq!(Script::parse(&comment), Ok(Script::default()));
    comment.push(b'#');
    assert!(
        Script::parse(&comment)
            .unwrap_err()
            .to_string()
            .contains("16 MiB")
    );
}

#[test]
fn the_wrong_kind_of_file_gets_a_short_printable_refusal() {
    for bytes in [
        vec![0x1b; 5000],
        vec![0xff, 0xfe, b'3', 0, b'0'],
        Canvas::new(9, 9).to_png().unwrap(),
    ] {
        let message = Script::parse(bytes).unwrap_err().to_string();
        assert!(
            message.len() < 250 && !message.contains(char::is_control),
            "{message}"
        );
    }
}

#[test]
fn keys_texts_and_the_wheel_read_as_people_type_them() {
    let clean = "saved \"a # b\"\nhold x 30-90\nhold digit1 5\nhold mouse-left 30-90\n\
                 wheel 7 up 1\ntype 30 \"Zoë, \\\"Z\\\"\"\n";
    let typed = [
        clean.to_owned(),
        clean.repeat(2),
        "SAVED;\"a # b\" # it's \"mine\nHold X 30 – 90 Digit1 5 Mouse–Left 30-90 Wheel 7 UP\n\
         Type\t30\t\"Zoë, \\\"Z\\\"\","
            .to_owned(),
        "saved “a # b”\nhold x 30-90,digit1 5,mouse-left 30-90\nwheel 7 up\n\
         type 30“Zo\\u{eb}, \"Z\"”"
            .to_owned(),
    ];
    for text in typed {
        let script = Script::parse(&text).map(|script| script.to_string());
        assert_eq!(script.as_deref(), Ok(clean), "{text}");
    }
}

#[test]
fn a_wrong_key_text_or_wheel_is_refused_with_its_cause() {
    let cases: [(&[u8], &str); 17] = [
        (b"hold 1 30-90", "a to z, and digit0 to digit9"),
        (b"hold mouse 30", "mouse-left, mouse-right"),
        (b"type 30 Zoe", "in double quotes"),
        (b"type 30 'Zoe'", "in double quotes"),
        (b"type \"Zoe\"", "needs a tick"),
        (b"type 0 \"Zoe\"", "out of range"),
        (b"type 30 \"Zoe", "no closing quote"),
        (b"type 30 \"Zo\xeb\"", "save the file as UTF-8"),
        (b"type 30 \"Zoe\\n\"", "hold enter 40"),
        (b"type 30 \"C:\\data\"", "a backslash begins"),
        (b"type 30 \"a\" 30 \"b\"", "second text on one tick"),
        (b"30 \"Zoe\"", "needs `type` and a tick"),
        (b"saved level", "one text in quotes"),
        (b"saved \"a\"\nsaved \"b\"", "line 2: `saved` contradicts"),
        (b"wheel 30 -2", "as wheel 30 up 2"),
        (b"wheel 30 up 0", "from 1 to 1000"),
        (b"wheel 30 up wheel 30 down", "second turn"),
    ];
    for (typed, cause) in cases {
        let message = Script::parse(typed).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
