//! What happened in a run, as the game's own trace tells it.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use console::{Alignment, measure_text_width, pad_str};
use serde_json::Value;

use crate::system::process::{self, Family};
use crate::words;

/// An event that happens more often than this has only its first and last ticks listed.
const MOST_TICKS_LISTED: usize = 6;
const POLL: Duration = Duration::from_millis(20);

/// Each event with its ticks, in the order in which they first came.
#[derive(Default)]
pub(super) struct Events(Vec<(String, Vec<u64>)>);

impl Events {
    /// Has the game play `script` with no window. It gives `None` if that fails, or outlasts `limit`.
    pub(super) fn of_replay(
        program: &Path,
        script: &Path,
        ticks: u64,
        limit: Duration,
    ) -> Result<Option<Events>> {
        let (trace, writer) = io::pipe()?;
        let mut game = Command::new(program);
        game.args(["--headless", "--trace", "--ticks", &ticks.to_string()]);
        game.arg("--script").arg(script);
        game.stdin(Stdio::null())
            .stdout(writer)
            .stderr(Stdio::null());
        let mut family = Family::start(&mut game).with_context(words::cannot_run_the_game)?;
        // The command holds this process's end of the pipe.
        drop(game);

        // A long run's trace is too large to hold, so it is read as it comes.
        let reader = thread::spawn(|| Events::of_trace(BufReader::new(trace)));
        let began = Instant::now();
        while began.elapsed() < limit {
            process::stop_if_interrupted()?;
            match family.0.try_wait()? {
                Some(status) if !status.success() => break,
                Some(_) if reader.is_finished() => return Ok(reader.join().ok()),
                _ => thread::sleep(POLL),
            }
        }
        Ok(None)
    }

    fn of_trace(trace: impl BufRead) -> Events {
        let mut events = Events::default();
        for line in trace.split(b'\n').map_while(io::Result::ok) {
            events.add_line(&String::from_utf8_lossy(&line));
        }
        events
    }

    /// The game may print too, even with no end of line.
    fn add_line(&mut self, line: &str) -> Option<()> {
        // Most ticks have no event, and are not worth parsing.
        let start = line.find(r#"{"tick":"#);
        let start = start.filter(|_| line.contains(r#""events":[""#))?;
        let line: Value = serde_json::from_str(&line[start..]).ok()?;
        let tick = line["tick"].as_u64()?;
        for name in line["events"].as_array()?.iter().filter_map(Value::as_str) {
            match self.0.iter_mut().find(|(other, _)| other == name) {
                Some((_, ticks)) => ticks.push(tick),
                None => self.0.push((name.to_string(), vec![tick])),
            }
        }
        Some(())
    }

    /// A heading and a line for each event, or else a sentence that says there was none.
    pub(super) fn told(&self) -> String {
        let widths = self.0.iter().map(|(name, _)| measure_text_width(name));
        let Some(width) = widths.max() else {
            return words::run_has_no_events();
        };
        let mut text = words::events_of_the_run();
        for (name, ticks) in &self.0 {
            let name = pad_str(name, width, Alignment::Left, None);
            text += &format!("\n  {name}  {}", listed(ticks));
        }
        text
    }
}

fn listed(ticks: &[u64]) -> String {
    let join = |ticks: &[u64]| Vec::from_iter(ticks.iter().map(u64::to_string)).join(", ");
    match ticks.len() {
        0..=MOST_TICKS_LISTED => join(ticks),
        count => words::many_ticks(join(&ticks[..3]), ticks[count - 1], count),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(trace: &str) -> String {
        Events::of_trace(trace.as_bytes()).told()
    }

    #[test]
    fn events_are_listed_with_their_ticks_whatever_else_the_game_prints() {
        let line = |tick, events| format!("{{\"tick\":{tick},\"events\":[{events}]}}\n");
        let quiet = line(1, "") + "hello\n";
        assert_eq!(told(&quiet), words::run_has_no_events());

        let hops = String::from_iter((2..9).map(|tick| line(tick, r#""hopped""#)));
        let trace = quiet + &hops + "x is 3" + &line(9, r#""won","hopped""#);
        let rows = "\n  hopped  2, 3, 4, ... 9 (8 times)\n  won     9";
        assert_eq!(told(&trace), words::events_of_the_run() + rows);
    }
}
