// A helper that is given each node's own place.
fn draw_tree(node: &dyn Node, canvas: &mut Canvas, parent: Vec2) {
    fn walk(node: &dyn Node, canvas: &mut Canvas, at: Vec2) {
        node.draw(canvas, at);
        node.each_child(&mut |child| walk(child, canvas, child.position() + at));
    }
    walk(node, canvas, node.position() + parent);
}
