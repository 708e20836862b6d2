//! Letting go, the mouse's buttons, the wheel and typing: what each tick sees, live and replayed.

use fledgling_platform::Key::{Backspace, Enter, MouseLeft, MouseRight, Space, X};
use fledgling_platform::*;
use std::cell::RefCell;
use std::rc::Rc;

const KEYS: &[Key] = &[Space, X, Enter, Backspace, MouseLeft, MouseRight];

/// A line for each tick: `+x` on going down, `x` while held, `-x` on going up, and the rest.
type Log = Rc<RefCell<Vec<String>>>;

struct Witness(Log);

impl Game for Witness {
    fn on_tick(&mut self, tick: &mut Tick) {
        let mut seen = Vec::new();
        for &key in KEYS {
            let name = key.name();
            seen.extend(tick.went_up(key).then(|| format!("-{name}")));
            let sign = if tick.went_down(key) { "+" } else { "" };
            seen.extend(tick.is_held(key).then(|| format!("{sign}{name}")));
        }
        let Input { pressed, click } = tick.input();
        seen.extend(pressed.then(|| click.map_or("press".into(), |at| format!("click@{}", at.x))));
        seen.extend(tick.pointer().map(|at| format!("@{}", at.x)));
        seen.extend((tick.wheel() != 0).then(|| format!("wheel{:+}", tick.wheel())));
        seen.extend((!tick.typed().is_empty()).then(|| format!("'{}'", tick.typed())));
        self.0.borrow_mut().push(seen.join(" "));
    }

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, _report: &mut Report) {}
}

fn every_hand(app: App) -> App {
    app.keys(KEYS).typing()
}

fn open(describe: fn(App) -> App, script: Option<&str>) -> (Session, Log) {
    let log = Log::default();
    let theirs = log.clone();
    let app = App::new("Witness", move |_| {
        theirs.borrow_mut().clear();
        Ok(Witness(theirs.clone()))
    });
    let options = Options {
        script: script.map(|text| Script::parse(text).unwrap()),
        record: true,
        ..Options::default()
    };
    (Session::new(describe(app), options).unwrap(), log)
}

fn scripted(describe: fn(App) -> App, script: &str, ticks: u64) -> Vec<String> {
    let (mut session, log) = open(describe, Some(script));
    session.run_to(ticks).unwrap();
    log.take()
}

/// What the ticks saw. Their recording must show the same.
fn live(describe: fn(App) -> App, play: impl FnOnce(&mut Session)) -> Vec<String> {
    let (mut session, log) = open(describe, None);
    play(&mut session);
    let recording = session.recording().to_string();
    let replayed = scripted(describe, &recording, session.ticks());
    assert_eq!(replayed, *log.borrow(), "{recording}");
    replayed
}

fn ticks(session: &mut Session, count: u32) {
    (0..count).for_each(|_| session.tick(&Input::NONE).unwrap());
}

fn tap(session: &mut Session, key: Key) {
    session.key_down(key);
    session.key_up(key);
}

fn at(x: u8) -> Vec2 {
    Vec2::new(x.into(), 0.0)
}

#[test]
fn a_key_goes_up_on_the_tick_after_its_hold() {
    assert_eq!(
        scripted(every_hand, "hold x 1-2 4 5", 7),
        ["+x", "x", "-x", "+x", "-x +x", "-x", ""]
    );
}

#[test]
fn losing_the_focus_lets_go_of_keys_and_buttons() {
    let seen = live(every_hand, |session| {
        session.move_pointer(at(5));
        session.key_down(X);
        session.key_down(MouseRight);
        ticks(session, 1);
        session.release_keys();
        ticks(session, 2);
    });
    assert_eq!(seen, ["+x +mouse-right @5", "-x -mouse-right @5", "@5"]);
}

#[test]
fn a_game_never_hears_a_key_go_up_that_it_did_not_see_down() {
    let waiting = |app| every_hand(app).start(Start::OnPress);
    let seen = live(waiting, |session| {
        session.key_down(X);
        ticks(session, 2);
        session.restart().unwrap();
        ticks(session, 2);
        session.key_up(X);
        tap(session, Space);
        ticks(session, 2);
    });
    assert_eq!(seen, ["+space press", "-space"]);
}

#[test]
fn two_drags_within_one_frame_keep_the_place_of_each_end() {
    let seen = live(every_hand, |session| {
        for (from, to) in [(10, 20), (30, 40)] {
            session.move_pointer(at(from));
            session.key_down(MouseLeft);
            session.move_pointer(at(to));
            session.key_up(MouseLeft);
        }
        session.move_pointer(at(50));
        ticks(session, 5);
    });
    let expected = [
        "+mouse-left click@10 @10",
        "-mouse-left @20",
        "+mouse-left click@30 @30",
        "-mouse-left @40",
        "@50",
    ];
    assert_eq!(seen, expected);
}

