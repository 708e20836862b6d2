//! What a game says for its player's sake: its actions, its pause, its end, and its hints.

use crate::toy::statue;
use fledgling_platform::*;

/// Scores a point a tick, and has won from tick 3 on. It paints and reports the device it is told.
struct Sprint(u32);

impl Game for Sprint {
    fn tick(&mut self, _input: &Input) {
        self.0 = (self.0 + keys_or_touch(1, 100)).min(3);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(keys_or_touch(1, 2));
    }

    fn inspect(&self, report: &mut Report) {
        report.value("score", self.0);
        report.value("device", keys_or_touch(1, 2));
        if self.0 == 3 {
            report.over("You won");
        }
    }
}

fn sprint() -> App {
    App::new("Sprint", |_| Ok(Sprint(0))).keep_best_score()
}

fn open(app: App, device: Device) -> Session {
    let options = Options {
        trace: true,
        ..Options::default()
    };
    let mut session = Session::new(app, options).unwrap();
    session.set_device(device);
    session
}

#[test]
fn the_device_reaches_the_picture_and_nothing_else() {
    let [keys, touch] = [Device::Keys, Device::Touch].map(|device| {
        let mut session = open(sprint(), device);
        let colour = session.picture().pixels[0];
        session.run_to(4).unwrap();
        (colour, session.trace().to_owned())
    });
    assert_eq!((keys.0, touch.0), (1, 2));
    assert_eq!(keys.1, touch.1);
}

#[test]
fn an_end_with_no_death_counts_the_score_once() {
    let mut session = open(sprint(), Device::Keys);
    let after_each_tick = [(); 4].map(|()| {
        session.tick(&Input::NONE).unwrap();
        (session.report().ending(), session.take_score_to_save())
    });
    let won = Some("You won");
    assert_eq!(
        after_each_tick,
        [(None, None), (None, None), (won, Some(3)), (won, None)]
    );
    assert_eq!((session.best(), session.take_death()), (3, None));
    session.restart().unwrap();
    assert_eq!(session.report().ending(), None);
}

#[test]
fn a_pause_and_an_end_are_not_traced() {
    let said = statue(|report| {
        report.paused();
        report.over("Done");
    });
    assert!(said.report().is_paused());
    assert_eq!(said.trace(), statue(|_| {}).trace());
}

#[test]
fn the_prompt_fits_the_action_and_the_device() {
    let picture = |app: App, device| open(app.start(Start::OnPress), device).picture();
    let serving = || sprint().action(Key::Space, "serve");
    let cases = [
        (sprint(), Device::Touch, "Tap to start"),
        (serving(), Device::Keys, "Space, Up or click to serve"),
        (
            serving().keys(Key::ARROWS),
            Device::Keys,
            "Space or click to serve",
        ),
        (serving().prompt("Hit Space"), Device::Touch, "Tap to serve"),
        (sprint().prompt("Run!"), Device::Touch, "Run!\nTap to start"),
        (serving().touch_prompt("Drag"), Device::Touch, "Drag"),
    ];
    for (app, device, words) in cases {
        let saying = |words| picture(sprint().prompt(words).touch_prompt(words), device);
        assert!(saying(words) != saying("Other words"));
        assert!(picture(app, device) == saying(words), "{words}");
    }
}

#[test]
fn an_action_on_a_key_that_is_not_listed_is_an_error() {
    let app = sprint().keys(&[Key::Left]).action(Key::Down, "duck");
    let error = Session::new(app, Options::default()).err().unwrap();
    assert_eq!(
        error.to_string(),
        "the action `duck` is on Key::Down, which `App::keys` does not list"
    );
}
