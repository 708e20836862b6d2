//! A list of objects of any kind.

use platform::{Canvas, Report};

use crate::GameObject;

/// Owns objects, and runs their life cycles.
#[derive(Default)]
pub struct Stage {
    objects: Vec<Box<dyn GameObject>>,
}

impl Stage {
    /// Adds an object, in front of those that are there.
    pub fn add(&mut self, object: Box<dyn GameObject>) {
        self.objects.push(object);
    }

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

    /// Drops every finished object, and keeps the rest in their order.
    pub fn remove_finished(&mut self) {
        self.objects.retain(|object| !object.is_finished());
    }

    /// Reports every object's shapes.
    pub fn inspect(&self, report: &mut Report) {
        for object in &self.objects {
            object.inspect(report, object.position());
        }
    }
}
