//! Plays chapter 23.

fn main() -> std::process::ExitCode {
    platform::run(chapter23::app())
}
