//! Turns the window's signals into events for the session, and commands.

use super::bindings::{Bindings, Command, Meaning};
use super::frame::Frame;
use super::screen::Look;
use super::signal::{NOTCH, Signal};
use crate::session::event::Event;
use crate::{App, Key};
use minifb::Key as Button;

#[derive(Debug, PartialEq)]
pub enum Heard {
    Event(Event),
    Command(Command),
}

pub struct Controls {
    bindings: Bindings,
    held: Vec<Button>,
    /// What the wheel has turned since its last whole notch.
    part_of_notch: i32,
}

impl Controls {
    pub fn new(app: &App) -> Self {
        Self {
            bindings: Bindings::of(app),
            held: Vec::new(),
            part_of_notch: 0,
        }
    }

    /// Takes the next thing that has been heard, until there is no more.
    pub fn next(&mut self, look: &mut Look, frame: &Frame) -> Option<Heard> {
        loop {
            let signal = look.signals.pop_front()?;
            if let Some(heard) = self.understand(signal, look, frame) {
                return Some(heard);
            }
        }
    }

    pub fn is_held(&self, command: Command) -> bool {
        let meaning = Some(Meaning::Command(command));
        (self.held.iter()).any(|&button| self.bindings.meaning(button) == meaning)
    }

    fn understand(&mut self, signal: Signal, look: &Look, frame: &Frame) -> Option<Heard> {
        Some(Heard::Event(match signal {
            Signal::ButtonDown {
                button,
                in_shortcut,
            } => match self.press(button)? {
                Meaning::Key(key) => Event::KeyDown(key),
                // Alt+F4 must not restart the run that it is about to save.
                Meaning::Command(_) if in_shortcut => return None,
                Meaning::Command(command) => return Some(Heard::Command(command)),
            },
            Signal::ButtonUp(button) => Event::KeyUp(self.release(button)?),
            Signal::MouseAt(_) if matches!(look.signals.front(), Some(Signal::MouseAt(_))) => {
                return None;
            }
            Signal::MouseAt(point) => Event::PointerMoved(frame.to_world(point, look.window_size)),
            Signal::MouseDown(key) => Event::KeyDown(key),
            Signal::MouseUp(key) => Event::KeyUp(key),
            Signal::Wheel(parts) => Event::Wheel(self.turn_wheel(parts)?),
            Signal::Typed(character) => Event::Typed(character),
            // A key let go in another window is never reported.
            Signal::FocusLost => {
                self.held.clear();
                Event::AllKeysUp
            }
        }))
    }

    /// A held button is reported down again and again. Only the first time counts.
    fn press(&mut self, button: Button) -> Option<Meaning> {
        if self.held.contains(&button) {
            return None;
        }
        self.held.push(button);
        self.bindings.meaning(button)
    }

    /// The key that comes up. Left is down while either the arrow or A is.
    fn release(&mut self, button: Button) -> Option<Key> {
        let index = self.held.iter().position(|&held| held == button)?;
        self.held.swap_remove(index);
        let meaning = self.bindings.meaning(button)?;
        let means_the_same = |&other: &Button| self.bindings.meaning(other) == Some(meaning);
        match meaning {
            Meaning::Key(key) if !self.held.iter().any(means_the_same) => Some(key),
            _ => None,
        }
    }

    /// The whole notches, if any. A turn the other way starts afresh.
    fn turn_wheel(&mut self, parts: i32) -> Option<i32> {
        if parts.signum() == -self.part_of_notch.signum() {
            self.part_of_notch = 0;
        }
        let turned = self.part_of_notch.saturating_add(parts);
        self.part_of_notch = turned % NOTCH;
        (turned.abs() >= NOTCH).then_some(turned / NOTCH)
    }
}

#[cfg(test)]
mod tests {
    use super::super::bindings::tests::app;
    use super::*;
    use crate::Vec2;
    use Event::{AllKeysUp, KeyDown, KeyUp, PointerMoved, Wheel};

    fn hear(keys: &'static [Key], signals: impl IntoIterator<Item = Signal>) -> Vec<Heard> {
        let app = app(keys).debug_strip(false);
        let (mut controls, frame) = (Controls::new(&app), Frame::new(&app, None));
        let mut look = Look {
            signals: signals.into_iter().collect(),
            window_size: (360, 640),
            ..Look::default()
        };
        std::iter::from_fn(|| controls.next(&mut look, &frame)).collect()
    }

    fn down(button: Button) -> Signal {
        Signal::ButtonDown {
            button,
            in_shortcut: false,
        }
    }

    #[test]
    fn two_shifts_are_one_key_and_a_repeat_is_nothing() {
        let (left, right) = (Button::LeftShift, Button::RightShift);
        let signals = [
            Signal::ButtonUp(right), // macOS says so whenever another modifier changes.
            down(left),
            down(left),
            down(right),
            Signal::ButtonUp(left),
            Signal::Typed('!'),
            Signal::ButtonUp(right),
        ];
        // The session ignores a key that is down already.
        let shift = Key::Shift;
        let events = [
            KeyDown(shift),
            KeyDown(shift),
            Event::Typed('!'),
            KeyUp(shift),
        ];
        assert_eq!(hear(&[Key::Shift], signals), events.map(Heard::Event));
    }

    #[test]
    fn a_shortcut_is_no_command_even_if_its_key_is_held_longer() {
        let alt_f4 = Signal::ButtonDown {
            button: Button::F4,
            in_shortcut: true,
        };
        let f4 = down(Button::F4);
        assert_eq!(hear(&[], [alt_f4, f4]), []);
        let heard = hear(&[], [alt_f4, Signal::ButtonUp(Button::F4), f4, f4]);
        assert_eq!(heard, [Heard::Command(Command::Restart)]);
    }

    #[test]
    fn a_key_goes_down_again_after_the_focus_was_lost() {
        let heard = hear(
            &[Key::X],
            [down(Button::X), Signal::FocusLost, down(Button::X)],
        );
        assert_eq!(
            heard,
            [KeyDown(Key::X), AllKeysUp, KeyDown(Key::X)].map(Heard::Event)
        );
    }

    #[test]
    fn a_press_and_its_release_each_have_their_own_point() {
        let signals = [
            Signal::MouseAt((1.0, 1.0)),
            Signal::MouseAt((10.0, 20.0)),
            Signal::MouseDown(Key::MouseRight),
            Signal::MouseAt((-5.0, 700.0)),
            Signal::MouseUp(Key::MouseRight),
        ];
        let events = [
            PointerMoved(Vec2::new(10.0, 20.0)),
            KeyDown(Key::MouseRight),
            PointerMoved(Vec2::new(-5.0, 700.0)),
            KeyUp(Key::MouseRight),
        ];
        assert_eq!(hear(&[], signals), events.map(Heard::Event));
    }

    #[test]
    fn parts_of_a_notch_add_up() {
        let turns = [50, 50, 0, 50, 330, 100, -110, -10, -240].map(Signal::Wheel);
        assert_eq!(
            hear(&[], turns),
            [1, 3, -1, -2].map(Wheel).map(Heard::Event)
        );
    }
}
