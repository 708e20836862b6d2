//! Plays the game.

fn main() -> std::process::ExitCode {
    platform::run(my_game::app().id("my-game-3f9a1c2e7b5d"))
}
