//! Hears what minifb misses on macOS: every click, however short.
//!
//! minifb only says whether a button is down now, and a tap on a trackpad presses and lets go in
//! the same instant. So the `mouseDown:` of its view is replaced with one that counts.
#![allow(unsafe_code)]

use super::objc::{Method, Object, replace_method};
use minifb::{MouseMode, Window};
use std::cell::Cell;

thread_local! {
    /// AppKit's events come on the main thread, which is the window's.
    static UNREAD_CLICKS: Cell<u32> = const { Cell::new(0) };
}

pub struct Missed;

impl Missed {
    /// `None` if minifb has no such view.
    pub fn listen(_window: &mut Window) -> Option<Self> {
        // SAFETY: `mouseDown:` takes one object, and returns nothing.
        unsafe { replace_method(c"OSXWindowFrameView", c"mouseDown:", mouse_down) }.then_some(Self)
    }

    /// Where the pointer is, once for each unread press of the left button.
    pub fn take_click(&mut self, window: &Window) -> Option<(f32, f32)> {
        UNREAD_CLICKS.set(UNREAD_CLICKS.get().checked_sub(1)?);
        window.get_unscaled_mouse_pos(MouseMode::Pass)
    }
}

extern "C" fn mouse_down(_view: Object, _method: Method, _event: Object) {
    UNREAD_CLICKS.set(UNREAD_CLICKS.get() + 1);
}
