//! Plays chapter 15.

fn main() -> std::process::ExitCode {
    platform::run(chapter15::app())
}
