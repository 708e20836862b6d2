// The template's game, with the jump that "Your own game" gives it. It is compiled once for each
// `GRAVITY` that the figure shows.

use platform::{App, Canvas, Game, Key, Rect, Report, Result, Setup, Tick, Vec2};

const WIDTH: i32 = 640;
const HEIGHT: i32 = 360;
const SIDE: i32 = 32;
const SPEED: f32 = 4.0;

pub fn app() -> App {
    App::new("Jump", Scene::new)
        .size(WIDTH, HEIGHT)
        .keys(Key::ARROWS)
}

struct Scene {
    position: Vec2,
    fall: f32,
}

impl Scene {
    fn new(_setup: Setup) -> Result<Scene> {
        let position = Vec2::new(304.0, 164.0);
        let fall = 0.0;
        Ok(Scene { position, fall })
    }
}

impl Game for Scene {
    // ANCHOR: on_tick
    fn on_tick(&mut self, tick: &mut Tick) {
        let floor = (HEIGHT - SIDE) as f32;
        if tick.is_held(Key::Left) {
            self.position.x -= SPEED;
        }
        if tick.is_held(Key::Right) {
            self.position.x += SPEED;
        }
        if self.position.y == floor {
            self.fall = if tick.went_down(Key::Up) { -10.0 } else { 0.0 };
        }
        self.fall += GRAVITY;
        self.position.x = self.position.x.clamp(0.0, (WIDTH - SIDE) as f32);
        self.position.y = (self.position.y + self.fall).min(floor);
    }
    // ANCHOR_END: on_tick

    fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels.fill(0x2B_2140);
        let (x, y) = self.position.to_pixel();
        for y in y..y + SIDE {
            canvas.row_mut(y)[x as usize..][..SIDE as usize].fill(0xFF_D166);
        }
    }

    fn inspect(&self, report: &mut Report) {
        let size = Vec2::new(SIDE as f32, SIDE as f32);
        report.rect("square", Rect::at(self.position, size));
    }
}
