//! Tick and draw, against one copy of the frame buffer.

use std::hint::black_box;

use checks::bot;
use platform::{App, Canvas, HEIGHT, Options, Script, Session, WIDTH};

use crate::Outcome;
use crate::cargo::{cargo, checkout, output};
use crate::timing::{heading, median, row, timed};

/// The argument with which the release build asks a dev build for its times.
pub const RAW: &str = "--frame-times";

/// Ten pairs go by in a round, so it holds every kind of item.
const ROUND_TICKS: u32 = 600;

pub fn run() -> Outcome {
    let dev =
        output(cargo(&checkout()).args(["run", "--quiet", "-p", "fledgling-measure", "--", RAW]))?;
    heading();
    let chapters = [(12, chapter12::app()), (17, chapter17::app())];
    for ((number, app), dev) in chapters.into_iter().zip(dev.lines()) {
        let (frame, copy) = frame_and_copy(app)?;
        let what = format!("Tick and draw, chapter {number}");
        row(
            &format!("{what}, release"),
            frame,
            "One copy of the frame buffer",
            copy,
        );
        row(
            &format!("{what}, plain `cargo run`"),
            dev.parse()?,
            "Release",
            frame,
        );
    }
    Ok(())
}

pub fn print_raw() -> Outcome {
    for app in [chapter12::app(), chapter17::app()] {
        println!("{}", frame_and_copy(app)?.0);
    }
    Ok(())
}

/// Seconds for a frame of live play and for a copy, in alternating rounds.
fn frame_and_copy(app: App) -> Outcome<(f64, f64)> {
    let mut session = Session::new(app, Options::scripted(0, Script::default()))?;
    let (mut canvas, mut spare) = (Canvas::new(WIDTH, HEIGHT), Canvas::new(WIDTH, HEIGHT));
    let (mut frames, mut copies) = (Vec::new(), Vec::new());
    for _ in 0..15 {
        let (time, played) = timed(|| {
            (0..ROUND_TICKS).try_for_each(|_| {
                session.tick(&bot(session.report()))?;
                session.draw(black_box(&mut canvas));
                platform::Result::Ok(())
            })
        });
        played?;
        frames.push(time / f64::from(ROUND_TICKS));

        let (time, ()) = timed(|| {
            for _ in 0..ROUND_TICKS {
                black_box(&mut spare.pixels).copy_from_slice(black_box(&canvas.pixels));
            }
        });
        copies.push(time / f64::from(ROUND_TICKS));
    }
    match session.take_death() {
        Some(_) => Err("the bot died, so these are not times of live play".into()),
        None => Ok((median(frames), median(copies))),
    }
}
