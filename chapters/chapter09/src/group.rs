//! A node whose children come and go.

use chapter06::GameObject;
use platform::Vec2;

use crate::Node;

// ANCHOR: group
/// Owns any number of children of one type. It draws nothing itself.
#[derive(Debug)]
pub struct Group<T> {
    /// Moving the group moves all of its children.
    pub position: Vec2,
    children: Vec<T>,
}
// ANCHOR_END: group

impl<T> Group<T> {
    /// A group with no children, at its parent's origin.
    pub fn empty() -> Group<T> {
        Group {
            position: Vec2::ZERO,
            children: Vec::new(),
        }
    }

    /// The children, oldest first.
    pub fn children(&self) -> &[T] {
        &self.children
    }

    /// Adds a child, in front of the others.
    pub fn add(&mut self, child: T) {
        self.children.push(child);
    }

    // ANCHOR: remove_first
    /// Takes out the oldest child for which `wanted` is true, and hands it
    /// over. The others keep their order.
    pub fn remove_first(&mut self, wanted: impl Fn(&T) -> bool) -> Option<T> {
        let index = self.children.iter().position(wanted)?;
        Some(self.children.remove(index))
    }
    // ANCHOR_END: remove_first
}

impl<T> GameObject for Group<T> {
    fn position(&self) -> Vec2 {
        self.position
    }
}

// ANCHOR: node
impl<T: Node> Node for Group<T> {
    fn each_child(&self, visit: &mut dyn FnMut(&dyn Node)) {
        for child in &self.children {
            visit(child);
        }
    }

    fn each_child_mut(&mut self, visit: &mut dyn FnMut(&mut dyn Node)) {
        for child in &mut self.children {
            visit(child);
        }
    }
}
// ANCHOR_END: node
