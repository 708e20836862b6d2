//! On X11, minifb crashes if `XMODIFIERS` names an input method that is not running.
#![allow(unsafe_code)]

use std::{env, fs};

/// Call this first in `main`, before opening a minifb window or starting a thread.
///
/// On X11, minifb crashes if `XMODIFIERS` names an input method that is not running. So on
/// Linux this asks for Xlib's own, which is always there, and types accents and any alphabet, but
/// not Chinese. Once there is a second thread, the environment cannot be changed safely, and this
/// does nothing.
pub fn avoid_input_method_crash() {
    if cfg!(target_os = "linux") && is_the_only_thread() {
        // SAFETY: setting a variable is a fault only while another thread reads the environment.
        // There is no other, and only this one could start one.
        unsafe { env::set_var("XMODIFIERS", "@im=none") };
    }
}

pub fn is_the_only_thread() -> bool {
    let status = fs::read("/proc/self/status").unwrap_or_default();
    String::from_utf8_lossy(&status).contains("\nThreads:\t1\n")
}

/// Makes the calls that minifb is about to make, and says whether they fail.
#[cfg(target_os = "linux")]
pub fn would_crash() -> bool {
    use std::ptr::{null, null_mut};
    let Ok(xlib) = x11_dl::xlib::Xlib::open() else {
        return false;
    };
    // SAFETY: the display and the method are checked before use, and not used once closed.
    unsafe {
        let display = (xlib.XOpenDisplay)(null());
        if display.is_null() {
            return false;
        }
        (xlib.XSetLocaleModifiers)(c"".as_ptr());
        let method = (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut());
        if !method.is_null() {
            (xlib.XCloseIM)(method);
        }
        (xlib.XCloseDisplay)(display);
        method.is_null()
    }
}

#[cfg(not(target_os = "linux"))]
pub fn would_crash() -> bool {
    false
}
