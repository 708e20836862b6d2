//! What the labs show, worked out by the chapters' own functions.
//!
//! Each answer is JSON, whose shape `web/replies.d.ts` states for the JavaScript.

mod arc;
mod bounce;
mod camera;
mod cells;
mod flight;
mod lessons;
mod note;
mod pixels;
mod playground;
mod shapes;

pub use arc::arc;
pub use bounce::bounce;
pub use camera::camera;
pub use cells::cells;
pub use flight::flight;
pub use lessons::{LESSONS, lesson};
pub use note::note;
pub use pixels::{pixels, sprites};
pub use playground::Playground;
pub use shapes::{boxes, circle_and_box, two_circles};

use platform::{Circle, Rect, Result, Vec2};
use serde_json::{Value, json};

/// The game's own numbers, which the sliders start from.
pub fn constants() -> Result<Value> {
    let bird = chapter08::Bird::new()?;
    Ok(json!({
        "gravity": bird.gravity,
        "flapSpeed": bird.flap_speed,
        "gnatSpeed": chapter16::GNAT.speed,
    }))
}

fn point_json(point: Vec2) -> Value {
    json!({ "x": point.x, "y": point.y })
}

fn rect_json(rect: Rect) -> Value {
    json!({ "x": rect.x, "y": rect.y, "width": rect.width, "height": rect.height })
}

fn circle_json(circle: Circle) -> Value {
    json!({ "x": circle.centre.x, "y": circle.centre.y, "radius": circle.radius })
}
