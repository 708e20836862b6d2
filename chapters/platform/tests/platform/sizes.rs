//! A world of any size, and the notices drawn on it.

use crate::toy::app;
use fledgling_platform::*;

const PAPER: u32 = 0x123456;
const INK: u32 = 0xfff6e0;

fn sized(width: i32, height: i32) -> App {
    app(Start::OnPress).size(width, height)
}

fn count(picture: &Canvas, colour: u32) -> usize {
    picture.pixels.iter().filter(|&&it| it == colour).count()
}

/// Whether `picture` has all the ink of `text`, at scale 1 or 2.
fn shows_whole(picture: &Canvas, text: &str) -> bool {
    let mut line = Canvas::new(1000, 20);
    draw_text(&mut line, text, 2, 2, TextStyle::left(1));
    [1, 4]
        .map(|area| count(&line, INK) * area)
        .contains(&count(picture, INK))
}

#[test]
fn a_size_out_of_range_is_refused_with_the_limits() {
    for (width, height) in [
        (63, 64),
        (64, 2049),
        (0, 0),
        (-360, 640),
        (i32::MAX, i32::MIN),
    ] {
        let error = Session::new(sized(width, height), Options::default()).err();
        let message = error.unwrap().to_string();
        assert!(message.contains(&format!("{width} x {height}")) && message.contains("64 to 2048"));
    }
}

#[test]
fn the_picture_and_its_notices_follow_the_size() {
    for (width, height) in [
        (64, 64),
        (160, 144),
        (640, 360),
        (2048, 64),
        (64, 2048),
        (2048, 2048),
    ] {
        let prompt = "Arrows or WASD to move";
        let mut session =
            Session::new(sized(width, height).prompt(prompt), Options::default()).unwrap();
        let picture = session.picture();
        assert_eq!((picture.width, picture.height), (width, height));
        assert!(shows_whole(&picture, prompt), "{width} x {height}");

        session.step().unwrap();
        let mark = if width > 64 {
            "Frozen at tick 1"
        } else {
            "Tick 1"
        };
        assert!(shows_whole(&session.picture(), mark), "{width} x {height}");
    }
}

#[test]
fn the_default_prompt_is_a_band_across_rows_300_to_375() {
    let picture = Session::new(app(Start::OnPress), Options::default())
        .unwrap()
        .picture();
    let is_covered = |&y: &usize| picture.pixels[y * 360] != PAPER;
    assert!((0..640).filter(is_covered).eq(300..376));
    assert!(shows_whole(&picture, "Space, Up or click to start"));
}

#[test]
fn a_prompt_may_be_any_text() {
    for prompt in [
        "",
        " \n ",
        "one\ntwo",
        "1\n2\n3\n4\n5y",
        "Unbreakableness!",
        "é é",
    ] {
        let session = Session::new(sized(64, 64).prompt(prompt), Options::default()).unwrap();
        assert!(
            shows_whole(&session.picture(), &prompt.replace('\n', "")),
            "{prompt}"
        );
    }
}
