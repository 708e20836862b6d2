//! A landscape game with every key, which paints what it knows where a test can read it.

use platform::{App, Canvas, Game, Key, Rect, Report, TextStyle, Tick, Vec2, draw_text};

const TITLE: &str = "</title></script><b>\"Tom's\" 小鸟 &amp; co";

#[derive(Default)]
struct Probe {
    square: Vec2,
    pointer: Vec2,
    ticks: u32,
    /// A bit for each key, in the order of `Key::ALL`.
    held: u32,
    clicks: u32,
    score: u32,
    best: u32,
}

impl Game for Probe {
    fn on_tick(&mut self, tick: &mut Tick) {
        let held = |key| u32::from(tick.is_held(key));
        let along = |less, more| held(more) as f32 - held(less) as f32;
        self.square += Vec2::new(along(Key::Left, Key::Right), along(Key::Up, Key::Down));
        self.pointer = tick.pointer().unwrap_or(self.pointer);
        self.ticks += 1;
        self.held = Key::ALL
            .iter()
            .rev()
            .fold(0, |bits, &key| bits * 2 + held(key));
        self.score += u32::from(tick.went_down(Key::Space));
        if let Some(click) = tick.input().click {
            self.clicks += 1;
            assert!(click.x > 20.0 || click.y < 340.0, "the <corner> is hot");
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (square, pointer) = (self.square.to_pixel(), self.pointer.to_pixel());
        // The colour of each pixel at the start of the top row is a number.
        let places = [square.0, square.1, pointer.0, pointer.1].map(|place| place as u32);
        let counts = [self.ticks, self.held, self.clicks, self.score, self.best];
        canvas.pixels.fill(0x4488cc);
        canvas.pixels[..4].copy_from_slice(&places);
        canvas.pixels[4..9].copy_from_slice(&counts);
        draw_text(canvas, "Probe", square.0, square.1, TextStyle::centred(3));
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("square", Rect::new(self.square.x, self.square.y, 1.0, 1.0));
        report.value("pointer_x", self.pointer.x);
        report.value("pointer_y", self.pointer.y);
        report.value("score", self.score);
    }
}

fn main() -> std::process::ExitCode {
    let app = App::new(TITLE, |setup| {
        Ok(Probe {
            square: Vec2::new(320.0, 180.0),
            best: setup.best,
            ..Probe::default()
        })
    });
    platform::run(app.size(640, 360).keys(Key::ALL).keep_best_score())
}
