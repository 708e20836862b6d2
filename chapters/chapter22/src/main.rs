//! Plays chapter 22.

fn main() -> std::process::ExitCode {
    platform::run(chapter22::app())
}
