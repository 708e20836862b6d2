//! Hears what minifb misses on Windows: every click, however short, and Alt+F4.
//!
//! minifb only says whether a button is down now, and a touchpad can press and let go in the same
//! instant. So a hook sees each of this thread's messages on its way there, and notes the presses.
//! minifb also keeps every key from Windows, which would otherwise close the window at Alt+F4.
#![allow(unsafe_code)]

use minifb::Window;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::c_void;
use std::ptr::null_mut;

const WH_GETMESSAGE: i32 = 3;
const PM_REMOVE: usize = 1;
const WM_CLOSE: u32 = 0x0010;
const WM_SYSKEYDOWN: u32 = 0x0104;
const WM_LBUTTONDOWN: u32 = 0x0201;
const VK_F4: usize = 0x73;
/// In a key's `lparam`.
const ALT_IS_DOWN: isize = 1 << 29;

type Handle = *mut c_void;
type Hook = unsafe extern "system" fn(i32, usize, *const Message) -> isize;

/// The first fields of a `MSG`.
#[repr(C)]
struct Message {
    window: Handle,
    kind: u32,
    wparam: usize,
    lparam: isize,
}

#[link(name = "user32")]
unsafe extern "system" {
    fn GetWindowThreadProcessId(window: Handle, process: *mut u32) -> u32;
    fn SetWindowsHookExW(kind: i32, hook: Hook, module: Handle, thread: u32) -> Handle;
    fn CallNextHookEx(hook: Handle, code: i32, flags: usize, message: *const Message) -> isize;
    fn PostMessageW(window: Handle, kind: u32, wparam: usize, lparam: isize) -> i32;
    fn UnhookWindowsHookEx(hook: Handle) -> i32;
}

thread_local! {
    /// A window's messages come on the thread that opened it.
    static CLICKS: RefCell<VecDeque<(f32, f32)>> = const { RefCell::new(VecDeque::new()) };
}

pub struct Missed {
    hook: Handle,
}

impl Missed {
    /// `None` if Windows refuses.
    pub fn listen(window: &mut Window) -> Option<Self> {
        // SAFETY: the window is open, and `on_message` is a hook of this kind.
        let hook = unsafe {
            let thread = GetWindowThreadProcessId(window.get_window_handle(), null_mut());
            SetWindowsHookExW(WH_GETMESSAGE, on_message, null_mut(), thread)
        };
        (!hook.is_null()).then(|| Self { hook })
    }

    /// Where in the window the oldest unread press of the left button was.
    pub fn take_click(&mut self, _window: &Window) -> Option<(f32, f32)> {
        CLICKS.with_borrow_mut(VecDeque::pop_front)
    }
}

impl Drop for Missed {
    fn drop(&mut self) {
        // SAFETY: the hook is set, and is not used again.
        unsafe { UnhookWindowsHookEx(self.hook) };
    }
}

unsafe extern "system" fn on_message(code: i32, flags: usize, message: *const Message) -> isize {
    // SAFETY: with a code of 0 there is a message. All is passed on as Windows gave it.
    unsafe {
        // A message that is only looked at, and not removed, will come again.
        if code == 0 && flags & PM_REMOVE != 0 {
            hear(&*message);
        }
        CallNextHookEx(null_mut(), code, flags, message)
    }
}

fn hear(message: &Message) {
    match message.kind {
        WM_LBUTTONDOWN => {
            let (x, y) = (message.lparam as i16, (message.lparam >> 16) as i16);
            CLICKS.with_borrow_mut(|clicks| clicks.push_back((x.into(), y.into())));
        }
        WM_SYSKEYDOWN if message.wparam == VK_F4 && message.lparam & ALT_IS_DOWN != 0 => {
            // SAFETY: this message carries no pointer, and Windows checks the handle.
            unsafe { PostMessageW(message.window, WM_CLOSE, 0, 0) };
        }
        _ => {}
    }
}
