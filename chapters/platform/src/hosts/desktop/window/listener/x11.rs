//! Hears the keys and the mouse on X11, in minifb's stead.
//!
//! minifb names a key by its letter, which moves with the layout, and only says whether a mouse
//! button is down now. So its events are taken from it, and read on a connection of our own.
#![allow(unsafe_code)]

use super::signal::{NOTCH, Signal, send, send_button, send_mouse};
use super::x11_text::TextReader;
use crate::Key;
use minifb::{Key as Button, Window};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use std::{mem, ptr};
use x11_dl::keysym;
use x11_dl::xlib::{self, XButtonEvent, XEvent, Xlib};

/// The keycode of the first key of each row, and the row. Every X server on Linux numbers these
/// rows alike, whether by its `evdev` rules or by the older `xfree86`.
const ROWS: [(u32, &[Button]); 4] = {
    use Button::*;
    [
        (
            10,
            &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0],
        ),
        (24, &[Q, W, E, R, T, Y, U, I, O, P]),
        (38, &[A, S, D, F, G, H, J, K, L]),
        (52, &[Z, X, C, V, B, N, M]),
    ]
};

/// Ctrl, Alt and Super. AltGr is `Mod5Mask`, and types.
const SHORTCUT_MASK: u32 = xlib::ControlMask | xlib::Mod1Mask | xlib::Mod4Mask;

pub struct Listener {
    xlib: Xlib,
    /// Open until this is dropped.
    display: *mut xlib::Display,
    /// Only for a game that takes typing.
    text: Option<TextReader>,
    is_unmapped: bool,
}

impl Listener {
    pub fn start(window: &mut Window, takes_typing: bool) -> Option<Self> {
        let handles = (window.display_handle().ok()?, window.window_handle().ok()?);
        let (RawDisplayHandle::Xlib(theirs), RawWindowHandle::Xlib(handle)) =
            (handles.0.as_raw(), handles.1.as_raw())
        else {
            return None;
        };
        let (theirs, id) = (theirs.display?.as_ptr().cast(), handle.window);
        let xlib = Xlib::open().ok()?;
        // SAFETY: minifb's display and window are open, and ours is checked before use.
        unsafe {
            let display = (xlib.XOpenDisplay)(ptr::null());
            if display.is_null() {
                return None;
            }
            // Only one connection at a time may ask for a window's clicks.
            let of_the_window = xlib::StructureNotifyMask | xlib::FocusChangeMask;
            (xlib.XSelectInput)(theirs, id, of_the_window);
            (xlib.XSync)(theirs, xlib::False);
            let keys = xlib::KeyPressMask | xlib::KeyReleaseMask;
            let mouse = xlib::ButtonPressMask | xlib::ButtonReleaseMask;
            (xlib.XSelectInput)(display, id, of_the_window | keys | mouse);
            // Or each repeat of a held key would begin with a release.
            (xlib.XkbSetDetectableAutoRepeat)(display, xlib::True, ptr::null_mut());
            let text = match takes_typing {
                true => Some(TextReader::open(&xlib, display, id)?),
                false => None,
            };
            (xlib.XSync)(display, xlib::False);
            Some(Self {
                xlib,
                display,
                text,
                is_unmapped: false,
            })
        }
    }

    /// Sends a signal for each event that has come.
    pub fn listen(&mut self, _window: &Window) {
        // SAFETY: the display is open, and each event is read as the kind that it says it is.
        unsafe {
            let mut event: XEvent = mem::zeroed();
            while (self.xlib.XPending)(self.display) > 0 {
                (self.xlib.XNextEvent)(self.display, &mut event);
                match event.get_type() {
                    xlib::KeyPress | xlib::KeyRelease => self.hear_key(&mut event),
                    xlib::ButtonPress | xlib::ButtonRelease => hear_mouse(&event.button),
                    xlib::FocusOut => send(Signal::FocusLost),
                    xlib::UnmapNotify => self.is_unmapped = true,
                    xlib::MapNotify => self.is_unmapped = false,
                    xlib::MappingNotify => {
                        (self.xlib.XRefreshKeyboardMapping)(&mut event.mapping);
                    }
                    _ => {}
                }
            }
        }
    }

    pub fn is_on_screen(&self, _window: &Window) -> bool {
        !self.is_unmapped
    }

    /// # Safety
    ///
    /// `event` is a key's, from our display.
    unsafe fn hear_key(&self, event: &mut XEvent) {
        // SAFETY: the caller has promised it, and the reader was opened on the same display.
        unsafe {
            let is_down = event.get_type() == xlib::KeyPress;
            let in_shortcut = event.key.state & SHORTCUT_MASK != 0;
            let symbol = (self.xlib.XLookupKeysym)(&mut event.key, 0) as u32;
            let button = by_symbol(symbol).or(by_place(event.key.keycode));
            let text = self.text.as_ref().filter(|_| is_down && !in_shortcut);
            let is_composing = text.is_some_and(|text| text.swallows(&self.xlib, event));
            match button {
                // It takes back the accent, and not the letter before that.
                Some(Button::Backspace) if is_composing => {}
                Some(button) => send_button(button, is_down, in_shortcut),
                None => {}
            }
            if let Some(text) = text.filter(|_| !is_composing) {
                text.read(&self.xlib, &mut event.key, |it| send(Signal::Typed(it)));
            }
        }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe {
            if let Some(text) = self.text.take() {
                text.close(&self.xlib);
            }
            (self.xlib.XCloseDisplay)(self.display);
        }
    }
}

/// While a mouse button is held, the server sends its events here, wherever the mouse is.
fn hear_mouse(event: &XButtonEvent) {
    let (is_down, point) = (
        event.type_ == xlib::ButtonPress,
        (event.x as f32, event.y as f32),
    );
    match event.button {
        xlib::Button1 => send_mouse(Key::MouseLeft, is_down, point),
        xlib::Button3 => send_mouse(Key::MouseRight, is_down, point),
        xlib::Button4 if is_down => send(Signal::Wheel(-NOTCH)),
        xlib::Button5 if is_down => send(Signal::Wheel(NOTCH)),
        _ => {}
    }
}

/// A letter or a digit.
fn by_place(keycode: u32) -> Option<Button> {
    let in_row =
        |&(first, row): &(u32, &[Button])| row.get(keycode.checked_sub(first)? as usize).copied();
    ROWS.iter().find_map(in_row)
}

/// No layout moves these, though their keycodes differ from server to server. And a player who has
/// made Caps Lock into Escape means it.
fn by_symbol(symbol: u32) -> Option<Button> {
    use Button::*;
    Some(match symbol {
        keysym::XK_Left => Left,
        keysym::XK_Right => Right,
        keysym::XK_Up => Up,
        keysym::XK_Down => Down,
        keysym::XK_space => Space,
        keysym::XK_Return => Enter,
        keysym::XK_KP_Enter => NumPadEnter,
        keysym::XK_Escape => Escape,
        keysym::XK_BackSpace => Backspace,
        keysym::XK_Tab => Tab,
        keysym::XK_Shift_L => LeftShift,
        keysym::XK_Shift_R => RightShift,
        keysym::XK_F1..=keysym::XK_F8 => {
            [F1, F2, F3, F4, F5, F6, F7, F8][(symbol - keysym::XK_F1) as usize]
        }
        _ => return None,
    })
}
