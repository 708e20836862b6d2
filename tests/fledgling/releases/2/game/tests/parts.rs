//! The parts of the platform that the game itself has no use for.

use std::time::Duration;

use platform::*;

/// A game of one button, which counts its presses once its title has gone.
struct Counter {
    shows_title: bool,
    presses: u32,
}

impl Game for Counter {
    fn tick(&mut self, input: &Input) {
        self.presses += u32::from(input.pressed && !self.shows_title);
        self.shows_title &= !input.pressed;
    }

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, report: &mut Report) {
        report.value("score", self.presses);
    }
}

/// Two ticks in every frame.
struct Twice;

impl Timestep for Twice {
    fn frame(&mut self, game: &mut dyn Game, input: &Input, _elapsed: Duration) {
        game.tick(input);
        game.tick(&Input::NONE);
    }
}

fn counter(start: Start) -> App {
    let new = |setup: Setup| {
        Ok(Counter {
            shows_title: setup.title_screen,
            presses: 0,
        })
    };
    App::new("Counter", new)
        .timestep(|| Twice)
        .start(start)
        .keep_best_score_as("Tally")
        .debug_strip(false)
}

#[test]
fn each_start_has_its_own_beginning() -> Result<()> {
    for (start, ticks, score) in [
        (Start::AtOnce, 4, 1.0),
        (Start::OnPress, 2, 1.0),
        (Start::TitleScreen, 2, 0.0),
    ] {
        let mut session = Session::new(counter(start), Options::default())?;
        session.frame(&Input::NONE, Duration::ZERO)?;
        session.frame(&Input::PRESS, Duration::ZERO)?;
        assert_eq!(session.ticks(), ticks);
        assert_eq!(session.report().value_of("score"), Some(score));
    }
    Ok(())
}

#[test]
fn an_app_says_what_it_was_told() {
    let app = counter(Start::AtOnce);
    assert_eq!((app.title(), app.score_name()), ("Counter", Some("Tally")));
    assert_eq!((app.width(), app.height()), (WIDTH, HEIGHT));
    assert!(app.used_keys().is_empty() && !app.has_debug_strip() && !app.has_sound());

    let app = lantern::app();
    assert_eq!((app.width(), app.height()), (320, 180));
    assert!(app.has_debug_strip() && app.has_sound());
    assert_eq!(app.used_keys(), Key::ALL);
    let names = Vec::from_iter(Key::ARROWS.iter().map(|key| key.name()));
    assert_eq!(names, ["left", "right", "up", "down"]);
    assert_eq!(Key::Space.name(), "space");
}

#[test]
fn a_game_that_cannot_be_made_says_why() {
    let new = |_| -> Result<Counter> { Err(Error::new("No oil")) };
    let error = Session::new(App::new("Dark", new), Options::default()).err();
    assert!(error.unwrap().to_string().contains("No oil"));
}

#[test]
fn an_image_tells_its_pixels() -> Result<()> {
    let bytes = include_bytes!("../assets/lantern.png");
    let lantern = Image::from_png("lantern.png", bytes)?;
    assert_eq!(lantern.size(), Vec2::new(16.0, 16.0));
    assert!(lantern.is_cut_out() && !lantern.is_opaque());
    assert!(Image::from_sized_png("lantern.png", bytes, Vec2::new(8.0, 8.0)).is_err());

    let mist = Image::new(1, 2, vec![0xFF11_2233, 0x8011_2233]);
    assert_eq!((mist.row(1), mist.pixel(1, 0)), (&[0x8011_2233][..], 0));
    assert!(!mist.is_cut_out());
    Ok(())
}

#[test]
fn shapes_and_inputs_add_up() {
    let mut point = Vec2::new(4.0, 6.0) + Vec2::new(1.0, 0.5);
    point -= Vec2::new(2.0, 2.5);
    assert_eq!((point.length(), (point / -2.0).to_pixel()), (5.0, (-2, -2)));

    let rect = Rect::new(1.0, 2.0, 3.0, 4.0);
    assert_eq!((rect.right(), rect.bottom(), rect.height), (4.0, 6.0, 4.0));
    assert_eq!((rect.size(), rect.centre()), (point, Vec2::new(2.5, 4.0)));

    assert_eq!(Input::click_at(point), Input::new(true, Some(point)));
    assert_eq!(Input::click_at(point).click, Some(point));
    assert_eq!((SAMPLE_RATE, SAMPLES_PER_TICK), (48_000_u32, 800_usize));
}

#[test]
fn a_page_looks_for_the_best_score_where_it_was_stored() {
    let key = lantern::app().best_score_key().unwrap();
    assert_eq!(key, "fledgling-v1-best-my-game-2f21c90b062215c3");
}
