//! Plays project 1.

fn main() -> std::process::ExitCode {
    platform::run(project1::app())
}
