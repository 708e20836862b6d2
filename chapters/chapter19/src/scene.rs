//! The rules play a tick, and everything else reads what happened.

use chapter17::State;
use chapter18::Mixer;
use platform::{Canvas, Game, Report, Result, Setup, Tick};

use crate::effects::Effects;
use crate::hud::Hud;
use crate::pause_button::PauseButton;
use crate::sounds::play_news;
use crate::{Flight, pace};

/// One run, from the title to the results.
pub struct Scene {
    state: State,
    pause: PauseButton,
    flight: Flight,
    effects: Effects,
    hud: Hud,
    mixer: Mixer,
}

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            state: match setup.title_screen {
                true => State::Ready,
                false => State::Playing,
            },
            pause: PauseButton::default(),
            flight: Flight::new(setup)?,
            effects: Effects::new(setup.seed)?,
            hud: Hud::load()?,
            mixer: Mixer::silent(),
        })
    }

    // ANCHOR: play
    fn play(&mut self, pressed: bool) {
        self.state = self.state.after_input(pressed);
        match self.state {
            State::Ready => self.flight.world.scroll_scenery(),
            State::Playing => self.flight.tick(pressed, pace(self.flight.tally.score)),
            State::GameOver { .. } | State::Done => {}
        }
        for death in self.flight.news.deaths.read() {
            self.state = self.state.after_death(*death);
        }
        self.effects.listen(&self.flight);
        self.hud.listen(&self.flight);
        play_news(&self.flight.news, &mut self.mixer);
    }
    // ANCHOR_END: play
}

impl Game for Scene {
    // ANCHOR: on_tick
    fn on_tick(&mut self, tick: &mut Tick) {
        self.flight.news.clear();
        let pressed = match self.state {
            State::Playing => self.pause.read(tick),
            _ => tick.input().pressed,
        };
        if !self.pause.is_on() {
            self.play(pressed);
        }
        // Mixing is most of a tick's work, and a rewind replays the whole run in silence.
        if tick.is_heard() {
            self.mixer.fill(tick.sound());
        }
    }
    // ANCHOR_END: on_tick

    // ANCHOR: draw
    fn draw(&self, canvas: &mut Canvas) {
        self.flight.world.draw(canvas);
        self.effects.draw(canvas, &self.flight, self.state);
        self.effects.shake(canvas);
        // What comes after the shake stays still, and so can be read.
        self.hud.draw(canvas, &self.flight, self.state);
        if self.state == State::Playing {
            self.pause.draw(canvas);
        }
    }
    // ANCHOR_END: draw

    fn inspect(&self, report: &mut Report) {
        self.flight.inspect(report);
        report.value("paused", self.pause.is_on());
        if self.pause.is_on() {
            report.paused();
        }
    }

    fn wants_restart(&self) -> bool {
        self.state == State::Done
    }
}
