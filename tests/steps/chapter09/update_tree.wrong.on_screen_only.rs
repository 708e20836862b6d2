// Updates only what it takes to be on the screen.
fn update_tree(node: &mut dyn Node) {
    if node.position().x >= 0.0 {
        node.update();
    }
    node.each_child_mut(&mut |child| update_tree(child));
}
