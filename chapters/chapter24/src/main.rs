//! Plays chapter 24.

fn main() -> std::process::ExitCode {
    platform::run(chapter24::app())
}
