//! Plays the game.

fn main() -> std::process::ExitCode {
    platform::run(lantern::app())
}
