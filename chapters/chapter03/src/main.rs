//! Plays chapter 03.

fn main() -> std::process::ExitCode {
    platform::run(chapter03::app())
}
