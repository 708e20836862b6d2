//! Takes the place of `speaker` in a build without the `sound` feature.

use super::messages::warn_of_no_sound;

pub struct Speaker;

impl Speaker {
    pub fn open(_title: String) -> Self {
        warn_of_no_sound(
            r#"its Cargo.toml needs `platform = { workspace = true, features = ["sound"] }`"#,
        );
        Self
    }

    pub fn play(&mut self, _samples: &[i16]) {}

    pub fn hush(&mut self) {}
}
