//! The helpers pass right results, and say plainly what is wrong with the others.

mod projects;

use std::hint::black_box;
use std::panic::{UnwindSafe, catch_unwind};

use fledgling_checks::*;
use platform::{Canvas, Circle, Game, Input, Rect, Report, Vec2};

const LEGEND: &Legend = &[('.', 0x20_3040), ('#', 0xFF_CC00)];

fn failure(check: impl FnOnce() + UnwindSafe) -> String {
    let panic = catch_unwind(check).expect_err("the check passed");
    match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(panic) => panic.downcast_ref::<&str>().unwrap().to_string(),
    }
}

fn written_picture(message: &str) -> Vec<u8> {
    let (_, path) = message.split_once("picture:").unwrap();
    std::fs::read(path.trim()).unwrap()
}

#[test]
fn a_result_within_tolerance_passes_the_snapshot_too() {
    let mut table = Table::new("Values read well.", &["case", "shape"], "value").tolerance(0.01);
    table.row(&[&"a box", &Rect::new(0.0, -1.5, 10.0, 10.0)], 0.5, || {
        0.509
    });
    table.row(&[&"a circle", &Circle::new(1.0, 2.0, 5.0)], -0.0, || -0.004);
    table.row(
        &[&"a point", &Vec2::new(100.0, 0.1)],
        Some((1, true)),
        || Some((1, true)),
    );
    table.hidden(&[&"not shown", &0], Colour(1), || Colour(1));
    table.finish();
}

#[test]
fn a_wrong_case_gives_its_input_and_both_values() {
    let message = failure(|| {
        let mut table = Table::new("Twice as much.", &["case", "n"], "double");
        table.hidden(&[&"negative", &-2], -4, || 4);
        table.hidden(&[&"a later failure", &3], 6, || 0);
        table.finish();
    });
    let lines = "Rule: Twice as much.\n  input:    negative, n = -2\n  \
        expected: double = -4\n  yours:    double = 4\n";
    assert_eq!(message, lines);
}

#[test]
fn a_failure_names_each_part_and_gives_every_digit() {
    let message = failure(|| {
        let mut table = Table::new("It lands.", &["gap"], "landed, top");
        table.hidden(&[&(1.0_f32 / 1024.0)], (true, 0.1_f32), || (false, 0.1));
        table.finish();
    });
    let lines = "input:    gap = 0.0009765625\n  expected: landed = yes, top = 0.1\n";
    assert!(message.contains(lines), "{message}");
}

#[test]
fn a_snapshot_rounds_to_four_decimals() {
    let mut table = Table::new("A third.", &["of"], "third");
    let (whole, third) = (Vec2::new(-2.0, -1e-6), Vec2::new(-2.0 / 3.0, -1e-6 / 3.0));
    table.row(&[&whole], third, || whole / 3.0);
    table.finish();
}

#[test]
fn a_check_inside_a_case_speaks_for_itself() {
    let message = failure(|| attempt("Outer.", &[], || expect("Inner.", &[], 1, || 2)));
    assert!(message.starts_with("Rule: Inner."), "{message}");
}

#[test]
fn nothing_near_passes_by_accident() {
    assert!(!1.0.near(&f32::NAN, 1.0));
    assert!(!1.0.near(&1.002_f32, TOLERANCE));
    assert!(!vec![1, 2].near(&vec![1], 1.0));
    assert!(!Some(0.0).near(&None, 1.0));
    assert!(!1.near(&2, 5.0));
}

#[test]
fn a_panic_gives_its_input_and_place() {
    let message = failure(|| expect("First.", &[&"an empty list"], 1, || Vec::new()[0]));
    assert!(message.contains("input:    an empty list"), "{message}");
    assert!(
        message.contains("panicked: index out of bounds"),
        "{message}"
    );
    assert!(message.contains("helpers.rs:"), "{message}");
}

#[test]
fn an_empty_or_unfinished_check_fails() {
    assert!(failure(|| Table::new("", &[], "").finish()).contains("no cases"));
    assert!(failure(|| Table::new("", &[], "").hidden(&[], 1, || 1)).contains("finish"));
}

#[test]
fn pictures_ignore_the_top_byte() {
    let mut pictures = Pictures::new("A diagonal.", LEGEND);
    let diagonal = |x, y| 0xFF00_0000 | LEGEND[usize::from(x == y)].1;
    pictures.row(
        &[&"size", &(3, 2)],
        &canvas(LEGEND, &["#..", ".#."]),
        || paint(3, 2, &diagonal),
    );
    pictures.finish();
}

#[test]
fn a_wrong_picture_gives_its_first_pixel_and_a_png() {
    let message = failure(|| {
        let expected = canvas(LEGEND, &["#..", ".#."]);
        let mut pictures = Pictures::new("A diagonal.", LEGEND);
        pictures.hidden(&[], &expected, || canvas(LEGEND, &["#..", ".##"]));
        pictures.finish();
    });
    assert!(
        message.contains("pixel (2,1)") && message.contains("|.#.|      |.##|"),
        "{message}"
    );
    assert!(written_picture(&message).starts_with(b"\x89PNG"));
}