#[test]
fn a_click_is_a_tap_of_the_left_button_and_holding_that_is_a_click() {
    let tapped = ["+mouse-left click@7 @7", "-mouse-left @7"];
    assert_eq!(scripted(every_hand, "1@7:0", 2), tapped);
    assert_eq!(
        scripted(every_hand, "hold mouse-left 1 point 1@7:0", 2),
        tapped
    );
    let clicked = live(every_hand, |session| {
        session.click(at(7));
        ticks(session, 2);
    });
    assert_eq!(clicked, tapped);
    // With no place, it is still a press, and no tap of Space.
    assert_eq!(
        scripted(every_hand, "hold mouse-left 1", 1),
        ["+mouse-left press"]
    );
}

#[test]
fn a_game_that_asks_for_none_of_it_gets_only_the_click() {
    let script = "hold mouse-left 1-2 mouse-right 1 x 1 point 1@7:0 type 1 \"a\"";
    assert_eq!(scripted(|app| app, script, 2), ["click@7 @7", "@7"]);
    let seen = live(
        |app| app,
        |session| {
            session.move_pointer(at(7));
            for key in [MouseLeft, MouseRight, X] {
                session.key_down(key);
            }
            session.type_text("a");
            ticks(session, 2);
        },
    );
    assert_eq!(seen, ["click@7 @7", "@7"]);
}

#[test]
fn clicks_made_while_frozen_count_as_one_but_no_typing_is_lost() {
    let seen = live(every_hand, |session| {
        session.freeze(true);
        session.type_text("a");
        for x in [1, 2, 3] {
            session.click(at(x));
        }
        session.type_text("b");
        ticks(session, 4);
    });
    assert_eq!(
        seen,
        ["'a'", "+mouse-left click@3 @3", "-mouse-left @3", "@3 'b'"]
    );
}

#[test]
fn typing_and_the_keys_that_edit_it_keep_their_order() {
    let seen = live(every_hand, |session| {
        session.type_text("Zoo");
        tap(session, Backspace);
        session.type_text("ë\t \"鸟\" #\\\r");
        tap(session, Enter);
        ticks(session, 6);
    });
    let expected = [
        "'Zoo'",
        "+backspace",
        "-backspace",
        "'ë \"鸟\" #\\'",
        "+enter",
        "-enter",
    ];
    assert_eq!(seen, expected);
}

#[test]
fn typing_ends_a_prompt_and_is_not_lost_to_it() {
    let waiting = |app| every_hand(app).start(Start::OnPress);
    let seen = live(waiting, |session| {
        ticks(session, 3);
        session.type_text("Z");
        ticks(session, 1);
    });
    assert_eq!(seen, ["'Z'"]);
}

#[test]
fn the_wheel_adds_up_between_ticks() {
    let seen = live(every_hand, |session| {
        for notches in [1, 1, 1, -1] {
            session.scroll(notches);
        }
        ticks(session, 2);
        for notches in [i32::MIN; 2] {
            session.scroll(notches);
        }
        ticks(session, 1);
    });
    assert_eq!(seen, ["wheel+2", "", "wheel-1000"]);
    assert_eq!(
        scripted(every_hand, "wheel 1 up\nwheel 2 down 3", 2),
        ["wheel-1", "wheel+3"]
    );
}

#[test]
fn whatever_a_player_does_replays_and_each_key_that_goes_down_goes_up() {
    let titled = |app| every_hand(app).start(Start::TitleScreen);
    for (seed, describe) in (1..=200_u64).zip([every_hand, titled].into_iter().cycle()) {
        let mut state = seed;
        let mut roll = |sides: usize| {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            (state >> 33) as usize % sides
        };
        let mut typed = String::new();
        let seen = live(describe, |session| {
            for _ in 0..150 {
                match roll(12) {
                    0 | 1 => session.key_down(KEYS[roll(KEYS.len())]),
                    2 | 3 => session.key_up(KEYS[roll(KEYS.len())]),
                    4 => session.move_pointer(at(roll(200) as u8)),
                    5 => {
                        let text = ["é", "鸟", "\u{fffd}", "“", "\u{2028}"][roll(5)];
                        session.type_text(text);
                        typed += text;
                    }
                    6 => session.scroll(roll(5) as i32 - 2),
                    7 => session.freeze(roll(4) == 0),
                    8 if roll(4) == 0 => session.click(at(roll(200) as u8)),
                    _ => ticks(session, 1),
                }
            }
            tap(session, Space);
            session.release_keys();
            ticks(session, 100);
        });
        let words = || seen.iter().flat_map(|tick| tick.split(' '));
        let texts = words().filter(|word| word.starts_with('\''));
        assert_eq!(texts.collect::<String>().replace('\'', ""), typed);
        for key in KEYS {
            let count = |sign| {
                words()
                    .filter(|word| *word == format!("{sign}{}", key.name()))
                    .count()
            };
            assert_eq!(count('+'), count('-'), "{key:?} with seed {seed}");
        }
    }
}

#[test]
fn a_second_player_may_have_only_listed_keys() {
    let app = crate::toy::app(Start::AtOnce)
        .keys(&[X])
        .second_player(&[X, Enter]);
    let error = Session::new(app, Options::default()).err().unwrap();
    assert!(
        error
            .to_string()
            .contains("Key::Enter, which `App::keys` does not list")
    );
}
