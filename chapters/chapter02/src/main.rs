//! Plays chapter 02.

fn main() -> std::process::ExitCode {
    platform::run(chapter02::app())
}
