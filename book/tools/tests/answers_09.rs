//! The answers to chapter 09's challenges.

use chapter06::GameObject;
use chapter07::Scroller;
use chapter08::Bird;
use chapter09::{Group, Node, inspect_tree};
use platform::{Report, Vec2};

// ANCHOR: count
fn count_nodes(node: &dyn Node) -> usize {
    let mut count = 1;
    node.each_child(&mut |child| count += count_nodes(child));
    count
}
// ANCHOR_END: count

#[test]
fn counts_every_level() {
    let (mut root, mut branch) = (Group::empty(), Group::empty());
    branch.add(Group::<Scroller>::empty());
    branch.add(Group::empty());
    root.add(branch);
    root.add(Group::empty());
    assert_eq!(count_nodes(&root), 5);
}

// ANCHOR: adopt
/// Moves the oldest bird of one group to its sibling, without a jump.
fn adopt(from: &mut Group<Bird>, to: &mut Group<Bird>) {
    if let Some(mut bird) = from.remove_first(|_| true) {
        bird.position += from.position - to.position;
        to.add(bird);
    }
}
// ANCHOR_END: adopt

#[test]
fn an_adopted_bird_stays_where_it_is() {
    let report = |group: &Group<Bird>| {
        let mut report = Report::new();
        inspect_tree(group, &mut report, Vec2::ZERO);
        report
    };
    let (mut from, mut to) = (Group::empty(), Group::empty());
    (from.position, to.position) = (Vec2::new(100.0, 50.0), Vec2::new(30.0, 70.0));
    from.add(Bird::new().unwrap());
    let before = report(&from);
    adopt(&mut from, &mut to);
    assert_eq!(report(&to), before);
    assert_eq!(to.children()[0].position(), Vec2::new(150.0, 188.0));
    assert!(from.children().is_empty());
}
