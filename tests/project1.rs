//! The checks of project 1. They know the game only by `project1::app()`.

#[path = "project1/bots.rs"]
mod bots;
#[path = "project1/milestones.rs"]
mod milestones;
#[path = "project1/model.rs"]
mod model;
#[path = "project1/pictures.rs"]
mod pictures;

use checks::outside::Project;

static PROJECT: Project = Project {
    app: project1::app,
    model: || Box::new(model::Rules::START),
    labels: &["firefly"],
};
