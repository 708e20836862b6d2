//! Chapter 23: jumping.
//!
//! A [`Body`] moves through a [`Terrain`], and knows which [`Sides`] it met. A
//! [`Hero`] is a body with a [`Tuning`]: that gives its [`run_speed`], its
//! [`gravity`] and [`launch_speed`], and a [`JumpTiming`] that forgives. Its
//! [`Pose`] chooses the [`Clip`] that an [`Animator`] plays. A [`Beetle`] does
//! what its [`Mind`] says. None of these knows any art, and a [`Level`] joins
//! them into a game.
//!
//! ```
//! use chapter22::Map;
//! use chapter23::{Controls, Hero, Terrain, Tuning, standing_in};
//! use platform::Vec2;
//!
//! let map = Map::parse("room.txt", "@.=\n###", "#=@")?;
//! let start = standing_in(map.only('@')?, Vec2::new(10.0, 14.0));
//! let terrain = Terrain::new(map, "#", "=");
//! let mut hero = Hero::new(start, Tuning::CHICK);
//!
//! // Once a tick. A move of your own goes between the two.
//! hero.steer(Controls::NONE);
//! hero.advance(&terrain);
//! # Ok::<(), platform::Error>(())
//! ```

mod animator;
mod arc;
mod art;
mod beetle;
mod body;
mod chick;
mod controls;
mod event;
mod feet;
mod foe;
mod hero;
mod iris;
mod level;
mod marks;
mod mind;
mod movement;
mod pose;
mod run;
mod scene;
mod terrain;
mod timing;
mod tuning;

pub use animator::{Animator, Clip};
pub use arc::{gravity, launch_speed};
pub use beetle::{Beetle, Habits, is_stomp};
pub use body::{Body, Sides};
pub use chick::CHICK_SIZE;
pub use controls::Controls;
pub use event::{Cause, Event};
pub use feet::{Sprites, standing_in};
pub use hero::Hero;
pub use level::{LEGEND, LETTERS, Level};
pub use mind::{Mind, Mood, Wits};
pub use movement::{move_x, move_y};
pub use pose::{HANG_SPEED, Pose, pose_of};
pub use run::run_speed;
pub use scene::Scene;
pub use terrain::{Block, Terrain};
pub use timing::JumpTiming;
pub use tuning::Tuning;

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 23: Jumping", Scene::new)
        .size(384, 216)
        .keys(&[Key::Left, Key::Right, Key::Space])
        .action(Key::Space, "jump")
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .tap_to_restart()
        .prompt("Arrows to run, Space to jump")
        .touch_prompt("Press a button to start")
}
