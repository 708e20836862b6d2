//! Checks for chapter 04: frames.

use checks::{Dice, Table, expect};
use platform::{Input, Vec2};
use std::time::Duration;

/// A sixtieth of a second, to the nanosecond below.
const TICK: Duration = Duration::from_nanos(16_666_666);

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn ns(nanoseconds: u64) -> Duration {
    Duration::from_nanos(nanoseconds)
}

/// The length of each frame of a display that runs for `seconds`. They add up exactly.
fn frames(rate: u32, seconds: u32) -> Vec<Duration> {
    let end_of = |frame: u32| Duration::from_secs(frame.into()) / rate;
    (0..rate * seconds)
        .map(|frame| end_of(frame + 1) - end_of(frame))
        .collect()
}

mod clock {
    use super::*;
    use chapter04::Clock;

    fn ticks_of_each(frames: &[Duration]) -> Vec<u32> {
        let mut clock = Clock::default();
        frames.iter().map(|&frame| clock.ticks_due(frame)).collect()
    }

    #[test]
    fn a_first_frame() {
        let rule = "A frame is worth as many whole ticks as fit in it.";
        let mut table = Table::new(rule, &["case", "elapsed"], "ticks");
        for (case, elapsed, expected) in [
            ("less than a tick", ms(10), 0),
            ("a tick and a bit", ms(20), 1),
            ("exactly one tick", TICK, 1),
            ("nearly three ticks", ms(49), 2),
            ("no time", ms(0), 0),
            ("over a second", ms(1010), 60),
            ("over ten seconds", ms(10_010), 600),
        ] {
            table.row(&[&case, &elapsed], expected, || {
                Clock::default().ticks_due(elapsed)
            });
        }
        table.finish();
    }

    #[test]
    fn leftover_time() {
        let rule = "Time that makes no whole tick is saved for the next frame.";
        let mut table = Table::new(rule, &["six frames, each"], "ticks");
        for (length, expected) in [
            (7, vec![0, 0, 1, 0, 1, 0]),
            (12, vec![0, 1, 1, 0, 1, 1]),
            (24, vec![1, 1, 2, 1, 2, 1]),
        ] {
            table.row(&[&ms(length)], expected, || ticks_of_each(&[ms(length); 6]));
        }
        table.finish();
    }

    /// The margins leave room for an answer that works in `f32` seconds.
    #[test]
    fn to_the_nanosecond() {
        let rule =
            "A tick is 16666666 ns. Keep every nanosecond: `as_micros` and `as_millis` round.";
        let headings = ["case", "first frame in ns", "second"];
        let mut table = Table::new(rule, &headings, "ticks in all");
        for (case, first, second, expected) in [
            ("just short of a tick", 16_666_566, 0, 0),
            ("just over a tick", 16_666_566, 200, 1),
            ("just short of two", 16_666_866, 16_666_366, 1),
            ("just over two", 16_666_966, 16_666_466, 2),
        ] {
            table.row(&[&case, &first, &second], expected, || {
                ticks_of_each(&[ns(first), ns(second)]).iter().sum::<u32>()
            });
        }
        table.finish();
    }

    #[test]
    fn on_any_display() {
        let rule = "Ten seconds are 600 ticks on any display.";
        let mut table = Table::new(rule, &["frames a second"], "ticks");
        for rate in [30, 60, 75, 144, 1000] {
            table.row(&[&rate], 600, || {
                ticks_of_each(&frames(rate, 10)).iter().sum::<u32>()
            });
        }
        table.finish();
    }

    #[test]
    fn with_uneven_frames() {
        let rule = "The ticks so far are the whole ticks, of 16.666666 ms, in all the time so far.";
        let mut table = Table::new(rule, &["frames", "time in all"], "ticks in all");
        // The shortest runs come first, so that a failure shows as few frames as it can.
        for count in 1..=6 {
            let mut dice = Dice::new(1);
            for _ in 0..300 {
                let longest = dice.pick(&[9_000, 40_000, 400_000]);
                let frames = [(); 6].map(|()| Duration::from_micros(dice.int(0, longest) as u64));
                let frames = &frames[..count];
                let time: Duration = frames.iter().sum();
                let expected = (time.as_nanos() / TICK.as_nanos()) as u32;
                table.hidden(&[&frames, &time], expected, || {
                    ticks_of_each(frames).iter().sum()
                });
            }
        }
        table.finish();
    }
}

