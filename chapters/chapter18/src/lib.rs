//! Chapter 18: sound.
//!
//! A [`Tone`] repeats a [`Wave`], an [`Envelope`] fades it in and out, and a
//! [`slide`] bends its pitch. A game needs only two types: it describes each
//! sound as a list of [`Note`]s, and plays them on a [`Mixer`].
//!
//! ```
//! use chapter18::{Mixer, Note, Wave};
//! use platform::Tick;
//!
//! const COIN: &[Note] = &[
//!     Note::new(Wave::Triangle, 660.0, 0.1),
//!     Note::new(Wave::Triangle, 990.0, 0.2).after(0.06),
//! ];
//!
//! let mut mixer = Mixer::silent(); // Keep it in your scene.
//! mixer.play(COIN); // When something happens.
//! # let mut tick = Tick::new();
//! mixer.fill(tick.sound()); // At the end of every `on_tick`.
//! ```
//!
//! The game's manifest turns on the platform's feature `sound`, and its `App`
//! calls `.sound()`.

mod cue;
mod envelope;
mod mix;
mod mixer;
mod note;
mod scene;
mod scope;
mod slide;
mod sounds;
mod tone;
mod voice;
mod wave;

pub use cue::{Cue, Point, choose_cue};
pub use envelope::Envelope;
pub use mix::mix;
pub use mixer::Mixer;
pub use note::Note;
pub use scene::Scene;
pub use slide::slide;
pub use sounds::{CHIME, CRASH, FLAP, THUD};
pub use tone::Tone;
pub use wave::Wave;

use chapter04::FixedStep;
use platform::{App, Key, Start};

// ANCHOR: app
/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 18: Sound", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
        .sound()
}
// ANCHOR_END: app
