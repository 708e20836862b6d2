//! Walking a tree: do something to a node, then the same to each child.

use platform::{Canvas, Report, Vec2};

use crate::Node;

/// Updates `node`, and then everything below it.
pub fn update_tree(node: &mut dyn Node) {
    node.update();
    node.each_child_mut(&mut |child| update_tree(child));
}

/// Draws `node`, and then everything below it, in front.
///
/// `parent` is where the node's parent is on the canvas.
pub fn draw_tree(node: &dyn Node, canvas: &mut Canvas, parent: Vec2) {
    let at = parent + node.position();
    node.draw(canvas, at);
    node.each_child(&mut |child| draw_tree(child, canvas, at));
}

/// Reports the shapes of `node` and everything below it, in world coordinates.
pub fn inspect_tree(node: &dyn Node, report: &mut Report, parent: Vec2) {
    let at = parent + node.position();
    node.inspect(report, at);
    node.each_child(&mut |child| inspect_tree(child, report, at));
}
