//! Chapter 24's game, with the book's own chapters under it: its levels, its tune and its font.
//!
//! The scripts in `homeward/` fit the reference to the tick, so they are no part of a learner's
//! checks. After a change to a level, make a new one with `--record`.

use chapter24::{Language, Screen, TEXT_WIDTH, app, lines};
use checks::allocations;
use fledgling_end_to_end::Sandbox;
use platform::{Canvas, Options, Script, Session, Sound, TextStyle, draw_text};

/// Each level's script, and a save that goes on with that level.
const LEVELS: [(&str, &str); 3] = [
    (include_str!("homeward/wood.txt"), ""),
    (include_str!("homeward/roots.txt"), "wood 0"),
    (include_str!("homeward/tree.txt"), "roots 0"),
];
const MOST_TICKS: u64 = 2000;

fn session(script: &str, saved: &str) -> Session {
    let script = Script::parse(format!("{script}\nsaved {saved:?}")).unwrap();
    Session::new(app(), Options::scripted(0, script)).unwrap()
}

fn is_on(session: &Session, screen: Screen) -> bool {
    session.report().value_of("screen") == Some(f64::from(screen as u32))
}

/// The tick on which the level gives way to a menu, if it does.
fn ticks_to_win(script: &str, saved: &str) -> Option<u64> {
    let mut session = session(script, saved);
    (1..MOST_TICKS).find(|&tick| {
        session.run_to(tick).unwrap();
        !is_on(&session, Screen::Play)
    })
}

fn music() -> Sound {
    let bytes = include_bytes!("../../../../chapters/chapter24/assets/music.ogg");
    Sound::from_bytes("music.ogg", bytes).unwrap()
}

/// `script`'s holds, `ticks` later.
fn delayed(script: &str, ticks: u64) -> String {
    let later = |part: &str| (part.parse()).map_or(part.into(), |n: u64| (n + ticks).to_string());
    let word = |word: &str| Vec::from_iter(word.split('-').map(later)).join("-") + " ";
    let holds = script.lines().filter(|line| line.starts_with("hold"));
    String::from_iter(holds.map(|line| String::from_iter(line.split(' ').map(word)) + "\n"))
}

/// A script that wins all three levels from tick `start` on, and its last tick.
fn whole_game(start: u64) -> (String, u64) {
    let (mut whole, mut ticks) = (String::new(), start);
    for (script, saved) in LEVELS {
        whole += &delayed(script, ticks);
        // A thread keeps what it has decoded, and the caller's is to stay cold.
        let trial = std::thread::spawn(|| ticks_to_win(script, saved));
        ticks += trial.join().unwrap().expect(script);
    }
    (whole, ticks)
}

#[test]
fn the_levels_are_won_in_turn_with_every_berry_and_that_is_saved() {
    let (script, ticks) = whole_game(0);
    let mut session = session(&script, "");
    for tick in 1..=ticks {
        session.run_to(tick).unwrap();
        let deaths = session.report().value_of("deaths");
        assert_eq!(deaths.unwrap_or(0.0), 0.0, "on tick {tick}");
    }
    assert!(is_on(&session, Screen::Ending));
    let [wood, roots, tree] = (chapter24::load_levels().unwrap()).map(|it| it.berries_in_all());
    let expected = format!("volume 4\nlanguage en\nwood {wood}\nroots {roots}\ntree {tree}\n");
    assert_eq!(session.saved(), Some(&*format!("version 2\n{expected}")));
}

#[test]
fn no_level_is_won_by_holding_right() {
    for (_, saved) in LEVELS {
        let script = format!("hold enter 1 right 2-{MOST_TICKS}");
        assert_eq!(ticks_to_win(&script, saved), None, "{saved}");
    }
}

#[test]
fn a_worse_result_leaves_the_better_one() {
    // The level's row, in place of Continue.
    let script = format!("hold down 1 space 2\n{}", delayed(LEVELS[0].0, 3));
    let mut session = session(&script, "wood 99");
    session.run_to(MOST_TICKS).unwrap();
    assert!(is_on(&session, Screen::Cleared));
    assert_eq!(session.saved(), Some("wood 99"));
}

/// Taps each of `keys`, from tick `start` on.
fn taps(keys: &str, start: u64) -> String {
    let taps = (start..).step_by(2).zip(keys.split(' '));
    String::from_iter(taps.map(|(tick, key)| format!("hold {key} {tick}\n")))
}

