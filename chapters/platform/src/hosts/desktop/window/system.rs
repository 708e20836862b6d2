//! Questions that minifb cannot answer, put to each system in its own words.
#![allow(unsafe_code)]

#[cfg(target_os = "macos")]
use super::objc::{application, ask, size_of_view};
use minifb::Window;

/// On a scaled display, Windows stretches and blurs any program that has not asked for this.
#[cfg(windows)]
pub fn use_real_pixels() {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn SetProcessDPIAware() -> i32;
    }
    SetProcessDPIAware();
}

#[cfg(not(windows))]
pub fn use_real_pixels() {}

/// The room for a window, in the units that minifb uses.
#[cfg(target_os = "linux")]
pub fn screen_size() -> Option<(i32, i32)> {
    let xlib = x11_dl::xlib::Xlib::open().ok()?;
    // SAFETY: the display is checked before use, and is not used after it is closed.
    unsafe {
        let display = (xlib.XOpenDisplay)(std::ptr::null());
        if display.is_null() {
            return None;
        }
        let screen = (xlib.XDefaultScreen)(display);
        let width = (xlib.XDisplayWidth)(display, screen);
        let height = (xlib.XDisplayHeight)(display, screen);
        (xlib.XCloseDisplay)(display);
        Some((width, height))
    }
}

#[cfg(windows)]
pub fn screen_size() -> Option<(i32, i32)> {
    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn GetSystemMetrics(index: i32) -> i32;
    }
    // The inside of a window that fills the screen: no title bar, and no task bar.
    const SM_CXFULLSCREEN: i32 = 16;
    const SM_CYFULLSCREEN: i32 = 17;
    let [width, height] = [SM_CXFULLSCREEN, SM_CYFULLSCREEN].map(|index| GetSystemMetrics(index));
    (width > 0 && height > 0).then_some((width, height))
}

#[cfg(target_os = "macos")]
pub fn screen_size() -> Option<(i32, i32)> {
    #[link(name = "CoreGraphics", kind = "framework")]
    unsafe extern "C" {
        safe fn CGMainDisplayID() -> u32;
        safe fn CGDisplayPixelsWide(display: u32) -> usize;
        safe fn CGDisplayPixelsHigh(display: u32) -> usize;
    }
    let display = CGMainDisplayID();
    let (width, height) = (CGDisplayPixelsWide(display), CGDisplayPixelsHigh(display));
    (width > 0 && height > 0).then_some((width as i32, height as i32))
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
pub fn screen_size() -> Option<(i32, i32)> {
    None
}

#[cfg(not(target_os = "macos"))]
pub fn has_focus(window: &Window) -> bool {
    window.is_active()
}

/// On macOS, minifb's `is_active` changes only once. This asks the application.
#[cfg(target_os = "macos")]
pub fn has_focus(_window: &Window) -> bool {
    // SAFETY: the application has this method.
    unsafe { ask(application(), c"isActive") }
}

#[cfg(not(target_os = "macos"))]
pub fn window_size(window: &Window) -> (usize, usize) {
    window.get_size()
}

/// On macOS, minifb's size follows only a drag. This asks the view that it draws in.
#[cfg(target_os = "macos")]
pub fn window_size(window: &Window) -> (usize, usize) {
    use raw_window_handle::{HasWindowHandle, RawWindowHandle};
    match window.window_handle().map(|handle| handle.as_raw()) {
        Ok(RawWindowHandle::AppKit(handle)) if window.is_open() => {
            // SAFETY: the view of an open window is alive.
            let (width, height) = unsafe { size_of_view(handle.ns_view.as_ptr()) };
            (width as usize, height as usize)
        }
        _ => window.get_size(),
    }
}
