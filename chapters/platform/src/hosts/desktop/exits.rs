//! The ways out of a run that would skip saving it: a signal, and a library that calls `exit`.

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use std::cell::Cell;
use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Once};

/// Ctrl-C or `kill`, put off until the run is saved.
#[derive(Default)]
pub struct Interrupt {
    signal: Arc<AtomicUsize>,
}

impl Interrupt {
    /// A second signal ends the program at once, in case the game is stuck in a loop.
    pub fn listen(&self) -> io::Result<()> {
        let heard = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            flag::register_conditional_default(signal, Arc::clone(&heard))?;
            flag::register(signal, Arc::clone(&heard))?;
            flag::register_usize(signal, Arc::clone(&self.signal), signal as usize)?;
        }
        Ok(())
    }

    pub fn has_come(&self) -> bool {
        self.signal.load(Ordering::Relaxed) != 0
    }

    /// Ends the program as the signal would have, if one has come, so that a shell's loop stops too.
    pub fn obey(&self) {
        if self.has_come() {
            let _ =
                low_level::emulate_default_handler(self.signal.load(Ordering::Relaxed) as c_int);
        }
    }
}

thread_local! {
    /// Null, or the address of `save` in the call of `saving_on_exit` that is under way.
    static SAVE: Cell<*mut ()> = const { Cell::new(std::ptr::null_mut()) };
}

/// Runs `call`, and runs `save` only if the process exits inside it. The window system does that
/// at Cmd-Q on macOS, and when the display goes on X11.
#[allow(unsafe_code)]
pub fn saving_on_exit<T>(mut save: &mut dyn FnMut(), call: impl FnOnce() -> T) -> T {
    unsafe extern "C" {
        safe fn atexit(handler: extern "C" fn()) -> c_int;
    }
    extern "C" fn on_exit() {
        let save = SAVE.take().cast::<&mut dyn FnMut()>();
        // SAFETY: if it is set, this thread is inside `call`, so `save` is alive and not in use.
        if let Some(save) = unsafe { save.as_mut() } {
            save();
        }
    }
    /// Unsets the address even if `call` panics.
    struct Unset;
    impl Drop for Unset {
        fn drop(&mut self) {
            SAVE.take();
        }
    }

    static REGISTER: Once = Once::new();
    REGISTER.call_once(|| _ = atexit(on_exit));
    let _unset = Unset;
    SAVE.set((&raw mut save).cast());
    call()
}
