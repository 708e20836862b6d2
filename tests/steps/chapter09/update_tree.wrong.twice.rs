// Updates each child, and then the child's tree.
fn update_tree(node: &mut dyn Node) {
    node.update();
    node.each_child_mut(&mut |child| {
        child.update();
        update_tree(child);
    });
}
