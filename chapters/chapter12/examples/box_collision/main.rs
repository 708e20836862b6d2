//! The second stage of chapter 12.

mod scene;

use chapter04::FixedStep;
use platform::{App, Start};

fn main() -> std::process::ExitCode {
    let app = App::new("Chapter 12: Box collision", scene::Scene::new);
    platform::run(app.timestep(FixedStep::new).start(Start::OnPress))
}
