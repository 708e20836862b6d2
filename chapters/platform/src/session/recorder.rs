//! Writes a run down as a script that replays it.

use super::controls::KeyState;
use crate::{Input, Key, Script, Setup, Tick, Vec2};

#[derive(Clone)]
pub(crate) struct Recorder {
    pub script: Script,
    /// The run's length so far, which is the tick being recorded.
    pub ticks: u64,
    /// Where a replay of `script` has the pointer by now.
    pointer: Option<Vec2>,
}

impl Recorder {
    pub fn new(setup: Setup) -> Self {
        let mut script = Script::default();
        script.seed = Some(setup.seed);
        script.best = Some(setup.best).filter(|&best| best > 0);
        Self {
            script,
            ticks: 0,
            pointer: None,
        }
    }

    pub fn record_input(&mut self, tick: &Tick) {
        let input = tick.input();
        let is_space = input == Input::PRESS && tick.went_down(Key::Space);
        if input.pressed && !is_space {
            self.script.press(self.ticks, input.click);
            self.pointer = input.click.or(self.pointer);
        }
        for &key in Key::ALL {
            if tick.went_down(key) {
                self.script.record_key(key, self.ticks, KeyState::WentDown);
            } else if tick.is_held(key) {
                self.script.record_key(key, self.ticks, KeyState::Held);
            }
        }
    }

    pub fn record_pointer(&mut self, pointer: Option<Vec2>) {
        if let Some(point) = pointer
            && pointer != self.pointer
        {
            self.script.record_point(self.ticks, point);
            self.pointer = pointer;
        }
    }
}
