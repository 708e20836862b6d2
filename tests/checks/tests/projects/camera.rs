//! A verdict's pictures, and the search for a thing in a frame, follow the game's camera.

use std::cell::Cell;
use std::path::Path;

use fledgling_checks::outside::{
    Bot, Mismatch, Model, Overview, Play, Playtest, Project, Sightings, Watch, expect_painted,
};
use platform::{App, Canvas, Game, Image, Input, Rect, Report, Tick, Vec2};

use crate::failure;

/// Where the hero belongs, in the frame.
const HERO: Rect = Rect::new(40.0, 30.0, 16.0, 16.0);
const FAR: Vec2 = Vec2::new(3000.0, -700.0);

#[derive(Clone, Copy, Default)]
struct Scene {
    camera: Vec2,
    /// How far the game has the hero from where he belongs.
    error: Vec2,
    is_hero_hidden: bool,
    has_a_hole: bool,
}

thread_local! {
    static SCENE: Cell<Scene> = Cell::default();
}

impl Game for Scene {
    fn on_tick(&mut self, _: &mut Tick) {}

    fn draw(&self, canvas: &mut Canvas) {
        let (left, top) = (HERO.position() + self.error).to_pixel();
        for y in 0..canvas.height {
            for (x, pixel) in (0..).zip(canvas.row_mut(y)) {
                let is_hero = (left..left + 16).contains(&x) && (top..top + 16).contains(&y);
                if is_hero && !self.is_hero_hidden {
                    *pixel = 0xFF_CC00;
                } else if !self.has_a_hole || (x, y) != (100, 60) {
                    *pixel = 0x20_3040;
                }
            }
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.camera(self.camera);
        let position = self.camera + HERO.position() + self.error;
        report.rect("hero", Rect::at(position, HERO.size()));
    }
}

struct Rules(Vec2);

impl Model for Rules {
    fn tick(&mut self, _: &Input, _: &Report) -> Result<(), Mismatch> {
        Ok(())
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("hero", Rect::at(self.0 + HERO.position(), HERO.size()));
    }
}

static PROJECT: Project = Project {
    app: || App::new("Scene", |_| Ok(SCENE.get())).size(320, 180),
    model: || Box::new(Rules(SCENE.get().camera)),
    labels: &["hero"],
};

fn play(scene: Scene) -> Play {
    SCENE.set(scene);
    Play::new(&PROJECT, 0, Bot::scripted("no input", "", 20))
}

fn read(path: &Path) -> Image {
    Image::from_png("the picture", &std::fs::read(path).unwrap()).unwrap()
}

/// The picture that a failing check names.
fn picture_of(check: impl FnOnce() + std::panic::UnwindSafe) -> Image {
    let message = failure(check);
    let (_, rest) = message.split_once("picture:").unwrap();
    read(Path::new(rest.lines().next().unwrap().trim()))
}

/// A scene looks the same from far away as from the origin, so its `picture` must too.
#[track_caller]
fn is_alike_anywhere(scene: Scene, picture: impl Fn(Scene) -> Image) {
    let far = Scene {
        camera: FAR,
        ..scene
    };
    assert_eq!(picture(scene), picture(far));
}

#[test]
fn both_boxes_of_a_mismatch_are_marked_where_the_camera_sees_them() {
    let scene = Scene {
        error: Vec2::new(24.0, 8.0),
        ..Scene::default()
    };
    is_alike_anywhere(scene, |scene| {
        SCENE.set(scene);
        picture_of(|| {
            let mut test = Playtest::new(&PROJECT, "He stands.", &[Watch::Boxes(&["hero"])]);
            test.hidden(0, Bot::scripted("no input", "", 1));
            test.finish();
        })
    });
}

#[test]
fn an_unpainted_pixel_is_marked_where_it_is_in_the_frame() {
    let scene = Scene {
        has_a_hole: true,
        ..Scene::default()
    };
    is_alike_anywhere(scene, |scene| picture_of(|| expect_painted(&play(scene))));
}

#[test]
fn the_picture_of_a_pass_follows_the_camera() {
    // Only `cargo learn` is told this picture's name, so it is found beside that of a failure.
    let message = failure(|| play(Scene::default()).fail("Any rule.", &[], "this", "that"));
    let (_, rest) = message.split_once("picture:").unwrap();
    let path = Path::new(rest.lines().next().unwrap().trim());
    is_alike_anywhere(Scene::default(), |scene| {
        std::fs::remove_file(path).unwrap();
        let mut overview = Overview::default();
        overview.add(&play(scene), "standing");
        overview.finish("Does he stand?");
        read(path)
    });
}

/// Looks for the hero this far from where the rules have him.
fn look_for_the_hero(scene: Scene, away: Vec2, has_a_twin: bool) {
    let mut twin = play(Scene {
        error: Vec2::new(200.0, 100.0),
        ..scene
    });
    let mut sightings = Sightings::new("the hero");
    let twin = has_a_twin.then_some(&mut twin);
    sightings.search(&mut play(scene), twin, &|_, report| {
        let hero = report.rects("hero").next()?;
        Some(Rect::at(hero.position() + away, hero.size()))
    });
    sightings.finish();
}

#[test]
fn a_thing_is_looked_for_where_the_camera_sees_it() {
    let scene = Scene {
        camera: FAR,
        ..Scene::default()
    };
    let hidden = Scene {
        is_hero_hidden: true,
        ..scene
    };
    for has_a_twin in [false, true] {
        look_for_the_hero(scene, Vec2::ZERO, has_a_twin);
        is_alike_anywhere(
            Scene {
                camera: Vec2::ZERO,
                ..hidden
            },
            |scene| picture_of(|| look_for_the_hero(scene, Vec2::ZERO, has_a_twin)),
        );
        for out_of_view in [(-500.0, 0.0), (500.0, 0.0), (0.0, -500.0), (0.0, 500.0)] {
            let away = Vec2::new(out_of_view.0, out_of_view.1);
            let message = failure(|| look_for_the_hero(scene, away, has_a_twin));
            assert!(message.contains("the hero"), "{message}");
        }
    }
}
