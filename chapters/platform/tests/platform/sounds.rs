//! A session gathers the sound of every tick.

use crate::toy::Sixty;
use fledgling_platform::*;
use std::time::Duration;

/// Fills each tick with its own age, or with -1 on a press.
struct Counter(i16);

impl Game for Counter {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.0 += 1;
        let level = if tick.input().pressed { -1 } else { self.0 };
        tick.sound().fill(level);
    }

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, _report: &mut Report) {}
}

fn counter() -> App {
    App::new("Counter", |_| Ok(Counter(0))).timestep(Sixty::default)
}

fn listening(app: App, options: Options) -> Session {
    let mut session = Session::new(app, options).unwrap();
    session.keep_sound();
    session
}

fn ticks_of(levels: &[i16]) -> Vec<i16> {
    let tick = |&level| [level; SAMPLES_PER_TICK];
    levels.iter().flat_map(tick).collect()
}

#[test]
fn every_tick_is_heard_once_at_any_display_rate() {
    for rate in [7, 30, 60, 144] {
        let mut options = Options::scripted(0, Script::pressing([3]));
        options.tick_limit = Some(6);
        let mut session = listening(counter().sound(), options);
        let mut heard = Vec::new();
        while !session.is_finished() {
            let period = Duration::from_secs(1) / rate;
            session.frame(&Input::NONE, period).unwrap();
            heard.extend_from_slice(session.sound());
            session.clear_sound();
        }
        assert!(heard == ticks_of(&[1, 2, -1, 4, 5, 6]), "at {rate}");
    }
}

#[test]
fn a_title_screen_is_heard_and_a_prompt_is_not() {
    for (start, levels) in [(Start::TitleScreen, &[1, -1][..]), (Start::OnPress, &[-1])] {
        let mut session = listening(counter().sound().start(start), Options::default());
        session.tick(&Input::NONE).unwrap();
        session.tick(&Input::PRESS).unwrap();
        assert!(session.sound() == ticks_of(levels), "{start:?}");
    }
}

#[test]
fn nothing_is_kept_unless_the_app_has_sound_and_somebody_listens() {
    let unheard = Session::new(counter().sound(), Options::default()).unwrap();
    for mut session in [unheard, listening(counter(), Options::default())] {
        session.run_to(3).unwrap();
        assert!(session.sound().is_empty());
    }
}
