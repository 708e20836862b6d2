//! Plays chapter 01.

fn main() -> std::process::ExitCode {
    platform::run(chapter01::app())
}
