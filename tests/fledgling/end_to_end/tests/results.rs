//! Chapter 19's results can be added up to its score.

use platform::{Canvas, Options, Script, Session, TextStyle, draw_text};

/// On seed 1, these pick up every kind of item, and end in a crash.
const PRESSES: &str = "1,54,95,134,170,209,248,293,323,324,325,326,327,328,329,368,417,418,440,479,516,560,599,644,674,712,713,752";

/// Whether the picture has this line of text anywhere, in any colour.
fn shows(picture: &Canvas, text: &str) -> bool {
    const LIT: u32 = 0xFF_FFFF;
    let mut line = Canvas::new(12 * text.len() as i32, 20);
    draw_text(&mut line, text, 0, 0, TextStyle::left(2).colour(LIT));
    let first_lit = line.pixels.iter().position(|&pixel| pixel == LIT).unwrap();
    let is_at = |left: i32, top: i32| {
        let under = |index: usize| {
            let (x, y) = (index as i32 % line.width, index as i32 / line.width);
            picture.pixels[((top + y) * picture.width + left + x) as usize]
        };
        let mut pixels = line.pixels.iter().enumerate();
        pixels.all(|(index, &pixel)| (pixel == LIT) == (under(index) == under(first_lit)))
    };
    (0..picture.height - 20).any(|top| (0..picture.width - line.width).any(|left| is_at(left, top)))
}

#[test]
fn each_thing_that_scored_has_its_line_and_the_lines_make_the_score() {
    let options = Options::scripted(1, Script::parse(PRESSES).unwrap());
    let mut session = Session::new(chapter19::app(), options).unwrap();
    let mut events = Vec::new();
    for tick in 1..=900 {
        session.run_to(tick).unwrap();
        events.extend_from_slice(session.report().events());
    }
    let picture = session.picture();

    let mut total = 0;
    for (name, event, each) in [
        ("Pipes", "scored", 1),
        ("Crackers", "picked:cracker", 1),
        ("Coins", "picked:coin", 2),
        ("Twigs", "picked:twig", 3),
        ("Gnats", "picked:gnat", 5),
    ] {
        let count = events.iter().filter(|&&it| it == event).count() as u32;
        assert!(count > 0, "the flight has no {event}");
        let line = |count: u32| format!("{name:<8}{count:>4} x {each} ={:>5}", count * each);
        assert!(shows(&picture, &line(count)), "{}", line(count));
        assert!(!shows(&picture, &line(count + 1)), "{}", line(count + 1));
        total += count * each;
    }
    assert_eq!(session.report().value_of("score"), Some(total.into()));
    assert!(shows(&picture, &format!("Score{total:>18}")));
}
