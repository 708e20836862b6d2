//! The first stage of chapter 12.

mod scene;

use chapter04::FixedStep;
use platform::{App, Start};

fn main() -> std::process::ExitCode {
    let app = App::new("Chapter 12: The death line", scene::Scene::new);
    platform::run(app.timestep(FixedStep::new).start(Start::OnPress))
}

#[test]
fn the_bird_stands_on_the_line_and_can_take_off_again() -> platform::Result<()> {
    let mut scene = scene::Scene::new(platform::Setup::seeded(0))?;
    let played = checks::play(&mut scene, 200, &[200]);
    let tops = played.flight("bird", |bird| bird.y);
    assert_eq!([tops[48], tops[200]], [502.0, 499.25]);
    assert_eq!(tops[49..200], [504.0; 151]);
    for tick in 0..=200 {
        let landed = (49..200).contains(&tick);
        assert_eq!(played.value(tick, "landed"), Some(landed.into()));
    }
    Ok(())
}
