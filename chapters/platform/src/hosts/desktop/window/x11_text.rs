//! Turns key presses into text, by Xlib's own input method, which knows the layout and dead keys.
#![allow(unsafe_code)]

use super::input_method::is_the_only_thread;
use std::ffi::{c_char, c_int, c_ulong};
use std::ptr::{null, null_mut};
use x11_dl::xlib::{self, Xlib};

pub struct TextReader {
    method: xlib::XIM,
    context: xlib::XIC,
}

impl TextReader {
    /// # Safety
    ///
    /// `display` is open, and stays so until [`close`](Self::close).
    pub unsafe fn open(xlib: &Xlib, display: *mut xlib::Display, window: c_ulong) -> Option<Self> {
        unsafe extern "C" {
            fn setlocale(category: c_int, locale: *const c_char) -> *const c_char;
        }
        const LC_CTYPE: c_int = 0;
        // SAFETY: no other thread can be reading the locale. The rest is checked before use.
        unsafe {
            // In the locale that a program starts with, dead keys make é, but not ě or ő.
            if is_the_only_thread() {
                setlocale(LC_CTYPE, c"C.UTF-8".as_ptr());
            }
            (xlib.XSetLocaleModifiers)(c"@im=none".as_ptr());
            let method = (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
            if method.is_null() {
                return None;
            }
            let context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_ulong,
                xlib::XNClientWindow_0.as_ptr(),
                window,
                null::<c_char>(),
            );
            if context.is_null() {
                return None;
            }
            (xlib.XSetICFocus)(context);
            Some(Self { method, context })
        }
    }

    /// Whether this press is part of a character, as ^ and then e are. Once the character is whole,
    /// it comes as one more press, of no key.
    ///
    /// # Safety
    ///
    /// `event` is from this reader's display.
    pub unsafe fn swallows(&self, xlib: &Xlib, event: &mut xlib::XEvent) -> bool {
        // SAFETY: the caller has promised it.
        unsafe { (xlib.XFilterEvent)(event, 0) != 0 }
    }

    /// Hands over each character that this press types.
    ///
    /// # Safety
    ///
    /// `press` is from this reader's display.
    pub unsafe fn read(&self, xlib: &Xlib, press: &mut xlib::XKeyEvent, hear: impl FnMut(char)) {
        let (mut bytes, mut status) = ([0_u8; 256], 0);
        let (start, room) = (bytes.as_mut_ptr().cast(), bytes.len() as c_int);
        // SAFETY: no more than `room` bytes are written.
        let length = unsafe {
            (xlib.Xutf8LookupString)(self.context, press, start, room, null_mut(), &mut status)
        };
        if matches!(status, xlib::XLookupChars | xlib::XLookupBoth) {
            let text = String::from_utf8_lossy(&bytes[..length as usize]);
            text.chars().for_each(hear);
        }
    }

    /// # Safety
    ///
    /// This reader's display is still open.
    pub unsafe fn close(self, xlib: &Xlib) {
        // SAFETY: neither is used again.
        unsafe {
            (xlib.XDestroyIC)(self.context);
            (xlib.XCloseIM)(self.method);
        }
    }
}
