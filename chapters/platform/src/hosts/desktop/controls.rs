//! Turns keys and clicks into a queue of actions.

#[cfg(target_os = "linux")]
use super::x11_clicks::X11Clicks;
use crate::{HEIGHT, Input, Vec2, WIDTH};
use minifb::{InputCallback, Key, MouseButton, MouseMode, Window};
use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Press(Input),
    Restart,
    Freeze,
    Step,
    Hitboxes,
}

/// Asking minifb which keys are down misses a short tap. Its callback hears every one.
struct KeyListener(Sender<(Key, bool)>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, key: Key, down: bool) {
        let _ = self.0.send((key, down)); // Fails only while the window is closing.
    }
}

pub struct Controls {
    /// What the player has done and the game has yet to see, oldest first.
    pub actions: VecDeque<Action>,
    pub quit: bool,
    key_changes: Receiver<(Key, bool)>,
    held_keys: Vec<Key>,
    mouse_was_down: bool,
    was_active: bool,
    #[cfg(target_os = "linux")]
    x11_clicks: Option<X11Clicks>,
}

impl Controls {
    pub fn new(window: &mut Window) -> Self {
        let (sender, key_changes) = channel();
        window.set_input_callback(Box::new(KeyListener(sender)));
        Self {
            actions: VecDeque::new(),
            quit: false,
            key_changes,
            held_keys: Vec::new(),
            mouse_was_down: false,
            was_active: false,
            #[cfg(target_os = "linux")]
            x11_clicks: X11Clicks::listen(window),
        }
    }

    /// Call after every update of the window.
    pub fn read(&mut self, window: &Window) {
        self.quit |= !window.is_open();
        self.read_keys(window);
        self.read_mouse(window);
    }

    fn read_keys(&mut self, window: &Window) {
        // A key let go in another window is never reported. Only a change of `is_active` can be
        // trusted: on macOS its answer is upside down.
        if window.is_active() != self.was_active {
            self.was_active = !self.was_active;
            self.held_keys.clear();
        }
        while let Ok((key, down)) = self.key_changes.try_recv() {
            if !down {
                self.held_keys.retain(|&held| held != key);
            } else if !self.held_keys.contains(&key) {
                // A held key is reported down again and again. Only the first time counts.
                self.held_keys.push(key);
                self.key_went_down(key);
            }
        }
    }

    fn read_mouse(&mut self, window: &Window) {
        // A click that is heard here never reaches minifb, so none counts twice.
        #[cfg(target_os = "linux")]
        while let Some(point) = self.x11_clicks.as_mut().and_then(X11Clicks::take) {
            let click = Input::click_at(to_world(point, window.get_size()));
            self.actions.push_back(Action::Press(click));
        }

        let mouse_is_down = window.get_mouse_down(MouseButton::Left);
        if mouse_is_down && !self.mouse_was_down {
            let point = window.get_unscaled_mouse_pos(MouseMode::Pass);
            let click = point.map(|point| to_world(point, window.get_size()));
            self.actions
                .push_back(Action::Press(Input::new(true, click)));
        }
        self.mouse_was_down = mouse_is_down;
    }

    fn key_went_down(&mut self, key: Key) {
        self.quit |= key == Key::Escape;
        self.actions.push_back(match key {
            Key::Space | Key::Up => Action::Press(Input::PRESS),
            Key::Enter | Key::NumPadEnter => Action::Restart,
            // Some keyboard layouts have no P, but all have arrows.
            Key::P | Key::Down => Action::Freeze,
            Key::Right => Action::Step,
            Key::Tab => Action::Hitboxes,
            _ => return,
        });
    }
}

/// The world's pixel under a point of the window. The picture is scaled to fit and centred, with
/// bars on two sides; a point on a bar gives the nearest pixel.
fn to_world((x, y): (f32, f32), (width, height): (usize, usize)) -> Vec2 {
    let window = Vec2::new(width.max(1) as f32, height.max(1) as f32);
    let world = Vec2::new(WIDTH as f32, HEIGHT as f32);
    let scale = (window.x / world.x).min(window.y / world.y);
    let bar = (window - world * scale) / 2.0;
    let (x, y) = ((Vec2::new(x, y) - bar) / scale).to_pixel();
    Vec2::new(x.clamp(0, WIDTH - 1) as f32, y.clamp(0, HEIGHT - 1) as f32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_is_found_in_the_world_at_any_window_size() {
        for (window, point, (x, y)) in [
            ((360, 640), (120.0, 200.0), (120.0, 200.0)),
            ((720, 1280), (241.0, 401.0), (120.0, 200.0)),
            ((1000, 640), (440.0, 200.0), (120.0, 200.0)), // Bars of 320 left and right.
            ((180, 520), (60.0, 200.0), (120.0, 200.0)), // Half size, bars of 100 above and below.
            ((1000, 640), (10.0, 200.0), (0.0, 200.0)),
            ((180, 520), (60.0, 519.0), (120.0, 639.0)),
            ((0, 0), (-5.0, -5.0), (0.0, 0.0)),
        ] {
            assert_eq!(
                to_world(point, window),
                Vec2::new(x, y),
                "{point:?} in {window:?}"
            );
        }
    }
}
