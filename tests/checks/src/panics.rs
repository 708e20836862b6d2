//! Catching a panic in the learner's code.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::entry::Label;
use crate::finding::Finding;

/// What a caught panic said, and where.
#[derive(Default)]
pub(crate) struct Panicked {
    pub(crate) message: String,
    place: String,
    /// From a check inside another check's closure, which has already said it best.
    inner: Option<Finding>,
}

impl Panicked {
    pub(crate) fn finding(self, rule: &str, input: &str) -> Finding {
        self.inner.unwrap_or_else(|| {
            Finding::panicked(rule, input)
                .with(Label::Panicked, &self.message)
                .with(Label::At, &self.place)
        })
    }
}

thread_local! {
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<Panicked> = RefCell::default();
}

/// Says that the coming panic is this finding.
pub(crate) fn remember(finding: &Finding) {
    if CATCHING.get() {
        CAUGHT.with_borrow_mut(|caught| caught.inner = Some(finding.clone()));
    }
}

/// The only part that is compiled again for each closure, so it is kept tiny.
pub(crate) fn catch<T>(code: impl FnOnce() -> T) -> Result<T, Panicked> {
    let (mut code, mut result) = (Some(code), None);
    catch_any(&mut || result = code.take().map(|code| code()))?;
    Ok(result.expect("the closure ran to its end"))
}

fn catch_any(code: &mut dyn FnMut()) -> Result<(), Panicked> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !CATCHING.get() {
                return usual(info);
            }
            CAUGHT.with_borrow_mut(|caught| {
                caught.message = info.payload_as_str().unwrap_or("no message").to_string();
                caught.place = info.location().map(ToString::to_string).unwrap_or_default();
            });
        }));
    });
    let was_catching = CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(code));
    CATCHING.set(was_catching);
    result.map_err(|_| CAUGHT.take())
}
