//! Taking times, and printing them as ratios.

use std::hint::black_box;
use std::time::Instant;

/// How long `work` takes, in seconds, and what it gives.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

/// The middle one of some times.
pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Seconds for one call of `test`: the median of 51 passes over `cases`.
pub fn per_case<C, T>(cases: &[C], test: impl Fn(&C) -> T) -> f64 {
    let pass = || {
        for case in cases {
            black_box(test(black_box(case)));
        }
    };
    median((0..51).map(|_| timed(pass).0).collect()) / cases.len() as f64
}

/// A time in the unit that suits it.
pub fn show(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..0.1 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

/// Begins a table of [`row`]s.
pub fn heading() {
    println!("| What | Took | Baseline | Took | Ratio |\n|---|--:|---|--:|--:|");
}

/// One time against its baseline.
pub fn row(what: &str, time: f64, baseline: &str, baseline_time: f64) {
    let (ours, theirs) = (show(time), show(baseline_time));
    row_of(what, &ours, baseline, &theirs, time / baseline_time);
}

/// The same, for something other than time.
pub fn row_of(what: &str, ours: &str, baseline: &str, theirs: &str, ratio: f64) {
    let digits = if ratio < 0.1 { 3 } else { 2 };
    println!("| {what} | {ours} | {baseline} | {theirs} | {ratio:.digits$} |");
}
