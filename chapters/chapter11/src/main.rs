//! Plays chapter 11.

fn main() -> std::process::ExitCode {
    platform::run(chapter11::app())
}
