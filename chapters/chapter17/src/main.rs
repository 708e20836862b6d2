//! Plays chapter 17.

fn main() -> std::process::ExitCode {
    platform::run(chapter17::app())
}
