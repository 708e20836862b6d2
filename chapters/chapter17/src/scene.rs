//! The whole game.

use chapter05::draw_image;
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{draw_tree, inspect_tree, update_tree};
use chapter11::Pipes;
use chapter12::{DEATH_LINE, Death, Events, announce_death, land};
use chapter13::{Pickup, count_pickups};
use platform::{Canvas, Game, Image, Input, Report, Result, Setup, Vec2};

use crate::death_effects::{draw_fall, draw_flash};
use crate::loot::{Loot, SHIELD};
use crate::score::{Scored, Tally};
use crate::screens::Screens;
use crate::sparkle::Sparkle;
use crate::state::GUARD_TICKS;
use crate::{PipeMasks, Poses, Shield, State, passed};

/// One run, from the title to the results.
pub struct Scene {
    state: State,
    /// The ticks spent on the title, which time the waiting bird's wings and bob.
    waited: u32,

    sky: Scroller,
    pipes: Pipes,
    loot: Loot,
    ground: Scroller,
    bird: Bird,
    shield: Shield,

    deaths: Events<Death>,
    points: Events<Scored>,
    pickups: Events<Pickup>,
    tally: Tally,
    sparkle: Sparkle,

    poses: Poses,
    pipe_masks: PipeMasks,
    bubble: Image,
    screens: Screens,
}

impl Scene {
    /// Makes the scene.
    pub fn new(setup: Setup) -> Result<Scene> {
        let bird = Bird::new()?;
        Ok(Scene {
            state: if setup.title_screen {
                State::Ready
            } else {
                State::Playing
            },
            waited: 0,
            poses: Poses::new(&bird.wings),
            sky: Scroller::sky()?,
            pipes: Pipes::new(setup.seed)?,
            loot: Loot::new(setup.seed)?,
            ground: Scroller::ground()?,
            bird,
            shield: Shield::Down,
            deaths: Events::empty(),
            points: Events::empty(),
            pickups: Events::empty(),
            tally: Tally::new(setup.best),
            sparkle: Sparkle::default(),
            pipe_masks: PipeMasks::new()?,
            bubble: Image::from_png("bubble.png", include_bytes!("../assets/bubble.png"))?,
            screens: Screens::load()?,
        })
    }

    fn move_everything(&mut self, input: &Input) {
        if input.pressed {
            self.bird.flap();
        }
        update_tree(&mut self.sky);
        update_tree(&mut self.ground);
        update_tree(&mut self.bird);
        self.loot.advance();
        if let Some(gap) = self.pipes.advance() {
            self.loot.fill(gap);
        }
    }

    // ANCHOR: send_events
    fn send_events(&mut self) {
        let landed = land(&mut self.bird, DEATH_LINE);
        let pose = self.poses.get(self.bird.age, self.bird.speed);
        let bird = pose.placed(self.bird.rect().centre());

        let mut crashed = false;
        for pair in self.pipes.pairs.children() {
            let [upper, lower] = self.pipe_masks.placed(pair);
            crashed |= bird.hits(upper) || bird.hits(lower);
            if passed(pair, self.bird.position.x) {
                self.points.send(Scored);
            }
        }
        announce_death(landed, self.shield.is_fatal(crashed), &mut self.deaths);
        self.loot.pick_up(bird, &mut self.pickups);
    }
    // ANCHOR_END: send_events

    // ANCHOR: read_events
    fn read_events(&mut self) {
        self.tally.listen(&self.points, &self.pickups);
        self.sparkle.listen(&self.pickups);
        if count_pickups(&self.pickups, SHIELD) > 0 {
            self.shield = Shield::Up;
        }
        for death in self.deaths.read() {
            self.state = self.state.after_death(*death);
        }
    }
    // ANCHOR_END: read_events

    fn draw_waiting_bird(&self, canvas: &mut Canvas) {
        /// How it bobs: in radians a tick, and in pixels each way.
        const BOB_SPEED: f32 = 0.1;
        const BOB_HEIGHT: f32 = 4.0;
        let bob = Vec2::new(0.0, (self.waited as f32 * BOB_SPEED).sin() * BOB_HEIGHT);
        let pose = self.poses.get(self.waited, 0.0);
        pose.draw(canvas, self.bird.rect().centre() + bob);
    }

    fn draw_flying_bird(&self, canvas: &mut Canvas) {
        let centre = self.bird.rect().centre();
        let pose = self.poses.get(self.bird.age, self.bird.speed);
        pose.draw(canvas, centre);
        if self.shield.shows() {
            let (x, y) = (centre - self.bubble.size() / 2.0).to_pixel();
            draw_image(canvas, &self.bubble, x, y);
        }
    }
}

impl Game for Scene {
    // ANCHOR: tick
    fn tick(&mut self, input: &Input) {
        self.deaths.clear();
        self.points.clear();
        self.pickups.clear();

        self.state = self.state.after_input(input.pressed);
        match self.state {
            State::Ready => self.waited += 1,
            State::Playing => {
                self.move_everything(input);
                self.send_events();
                self.read_events();
            }
            State::GameOver { .. } | State::Done => {}
        }
    }
    // ANCHOR_END: tick

    fn draw(&self, canvas: &mut Canvas) {
        draw_tree(&self.sky, canvas, Vec2::ZERO);
        draw_tree(&self.pipes.pairs, canvas, Vec2::ZERO);
        for supply in &self.loot.supplies {
            draw_tree(&supply.items.in_play, canvas, Vec2::ZERO);
        }
        draw_tree(&self.ground, canvas, Vec2::ZERO);

        // ANCHOR: draw
        let (screens, tally) = (&self.screens, &self.tally);
        match self.state {
            State::Ready => {
                self.draw_waiting_bird(canvas);
                screens.draw_ready(canvas, tally);
            }
            State::Playing => {
                self.sparkle.draw(canvas);
                self.draw_flying_bird(canvas);
                screens.draw_playing(canvas, tally);
            }
            State::GameOver { cause, ticks } => {
                draw_fall(canvas, &self.bird, &self.poses, ticks);
                draw_flash(canvas, ticks);
                screens.draw_cause(canvas, cause, ticks);
                screens.draw_results(canvas, tally, ticks);
            }
            // The results stay up until the platform has made a new game.
            State::Done => {
                draw_fall(canvas, &self.bird, &self.poses, GUARD_TICKS);
                screens.draw_results(canvas, tally, GUARD_TICKS);
            }
        }
        // ANCHOR_END: draw
    }

    fn inspect(&self, report: &mut Report) {
        inspect_tree(&self.pipes.pairs, report, Vec2::ZERO);
        for supply in &self.loot.supplies {
            inspect_tree(&supply.items.in_play, report, Vec2::ZERO);
        }
        inspect_tree(&self.bird, report, Vec2::ZERO);
        report.line("death line", DEATH_LINE);

        for _ in self.points.read() {
            report.event("scored");
        }
        for pickup in self.pickups.read() {
            report.event(pickup.kind.event);
        }
        for death in self.deaths.read() {
            report.event(death.name());
        }
        report.value("pipes_created", self.pipes.created());
        report.value("score", self.tally.score);
        report.value("best", self.tally.best());
    }

    fn wants_restart(&self) -> bool {
        self.state == State::Done
    }
}
