//! The game's sound files.

use chapter23::Event;
use platform::{Result, Sound};

#[derive(Debug)]
pub struct Sounds {
    pub music: Sound,
    pub moved: Sound,
    pub chosen: Sound,
    jump: Sound,
    land: Sound,
    berry: Sound,
    hurt: Sound,
    stomp: Sound,
    goal: Sound,
}

impl Sounds {
    pub fn load() -> Result<Sounds> {
        Ok(Sounds {
            // ANCHOR: load
            music: Sound::from_bytes("music.ogg", include_bytes!("../assets/music.ogg"))?,
            jump: Sound::from_bytes("jump.wav", include_bytes!("../assets/jump.wav"))?,
            // ANCHOR_END: load
            land: Sound::from_bytes("land.wav", include_bytes!("../assets/land.wav"))?,
            berry: Sound::from_bytes("berry.wav", include_bytes!("../assets/berry.wav"))?,
            hurt: Sound::from_bytes("hurt.wav", include_bytes!("../assets/hurt.wav"))?,
            stomp: Sound::from_bytes("stomp.wav", include_bytes!("../assets/stomp.wav"))?,
            goal: Sound::from_bytes("goal.wav", include_bytes!("../assets/goal.wav"))?,
            moved: Sound::from_bytes("move.wav", include_bytes!("../assets/move.wav"))?,
            chosen: Sound::from_bytes("choose.wav", include_bytes!("../assets/choose.wav"))?,
        })
    }

    /// What to play for something that has happened in a level.
    pub fn of_event(&self, event: Event) -> Option<&Sound> {
        match event {
            Event::Jumped => Some(&self.jump),
            Event::Landed => Some(&self.land),
            Event::Berry => Some(&self.berry),
            Event::Died(_) => Some(&self.hurt),
            Event::Stomped => Some(&self.stomp),
            Event::ReachedGoal => Some(&self.goal),
            Event::Noticed | Event::Revived => None,
        }
    }
}
