//! What a player does to the window, in the same words on every system, and in order.

use crate::Key;
use minifb::Key as Button;
use std::cell::RefCell;
use std::collections::VecDeque;

/// A point of the window, in its own pixels. It may lie outside.
pub type Point = (f32, f32);

/// One notch of the wheel. A touchpad or a smooth wheel turns by less.
pub const NOTCH: i32 = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// A button is named for what an English keyboard has in its place. It comes again while it is held.
    ButtonDown {
        button: Button,
        /// Ctrl, Alt or the system's own key is held too.
        in_shortcut: bool,
    },
    ButtonUp(Button),
    MouseAt(Point),
    /// It follows the `MouseAt` that says where.
    MouseDown(Key),
    MouseUp(Key),
    /// In parts of a [`NOTCH`], towards the player.
    Wheel(i32),
    Typed(char),
    FocusLost,
}

thread_local! {
    /// A system's callbacks carry no state of ours, and come on the window's thread.
    static UNREAD: RefCell<VecDeque<Signal>> = const { RefCell::new(VecDeque::new()) };
}

pub fn send(signal: Signal) {
    UNREAD.with_borrow_mut(|unread| unread.push_back(signal));
}

pub fn send_mouse(key: Key, is_down: bool, point: Point) {
    send(Signal::MouseAt(point));
    send(match is_down {
        true => Signal::MouseDown(key),
        false => Signal::MouseUp(key),
    });
}

pub fn send_button(button: Button, is_down: bool, in_shortcut: bool) {
    send(match is_down {
        true => Signal::ButtonDown {
            button,
            in_shortcut,
        },
        false => Signal::ButtonUp(button),
    });
}

/// Moves all that has been sent to the end of `signals`.
pub fn receive(signals: &mut VecDeque<Signal>) {
    UNREAD.with_borrow_mut(|unread| signals.append(unread));
}
