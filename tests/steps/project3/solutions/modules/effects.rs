//! Sounds, particles and a shake.

use chapter18::{CHIME, CRASH, FLAP, Mixer, Note, THUD, Wave};
use chapter19::{Particle, Particles, Shake, shift_picture};
use platform::{Canvas, Rect, Tick, Vec2};

use crate::bricks;
use crate::event::Event;

const CRACK: &[Note] = &[Note::new(Wave::Round, 440.0, 0.1)];

pub struct Effects {
    mixer: Mixer,
    particles: Particles,
    shake: Shake,
}

impl Effects {
    pub fn new() -> Effects {
        Effects {
            mixer: Mixer::silent(),
            particles: Particles::empty(),
            shake: Shake::still(),
        }
    }

    pub fn advance(&mut self, events: &[Event], tick: &mut Tick) {
        for &event in events {
            self.mixer.play(match event {
                Event::Served | Event::Returned => FLAP,
                Event::Bounced => THUD,
                Event::Broke(_) => CRACK,
                Event::Lost | Event::Died => CRASH,
                Event::Won | Event::Caught => CHIME,
            });
            match event {
                Event::Broke(brick) => self.burst(brick),
                Event::Lost => self.shake.jolt(6.0),
                _ => {}
            }
        }
        self.particles.advance();
        self.shake.advance();
        self.mixer.fill(tick.sound());
    }

    fn burst(&mut self, brick: Rect) {
        for i in 0..12 {
            let angle = i as f32 * std::f32::consts::TAU / 12.0;
            self.particles.add(Particle {
                position: brick.centre(),
                velocity: Vec2::new(angle.cos(), angle.sin()) * 2.0,
                gravity: 0.1,
                ticks_left: 30,
                colour: bricks::colour(brick),
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
        shift_picture(canvas, self.shake.offset());
    }
}
