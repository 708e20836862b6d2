//! Plays project 3.

fn main() -> std::process::ExitCode {
    platform::run(project3::app())
}
