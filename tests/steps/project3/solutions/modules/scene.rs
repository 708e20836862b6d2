//! Ties the rules, the effects and the picture together.

use platform::{Canvas, Game, Report, Result, Setup, Tick};

use crate::effects::Effects;
use crate::picture;
use crate::world::World;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Playing,
    Ended { wait: u32 },
    Done,
}

pub struct Scene {
    state: State,
    world: World,
    effects: Effects,
    best: u32,
}

impl Scene {
    pub fn new(setup: Setup) -> Result<Scene> {
        Ok(Scene {
            state: State::Playing,
            world: World::new(setup.seed),
            effects: Effects::new(),
            best: setup.best,
        })
    }
}

impl Game for Scene {
    fn on_tick(&mut self, tick: &mut Tick) {
        self.world.events.clear();
        match self.state {
            State::Playing => {
                self.world.play(tick);
                if self.world.is_over() {
                    self.state = State::Ended { wait: 60 };
                }
            }
            State::Ended { wait: 0 } if tick.input().pressed => self.state = State::Done,
            State::Ended { wait } => {
                self.state = State::Ended {
                    wait: wait.saturating_sub(1),
                }
            }
            State::Done => {}
        }
        self.effects.advance(self.world.events.read(), tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        picture::draw_world(canvas, &self.world);
        self.effects.draw(canvas);
        picture::draw_words(canvas, &self.world, self.best);
    }

    fn inspect(&self, report: &mut Report) {
        let world = &self.world;
        report.rect("paddle", world.paddle.rect);
        report.rect("ball", world.ball.rect);
        for &brick in &world.bricks {
            report.rect("brick", brick);
        }
        if let Some(star) = world.star.falling {
            report.rect("star", star);
        }
        report.value("velocity_x", world.ball.velocity.x);
        report.value("velocity_y", world.ball.velocity.y);
        report.value("score", world.score);
        report.value("lives", world.lives);
        for event in world.events.read() {
            report.event(event.name());
        }
    }

    fn wants_restart(&self) -> bool {
        self.state == State::Done
    }
}