#[test]
fn a_wrong_flight_gives_its_first_tick_and_a_png() {
    let message = failure(|| {
        let fall = |floor: f32| (0..60).map(move |t| (208.0 + (t * t) as f32 / 8.0).min(floor));
        let expected: Vec<f32> = fall(504.0).collect();
        let mut flights = Flights::new("It lands.", "top");
        flights.hidden(&[], &expected, || fall(900.0).collect());
        flights.finish();
    });
    assert!(
        message.contains("tick 49") && message.contains("top = 508.125"),
        "{message}"
    );
    assert!(written_picture(&message).starts_with(b"\x89PNG"));
    let short = failure(|| {
        let mut flights = Flights::new("", "x");
        flights.hidden(&[], &[1.0, 2.0], || vec![1.0]);
        flights.finish();
    });
    assert!(short.contains("x = none"), "{short}");
}

/// The message of a check of `yours`, and the samples of the two files that it names.
fn heard(signal: Signal, expected: &[f32], yours: &[f32]) -> (String, [Vec<i16>; 2]) {
    let message = failure(|| {
        let mut sounds = Sounds::new("A sound.", signal);
        sounds.hidden(&[], expected, || yours.to_vec());
        sounds.finish();
    });
    let mut paths = message.split_once("sounds:").unwrap().1.lines();
    let files = [".expected.wav", ".yours.wav"].map(|ending| {
        let path = paths.next().unwrap().trim();
        assert!(path.ends_with(ending), "{message}");
        let mut file = hound::WavReader::open(path).unwrap();
        assert_eq!((file.spec().sample_rate, file.spec().channels), (48_000, 1));
        file.samples().map(Result::unwrap).collect()
    });
    (message, files)
}

#[test]
fn a_wrong_sound_names_its_first_wrong_sample_and_writes_both_quietly() {
    let (message, files) = heard(Signal::Level, &[0.0, 0.5, -1.0], &[0.0, 900.0, f32::NAN]);
    assert!(message.contains("sample 1\n") && message.contains("level = 900"));
    assert_eq!(files, [[0, 4096, -8192], [0, 8192, 0]]);

    let (message, files) = heard(Signal::Sample, &[400.0, -32_768.0], &[400.0]);
    assert!(message.contains("value = none"), "{message}");
    assert_eq!(files, [vec![100, -8192], vec![100]]);
}

#[test]
fn a_wrong_gain_or_pitch_is_played_on_a_tone() {
    let (_, files) = heard(Signal::Gain, &[1.0; 1200], &[0.5; 1200]);
    assert_eq!(
        files.map(|it| it.into_iter().max()),
        [Some(8192), Some(4096)]
    );

    let (_, files) = heard(Signal::Pitch, &[100.0; 4801], &[300.0; 4801]);
    let cycles = |file: Vec<i16>| file.windows(2).filter(|it| it[0] >= 0 && it[1] < 0).count();
    assert_eq!(files.map(cycles), [10, 30]);
}

struct Hopper(f32, bool);

impl Game for Hopper {
    fn tick(&mut self, input: &Input) {
        *self = Hopper(
            self.0 + if input.pressed { -5.0 } else { 1.0 },
            input.pressed,
        );
    }
    fn draw(&self, _: &mut Canvas) {}
    fn inspect(&self, report: &mut Report) {
        report.rect("bird", Rect::new(0.0, self.0, 1.0, 1.0));
        if self.1 {
            report.event("hopped");
        }
    }
}

#[test]
fn playing_numbers_the_ticks_from_one() {
    let played = play(&mut Hopper(0.0, false), 3, &[2]);
    assert_eq!(played.events(""), [(2, "hopped")]);
    let mut flights = Flights::new("A press hops.", "top");
    let expected = [0.0, 1.0, -4.0, -3.0];
    flights.row(&[&"press at", &2], &[0, 2], &expected, || {
        played.flight("bird", |bird| bird.y)
    });
    flights.finish();
}

#[test]
fn dice_are_portable_and_reach_both_ends() {
    // The first output of SplitMix64 from seed 0.
    assert_eq!(Dice::new(0).bits(), 0xE220_A839_7B1D_CDAF);
    let mut dice = Dice::new(1);
    let seen: std::collections::BTreeSet<i32> = (0..100).map(|_| dice.int(-1, 2)).collect();
    assert_eq!(Vec::from_iter(seen), [-1, 0, 1, 2]);
}

#[test]
fn allocations_are_counted() {
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1);
    assert_eq!(allocations(|| _ = black_box([1; 8])), 0);
    assert_eq!(bytes_kept(|| _ = black_box(vec![0_u8; 100]).leak()), 100);
    assert_eq!(bytes_kept(|| drop(black_box(vec![0_u8; 100]))), 0);
}
