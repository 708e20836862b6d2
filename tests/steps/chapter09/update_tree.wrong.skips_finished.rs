// Stops at a finished node, and so never reaches what is below it.
fn update_tree(node: &mut dyn Node) {
    if node.is_finished() {
        return;
    }
    node.update();
    node.each_child_mut(&mut |child| update_tree(child));
}
