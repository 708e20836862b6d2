// The function is its own visitor.
fn update_tree(node: &mut dyn Node) {
    node.update();
    node.each_child_mut(&mut update_tree);
}
