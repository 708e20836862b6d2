// A helper that updates all below a node.
fn update_tree(node: &mut dyn Node) {
    fn below(node: &mut dyn Node) {
        node.each_child_mut(&mut |child| {
            child.update();
            below(child);
        });
    }
    node.update();
    below(node);
}
