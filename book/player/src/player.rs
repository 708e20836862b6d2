//! One chapter, played on a display of a chosen rate.

use std::collections::VecDeque;
use std::time::Duration;

use chapter04::cap_stall;
use platform::{Canvas, HEIGHT, Input, Options, Result, Script, Session, WIDTH};
use serde_json::{Value, json};

use crate::chapters::app;

/// A session, and the display that it believes it has.
///
/// A page cannot choose its display's rate. So the player saves up the page's time and pays it
/// out in frames of one length, as a window with `--fps` would give them.
pub struct Player {
    /// For restarting, freezing, stepping and the overlay.
    pub session: Session,
    period: Duration,
    saved: Duration,
    /// Each frame takes one, so two quick taps are two presses.
    presses: VecDeque<Input>,
    death: Option<&'static str>,
    canvas: Canvas,
    rgba: Vec<u8>,
}

impl Player {
    /// Opens a chapter at tick 0, at 60 frames a second.
    pub fn new(chapter: u32, options: Options) -> Result<Player> {
        let mut player = Player {
            session: Session::new(app(chapter)?, options)?,
            period: Duration::ZERO,
            saved: Duration::ZERO,
            presses: VecDeque::new(),
            death: None,
            canvas: Canvas::new(WIDTH, HEIGHT),
            rgba: Vec::new(),
        };
        player.set_rate(60);
        Ok(player)
    }

    /// Sets the frames in a second, from 1 to 1,000.
    pub(crate) fn set_rate(&mut self, rate: u32) {
        self.period = Duration::from_secs(1) / rate.clamp(1, 1000);
        // With half a frame in hand, a real display of the same rate gets one frame every time,
        // though its timing wobbles.
        self.saved = self.period / 2;
    }

    /// Keeps a press for the next frame or step.
    pub fn press(&mut self, input: Input) -> Result<()> {
        if self.session.is_frozen() {
            return self.session.frame(&input, Duration::ZERO);
        }
        self.presses.push_back(input);
        Ok(())
    }

    /// Plays the frames that have come due in `elapsed`.
    pub fn advance(&mut self, elapsed: Duration) -> Result<()> {
        self.saved += cap_stall(elapsed);
        while self.saved >= self.period {
            self.saved -= self.period;
            let input = self.presses.pop_front().unwrap_or(Input::NONE);
            self.session.frame(&input, self.period)?;
        }
        Ok(())
    }

    /// Begins a new run, with no press left over from the last.
    pub(crate) fn restart(&mut self) -> Result<()> {
        self.presses.clear();
        self.session.restart()
    }

    /// What the page shows beside the picture.
    pub(crate) fn status(&mut self) -> Value {
        if let Some(death) = self.session.take_death() {
            self.death = Some(death.cause);
        } else if self.session.is_waiting() {
            self.death = None;
        }
        json!({
            "ticks": self.session.ticks(),
            "frozen": self.session.is_frozen(),
            "hitboxes": self.session.shows_hitboxes(),
            "best": self.session.best(),
            "death": self.death,
        })
    }

    /// The picture, as the bytes of a page's `ImageData`.
    pub(crate) fn draw(&mut self) -> &[u8] {
        self.canvas.pixels.fill(0);
        self.session.draw(&mut self.canvas);
        self.rgba.resize(self.canvas.pixels.len() * 4, 0);
        for (bytes, pixel) in self.rgba.chunks_exact_mut(4).zip(&self.canvas.pixels) {
            bytes.copy_from_slice(&(pixel << 8 | 0xff).to_be_bytes());
        }
        &self.rgba
    }
}

/// What `--headless --script FILE --ticks N --trace` prints, but played through a [`Player`].
pub fn trace(chapter: u32, script: &[u8], ticks: u32) -> Result<String> {
    let options = Options {
        tick_limit: Some(ticks.into()),
        trace: true,
        ..Options::scripted(0, Script::parse(script)?)
    };
    let mut player = Player::new(chapter, options)?;
    while !player.session.is_finished() {
        player.advance(Duration::from_millis(7))?;
    }
    Ok(player.session.trace().to_owned())
}
