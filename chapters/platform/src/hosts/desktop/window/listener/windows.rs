//! Hears the keys and the mouse on Windows.
//!
//! minifb knows a key by its place. But it only says whether a mouse button is down now, loses a
//! release outside the window, and keeps Alt+F4 from Windows. So each of the window's messages
//! comes here on its way there.
#![allow(unsafe_code)]

use super::signal::{Signal, send, send_button, send_mouse};
use crate::Key;
use minifb::{InputCallback, Key as Button, Window};
use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::null_mut;

const WM_KILLFOCUS: u32 = 0x0008;
const WM_CLOSE: u32 = 0x0010;
const WM_KEYDOWN: u32 = 0x0100;
const WM_CHAR: u32 = 0x0102;
const WM_DEADCHAR: u32 = 0x0103;
const WM_SYSKEYDOWN: u32 = 0x0104;
const WM_LBUTTONDOWN: u32 = 0x0201;
const WM_LBUTTONUP: u32 = 0x0202;
const WM_RBUTTONDOWN: u32 = 0x0204;
const WM_RBUTTONUP: u32 = 0x0205;
const WM_MOUSEWHEEL: u32 = 0x020a;
const WM_CAPTURECHANGED: u32 = 0x0215;

const VK_BACKSPACE: usize = 0x08;
const VK_SHIFT: i32 = 0x10;
const VK_CONTROL: i32 = 0x11;
const VK_ALT: i32 = 0x12;
const VK_LEFT_WINDOWS: i32 = 0x5b;
const VK_RIGHT_WINDOWS: i32 = 0x5c;
const VK_F4: usize = 0x73;
/// Stands for any key that an input method has taken.
const VK_PROCESSKEY: usize = 0xe5;

/// In a key's `lparam`.
const ALT_IS_DOWN: isize = 1 << 29;
/// In a mouse button's `wparam`: the left or the right one is down.
const A_BUTTON_IS_DOWN: usize = 0b11;

type Handle = *mut c_void;
type Procedure = unsafe extern "system" fn(Handle, u32, usize, isize, usize, usize) -> isize;

#[link(name = "user32")]
unsafe extern "system" {
    safe fn GetKeyState(key: i32) -> i16;
    safe fn SetCapture(window: Handle) -> Handle;
    safe fn ReleaseCapture() -> i32;
    fn PostMessageW(window: Handle, kind: u32, wparam: usize, lparam: isize) -> i32;
}

#[link(name = "comctl32")]
unsafe extern "system" {
    fn SetWindowSubclass(window: Handle, procedure: Procedure, id: usize, data: usize) -> i32;
    fn DefSubclassProc(window: Handle, kind: u32, wparam: usize, lparam: isize) -> isize;
}

#[link(name = "imm32")]
unsafe extern "system" {
    fn ImmAssociateContext(window: Handle, context: Handle) -> Handle;
}

/// What has become of the last dead key, such as ^.
#[derive(Clone, Copy, PartialEq)]
enum Accent {
    Used,
    Waiting,
    /// By Backspace. Windows types it all the same, and then a backspace to rub it out.
    TakenBack,
}

thread_local! {
    static ACCENT: Cell<Accent> = const { Cell::new(Accent::Used) };
    /// A character beyond the first 65,536 comes as two messages.
    static FIRST_HALF: Cell<Option<u16>> = const { Cell::new(None) };
}

pub struct Listener;

impl Listener {
    pub fn start(window: &mut Window, takes_typing: bool) -> Option<Self> {
        window.set_input_callback(Box::new(Keys));
        let handle = window.get_window_handle();
        // SAFETY: the window is open, and `on_message` is a procedure of this kind.
        unsafe {
            if !takes_typing {
                // Or a Chinese input method would take W, A, S and D, and offer words.
                ImmAssociateContext(handle, null_mut());
            }
            (SetWindowSubclass(handle, on_message, 0, 0) != 0).then_some(Self)
        }
    }

    /// The signals were sent while minifb handed out the messages.
    pub fn listen(&mut self, _window: &Window) {}

