//! Plays chapter 10.

fn main() -> std::process::ExitCode {
    platform::run(chapter10::app())
}
