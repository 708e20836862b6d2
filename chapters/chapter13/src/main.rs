//! Plays chapter 13.

fn main() -> std::process::ExitCode {
    platform::run(chapter13::app())
}
