//! Plays the map whose path is in the environment variable `TMX`, or the example's own.

fn main() -> std::process::ExitCode {
    let path = std::env::var_os("TMX").unwrap_or(tiled_example::WOOD.into());
    platform::run(tiled_example::app(path.into()))
}
