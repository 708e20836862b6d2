//! What an hour's recording takes, in room and in time.

use std::hint::black_box;

use checks::bot;
use platform::{Canvas, HEIGHT, Input, Options, Session, Vec2, WIDTH};

use crate::Outcome;
use crate::timing::{heading, median, row, row_of, timed};

const HOUR: u32 = 216_000;
const ROUND_TICKS: u32 = 600;

pub fn run() -> Outcome {
    let open = |record| {
        let options = Options {
            record,
            ..Options::default()
        };
        let mut session = Session::new(chapter12::app(), options)?;
        session.tick(&Input::PRESS)?;
        (0..HOUR).try_for_each(|_| play(&mut session))?;
        Outcome::Ok(session)
    };
    let mut sessions = [open(true)?, open(false)?];
    let megabytes = sessions[0].recording().to_string().len() as f64 / 1e6;

    let (mut canvas, mut times) = (Canvas::new(WIDTH, HEIGHT), [Vec::new(), Vec::new()]);
    for _ in 0..31 {
        for (session, times) in sessions.iter_mut().zip(&mut times) {
            let (time, played) = timed(|| {
                (0..ROUND_TICKS)
                    .try_for_each(|_| play(session).map(|()| session.draw(black_box(&mut canvas))))
            });
            times.push(played.map(|()| time / f64::from(ROUND_TICKS))?);
        }
    }
    let [with, without] = times.map(median);
    heading();
    row(
        "Tick and draw, after an hour of recording",
        with,
        "With no recording",
        without,
    );
    let size = format!("{megabytes:.1} MB");
    row_of(
        "That hour, as a script",
        &size,
        "The goal",
        "10 MB",
        megabytes / 10.0,
    );
    Ok(())
}

/// The bot flies, and the mouse never rests, which is the most that a recording has to hold.
fn play(session: &mut Session) -> platform::Result<()> {
    let tick = session.ticks();
    session.move_pointer(Vec2::new(
        (100 + tick % 251) as f32,
        (100 + tick % 499) as f32,
    ));
    session.tick(&bot(session.report()))
}
