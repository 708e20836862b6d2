//! Walking a tree: do something to a node, then the same to each child.

use platform::{Canvas, Vec2};

use crate::Node;

// ANCHOR: draw_tree
/// Draws `node`, and then everything below it, in front.
///
/// `parent` is where the node's parent is on the canvas.
pub fn draw_tree(node: &dyn Node, canvas: &mut Canvas, parent: Vec2) {
    let at = parent + node.position();
    node.draw(canvas, at);
    node.each_child(&mut |child| draw_tree(child, canvas, at));
}
// ANCHOR_END: draw_tree

// ANCHOR: update_tree
/// Updates `node`, and then everything below it.
pub fn update_tree(node: &mut dyn Node) {
    node.update();
    node.each_child_mut(&mut |child| update_tree(child));
}
// ANCHOR_END: update_tree
