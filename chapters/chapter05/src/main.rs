//! Plays chapter 05.

fn main() -> std::process::ExitCode {
    platform::run(chapter05::app())
}
