//! A square that the arrow keys move. Change anything.

// ANCHOR: imports
use chapter01::{clear, fill_rect};
use chapter04::FixedStep;
use platform::{App, Canvas, Game, Key, Rect, Report, Result, Setup, Tick, Vec2};

/// The world, in pixels.
const WIDTH: i32 = 640;
const HEIGHT: i32 = 360;
/// The square's side, in pixels, and its speed, in pixels a tick.
const SIDE: i32 = 32;
const SPEED: f32 = 4.0;

const NIGHT: u32 = 0x2B_2140;
const GOLD: u32 = 0xFF_D166;
// ANCHOR_END: imports

// ANCHOR: app
/// Describes the game to whatever plays it: a window, a page or a test.
pub fn app() -> App {
    App::new("My game", Scene::new)
        .size(WIDTH, HEIGHT)
        .keys(Key::ARROWS)
        .timestep(FixedStep::new)
}
// ANCHOR_END: app

// ANCHOR: scene
/// All that the game remembers from one tick to the next.
struct Scene {
    /// The square's top left corner.
    position: Vec2,
}

impl Scene {
    /// Makes the world at tick 0, for the first run and for each restart.
    fn new(_setup: Setup) -> Result<Scene> {
        let position = Vec2::new(304.0, 164.0);
        Ok(Scene { position })
    }
}
// ANCHOR_END: scene

// ANCHOR: on_tick
impl Game for Scene {
    /// Moves the world on by a sixtieth of a second.
    fn on_tick(&mut self, tick: &mut Tick) {
        if tick.is_held(Key::Left) {
            self.position.x -= SPEED;
        }
        if tick.is_held(Key::Right) {
            self.position.x += SPEED;
        }
        if tick.is_held(Key::Up) {
            self.position.y -= SPEED;
        }
        if tick.is_held(Key::Down) {
            self.position.y += SPEED;
        }
        self.position.x = self.position.x.clamp(0.0, (WIDTH - SIDE) as f32);
        self.position.y = self.position.y.clamp(0.0, (HEIGHT - SIDE) as f32);
    }
    // ANCHOR_END: on_tick

    // ANCHOR: draw
    /// Paints the whole picture, back to front.
    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, NIGHT);
        let (x, y) = self.position.to_pixel();
        fill_rect(canvas, x, y, SIDE, SIDE, GOLD);
    }
    // ANCHOR_END: draw

    // ANCHOR: inspect
    /// Says where things are, for the hitboxes, the trace and the tests.
    fn inspect(&self, report: &mut Report) {
        let size = Vec2::new(SIDE as f32, SIDE as f32);
        report.rect("square", Rect::at(self.position, size));
    }
}
// ANCHOR_END: inspect
