//! Plays chapter 21.

fn main() -> std::process::ExitCode {
    platform::run(chapter21::app())
}
