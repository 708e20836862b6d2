//! The allocator of every program that uses this crate. It counts for each thread.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// A loop that pushes for ever is stopped here, before it takes the machine's memory.
const LIMIT_BYTES: i64 = 1 << 30;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static BYTES_HELD: Cell<i64> = const { Cell::new(0) };
}

/// How many times `code` allocates or grows a block of memory on this thread.
pub fn allocations(code: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    code();
    ALLOCATIONS.get() - before
}

/// How many more bytes this thread holds after `code` than before it.
pub fn bytes_kept(code: impl FnOnce()) -> i64 {
    let before = BYTES_HELD.get();
    code();
    BYTES_HELD.get() - before
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// Counts a request for `more` bytes, and passes it on unless it is over the limit.
fn counted(more: i64, request: impl FnOnce() -> *mut u8) -> *mut u8 {
    let held = BYTES_HELD.get().saturating_add(more);
    if held > LIMIT_BYTES {
        return std::ptr::null_mut();
    }
    ALLOCATIONS.set(ALLOCATIONS.get() + 1);
    BYTES_HELD.set(held);
    request()
}

// SAFETY: each call goes unchanged to the system's allocator, or is refused with
// a null pointer. The counters have no destructor and never allocate.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        counted(layout.size() as i64, || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        counted(layout.size() as i64, || unsafe {
            System.alloc_zeroed(layout)
        })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let more = size as i64 - layout.size() as i64;
        counted(more, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BYTES_HELD.set(BYTES_HELD.get() - layout.size() as i64);
        unsafe { System.dealloc(block, layout) }
    }
}
