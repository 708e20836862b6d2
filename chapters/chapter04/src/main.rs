//! Plays chapter 04.

fn main() -> std::process::ExitCode {
    platform::run(chapter04::app())
}