/// The Ogg's decoder allocates as each part of the tune is first heard, and a few lists grow to what
/// a level needs. So the game is warm when it has been played through, which outlasts the tune.
#[test]
fn nothing_allocates_the_second_time_through() {
    let (mut script, warm) = whole_game(0);
    assert!(warm * 800 > music().sample_count() as u64);
    script += &taps("enter down enter", warm + 2);
    let (again, end) = whole_game(warm + 10);
    script += &again;
    // From the ending to a pause, and each option.
    script += &taps(
        "enter enter escape down down enter left down right escape escape",
        end + 2,
    );

    let (mut session, mut canvas) = (session(&script, ""), Canvas::new(384, 216));
    let (mut while_warming, mut screens) = (0, [false; 7]);
    for tick in 1..end + 30 {
        let count = allocations(|| {
            session.run_to(tick).unwrap();
            if tick > warm && (tick % 20 == 0 || !is_on(&session, Screen::Play)) {
                session.draw(&mut canvas);
            }
        });
        if tick <= warm {
            while_warming += count;
        } else {
            assert_eq!(count, 0, "allocations on tick {tick}");
            screens[session.report().value_of("screen").unwrap() as usize] = true;
        }
    }
    assert!(while_warming > 1000, "the decoder was not counted");
    assert_eq!(screens, [true; 7]);
    assert!(session.saved().unwrap().contains("volume 3\nlanguage zh"));
}

#[test]
fn the_tune_loops_with_no_click_and_no_gap() {
    let length = music().sample_count();
    let mut session = session("", "volume 5");
    session.keep_sound();
    session.run_to(length as u64 / 800 + 30).unwrap();
    let heard = session.sound();
    assert!(heard[length..] == heard[..heard.len() - length]);

    let step = |index: usize| heard[index].abs_diff(heard[index - 1]);
    let usual = (1..length).map(step).map(usize::from).sum::<usize>() / length;
    assert!(usize::from(step(length)) <= usual, "{}", step(length));
    // A fiftieth of a second.
    let mut moments = heard[length - 4800..length + 4800].windows(960);
    assert!(moments.all(|moment| moment.iter().any(|sample| sample.abs() > 100)));
}

fn picture(session: &mut Session, tick: u64) -> Canvas {
    let mut canvas = Canvas::new(384, 216);
    session.run_to(tick).unwrap();
    session.draw(&mut canvas);
    canvas
}

/// Wherever a story lies, the two languages differ.
#[test]
fn no_story_hides_a_jump_at_the_start() {
    for (_, saved) in LEVELS {
        let mut sessions = ["en", "zh"].map(|code| {
            session(
                "hold enter 1 space 5-45",
                &format!("{saved}\nlanguage {code}"),
            )
        });
        for tick in (5..45).step_by(4) {
            let [english, chinese] = sessions.each_mut().map(|it| picture(it, tick));
            let report = sessions[0].report();
            let hero = report.rects("hero").next().unwrap();
            let (_, y) = (hero.centre() - report.camera_position().unwrap()).to_pixel();
            let rows = (y as usize - 8) * 384..(y as usize + 8) * 384;
            let is_clear = english.pixels[rows.clone()] == chinese.pixels[rows];
            assert!(is_clear, "{saved}, on tick {tick}");
        }
    }
}

#[test]
fn a_newer_save_is_explained_in_every_language() {
    let title = picture(&mut session("", "version 3\nlanguage zh"), 1);
    for language in Language::ALL {
        for line in lines(language.words().newer_save, TEXT_WIDTH) {
            let is_there = |y| {
                let mut again = title.clone();
                draw_text(&mut again, line, 192, y, TextStyle::centred(1));
                again == title
            };
            assert!((0..204).any(is_there), "{line}");
        }
    }
}

#[test]
fn the_font_has_every_character() {
    let drawn = |character: char| {
        let mut canvas = Canvas::new(16, 16);
        draw_text(&mut canvas, character, 2, 3, TextStyle::left(1));
        canvas
    };
    // A lacking character is a box, which may be narrow or wide.
    let boxes = ['\u{5d0}', '\u{20000}'].map(drawn);
    let words = include_str!("../../../../chapters/chapter24/src/words.rs");
    for character in words.chars().filter(|it| !it.is_ascii()) {
        assert!(!boxes.contains(&drawn(character)), "{character}");
    }
}

#[test]
fn a_file_is_migrated_or_mended_and_a_newer_one_is_left_alone() {
    let name = format!("data/{}", app().save_file().unwrap());
    let file = |text: &str| format!("format 1\nsaved {text:?}\n");
    let newer = "version 3\nvolume 0.5\nwood 7 gold";
    for (before, after) in [
        (
            "version 1\nvolume 100\nlevel 3",
            "version 2\nvolume 4\nlanguage en\nwood 0\nroots 0\n",
        ),
        (
            "version 2\nvolu#e 1\nlanguage zh\nwood\nroots 7",
            "version 2\nvolume 3\nlanguage zh\nroots 7\n",
        ),
        (newer, newer),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write(&name, file(before));
        // A click on Options, and one on a notch of the volume.
        let x = if before.contains("100") { 266 } else { 250 };
        let flags = format!("--data-dir data --ticks 9 --press 1@120:150,3@{x}:88");
        let trace = sandbox.trace("chapter24", &flags);
        assert_eq!(trace[9]["values"]["screen"], Screen::Options as u32);
        assert_eq!(sandbox.read(&name), file(after));
    }
}
