//! Twigs are picked up by their pixels, with every test's verdict on show.

use chapter05::{draw_image, wing_frame};
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Node, draw_tree, inspect_tree, update_tree};
use chapter11::Pipes;
use chapter12::{
    DEATH_LINE, Death, Events, Pause, announce_death, draw_banner, hits_any_pair, land,
};
use chapter13::{Item, Items, Pickup, Placer, count_pickups, inspect_run, touches};
use platform::{
    Canvas, Game, Image, Input, Rect, Report, Result, Setup, TextStyle, Vec2, draw_text,
};

use crate::lens::Meeting;
use crate::{Mask, Placed, TWIG, twig_image};

/// The game of chapter 12, with twigs to collect.
pub struct Scene {
    sky: Scroller,
    pipes: Pipes,
    ground: Scroller,
    bird: Bird,
    deaths: Events<Death>,
    pause: Pause,
    twigs: Items,
    placer: Placer,
    pickups: Events<Pickup>,
    count: u32,
    /// One for each wing frame. Masks are made once, not on every tick.
    bird_masks: [Mask; 3],
    twig_mask: Mask,
    twig_image: Image,
    /// What the lens shows.
    meeting: Meeting,
}

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        let bird = Bird::new()?;
        let bird_masks = bird.wings.frames.each_ref().map(Mask::from_image);
        let twig_image = twig_image()?;
        // Until a twig comes, the lens shows the two masks side by side.
        let meeting = Meeting {
            bird: bird.rect(),
            wing_frame: 0,
            twig: Rect::at(bird.position + Vec2::new(35.0, -8.0), TWIG.size),
        };
        Ok(Scene {
            sky: Scroller::sky()?,
            pipes: Pipes::new(setup.seed)?,
            ground: Scroller::ground()?,
            bird,
            deaths: Events::empty(),
            pause: Pause::default(),
            bird_masks,
            twig_mask: Mask::from_image(&twig_image),
            twigs: Items::new(TWIG, twig_image.clone()),
            twig_image,
            placer: Placer::new(setup.seed),
            pickups: Events::empty(),
            count: 0,
            meeting,
        })
    }

    /// From the back to the front.
    fn layers(&self) -> [&dyn Node; 5] {
        [
            &self.sky,
            &self.pipes.pairs,
            &self.twigs.in_play,
            &self.ground,
            &self.bird,
        ]
    }

    /// Points the lens at a twig whose box touches the bird's, if there is one.
    fn aim_lens(&mut self) {
        for twig in self.twigs.in_play.children() {
            if touches(self.bird.rect(), twig.rect()) {
                self.meeting = Meeting {
                    bird: self.bird.rect(),
                    wing_frame: wing_frame(self.bird.age),
                    twig: twig.rect(),
                };
            }
        }
    }
}

impl Game for Scene {
    fn tick(&mut self, input: &Input) {
        self.deaths.clear();
        self.pickups.clear();
        if self.pause.cause().is_some() {
            return;
        }

        if input.pressed {
            self.bird.flap();
        }
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
        update_tree(&mut self.bird);
        self.twigs.advance();
        if let Some(gap) = self.pipes.advance() {
            self.twigs.spawn(self.placer.place(gap, TWIG.size));
        }

        let landed = land(&mut self.bird, DEATH_LINE);
        let crashed = hits_any_pair(self.bird.rect(), &self.pipes);
        announce_death(landed, crashed, &mut self.deaths);

        // ANCHOR: pick_up
        self.aim_lens();
        let bird = placed_bird(&self.bird, &self.bird_masks);
        let reached = |twig: &Item| bird.hits(Placed::new(&self.twig_mask, twig.position));
        self.twigs.pick_up(reached, &mut self.pickups);
        // ANCHOR_END: pick_up

        self.pause.listen(&self.deaths);
        self.count += count_pickups(&self.pickups, TWIG);
    }

    fn draw(&self, canvas: &mut Canvas) {
        for layer in self.layers() {
            draw_tree(layer, canvas, Vec2::ZERO);
        }
        // A twig is still drawn on the tick that takes it, to show the hit.
        for pickup in self.pickups.read() {
            let (x, y) = pickup.position.to_pixel();
            draw_image(canvas, &self.twig_image, x, y);
        }
        let bird_mask = &self.bird_masks[self.meeting.wing_frame];
        self.meeting.draw(canvas, bird_mask, &self.twig_mask);
        // A bird that flies high must not be lost behind the lens.
        draw_tree(&self.bird, canvas, Vec2::ZERO);
        let count = format_args!("Twigs {}", self.count);
        draw_text(canvas, count, 10, 6, TextStyle::left(2));
        draw_banner(canvas, &self.pause);
    }

    fn inspect(&self, report: &mut Report) {
        for layer in self.layers() {
            inspect_tree(layer, report, Vec2::ZERO);
        }
        let bird = placed_bird(&self.bird, &self.bird_masks);
        for pickup in self.pickups.read() {
            bird.highlight_shared(Placed::new(&self.twig_mask, pickup.position), report);
        }
        inspect_run(report, &self.pipes, &self.deaths, &self.pickups, self.count);
    }
}

// ANCHOR: placed_bird
/// The mask of the wing frame that shows now, where the bird is.
fn placed_bird<'a>(bird: &Bird, masks: &'a [Mask; 3]) -> Placed<'a> {
    Placed::new(&masks[wing_frame(bird.age)], bird.position)
}
// ANCHOR_END: placed_bird
