//! From a press to its sound, and the gaps in a minute of play: a real window and a real server.

use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use fledgling_end_to_end::{Desktop, SoundServer};

use crate::Outcome;
use crate::timing::median;

const PRESSES: u32 = 120;
/// No whole number of frames, so that presses fall in every part of one.
const TIME_BETWEEN_PRESSES: Duration = Duration::from_millis(503);
/// The hum is at 8,192, above or below 0.
const QUIET: u16 = 8000;

pub fn run() -> Outcome {
    let mut desktop = Desktop::start();
    let server = SoundServer::start(&desktop);
    desktop.open("hum", "", "@im=none");
    sleep(Duration::from_secs(2));

    let start = server.length();
    let mut presses = Vec::new();
    for _ in 0..PRESSES {
        // xdotool presses when its input ends, so its start is no part of the delay.
        let mut hand = desktop.command("xdotool");
        hand.args("exec --sync --args 1 cat key --delay 0 space".split(' '));
        let mut hand = hand.stdin(Stdio::piped()).spawn()?;
        sleep(TIME_BETWEEN_PRESSES);
        presses.push(Instant::now());
        drop(hand.stdin.take());
        hand.wait()?;
    }
    sleep(TIME_BETWEEN_PRESSES);
    let heard = server.since(start);
    desktop.quit();

    let is_loud = |sample: i16| sample.unsigned_abs() > QUIET;
    let loud = Vec::from_iter((0..heard.len()).filter(|&place| is_loud(heard[place])));
    let turns = loud
        .windows(2)
        .filter(|pair| (heard[pair[0]] > 0) != (heard[pair[1]] > 0));
    let sounds = Vec::from_iter(turns.map(|pair| server.time_of(start + pair[1])));
    if sounds.len() != presses.len() {
        return Err(format!("{} of {PRESSES} presses were heard", sounds.len()).into());
    }
    let delay = |(sound, press): (Instant, Instant)| (sound - press).as_secs_f64() * 1000.0;
    let delays = Vec::from_iter(sounds.into_iter().zip(presses).map(delay));
    // A turn itself passes through 0, for a sample or two.
    let stretches = heard.split(|&sample| is_loud(sample));
    let gaps = stretches.filter(|quiet| quiet.len() > 2).count();

    println!("| What | Measured |\n|---|--:|");
    let longest = delays.iter().copied().fold(0.0, f64::max);
    for (which, time) in [("median", median(delays)), ("longest", longest)] {
        println!("| From a press to its sound, {which} of {PRESSES} | {time:.0} ms |");
    }
    println!("| Gaps in a minute | {gaps} |");
    Ok(())
}
