//! Each flap hatches a chick. Moving one group moves the whole flock.

use chapter01::{SKY, clear};
use chapter06::GameObject;
use chapter07::Scroller;
use chapter08::Bird;
use platform::{Canvas, Game, HEIGHT, Input, Report, Result, Setup, TextStyle, Vec2, draw_text};

use crate::chick::Chick;
use crate::{Group, Node, draw_tree, inspect_tree, update_tree};

// ANCHOR: scene
/// The scenery, the bird and its flock.
pub struct Scene {
    sky: Scroller,
    ground: Scroller,
    flock: Group<Chick>,
    bird: Bird,
}
// ANCHOR_END: scene

impl Scene {
    /// Makes the scene.
    pub fn new(_setup: Setup) -> Result<Scene> {
        Ok(Scene {
            sky: Scroller::sky()?,
            ground: Scroller::ground()?,
            flock: Group::empty(),
            bird: Bird::new()?,
        })
    }

    // ANCHOR: layers
    /// From the back to the front.
    fn layers(&self) -> [&dyn Node; 4] {
        [&self.sky, &self.ground, &self.flock, &self.bird]
    }
    // ANCHOR_END: layers
}

// ANCHOR: game
impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        if input.pressed {
            self.bird.flap();
            self.flock.add(Chick::new(self.bird.wings.at(0).clone()));
        }
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
        update_tree(&mut self.flock);
        update_tree(&mut self.bird);

        self.flock.position = self.bird.rect().centre();
        // One chick at most hatches on a tick, so one at most leaves.
        self.flock.remove_first(Chick::is_finished);
    }

    fn draw(&self, canvas: &mut Canvas) {
        clear(canvas, SKY);
        for layer in self.layers() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        let (chicks, style) = (self.flock.children().len(), TextStyle::left(2));
        draw_text(canvas, format_args!("Children {chicks}"), 12, 12, style);
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        if self.bird.position.y > HEIGHT as f32 {
            report.over("The bird is lost");
        }
    }
}
// ANCHOR_END: game
