//! Plays project 4.

fn main() -> std::process::ExitCode {
    platform::run(project4::app())
}
