//! Hears the keys and the mouse on macOS.
//!
//! minifb knows a key by its place. But it only says whether a mouse button is down now, and a tap
//! on a trackpad presses and lets go in the same instant. So the methods of its view that hear the
//! mouse are replaced. It also knows no dead keys, so the text is asked of the keyboard's layout.
#![allow(unsafe_code)]

use super::objc::{
    Body, Method, Object, Point, application, ask, get, replace_method, size_of_view,
};
use super::signal::{NOTCH, Signal, send, send_button, send_mouse};
use super::system::has_focus;
use crate::Key;
use minifb::{InputCallback, Key as Button, Window};
use std::ffi::{CStr, c_void};

/// The `type` of an `NSEvent`.
const KEY_DOWN: usize = 10;
/// In its `modifierFlags`.
const CAPS_LOCK: usize = 1 << 16;
const SHIFT: usize = 1 << 17;
const CONTROL: usize = 1 << 18;
const OPTION: usize = 1 << 19;
const COMMAND: usize = 1 << 20;

/// How far two fingers move on a trackpad for one notch, in points.
const POINTS_IN_NOTCH: f64 = 100.0;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, name: *const c_void) -> *const c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key_code: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_key: *mut u32,
        room: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

pub struct Listener {
    had_focus: bool,
}

impl Listener {
    /// `None` if minifb has no such view.
    pub fn start(window: &mut Window, takes_typing: bool) -> Option<Self> {
        window.set_input_callback(Box::new(Keys {
            takes_typing,
            dead_key: 0,
            accent_waits: false,
        }));
        let methods: [(&CStr, Body); 5] = [
            (c"mouseDown:", on_mouse::<true, true>),
            (c"mouseUp:", on_mouse::<true, false>),
            (c"rightMouseDown:", on_mouse::<false, true>),
            (c"rightMouseUp:", on_mouse::<false, false>),
            (c"scrollWheel:", on_wheel),
        ];
        // SAFETY: each of these takes one object, and returns nothing.
        let replace = |(name, body)| unsafe { replace_method(c"OSXWindowFrameView", name, body) };
        let listener = Self { had_focus: false };
        methods.into_iter().all(replace).then_some(listener)
    }

    /// The other signals were sent while minifb handed out the events.
    pub fn listen(&mut self, window: &Window) {
        let has_focus = has_focus(window);
        if self.had_focus && !has_focus {
            send(Signal::FocusLost);
        }
        self.had_focus = has_focus;
    }

    /// An application stays active while its window is in the Dock.
    pub fn is_on_screen(&self, window: &Window) -> bool {
        // SAFETY: the handle of an open window is its `NSWindow`, which has this method.
        window.is_open() && unsafe { ask(window.get_window_handle(), c"isVisible") }
    }
}

struct Keys {
    takes_typing: bool,
    /// The accent that waits for its letter, in the layout's own terms.
    dead_key: u32,
    /// Whether the last key was a dead one. `dead_key` does not go back to 0 once it is used.
    accent_waits: bool,
}

impl InputCallback for Keys {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, button: Button, is_down: bool) {
        // It takes back the accent, and not the letter before that.
        if button == Button::Backspace && is_down && self.accent_waits {
            (self.dead_key, self.accent_waits) = (0, false);
            return;
        }
        // SAFETY: these methods have these types. A null event answers 0.
        let (event, kind, flags) = unsafe {
            let event: Object = get(application(), c"currentEvent");
            let kind: usize = get(event, c"type");
            (event, kind, get::<usize>(event, c"modifierFlags"))
        };
        // Option types, as AltGr does elsewhere.
        let in_shortcut = flags & (CONTROL | COMMAND) != 0;
        send_button(button, is_down, in_shortcut);
        if self.takes_typing && is_down && kind == KEY_DOWN && !in_shortcut {
            // SAFETY: a key's event has a code.
            self.type_key(unsafe { get(event, c"keyCode") }, flags);
        }
    }
}

impl Keys {
    fn type_key(&mut self, key_code: u16, flags: usize) {
        let bit = |flag, bit| if flags & flag != 0 { bit } else { 0 };
        let modifiers = bit(SHIFT, 2) | bit(CAPS_LOCK, 4) | bit(OPTION, 8);
        let (mut text, mut length) = ([0; 8], 0);
        // SAFETY: the source and its data are checked before use, and the source is released last.
        unsafe {
            let source = TISCopyCurrentKeyboardLayoutInputSource();
            if source.is_null() {
                return;
            }
            let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
            if !data.is_null() {
                let (key_goes_down, with_dead_keys) = (0, 0);
                UCKeyTranslate(
                    CFDataGetBytePtr(data),
                    key_code,
                    key_goes_down,
                    modifiers,
                    LMGetKbdType().into(),
                    with_dead_keys,
                    &mut self.dead_key,
                    text.len(),
                    &mut length,
                    text.as_mut_ptr(),
                );
            }
            CFRelease(source);
        }
        self.accent_waits = length == 0 && self.dead_key != 0;
        let characters = char::decode_utf16(text.into_iter().take(length));
        characters.flatten().map(Signal::Typed).for_each(send);
    }
}

/// The view that heard a press hears its release, wherever that is.
extern "C" fn on_mouse<const IS_LEFT: bool, const IS_DOWN: bool>(
    view: Object,
    _method: Method,
    event: Object,
) {
    // SAFETY: AppKit gives a living view, and a mouse's event.
    let (point, (_, height)) =
        unsafe { (get::<Point>(event, c"locationInWindow"), size_of_view(view)) };
    let key = match IS_LEFT {
        true => Key::MouseLeft,
        false => Key::MouseRight,
    };
    send_mouse(key, IS_DOWN, (point.x as f32, (height - point.y) as f32));
}

extern "C" fn on_wheel(_view: Object, _method: Method, event: Object) {
    // SAFETY: AppKit gives a wheel's event, whose methods have these types.
    let (away, is_smooth) = unsafe {
        let away: f64 = get(event, c"scrollingDeltaY");
        (away, ask(event, c"hasPreciseScrollingDeltas"))
    };
    if away != 0.0 {
        // A wheel sends an event for each notch, with an amount that grows with its speed.
        let notches = match is_smooth {
            true => away / POINTS_IN_NOTCH,
            false => away.signum(),
        };
        send(Signal::Wheel((-notches * f64::from(NOTCH)).round() as i32));
    }
}
