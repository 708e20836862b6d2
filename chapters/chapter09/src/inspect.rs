//! The walk that feeds the overlay, the trace and the checks.

use platform::{Report, Vec2};

use crate::Node;

// ANCHOR: inspect_tree
/// Reports the shapes of `node` and everything below it, in world coordinates.
pub fn inspect_tree(node: &dyn Node, report: &mut Report, parent: Vec2) {
    let at = parent + node.position();
    node.inspect(report, at);
    node.each_child(&mut |child| inspect_tree(child, report, at));
}
// ANCHOR_END: inspect_tree
