//! A shield that shows against the sky.

use chapter05::{Transform, draw_transformed};
use chapter17::Shield;
use platform::{Canvas, Image, Result, Vec2};

/// How fast it turns, in radians a tick.
const TURN: f32 = 0.06;
/// A broken one shrinks by its whole size in so many ticks, and ends at this scale.
const SHRINK_TICKS: f32 = 30.0;
const LAST_SCALE: f32 = 0.4;

/// A bright ring with a dark edge: one of the two stands out from any background.
pub struct Halo {
    image: Image,
}

impl Halo {
    pub fn load() -> Result<Halo> {
        let image = Image::from_png("halo.png", include_bytes!("../assets/halo.png"))?;
        Ok(Halo { image })
    }

    /// Draws it round `centre`. A broken one shrinks as its grace runs out.
    pub fn draw(&self, canvas: &mut Canvas, shield: Shield, centre: Vec2, age: u32) {
        let scale = match shield {
            Shield::Up => 1.0,
            Shield::Breaking { ticks_left } => LAST_SCALE + ticks_left as f32 / SHRINK_TICKS,
            _ => return,
        };
        let transform = Transform {
            scale,
            angle: age as f32 * TURN,
            ..Transform::centred(&self.image, centre)
        };
        draw_transformed(canvas, &self.image, transform);
    }
}
