//! The saved game, as a session passes it on. Files and browsers have their tests elsewhere.

use fledgling_platform::*;

/// Saves all that has been typed into it, in this game and those before. A press ends it.
struct Diary {
    text: String,
    is_done: bool,
}

impl Game for Diary {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.text += tick.typed();
        self.is_done = tick.input().pressed;
        tick.save(&self.text);
    }

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, report: &mut Report) {
        report.value("bytes", self.text.len() as u32);
    }

    fn wants_restart(&self) -> bool {
        self.is_done
    }
}

fn diary(_setup: Setup, saved: Option<&str>) -> Result<Diary> {
    let text = saved.unwrap_or("new:").to_owned();
    Ok(Diary {
        text,
        is_done: false,
    })
}

fn open(saved: Option<&str>, script: Option<&str>) -> Session {
    let options = Options {
        script: script.map(|text| Script::parse(text).unwrap()),
        record: true,
        trace: true,
        ..Options::default()
    };
    let app = App::with_save("Diary", diary).typing();
    match saved {
        Some(text) => Session::with_save(app, options, text).unwrap(),
        None => Session::new(app, options).unwrap(),
    }
}

fn write(session: &mut Session, text: &str) {
    session.type_text(text);
    session.tick(&Input::NONE).unwrap();
}

#[test]
fn each_new_game_gets_the_last_save_and_a_host_hears_of_each_change_once() {
    let mut session = open(Some("a"), None);
    write(&mut session, "");
    assert_eq!(session.take_save(), None, "the same text is no news");
    write(&mut session, "b");
    session.restart().unwrap();
    assert_eq!(session.take_save(), Some("ab"));
    assert_eq!(session.take_save(), None);

    session.type_text("c");
    session.tick(&Input::PRESS).unwrap();
    assert_eq!((session.ticks(), session.saved()), (0, Some("abc")));
    assert_eq!(session.report().value_of("bytes"), Some(3.0));
}

#[test]
fn a_recording_holds_the_save_that_it_began_with_or_its_lack() {
    let awkward = "two\r\nlines, \"quotes\" # \\ \0 \u{feff}\u{fffd} 鸟 ";
    for began_with in [None, Some(""), Some(awkward)] {
        let mut played = open(began_with, None);
        write(&mut played, "x");
        let mut replay = open(Some("a friend's"), Some(&played.recording().to_string()));
        assert_eq!(replay.saved(), began_with);
        replay.run_to(1).unwrap();
        assert_eq!(
            (replay.trace(), replay.saved()),
            (played.trace(), played.saved())
        );

        replay.restart().unwrap();
        assert_eq!(
            replay.saved(),
            began_with,
            "a script is played again from its start"
        );
    }
}

#[test]
fn a_test_gives_a_save_in_its_script_or_to_its_session() {
    for (saved, line) in [
        (Some("a"), ""),
        (None, "saved \"a\""),
        (Some("z"), "saved \"a\""),
    ] {
        let mut session = open(saved, Some(&format!("{line}\ntype 1 \"b\" 3 \"c\"\n2")));
        session.run_to(3).unwrap();
        assert_eq!(session.saved(), Some("abc"));
    }
}

#[test]
fn a_save_past_the_limit_is_refused_and_the_last_one_stays() {
    let largest = "a".repeat(256 * 1024);
    let mut session = open(Some(""), None);
    write(&mut session, &largest);
    session.type_text("a");
    let error = session.tick(&Input::NONE).unwrap_err().to_string();
    assert!(
        error.contains("256 KiB") && error.contains("262145"),
        "{error}"
    );
    assert!(session.take_save() == Some(&largest));

    let error = Script::parse(format!("saved \"{largest}a\"")).unwrap_err();
    assert!(error.to_string().starts_with("line 1: a saved game may be"));
}

#[test]
fn a_game_that_saves_with_nowhere_to_keep_it_is_told() {
    let app = App::new("Diary", |setup| diary(setup, None));
    let mut session = Session::new(app, Options::scripted(0, Script::default())).unwrap();
    let error = session.run_to(5).unwrap_err();
    assert!(error.to_string().contains("App::with_save"), "{error}");
}

/// Changing these would lose every player's progress.
#[test]
fn a_save_goes_by_the_id_or_else_the_title() {
    let app = |title| App::with_save(title, diary);
    assert_eq!(
        app("a").save_file().unwrap(),
        "saved-game-a-af63dc4c8601ec8c.txt"
    );
    assert_eq!(
        app("a").save_key().unwrap(),
        "fledgling-saved-game-a-af63dc4c8601ec8c"
    );
    assert_ne!(app("鸟").save_file(), app("鱼").save_file());
    assert_ne!(app("a").id("1").save_file(), app("a").id("2").save_file());
    assert_eq!(app("a").id("1").save_file(), app("b").id("1").save_file());
    assert_eq!(crate::toy::app(Start::AtOnce).save_file(), None);
}
