// Draws the children, but not theirs.
fn draw_tree(node: &dyn Node, canvas: &mut Canvas, parent: Vec2) {
    let at = parent + node.position();
    node.draw(canvas, at);
    node.each_child(&mut |child| child.draw(canvas, at + child.position()));
}
