//! Chapter 20: bounce.
//!
//! A collision no longer ends anything. A [`contact`] has a time and a normal,
//! and [`advance`] moves a box as far as the first one. With the rest of the
//! tick a [`Ball`] will [`bounce`], and a paddle will [`move_and_slide`] where
//! its [`Steering`] says. [`push_out`] parts two boxes that overlap already.
//!
//! ```
//! use chapter20::Ball;
//! use platform::{Rect, Vec2};
//!
//! let walls = [Rect::new(30.0, -50.0, 10.0, 100.0)];
//! let mut ball = Ball {
//!     rect: Rect::new(0.0, 0.0, 10.0, 10.0),
//!     velocity: Vec2::new(50.0, 0.0),
//! };
//! ball.fly(&walls, |hit| println!("hit wall {}", hit.solid)); // Once a tick.
//! ```

mod advance;
mod art;
mod ball;
mod bounce;
mod boxes;
mod contact;
mod push;
mod room;
mod scene;
mod slide;
mod steering;

pub use advance::{Hit, SKIN, advance};
pub use ball::{Ball, MOST_HITS};
pub use bounce::{bounce, dot};
pub use boxes::{grown, moved};
pub use contact::{Contact, contact};
pub use push::push_out;
pub use scene::Scene;
pub use slide::move_and_slide;
pub use steering::Steering;

use chapter04::FixedStep;
use platform::{App, Key, Start};

// ANCHOR: app
/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 20: Bounce", Scene::new)
        .size(640, 360)
        .keys(Key::ALL)
        .action(Key::Space, "hurry")
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .prompt("Press an arrow, or click")
        .touch_prompt("Tap to start, then drag the paddle")
}
// ANCHOR_END: app
