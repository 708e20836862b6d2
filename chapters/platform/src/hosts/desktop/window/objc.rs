//! The little of Objective-C that the window needs on macOS.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_void};
use std::mem::transmute;

pub type Object = *mut c_void;
pub type Method = *const c_void;
pub type Body = extern "C" fn(Object, Method, Object);
/// A sender has no type of its own. Each call gives it that of the method.
type Sender = unsafe extern "C" fn();

#[link(name = "objc")]
unsafe extern "C" {
    fn sel_registerName(name: *const c_char) -> Method;
    fn objc_getClass(name: *const c_char) -> Object;
    fn class_replaceMethod(
        class: Object,
        method: Method,
        body: Body,
        types: *const c_char,
    ) -> *const c_void;
    fn objc_msgSend();
    // On Intel, a method that returns a large struct has a sender of its own.
    #[cfg_attr(target_arch = "x86_64", link_name = "objc_msgSend_stret")]
    #[cfg_attr(not(target_arch = "x86_64"), link_name = "objc_msgSend")]
    fn send_for_struct();
}

/// An `NSPoint`. Its y grows upwards.
#[repr(C)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// Null before the first window is opened.
pub fn application() -> Object {
    #[link(name = "AppKit", kind = "framework")]
    unsafe extern "C" {
        static NSApp: Object;
    }
    // SAFETY: only this thread sets it.
    unsafe { NSApp }
}

/// # Safety
///
/// `object` is null, which answers 0, or its `method` takes no argument and returns a `T` of at
/// most two words.
pub unsafe fn get<T>(object: Object, method: &CStr) -> T {
    // SAFETY: the caller has promised it.
    unsafe {
        let send = transmute::<Sender, unsafe extern "C" fn(Object, Method) -> T>(objc_msgSend);
        send(object, sel_registerName(method.as_ptr()))
    }
}

/// # Safety
///
/// `object` is null, which answers no, or its `method` takes no argument and returns a BOOL.
pub unsafe fn ask(object: Object, method: &CStr) -> bool {
    // SAFETY: the caller has promised it.
    unsafe { get::<i8>(object, method) != 0 }
}

/// The width and height of a view, in points.
///
/// # Safety
///
/// `view` is a living `NSView`.
pub unsafe fn size_of_view(view: Object) -> (f64, f64) {
    #[repr(C)]
    struct Rect {
        x: f64,
        y: f64,
        width: f64,
        height: f64,
    }
    // SAFETY: a view's `bounds` takes no argument, and returns an `NSRect`.
    let bounds = unsafe {
        let send =
            transmute::<Sender, unsafe extern "C" fn(Object, Method) -> Rect>(send_for_struct);
        send(view, sel_registerName(c"bounds".as_ptr()))
    };
    (bounds.width, bounds.height)
}

/// Gives a class's method a new body. Returns false if there is no such class.
///
/// # Safety
///
/// `method` takes one object, and returns nothing.
pub unsafe fn replace_method(class: &CStr, method: &CStr, body: Body) -> bool {
    // SAFETY: the class is checked before use, and `v@:@` spells the type of `body`.
    unsafe {
        let class = objc_getClass(class.as_ptr());
        if class.is_null() {
            return false;
        }
        let method = sel_registerName(method.as_ptr());
        class_replaceMethod(class, method, body, c"v@:@".as_ptr());
    }
    true
}
