//! Ten hours of live play against one.

use std::hint::black_box;
use std::time::Duration;

use checks::{bot, bytes_kept};
use platform::{App, Canvas, HEIGHT, Input, Options, Session, WIDTH};

use crate::Outcome;
use crate::timing::{heading, row, row_of, timed};

/// One frame of a 60 Hz display, rounded up so that it always holds a tick.
const FRAME: Duration = Duration::from_micros(16_667);
const MINUTE_TICKS: u32 = 3_600;

/// One long game and ten short ones take turns a minute at a time, so that a busy machine
/// slows both alike.
pub fn run() -> Outcome {
    heading();
    let canvas = &mut Canvas::new(WIDTH, HEIGHT);
    for (number, app) in [(12, chapter12::app as fn() -> App), (17, chapter17::app)] {
        let mut long = Flight::new(app())?;
        let (mut long_time, mut short_time, mut short_peak) = (0.0, 0.0, 0);
        for _hour in 0..10 {
            let mut short = Flight::new(app())?;
            for _minute in 0..60 {
                long_time += long.minute(canvas)?;
                short_time += short.minute(canvas)?;
            }
            short_peak = short.peak;
        }

        let (ticks, baseline) = (f64::from(600 * MINUTE_TICKS), "216,000 ticks");
        let what = format!("Time a tick, chapter {number}, 2,160,000 ticks");
        row(&what, long_time / ticks, baseline, short_time / ticks);
        let what = format!("Peak heap, chapter {number}, 2,160,000 ticks");
        let [ours, theirs] = [long.peak, short_peak].map(|bytes| format!("{} KB", bytes / 1000));
        row_of(
            &what,
            &ours,
            baseline,
            &theirs,
            long.peak as f64 / short_peak as f64,
        );
    }
    Ok(())
}

/// A game that the bot plays, and the bytes that it holds.
struct Flight {
    session: Session,
    held: i64,
    peak: i64,
}

impl Flight {
    fn new(app: App) -> Outcome<Flight> {
        let mut made = None;
        let held = bytes_kept(|| made = Some(Session::new(app, Options::default())));
        let mut session = made.ok_or("no session was made")??;
        session.tick(&Input::PRESS)?;
        Ok(Flight {
            session,
            held,
            peak: held,
        })
    }

    /// Plays a minute, and gives the seconds that it took. It draws one frame in 61: one in 60
    /// would catch the pipes at the same place every time.
    fn minute(&mut self, canvas: &mut Canvas) -> Outcome<f64> {
        let (time, played) =
            timed(|| (0..MINUTE_TICKS).try_for_each(|n| self.frame(canvas, n % 61 == 0)));
        played?;
        match self.session.take_death() {
            Some(_) => Err("the bot died, so these are not figures of live play".into()),
            None => Ok(time),
        }
    }

    fn frame(&mut self, canvas: &mut Canvas, draw: bool) -> platform::Result<()> {
        let mut played = Ok(());
        self.held += bytes_kept(|| {
            played = self.session.frame(&bot(self.session.report()), FRAME);
            if draw {
                self.session.draw(black_box(canvas));
            }
        });
        self.peak = self.peak.max(self.held);
        played
    }
}
