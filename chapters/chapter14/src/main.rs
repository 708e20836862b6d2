//! Plays chapter 14.

fn main() -> std::process::ExitCode {
    platform::run(chapter14::app())
}
