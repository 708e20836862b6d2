//! Plays chapter 12.

fn main() -> std::process::ExitCode {
    platform::run(chapter12::app())
}
