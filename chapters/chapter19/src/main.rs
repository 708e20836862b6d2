//! Plays chapter 19.

fn main() -> std::process::ExitCode {
    platform::run(chapter19::app())
}
