//! The benchmarks. Each prints a Markdown table of ratios to a baseline from the same run.

mod builds;
mod cargo;
mod choosing;
mod collision;
mod frames;
mod grid;
mod long_play;
mod recording;
#[cfg(target_os = "linux")]
mod reload;
mod rustlings;
mod saves;
#[cfg(target_os = "linux")]
mod sound;
mod tiles;
mod timing;
mod tune;
#[cfg(target_os = "linux")]
mod watcher;

use std::process::ExitCode;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;
type Benchmark = fn() -> Outcome;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("frames", frames::run),
    ("collision", collision::run),
    ("choosing", choosing::run),
    ("grid", grid::run),
    ("tiles", tiles::run),
    ("long-play", long_play::run),
    ("tune", tune::run),
    ("recording", recording::run),
    ("cold-build", builds::run),
    ("verdict", saves::run),
    #[cfg(target_os = "linux")]
    ("reload", reload::run),
    #[cfg(target_os = "linux")]
    ("sound", sound::run),
];

fn main() -> ExitCode {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let names = Vec::from_iter(BENCHMARKS.iter().map(|&(name, _)| name));
    let outcome = if wanted == [frames::RAW] {
        frames::print_raw()
    } else if wanted == [grid::RAW] {
        grid::print_raw()
    } else if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!(
            "There is no benchmark `{unknown}`. Choose from: {}.",
            names.join(", ")
        );
        return ExitCode::from(2);
    } else if cfg!(debug_assertions) {
        eprintln!("Run the benchmarks with `cargo run --release -p fledgling-measure`.");
        return ExitCode::from(2);
    } else {
        let chosen = |name: &str| wanted.is_empty() || wanted.iter().any(|other| other == name);
        BENCHMARKS
            .iter()
            .filter(|(name, _)| chosen(name))
            .try_for_each(|(name, run)| {
                println!("\n{name}\n");
                run()
            })
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
