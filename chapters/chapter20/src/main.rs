//! Plays chapter 20.

fn main() -> std::process::ExitCode {
    platform::run(chapter20::app())
}
