//! The checks of project 2. They know the game only by `project2::app()`.

#[path = "project2/bots.rs"]
mod bots;
#[path = "project2/milestones.rs"]
mod milestones;
#[path = "project2/model.rs"]
mod model;
#[path = "project2/pictures.rs"]
mod pictures;

use checks::outside::Project;

static PROJECT: Project = Project {
    app: project2::app,
    model: || Box::new(model::Rules::default()),
    labels: &["fox", "stump", "crow", "river"],
};
