//! A game object that may have children.

use chapter06::GameObject;
use chapter07::Scroller;
use chapter08::Bird;

// ANCHOR: trait
/// A game object in a tree. Its `position` counts from its parent's.
pub trait Node: GameObject {
    /// Calls `visit` with each child, from the back layer to the front.
    fn each_child(&self, _visit: &mut dyn FnMut(&dyn Node)) {}

    /// The same, for a visitor that changes the children.
    fn each_child_mut(&mut self, _visit: &mut dyn FnMut(&mut dyn Node)) {}
}
// ANCHOR_END: trait

// ANCHOR: leaves
// These two have no children. Only the crate of a trait or the crate of a type
// may join the two, and their crates came before `Node`, so it is done here.
impl Node for Scroller {}
impl Node for Bird {}
// ANCHOR_END: leaves
