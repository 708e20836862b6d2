//! Plays chapter 18.

fn main() -> std::process::ExitCode {
    platform::run(chapter18::app())
}
