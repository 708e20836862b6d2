// Updates a parent after its children.
fn update_tree(node: &mut dyn Node) {
    node.each_child_mut(&mut |child| update_tree(child));
    node.update();
}