    /// A window that is minimised loses the focus, so there is nothing more to ask.
    pub fn is_on_screen(&self, _window: &Window) -> bool {
        true
    }
}

struct Keys;

impl InputCallback for Keys {
    /// minifb would give the letter of Alt+F too, so `on_message` reads the text.
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, button: Button, is_down: bool) {
        let shifts = [Button::LeftShift, Button::RightShift];
        if shifts.contains(&button) && !is_down && !is_held(VK_SHIFT) {
            // When both are held, Windows reports only the last to be let go.
            shifts.into_iter().map(Signal::ButtonUp).for_each(send);
        } else {
            send_button(button, is_down, in_shortcut());
        }
    }
}

fn is_held(key: i32) -> bool {
    GetKeyState(key) < 0
}

/// Ctrl and Alt together are AltGr, which types.
fn in_shortcut() -> bool {
    is_held(VK_CONTROL) != is_held(VK_ALT) || is_held(VK_LEFT_WINDOWS) || is_held(VK_RIGHT_WINDOWS)
}

unsafe extern "system" fn on_message(
    window: Handle,
    kind: u32,
    wparam: usize,
    lparam: isize,
    _id: usize,
    _data: usize,
) -> isize {
    match kind {
        WM_LBUTTONDOWN | WM_LBUTTONUP | WM_RBUTTONDOWN | WM_RBUTTONUP => {
            hear_mouse(window, kind, wparam, lparam);
        }
        // No release will come for a button that is still down.
        WM_CAPTURECHANGED if lparam != window as isize => {
            send(Signal::MouseUp(Key::MouseLeft));
            send(Signal::MouseUp(Key::MouseRight));
        }
        // Windows too has 120 parts to a notch, but counts away from the player.
        WM_MOUSEWHEEL => send(Signal::Wheel(-i32::from((wparam >> 16) as i16))),
        WM_DEADCHAR => ACCENT.set(Accent::Waiting),
        WM_KEYDOWN if wparam == VK_BACKSPACE && ACCENT.get() == Accent::Waiting => {
            ACCENT.set(Accent::TakenBack);
            return 0;
        }
        WM_CHAR => {
            if ACCENT.replace(Accent::Used) != Accent::TakenBack && !in_shortcut() {
                hear_text(wparam as u16);
            }
        }
        WM_KILLFOCUS => send(Signal::FocusLost),
        WM_KEYDOWN if wparam == VK_PROCESSKEY => return 0,
        WM_SYSKEYDOWN if wparam == VK_F4 && lparam & ALT_IS_DOWN != 0 => {
            // SAFETY: this message carries no pointer, and Windows checks the handle.
            unsafe { PostMessageW(window, WM_CLOSE, 0, 0) };
            return 0;
        }
        _ => {}
    }
    // SAFETY: all is passed on as Windows gave it.
    unsafe { DefSubclassProc(window, kind, wparam, lparam) }
}

fn hear_mouse(window: Handle, kind: u32, wparam: usize, lparam: isize) {
    let key = match kind {
        WM_LBUTTONDOWN | WM_LBUTTONUP => Key::MouseLeft,
        _ => Key::MouseRight,
    };
    let is_down = matches!(kind, WM_LBUTTONDOWN | WM_RBUTTONDOWN);
    let (x, y) = (lparam as i16, (lparam >> 16) as i16);
    send_mouse(key, is_down, (x.into(), y.into()));
    // A window that has captured the mouse hears of a release anywhere.
    if is_down {
        SetCapture(window);
    } else if wparam & A_BUTTON_IS_DOWN == 0 {
        ReleaseCapture();
    }
}

fn hear_text(unit: u16) {
    let first_half = FIRST_HALF.take();
    if (0xd800..0xdc00).contains(&unit) {
        FIRST_HALF.set(Some(unit));
    } else {
        let characters = char::decode_utf16(first_half.into_iter().chain([unit]));
        characters.flatten().map(Signal::Typed).for_each(send);
    }
}
