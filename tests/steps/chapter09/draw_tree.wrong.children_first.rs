// Draws a parent in front of its children.
fn draw_tree(node: &dyn Node, canvas: &mut Canvas, parent: Vec2) {
    let at = parent + node.position();
    node.each_child(&mut |child| draw_tree(child, canvas, at));
    node.draw(canvas, at);
}
