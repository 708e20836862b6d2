//! Chapter 09: the node tree.
//!
//! A [`Node`] is a game object with children, whose positions count from their
//! parent's. [`update_tree`] and [`draw_tree`] walk such a tree, and a [`Group`]
//! holds the children that come and go.

mod chick;
mod group;
mod inspect;
mod node;
mod scene;
mod tree;

pub use group::Group;
pub use inspect::inspect_tree;
pub use node::Node;
pub use scene::Scene;
pub use tree::{draw_tree, update_tree};

use chapter04::FixedStep;
use platform::{App, Key, Start};

/// This chapter, ready for the platform to run.
pub fn app() -> App {
    App::new("Chapter 09: The node tree", Scene::new)
        .timestep(FixedStep::new)
        .start(Start::OnPress)
        .action(Key::Space, "flap")
        .tap_to_restart()
}
