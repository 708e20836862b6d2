//! A bird sheds feathers, and two counters follow their lives.

use std::sync::mpsc::{Receiver, Sender, channel};

use chapter01::{BIRD_SIZE, BIRD_START, sketch_landscape};
use platform::{
    Canvas, Game, Image, Input, Report, Result, Setup, TextStyle, Vec2, draw_text, keys_or_touch,
};

use crate::hoverer::Hoverer;
use crate::{Feather, Stage};

/// A feather falls by itself this often, in ticks. A press sheds one too.
const MOULT_TICKS: u32 = 30;

// ANCHOR: scene
/// A stage, and counts of the feathers made and dropped.
pub struct Scene {
    stage: Stage,
    feather: Image,
    farewell: Sender<()>,
    farewells: Receiver<()>,
    ticks: u32,
    made: u32,
    dropped: u32,
}
// ANCHOR_END: scene

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        let mut stage = Stage::default();
        stage.add(Box::new(Hoverer::new()?));
        let feather = Image::from_png("feather.png", include_bytes!("../assets/feather.png"))?;
        let (farewell, farewells) = channel();
        Ok(Scene {
            stage,
            feather,
            farewell,
            farewells,
            ticks: 0,
            made: 0,
            dropped: 0,
        })
    }

    // ANCHOR: shed
    fn shed_feather(&mut self, position: Vec2) {
        // Five winds in turn, so that the feathers fan out.
        let wind = (self.made * 2 % 5) as f32 * 0.25 - 0.25;
        let velocity = Vec2::new(wind, 1.5);
        let feather = Feather::new(
            position,
            velocity,
            self.feather.clone(),
            self.farewell.clone(),
        );
        self.stage.add(Box::new(feather));
        self.made += 1;
    }
    // ANCHOR_END: shed
}

// ANCHOR: game
impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.ticks += 1;
        if input.pressed || self.ticks.is_multiple_of(MOULT_TICKS) {
            self.shed_feather(input.click.unwrap_or(BIRD_START + BIRD_SIZE / 2.0));
        }
        self.stage.update();
        self.stage.remove_finished();
        self.dropped += self.farewells.try_iter().count() as u32;
    }

    fn draw(&self, canvas: &mut Canvas) {
        sketch_landscape(canvas);
        self.stage.draw(canvas);

        let (made, dropped, style) = (self.made, self.dropped, TextStyle::left(2));
        draw_text(canvas, format_args!("Made {made}"), 12, 12, style);
        draw_text(canvas, format_args!("Dropped {dropped}"), 12, 36, style);
        let advice = keys_or_touch("Click anywhere", "Tap anywhere");
        draw_text(canvas, advice, 180, 560, TextStyle::centred(2));
    }

    fn inspect(&self, report: &mut Report) {
        self.stage.inspect(report);
        report.value("made", self.made);
        report.value("dropped", self.dropped);
    }
}
// ANCHOR_END: game
