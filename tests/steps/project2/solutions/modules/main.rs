//! Plays project 2.

fn main() -> std::process::ExitCode {
    platform::run(project2::app())
}
