// A visitor with a name, and the sum by axis.
fn draw_tree(node: &dyn Node, canvas: &mut Canvas, parent: Vec2) {
    let own = node.position();
    let here = Vec2::new(own.x + parent.x, own.y + parent.y);
    node.draw(canvas, here);
    let mut visit = |child: &dyn Node| draw_tree(child, canvas, here);
    node.each_child(&mut visit);
}
