// Updates the children, but not theirs.
fn update_tree(node: &mut dyn Node) {
    node.update();
    node.each_child_mut(&mut |child| child.update());
}
