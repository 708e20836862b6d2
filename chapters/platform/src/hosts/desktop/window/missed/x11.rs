//! Hears what minifb misses on X11: every click, however short, and the hiding of the window.
//!
//! minifb only says whether a button is down now, and a touchpad or a remote desktop can press
//! and let go in the same instant. So an invisible window covers minifb's, and takes its clicks
//! as events. Keys pass through it.

use minifb::Window;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use std::{mem, ptr};
use x11_dl::xlib::{self, Xlib};

/// A window is cut off at its parent's edges, so this covers a parent of any size.
const COVER_SIDE: u32 = 32_767;

pub struct Missed {
    xlib: Xlib,
    /// Our own connection to the server, open until this is dropped.
    display: *mut xlib::Display,
    /// Whether the window is off the screen, by the events that `take_click` has read.
    pub is_unmapped: bool,
}

#[allow(unsafe_code)]
impl Missed {
    /// `None` if this is not an X11 window.
    pub fn listen(window: &mut Window) -> Option<Self> {
        window.update(); // Waits for the server, which then knows of the window.
        let RawWindowHandle::Xlib(parent) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let xlib = Xlib::open().ok()?;
        // SAFETY: the display is checked before use, and zeroes are valid attributes.
        unsafe {
            let display = (xlib.XOpenDisplay)(ptr::null());
            if display.is_null() {
                return None;
            }
            let mut attributes: xlib::XSetWindowAttributes = mem::zeroed();
            attributes.event_mask = xlib::ButtonPressMask;
            let (x, y, border, depth, visual) = (0, 0, 0, 0, ptr::null_mut());
            let cover = (xlib.XCreateWindow)(
                display,
                parent.window,
                x,
                y,
                COVER_SIDE,
                COVER_SIDE,
                border,
                depth,
                xlib::InputOnly as u32,
                visual,
                xlib::CWEventMask,
                &mut attributes,
            );
            (xlib.XMapWindow)(display, cover);
            (xlib.XSelectInput)(display, parent.window, xlib::StructureNotifyMask);
            (xlib.XSync)(display, xlib::False);
            Some(Self {
                xlib,
                display,
                is_unmapped: false,
            })
        }
    }

    /// Where in the window the oldest unread press of the left button was.
    pub fn take_click(&mut self, _window: &Window) -> Option<(f32, f32)> {
        // SAFETY: the display is open, and `button` is read only from a button event.
        unsafe {
            let mut event: xlib::XEvent = mem::zeroed();
            while (self.xlib.XPending)(self.display) > 0 {
                (self.xlib.XNextEvent)(self.display, &mut event);
                match event.get_type() {
                    xlib::ButtonPress if event.button.button == xlib::Button1 => {
                        return Some((event.button.x as f32, event.button.y as f32));
                    }
                    xlib::UnmapNotify => self.is_unmapped = true,
                    xlib::MapNotify => self.is_unmapped = false,
                    _ => {}
                }
            }
        }
        None
    }
}

#[allow(unsafe_code)]
impl Drop for Missed {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
