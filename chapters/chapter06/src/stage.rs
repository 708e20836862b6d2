//! A list of objects of any kind.

use std::fmt;

use platform::{Canvas, Report};

use crate::GameObject;

// ANCHOR: stage
/// Owns objects, and runs their life cycles.
#[derive(Default)]
pub struct Stage {
    objects: Vec<Box<dyn GameObject>>,
}
// ANCHOR_END: stage

impl Stage {
    /// Adds an object, in front of those that are there.
    pub fn add(&mut self, object: Box<dyn GameObject>) {
        self.objects.push(object);
    }

    // ANCHOR: update_and_draw
    /// Updates every object once, oldest first.
    pub fn update(&mut self) {
        for object in &mut self.objects {
            object.update();
        }
    }

    /// Draws every object at its position, oldest first.
    pub fn draw(&self, canvas: &mut Canvas) {
        for object in &self.objects {
            object.draw(canvas, object.position());
        }
    }
    // ANCHOR_END: update_and_draw

    // ANCHOR: remove
    /// Drops every finished object, and keeps the rest in their order.
    pub fn remove_finished(&mut self) {
        self.objects.retain(|object| !object.is_finished());
    }
    // ANCHOR_END: remove

    /// Reports every object's shapes.
    pub fn inspect(&self, report: &mut Report) {
        for object in &self.objects {
            object.inspect(report, object.position());
        }
    }
}

// What `dbg!` prints. It cannot be derived, because a `GameObject` need not be `Debug`.
impl fmt::Debug for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Stage")
            .field("objects", &self.objects.len())
            .finish_non_exhaustive()
    }
}
