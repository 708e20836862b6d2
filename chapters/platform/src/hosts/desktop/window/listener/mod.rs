//! Stands in for its neighbours on any other system, where what minifb hears must do.

use super::signal::{NOTCH, Signal, send, send_button, send_mouse};
use super::system::has_focus;
use crate::Key;
use minifb::{InputCallback, Key as Button, MouseButton, MouseMode, Window};
use std::mem::replace;

const MOUSE: [(MouseButton, Key); 2] = [
    (MouseButton::Left, Key::MouseLeft),
    (MouseButton::Right, Key::MouseRight),
];

#[derive(Default)]
pub struct Listener {
    had_focus: bool,
    mouse_was_down: [bool; MOUSE.len()],
}

impl Listener {
    pub fn start(window: &mut Window, _takes_typing: bool) -> Option<Self> {
        window.set_input_callback(Box::new(Keys));
        Some(Self::default())
    }

    /// Sends a signal for each change since the last look.
    pub fn listen(&mut self, window: &Window) {
        for ((button, key), was_down) in MOUSE.into_iter().zip(&mut self.mouse_was_down) {
            let is_down = window.get_mouse_down(button);
            if replace(was_down, is_down) != is_down
                && let Some(point) = window.get_unscaled_mouse_pos(MouseMode::Pass)
            {
                send_mouse(key, is_down, point);
            }
        }
        if let Some((_, away)) = window.get_scroll_wheel() {
            // On X11, minifb counts a notch twice.
            send(Signal::Wheel((-away * NOTCH as f32 / 2.0).round() as i32));
        }
        if replace(&mut self.had_focus, has_focus(window)) && !self.had_focus {
            send(Signal::FocusLost);
        }
    }

    pub fn is_on_screen(&self, _window: &Window) -> bool {
        true
    }
}

struct Keys;

impl InputCallback for Keys {
    fn add_char(&mut self, character: u32) {
        if let Some(character) = char::from_u32(character) {
            send(Signal::Typed(character));
        }
    }

    fn set_key_state(&mut self, button: Button, is_down: bool) {
        send_button(button, is_down, false);
    }
}
