//! What chapter 19 looks like with the book's own art, and how it plays through a session.

use checks::bot;
use platform::{Canvas, Input, Key, Options, Script, Session, Vec2};

fn live(seed: u64) -> Session {
    let options = Options {
        seed,
        trace: true,
        record: true,
        ..Options::default()
    };
    Session::new(chapter19::app(), options).unwrap()
}

fn wait(session: &mut Session, ticks: u32) {
    (0..ticks).for_each(|_| session.tick(&Input::NONE).unwrap());
}

/// Lets the bot play until `is_time`, which it must live to see.
fn fly_until(session: &mut Session, is_time: impl Fn(&Session) -> bool) {
    session.tick(&Input::PRESS).unwrap();
    while !is_time(session) {
        session.tick(&bot(session.report())).unwrap();
        assert!(session.report().death().is_none() && session.ticks() < 10_000);
    }
}

fn value(session: &Session, name: &str) -> f64 {
    session.report().value_of(name).unwrap()
}

fn row(canvas: &Canvas, y: usize) -> &[u32] {
    &canvas.pixels[y * 360..][..360]
}

/// From 0 for black to 1 for white, nearly as the web's rules for contrast have it.
fn luminance(colour: u32) -> f32 {
    let [_, red, green, blue] = colour
        .to_be_bytes()
        .map(|it| (f32::from(it) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

#[test]
fn the_title_moves_and_leaves_the_run_as_it_is() {
    let [mut patient, mut hasty] = [live(1), live(1)];
    let first = patient.picture();
    wait(&mut patient, 15);
    for y in [116, 220, 434, 540] {
        assert!(row(&first, y) != row(&patient.picture(), y), "row {y}");
    }
    for session in [&mut patient, &mut hasty] {
        fly_until(session, |it| it.ticks() == 400);
    }
    assert!(patient.trace() == hasty.trace());
}

#[test]
fn the_ground_moves_as_far_as_the_pipes_on_every_tick_up_to_top_pace() {
    let mut session = live(1);
    fly_until(&mut session, |it| it.ticks() == 60);
    let place = |it: &Session| it.report().rects("pipe").next().unwrap().x as i32;
    let mut moves = Vec::new();
    while value(&session, "score") < 90.0 {
        let (before, was_at) = (session.picture(), place(&session));
        session.tick(&bot(session.report())).unwrap();
        assert!(session.report().death().is_none());
        let moved = (was_at - place(&session)).rem_euclid(240) as usize;
        // A row of earth, above the gauge.
        let (before, after) = (row(&before, 546), session.picture());
        assert!(before[moved..] == row(&after, 546)[..360 - moved] && before != row(&after, 546));
        moves.push(moved);
    }
    assert_eq!((moves.first(), moves.last()), (Some(&4), Some(&6)));
}

#[test]
fn a_death_shakes_the_picture_and_it_comes_to_rest() {
    let mut session = live(0);
    session.tick(&Input::PRESS).unwrap();
    session.run_to(72).unwrap();
    assert_eq!(session.report().death(), Some("ground"));
    // The flash is over after 10 ticks, the shade begins after 18, and the shake ends at 20.
    let mut ground = |tick: u64| {
        session.run_to(72 + tick).unwrap();
        session.picture().pixels[570 * 360 + 320..][..30].to_vec()
    };
    assert!(ground(11) != ground(12));
    assert!(ground(60) == ground(61));
}

#[test]
fn one_press_retries_and_the_best_score_is_kept_under_its_own_name() {
    let mut session = live(1);
    fly_until(&mut session, |it| value(it, "score") >= 5.0);
    wait(&mut session, 200);
    let score = session.take_death().unwrap().score;
    session.tick(&Input::PRESS).unwrap();
    let top = session.report().rects("bird").next().unwrap().y;
    assert_eq!((session.ticks(), top), (1, 208.0 - 4.75));
    assert_eq!(value(&session, "best"), f64::from(score));
    assert_eq!(session.take_score_to_save(), Some(score));
    assert_ne!(
        session.app().best_score_file(),
        chapter17::app().best_score_file()
    );

    fly_until(&mut session, |it| {
        it.report().events().contains(&"beat_record")
    });
    assert!(value(&session, "score") > f64::from(score));
}

#[test]
fn a_pause_by_key_or_by_finger_is_recorded_and_replayed() {
    let mut session = live(1);
    fly_until(&mut session, |it| it.ticks() == 135);
    session.key_down(Key::Down);
    wait(&mut session, 1);
    let paused = session.picture();
    wait(&mut session, 30);
    assert!(session.picture() == paused);
    for expected in [0.0, 1.0] {
        session.click(Vec2::new(32.0, 570.0));
        wait(&mut session, 5);
        assert_eq!(value(&session, "paused"), expected);
    }
    session.click(Vec2::new(200.0, 300.0));
    wait(&mut session, 100);
    assert!(session.take_death().is_some());

    let script = Script::parse(session.recording().to_string()).unwrap();
    let options = Options {
        trace: true,
        ..Options::scripted(0, script)
    };
    let mut replay = Session::new(chapter19::app(), options).unwrap();
    replay.run_to(session.ticks()).unwrap();
    assert!(replay.trace() == session.trace());
}

#[test]
fn the_shield_has_a_dark_edge_all_the_way_round() {
    let mut session = live(1);
    fly_until(&mut session, |it| {
        it.report().events().contains(&"picked:shield")
    });
    let centre = session.report().rects("bird").next().unwrap().centre();
    let picture = session.picture();
    for degrees in (0..360).step_by(10) {
        let (sin, cos) = (degrees as f32).to_radians().sin_cos();
        let across = (40..62).map(|halves| {
            let (x, y) = (centre + Vec2::new(cos, sin) * (halves as f32 / 2.0)).to_pixel();
            luminance(row(&picture, y as usize)[x as usize])
        });
        let (darkest, lightest) = across.fold((1.0, 0.0), |(a, b), it| (it.min(a), it.max(b)));
        assert!(
            (lightest + 0.05) / (darkest + 0.05) > 4.5,
            "{degrees} degrees"
        );
    }
}

#[test]
fn the_results_shade_all_scenery_enough_for_words_to_stand_on() {
    let mut session = live(1);
    fly_until(&mut session, |it| value(it, "score") >= 5.0);
    wait(&mut session, 200);
    let words = [chapter01::CREAM, chapter01::GOLD];
    // All that lies under the panel, where chapter 17's last two lines have no band.
    let picture = session.picture();
    let behind = picture.pixels[362 * 360..]
        .iter()
        .filter(|it| !words.contains(it));
    let lightest = behind.map(|&it| luminance(it)).fold(0.0, f32::max);
    assert!((luminance(chapter01::CREAM) + 0.05) / (lightest + 0.05) > 4.5);
}
