//! Plays chapter 06.

fn main() -> std::process::ExitCode {
    platform::run(chapter06::app())
}
