//! Stands in for its neighbours on any other system, where minifb's view of the mouse must do.

use minifb::Window;

pub enum Missed {}

impl Missed {
    pub fn listen(_window: &mut Window) -> Option<Self> {
        None
    }

    pub fn take_click(&mut self, _window: &Window) -> Option<(f32, f32)> {
        match *self {}
    }
}
