//! A session, on a display of a steady rate.

use super::text_or_null;
use crate::hosts::limiter::Limiter;
use crate::session::save::Stored;
use crate::{App, Canvas, Death, Input, Options, Result, Session, Start};
use std::time::Duration;

/// As in a window.
const USUAL_RATE: u32 = 60;
/// Time lost beyond this is not caught up.
const LONGEST_STALL: Duration = Duration::from_millis(250);
/// A tap that comes sooner than this after a run's end was meant for that run.
const GUARD_TICKS: u64 = 45;

/// A session, and the display that it believes it has.
///
/// A page cannot choose its display's rate. So the player saves up the page's time and pays it
/// out in frames of one length, as a window would give them.
pub struct Player {
    /// For input, restarting, freezing, stepping and the overlay.
    pub session: Session,
    period: Duration,
    saved: Duration,
    frames: u64,
    /// This run's death, once it has come.
    pub(super) death: Option<Death>,
    /// The tick since which the run has been over, by a death or by the game's word.
    over_since: Option<u64>,
    /// Whether a game has saved since the app was opened.
    has_saved: bool,
    canvas: Canvas,
    rgba: Vec<u8>,
    limiter: Limiter,
}

impl Player {
    /// Opens an app at tick 0, at 60 frames a second.
    pub fn new(app: App, options: Options) -> Result<Player> {
        #[cfg(all(target_family = "wasm", feature = "web-reload"))]
        let session = super::watched::open(app, options)?;
        #[cfg(not(all(target_family = "wasm", feature = "web-reload")))]
        let session = Session::new(app, options)?;
        let mut player = Player {
            canvas: Canvas::new(session.app().width(), session.app().height()),
            session,
            period: Duration::ZERO,
            saved: Duration::ZERO,
            frames: 0,
            death: None,
            over_since: None,
            has_saved: false,
            rgba: Vec::new(),
            limiter: Limiter::new(),
        };
        player.set_rate(USUAL_RATE);
        Ok(player)
    }

    /// Sets the frames in a second, from 1 to 1,000.
    pub fn set_rate(&mut self, rate: u32) {
        self.period = Duration::from_secs(1) / rate.clamp(1, 1000);
        // With half a frame in hand, a real display of the same rate gets one frame every time,
        // though its timing wobbles.
        self.saved = self.period / 2;
    }

    /// Plays the frames that have come due in `elapsed`.
    pub fn advance(&mut self, elapsed: Duration) -> Result<()> {
        self.saved += elapsed.min(LONGEST_STALL);
        while self.saved >= self.period {
            self.saved -= self.period;
            self.frames += 1;
            self.session.frame(&Input::NONE, self.period)?;
            self.notice_end();
        }
        Ok(())
    }

    /// Takes a best score that was set elsewhere. A game is told the best as it is made, so one
    /// that has not begun is made again.
    pub(super) fn raise_best(&mut self, best: u32) -> Result<()> {
        let is_news = best > self.session.best();
        self.session.raise_best(best);
        if is_news && self.session.is_waiting() {
            self.session.restart()?;
        }
        Ok(())
    }

    /// Takes a save that was made elsewhere. A game is given its save as it is made, so one that
    /// has not begun is made again, or it would go on to save over newer progress.
    pub(super) fn set_save(&mut self, text: &str) -> Result<()> {
        let is_news = self.session.saved() != Some(text);
        self.session.set_save(text);
        // Two tabs of a game whose title screen saves would otherwise restart each other for ever.
        let title_may_save = self.has_saved && self.session.app().start == Start::TitleScreen;
        if is_news && (self.frames == 0 || self.session.is_waiting()) && !title_may_save {
            self.session.restart()?;
        }
        Ok(())
    }

    pub(super) fn notice_end(&mut self) {
        let now = self.session.ticks();
        let latest = self.session.take_death().or(self.death);
        // A restart or a rewind takes the count of ticks back to 0.
        self.death = latest.filter(|death| death.tick <= now);
        let is_over = self.death.is_some() || self.session.report().ending().is_some();
        self.over_since = is_over.then(|| self.over_since.unwrap_or(now).min(now));
    }

    fn tap_restarts(&self) -> bool {
        let is_settled = |since| self.session.ticks() - since > GUARD_TICKS;
        self.session.app().tap_to_restart && self.over_since.is_some_and(is_settled)
    }

    /// The JSON that `Status` describes in `web/calls.d.ts`.
    pub(super) fn status(&mut self) -> String {
        self.notice_end();
        let tap_restarts = self.tap_restarts();
        let session = &mut self.session;
        let to_store = session.take_save().map(Stored::write);
        self.has_saved |= to_store.is_some();
        format!(
            concat!(
                r#"{{"frames":{},"ticks":{},"waiting":{},"frozen":{},"hitboxes":{},"toSave":{},"#,
                r#""paused":{},"death":{},"ending":{},"tapRestarts":{},"readsPointer":{},"#,
                r#""readsWheel":{},"toStore":{},"samples":{}}}"#,
            ),
            self.frames,
            session.ticks(),
            session.is_waiting(),
            session.is_frozen(),
            session.shows_hitboxes(),
            session.take_score_to_save().unwrap_or(0),
            session.report().is_paused(),
            text_or_null(self.death.map(|death| death.cause)),
            text_or_null(session.report().ending()),
            tap_restarts,
            session.reads_pointer(),
            session.reads_wheel(),
            text_or_null(to_store.as_deref()),
            session.sound().len(),
        )
    }

    /// The samples that [`Player::status`] counted, fit to be played. Each is given once.
    pub(super) fn take_sound(&mut self) -> &[f32] {
        let sound = self.limiter.limit(self.session.sound());
        self.session.clear_sound();
        sound
    }

    /// The picture, as the bytes of a page's `ImageData`.
    pub(super) fn draw(&mut self) -> &[u8] {
        self.canvas.pixels.fill(0);
        self.session.draw(&mut self.canvas);
        self.rgba.resize(self.canvas.pixels.len() * 4, 0);
        for (bytes, pixel) in self.rgba.chunks_exact_mut(4).zip(&self.canvas.pixels) {
            bytes.copy_from_slice(&(pixel << 8 | 0xff).to_be_bytes());
        }
        &self.rgba
    }
}
