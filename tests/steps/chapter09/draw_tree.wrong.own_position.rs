// Tells the children where the node is in its parent.
fn draw_tree(node: &dyn Node, canvas: &mut Canvas, parent: Vec2) {
    node.draw(canvas, parent + node.position());
    node.each_child(&mut |child| draw_tree(child, canvas, node.position()));
}
