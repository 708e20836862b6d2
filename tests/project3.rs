//! The checks of project 3. They know the game only by `project3::app()`.

#[path = "project3/bots.rs"]
mod bots;
#[path = "project3/milestones.rs"]
mod milestones;
#[path = "project3/model.rs"]
mod model;
#[path = "project3/pictures.rs"]
mod pictures;
#[path = "project3/reactions.rs"]
mod reactions;

use checks::outside::Project;

static PROJECT: Project = Project {
    app: project3::app,
    model: || Box::new(model::Rules::new(true)),
    labels: &["paddle", "ball", "brick", "star"],
};
/// For the milestones before the star's, which take the game's word for all that a star does.
static BEFORE_STARS: Project = Project {
    model: || Box::new(model::Rules::new(false)),
    ..PROJECT
};
