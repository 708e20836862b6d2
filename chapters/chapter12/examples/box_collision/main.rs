//! The second stage of chapter 12.

mod practice;
mod scene;

use chapter04::FixedStep;
use platform::{App, Start};

fn main() -> std::process::ExitCode {
    let app = App::new("Chapter 12: Box collision", scene::Scene::new);
    platform::run(app.timestep(FixedStep::new).start(Start::OnPress))
}

#[test]
fn each_half_of_a_pair_is_noticed_and_the_game_goes_on() -> platform::Result<()> {
    // One bird slides along the ground, and the other along the ceiling.
    for presses in [Vec::new(), Vec::from_iter(1..=200)] {
        let mut scene = scene::Scene::new(platform::Setup::seeded(0))?;
        let played = checks::play(&mut scene, 200, &presses);
        for tick in 0..=200 {
            // A pair is in the bird's column from 63 to 81 ticks after it enters.
            let crashed = (123..=141).contains(&tick) || tick >= 183;
            assert_eq!(
                played.value(tick, "crashed"),
                Some(crashed.into()),
                "whether it has crashed on tick {tick}"
            );
        }
    }
    Ok(())
}