mod stall {
    use super::*;
    use chapter04::cap_stall;

    #[test]
    fn at_most_a_quarter_second() {
        let rule = "A frame brings its own time, but never more than 250 ms.";
        let mut table = Table::new(rule, &["case", "elapsed"], "counted");
        for (case, elapsed, expected) in [
            ("an ordinary frame", ms(16), ms(16)),
            ("a slow frame", ms(249), ms(249)),
            ("the limit", ms(250), ms(250)),
            ("just over", ms(251), ms(250)),
            ("a dragged window", ms(3000), ms(250)),
            ("a night asleep", ms(28_800_000), ms(250)),
        ] {
            table.row(&[&case, &elapsed], expected, || cap_stall(elapsed));
        }
        let mut dice = Dice::new(2);
        for _ in 0..500 {
            let short = Duration::from_micros(dice.int(0, 250_000) as u64);
            table.hidden(&[&"", &short], short, || cap_stall(short));
            let long = ms(250) + short * dice.pick(&[1, 10, 1000]);
            table.hidden(&[&"", &long], ms(250), || cap_stall(long));
        }
        table.finish();
    }

    /// The tolerance leaves room for an answer that works in `f32` seconds.
    #[test]
    fn to_the_nanosecond() {
        let rule = "The limit is exactly 250 ms, and a shorter frame is not rounded.";
        let mut table = Table::new(rule, &["elapsed in ns"], "counted in ns").tolerance(50.0);
        for (elapsed, expected) in [
            (0, 0.0),
            (16_666_666, 16_666_666.0),
            (249_999_500, 249_999_500.0),
            (250_000_500, 250_000_000.0),
            (1_000_000_000, 250_000_000.0),
            (4_300_000_000, 250_000_000.0),
        ] {
            table.hidden(&[&elapsed], expected, || {
                cap_stall(ns(elapsed)).as_nanos() as f64
            });
        }
        table.finish();
    }
}

mod presses {
    use super::*;
    use chapter04::HeldInput;

    const NONE: Input = Input::NONE;
    const PRESS: Input = Input::PRESS;
    const CLICK: Input = Input::click_at(Vec2::new(30.0, 40.0));
    const CORNER_CLICK: Input = Input::click_at(Vec2::ZERO);

    /// Holds each input in turn, then takes `takes` times.
    fn taken(held: &mut HeldInput, inputs: &[Input], takes: usize) -> Vec<Input> {
        inputs.iter().for_each(|input| held.hold(input));
        (0..takes).map(|_| held.take()).collect()
    }

    fn check_cases(rule: &str, cases: &[(&[Input], &[Input])]) {
        let mut table = Table::new(rule, &["frames hold"], "ticks take");
        for &(inputs, expected) in cases {
            table.row(&[&inputs], expected.to_vec(), || {
                taken(&mut HeldInput::default(), inputs, expected.len())
            });
        }
        table.finish();
    }

    #[test]
    fn a_press_waits_for_a_tick() {
        check_cases(
            "A press waits through frames with no input (-), unless a newer press replaces it.",
            &[
                (&[NONE], &[NONE]),
                (&[PRESS], &[PRESS]),
                (&[PRESS, NONE, NONE], &[PRESS]),
                (&[CLICK, NONE], &[CLICK]),
                (&[PRESS, CLICK], &[CLICK]),
                (&[CLICK, PRESS], &[PRESS]),
                (&[CLICK, CORNER_CLICK], &[CORNER_CLICK]),
            ],
        );
    }

    #[test]
    fn a_press_is_used_once() {
        check_cases(
            "The first tick takes the press, and later ticks get no input (-).",
            &[(&[PRESS], &[PRESS, NONE, NONE]), (&[CLICK], &[CLICK, NONE])],
        );
    }

