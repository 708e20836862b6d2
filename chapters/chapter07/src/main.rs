//! Plays chapter 07.

fn main() -> std::process::ExitCode {
    platform::run(chapter07::app())
}
