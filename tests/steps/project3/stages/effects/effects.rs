//! What the news sounds and looks like. Nothing here can change the game.

use chapter01::{CREAM, GOLD};
use chapter10::Generator;
use chapter18::Wave::{Noise, Round, Square, Triangle};
use chapter18::{CHIME, CRASH, FLAP, Mixer, Note};
use chapter19::{Particle, Particles, Shake, shift_picture};
use platform::{Canvas, Rect, Vec2};
use rand::{RngExt, SeedableRng};

use crate::event::Event;
use crate::rink::row_of;

const TAP: &[Note] = &[Note::new(Round, 330.0, 0.07)];
const KNOCK: &[Note] = &[Note::new(Triangle, 196.0, 0.12).slide_to(262.0, 0.05)];
const CRACK: &[Note] = &[Note::new(Noise, 12.0, 0.08).volume(0.1)];
const KNELL: &[Note] = &[Note::new(Triangle, 165.0, 0.8)
    .slide_to(82.5, 0.7)
    .after(0.35)];
const FANFARE: &[Note] = &[
    Note::new(Square, 523.3, 0.14).volume(0.07).after(0.15),
    Note::new(Square, 659.3, 0.14).volume(0.07).after(0.28),
    Note::new(Square, 784.0, 0.14).volume(0.07).after(0.41),
    Note::new(Square, 1046.5, 0.6).volume(0.07).after(0.54),
];
/// A streak climbs these pitches, in hertz.
const SCALE: [f32; 8] = [523.3, 587.3, 659.3, 784.0, 880.0, 1046.5, 1174.7, 1318.5];
/// The colour of each row of bricks.
const ICE: [u32; 4] = [0xe8_84_c4, 0xa9_8a_f0, 0x62_ae_f2, 0x62_dc_c8];

pub struct Effects {
    pub mixer: Mixer,
    particles: Particles,
    shake: Shake,
    /// Its own, so that a burst can never change which brick drops a star.
    generator: Generator,
}

impl Effects {
    pub fn new(seed: u64) -> Effects {
        Effects {
            mixer: Mixer::silent(),
            particles: Particles::empty(),
            shake: Shake::still(),
            generator: Generator::seed_from_u64(seed),
        }
    }

    /// One tick: old effects age, and the news starts others.
    pub fn listen(&mut self, events: &[Event], paddle: Rect, streak: u32) {
        self.particles.advance();
        self.shake.advance();
        for &event in events {
            match event {
                Event::Served => self.mixer.play(FLAP),
                Event::Bounced => self.mixer.play(TAP),
                Event::Returned => self.mixer.play(KNOCK),
                Event::Broke(brick) => {
                    let pitch = SCALE[(streak as usize).clamp(1, SCALE.len()) - 1];
                    self.mixer.play(&[Note::new(Round, pitch, 0.25)]);
                    self.mixer.play(CRACK);
                    self.burst(brick, ICE[row_of(brick)]);
                }
                Event::Caught => {
                    self.mixer.play(CHIME);
                    self.burst(paddle, GOLD);
                }
                Event::Lost => {
                    self.mixer.play(CRASH);
                    self.shake.jolt(7.0);
                }
                Event::Died => self.mixer.play(KNELL),
                Event::Won => self.mixer.play(FANFARE),
            }
        }
    }

    /// Throws chips up from all over a box.
    fn burst(&mut self, from: Rect, colour: u32) {
        for colour in [colour, colour, CREAM].into_iter().cycle().take(15) {
            let mut between = |low, high| self.generator.random_range(low..high);
            self.particles.add(Particle {
                position: Vec2::new(
                    between(from.x, from.right()),
                    between(from.y, from.bottom()),
                ),
                velocity: Vec2::new(between(-1.8, 1.8), between(-2.0, 1.0)),
                gravity: 0.2,
                ticks_left: self.generator.random_range(16..=32),
                colour,
            });
        }
    }

    /// Draws the particles, and shakes all that has been drawn so far.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
        shift_picture(canvas, self.shake.offset());
    }
}
