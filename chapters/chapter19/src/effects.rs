//! What the news looks like. It may read the flight, and can never change it.

use chapter01::BIRD_SIZE;
use chapter10::Generator;
use chapter12::Death;
use chapter13::{CRACKER, Kind};
use chapter15::TWIG;
use chapter17::{GUARD_TICKS, SHIELD, State, draw_fall, draw_flash};
use platform::{Canvas, Result, Vec2, WIDTH};
use rand::SeedableRng;

use crate::burst::{Burst, CONFETTI, CRUMBS, DUST, FEATHERS, LEAVES, PUFF, SHARDS, SPARKS};
use crate::halo::Halo;
use crate::news::Moment;
use crate::wind::draw_wind;
use crate::{Flight, Particles, Shake, pace, shift_picture};

/// Just under where a notice is shown.
const NOTICE: Vec2 = Vec2::new(WIDTH as f32 / 2.0, 110.0);
/// From the bird's middle to just under its tail.
const TAIL: Vec2 = Vec2::new(-BIRD_SIZE.x / 2.0, BIRD_SIZE.y / 3.0);

pub struct Effects {
    particles: Particles,
    shake: Shake,
    /// Its own, so that a burst can never move a pipe or an item.
    generator: Generator,
    halo: Halo,
}

impl Effects {
    pub fn new(seed: u64) -> Result<Effects> {
        Ok(Effects {
            particles: Particles::empty(),
            shake: Shake::still(),
            generator: Generator::seed_from_u64(seed),
            halo: Halo::load()?,
        })
    }

    // ANCHOR: listen
    /// One tick: old effects age, and the news starts others.
    pub fn listen(&mut self, flight: &Flight) {
        self.particles.advance();
        self.shake.advance();

        let bird = flight.bird.rect().centre();
        for pickup in flight.news.pickups.read() {
            // A gnat is far behind the bird by now, so start between the two.
            let item = pickup.position + pickup.kind.size / 2.0;
            self.fire(burst_for(pickup.kind), (bird + item) / 2.0);
        }
        for moment in flight.news.moments.read() {
            match moment {
                Moment::Flapped => self.fire(&PUFF, bird + TAIL),
                Moment::BeatRecord => self.fire(&CONFETTI, NOTICE),
                Moment::SpedUp => self.fire(&SPARKS, NOTICE),
                Moment::ShieldBroke => {
                    self.fire(&SHARDS, bird);
                    self.shake.jolt(6.0);
                }
            }
        }
        for death in flight.news.deaths.read() {
            self.fire(&FEATHERS, bird);
            if *death == Death::Ground {
                self.fire(&DUST, bird);
            }
            self.shake.jolt(10.0);
        }
    }
    // ANCHOR_END: listen

    fn fire(&mut self, burst: &Burst, position: Vec2) {
        burst.fire(position, &mut self.particles, &mut self.generator);
    }

    /// Draws the bird, and all that is in the air round it.
    pub fn draw(&self, canvas: &mut Canvas, flight: &Flight, state: State) {
        let (bird, poses) = (&flight.bird, &flight.poses);
        match state {
            State::Ready => {}
            State::Playing => {
                draw_wind(canvas, pace(flight.tally.score), bird.age);
                self.particles.draw(canvas);
                let centre = bird.rect().centre();
                self.halo.draw(canvas, flight.shield, centre, bird.age);
                poses.get(bird.age, bird.speed).draw(canvas, centre);
            }
            State::GameOver { ticks, .. } => {
                draw_flash(canvas, ticks);
                self.particles.draw(canvas);
                draw_fall(canvas, bird, poses, ticks);
            }
            State::Done => draw_fall(canvas, bird, poses, GUARD_TICKS),
        }
    }

    /// Shakes all that has been drawn so far.
    pub fn shake(&self, canvas: &mut Canvas) {
        shift_picture(canvas, self.shake.offset());
    }
}

fn burst_for(kind: Kind) -> &'static Burst {
    if kind == CRACKER {
        &CRUMBS
    } else if kind == TWIG {
        &LEAVES
    } else if kind == SHIELD {
        &SHARDS
    } else {
        &SPARKS
    }
}
