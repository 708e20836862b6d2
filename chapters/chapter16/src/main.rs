//! Plays chapter 16.

fn main() -> std::process::ExitCode {
    platform::run(chapter16::app())
}
