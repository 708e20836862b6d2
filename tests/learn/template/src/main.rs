//! Plays the game.

fn main() -> std::process::ExitCode {
    platform::run(my_game::app())
}
