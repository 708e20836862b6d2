// Draws the children on a copy of the canvas.
fn draw_tree(node: &dyn Node, canvas: &mut Canvas, parent: Vec2) {
    let at = parent + node.position();
    node.draw(canvas, at);
    node.each_child(&mut |child| draw_tree(child, &mut canvas.clone(), at));
}
