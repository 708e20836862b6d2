//! Plays chapter 08.

fn main() -> std::process::ExitCode {
    platform::run(chapter08::app())
}
