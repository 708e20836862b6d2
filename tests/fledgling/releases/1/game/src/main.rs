//! Catch the falling block. Never edit this file: it must go on building as it is.

use std::time::Duration;

use chapter01::{GOLD, SKY, clear, fill_rect};
use chapter12::overlaps;
use platform::*;

struct Catch {
    basket: Rect,
    block: Rect,
    missed: bool,
    score: u32,
}

impl Catch {
    fn new(setup: Setup) -> Result<Catch> {
        let Setup {
            seed,
            best: _,
            title_screen: _,
        } = setup;
        let block = Rect {
            x: (seed % 300) as f32,
            y: 0.0,
            width: 20.0,
            height: 20.0,
        };
        Ok(Catch {
            basket: Rect::new(0.0, 500.0, 60.0, 10.0),
            block,
            missed: false,
            score: 0,
        })
    }
}

impl Game for Catch {
    fn tick(&mut self, input: &Input) {
        let Input { pressed: _, click } = *input;
        if let Some(Vec2 { x, y: _ }) = click {
            self.basket.x = x;
        }
        self.block.y += 10.0;
        self.missed = self.block.y == HEIGHT as f32;
        if overlaps(self.basket, self.block) {
            self.score += 1;
            self.block = Rect::new(WIDTH as f32 - 60.0, 0.0, 20.0, 20.0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, SKY);
        for &(_, shape) in Report::of(self).shapes() {
            let (corner, size) = match shape {
                Shape::Rect(rect) => (rect.position(), rect.size()),
                Shape::Circle(Circle { centre, radius }) => (centre, Vec2::new(radius, radius)),
            };
            let ((x, y), (width, height)) = (corner.to_pixel(), size.to_pixel());
            fill_rect(canvas, x, y, width, height, GOLD);
        }
        draw_text(canvas, self.score, 180, 20, TextStyle::centred(3));
    }

    fn inspect(&self, report: &mut Report) {
        report.rect("basket", self.basket);
        report.rect("block", self.block);
        report.value("score", self.score);
        if self.missed {
            report.event("died:missed");
        }
    }
}

/// Plays at double speed.
struct Hurried(chapter04::FixedStep);

impl Timestep for Hurried {
    fn frame(&mut self, game: &mut dyn Game, input: &Input, elapsed: Duration) {
        let input = Input {
            pressed: input.pressed,
            click: input.click,
        };
        self.0.frame(game, &input, elapsed * 2);
    }
}

fn app(start: Start) -> App {
    let title = match start {
        Start::AtOnce => "Catch",
        Start::OnPress | Start::TitleScreen => "Catch, when you are ready",
    };
    App::new(title, Catch::new)
        .timestep(|| Hurried(chapter04::FixedStep::new()))
        .start(start)
        .keep_best_score()
}

fn main() -> std::process::ExitCode {
    run(app(Start::OnPress))
}

#[test]
fn it_catches_one_block_and_misses_the_next() -> Result<()> {
    let options = Options {
        seed: 100,
        vary_seed: false,
        best: 0,
        script: Some(Script::parse("5@90:0")?),
        tick_limit: None,
        trace: false,
        record: false,
    };
    let mut session = Session::new(app(Start::AtOnce), options)?;
    for _ in 0..60 {
        session.frame(&Input::NONE, Duration::from_millis(17))?;
    }
    // The block's bottom passes 500 on tick 49, and the next one takes 64 ticks to fall.
    let death = Death {
        cause: "missed",
        tick: 113,
        score: 1,
    };
    assert_eq!((session.take_death(), session.best()), (Some(death), 1));

    let setup = Setup {
        seed: 0,
        best: 0,
        title_screen: false,
    };
    let mut canvas = Canvas {
        width: 30,
        height: 1,
        pixels: vec![0; 30],
    };
    Catch::new(setup)?.draw(&mut canvas);
    assert_eq!(canvas.pixels[19..21], [GOLD, SKY]);
    Ok(())
}
