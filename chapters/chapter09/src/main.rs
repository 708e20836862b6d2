//! Plays chapter 09.

fn main() -> std::process::ExitCode {
    platform::run(chapter09::app())
}
