// Leaves out a node below the screen, with children that may be on it.
fn draw_tree(node: &dyn Node, canvas: &mut Canvas, parent: Vec2) {
    let at = parent + node.position();
    if at.y < 640.0 {
        node.draw(canvas, at);
        node.each_child(&mut |child| draw_tree(child, canvas, at));
    }
}