    #[test]
    fn over_many_frames() {
        let rule = "A tick gets the newest press since the tick before it.";
        let mut table = Table::new(rule, &["case", "frames hold"], "ticks take");
        let mut dice = Dice::new(3);
        let mut held = HeldInput::default();
        for _ in 0..500 {
            let mut inputs = Vec::new();
            for _ in 0..dice.int(0, 4) {
                let click = Input::click_at(dice.point(0, 359));
                inputs.push(dice.pick(&[NONE, NONE, PRESS, click]));
            }
            let mut expected = vec![NONE; dice.int(1, 3) as usize];
            expected[0] = *inputs.iter().rfind(|input| input.pressed).unwrap_or(&NONE);
            let takes = expected.len();
            table.hidden(&[&"after earlier ticks", &inputs], expected, || {
                taken(&mut held, &inputs, takes)
            });
        }
        table.finish();
    }
}

mod game {
    use super::*;
    use platform::{Options, Script, Session};

    fn live() -> Session {
        Session::new(chapter04::app(), Options::default()).unwrap()
    }

    /// A traced session with two clicks and a key in its first three seconds.
    fn scripted() -> Session {
        let script = Script::parse("1@276:460, 70@40:60, 131").unwrap();
        let mut options = Options::scripted(0, script);
        options.trace = true;
        Session::new(chapter04::app(), options).unwrap()
    }

    fn show_frames(session: &mut Session, rate: u32, seconds: u32) {
        for elapsed in frames(rate, seconds) {
            session.frame(&Input::NONE, elapsed).unwrap();
        }
    }

    /// The session's ticks, and whether it traced what 180 ticks with no timestep do.
    fn against_180_ticks(session: &Session) -> (u64, bool) {
        let mut direct = scripted();
        direct.run_to(180).unwrap();
        (session.ticks(), session.trace() == direct.trace())
    }

    #[test]
    fn one_trace_on_every_display() {
        let rule = "Three seconds are the same 180 ticks at any display rate.";
        let mut table = Table::new(rule, &["frames a second"], "ticks, same trace");
        for rate in [30, 60, 144] {
            table.row(&[&rate], (180, true), || {
                let mut session = scripted();
                show_frames(&mut session, rate, 3);
                against_180_ticks(&session)
            });
        }
        table.finish();
    }

    #[test]
    fn the_bird_flies_180_pixels_a_second() {
        let rule = "The bird flies 180 pixels in a second, at any display rate.";
        let mut table = Table::new(rule, &["frames a second"], "pixels").tolerance(0.05);
        for rate in [30, 60, 144] {
            table.hidden(&[&rate], 180.0, || {
                let mut session = scripted();
                show_frames(&mut session, rate, 1);
                let bird = session.report().rects("bird").next().unwrap();
                (bird.position() - Vec2::new(80.0, 208.0)).length()
            });
        }
        table.finish();
    }

    #[test]
    fn no_press_is_lost_or_doubled() {
        let rule = "100 presses reach the game as 100, at any display rate.";
        let mut table = Table::new(rule, &["frames a second"], "presses");
        for rate in [30, 60, 144] {
            table.row(&[&rate], Some(100.0), || {
                let mut session = live();
                for (frame, elapsed) in frames(rate, 24).into_iter().enumerate() {
                    let input = Input::new(frame % 7 == 0 && frame < 700, None);
                    session.frame(&input, elapsed).unwrap();
                }
                session.report().value_of("presses")
            });
        }
        table.finish();
    }

    #[test]
    fn a_stall_is_forgotten() {
        let rule = "A stall brings 15 ticks, and the frames after it are ordinary.";
        let input = "a frame of 10 s, then a second at 60 frames a second";
        expect(rule, &[&input], [15, 75], || {
            let mut session = live();
            session.frame(&Input::NONE, ms(10_000)).unwrap();
            let after_stall = session.ticks();
            show_frames(&mut session, 60, 1);
            [after_stall, session.ticks()]
        });
    }

    #[test]
    fn a_freeze_leaves_no_mark() {
        let rule = "Freezing in mid-flight gives the same 180 ticks as not freezing.";
        expect(
            rule,
            &[&"1 s, frozen for 10 s, then 2 s"],
            (180, true),
            || {
                let mut session = scripted();
                for (frozen, seconds) in [(false, 1), (true, 10), (false, 2)] {
                    session.freeze(frozen);
                    show_frames(&mut session, 144, seconds);
                }
                against_180_ticks(&session)
            },
        );
    }
}
