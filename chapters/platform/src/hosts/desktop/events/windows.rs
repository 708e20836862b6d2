//! Hears what minifb misses on Windows: every click, however short.
//!
//! minifb only says whether a button is down now, and a touchpad can press and let go in the same
//! instant. So a subclass of its window sees each message first, and notes the presses.
#![allow(unsafe_code)]

use minifb::Window;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::c_void;

const WM_LBUTTONDOWN: u32 = 0x0201;

type Handle = *mut c_void;
type Subclass = unsafe extern "system" fn(Handle, u32, usize, isize, usize, usize) -> isize;

#[link(name = "comctl32")]
unsafe extern "system" {
    fn SetWindowSubclass(window: Handle, subclass: Subclass, id: usize, data: usize) -> i32;
    fn DefSubclassProc(window: Handle, message: u32, wparam: usize, lparam: isize) -> isize;
}

thread_local! {
    /// A window's messages come on the thread that opened it.
    static CLICKS: RefCell<VecDeque<(f32, f32)>> = const { RefCell::new(VecDeque::new()) };
}

pub struct Events;

impl Events {
    /// `None` if Windows refuses.
    pub fn listen(window: &mut Window) -> Option<Self> {
        // SAFETY: the window is open, and belongs to this thread.
        let is_set = unsafe { SetWindowSubclass(window.get_window_handle(), on_message, 0, 0) };
        (is_set != 0).then_some(Self)
    }

    /// Where in the window the oldest unread press of the left button was.
    pub fn take_click(&mut self, _window: &Window) -> Option<(f32, f32)> {
        CLICKS.with_borrow_mut(VecDeque::pop_front)
    }
}

unsafe extern "system" fn on_message(
    window: Handle,
    message: u32,
    wparam: usize,
    lparam: isize,
    _id: usize,
    _data: usize,
) -> isize {
    if message == WM_LBUTTONDOWN {
        let (x, y) = (lparam as i16, (lparam >> 16) as i16);
        CLICKS.with_borrow_mut(|clicks| clicks.push_back((x.into(), y.into())));
    }
    // SAFETY: the message is passed on as Windows gave it.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}
