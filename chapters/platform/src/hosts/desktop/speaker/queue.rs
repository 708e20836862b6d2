//! The samples on their way from the game to the device.
//!
//! The game makes them by one clock and the device takes them by another, and no two clocks
//! agree. Left alone, the queue would run dry or grow without end. So it is played a little
//! faster when it is too long, and a little slower when it is too short.

use crate::SAMPLE_RATE;
use std::collections::VecDeque;

const MILLISECOND: usize = SAMPLE_RATE as usize / 1000;
/// How late a frame can be with no gap. All sound is delayed by as much.
const MARGIN: usize = 20 * MILLISECOND;
/// After a stall, sound that is later than it should be by more than this is skipped.
const MOST_LATENESS: usize = 40 * MILLISECOND;
/// A device that asks for more than this at once is only catching up.
const LARGEST_GULP: usize = 100 * MILLISECOND;
/// A twelfth of a semitone, which is too little to notice.
const MOST_SPEED_CHANGE: f64 = 0.005;
const SECONDS_TO_CATCH_UP: f64 = 2.0;
/// How much of the last sample is left in each that follows it. A sudden stop would click.
const FADE: f32 = 0.99;

pub struct Queue {
    samples: VecDeque<f32>,
    /// How far play has come, from the first sample towards the second.
    position: f64,
    last_played: f32,
    has_run_dry: bool,
    /// How many samples the device took last time.
    gulp: usize,
    /// By how many samples the queue has been too long, on average over the last frames.
    excess: f64,
}

impl Queue {
    pub fn new() -> Self {
        Self {
            samples: VecDeque::with_capacity(SAMPLE_RATE as usize / 2),
            position: 0.0,
            last_played: 0.0,
            has_run_dry: true,
            gulp: 0,
            excess: 0.0,
        }
    }

    /// Adds a frame's samples.
    pub fn push(&mut self, samples: &[f32]) {
        if samples.is_empty() {
            return;
        }
        let (length, target) = (self.samples.len(), MARGIN + self.gulp);
        if self.has_run_dry {
            self.samples.resize(target, 0.0);
            self.has_run_dry = false;
        } else if length > target + MOST_LATENESS {
            self.samples.drain(..length - target);
        } else {
            self.excess += (length as f64 - target as f64 - self.excess) / 16.0;
        }
        self.samples.extend(samples);
    }

    pub fn clear(&mut self) {
        self.samples.clear();
        self.has_run_dry = true;
    }

    /// The next `count` samples, for a device that plays `rate` of them a second.
    pub fn pull(&mut self, count: usize, rate: u32) -> impl Iterator<Item = f32> {
        let usual_step = f64::from(SAMPLE_RATE) / f64::from(rate);
        self.gulp = LARGEST_GULP.min((count as f64 * usual_step) as usize);
        let hurry = self.excess / f64::from(SAMPLE_RATE) / SECONDS_TO_CATCH_UP;
        let step = usual_step * (1.0 + hurry.clamp(-MOST_SPEED_CHANGE, MOST_SPEED_CHANGE));
        (0..count).map(move |_| self.next(step))
    }

    /// The same, for a device that takes a sample for each of its channels in turn.
    #[cfg(any(windows, target_os = "macos", test))]
    pub fn fill(&mut self, output: &mut [f32], channels: usize, rate: u32) {
        let samples = self.pull(output.len() / channels, rate);
        for (all_channels, sample) in output.chunks_mut(channels).zip(samples) {
            all_channels.fill(sample);
        }
    }

    fn next(&mut self, step: f64) -> f32 {
        while self.position >= 1.0 {
            self.position -= 1.0;
            self.samples.pop_front();
        }
        if let (Some(from), Some(to)) = (self.samples.front(), self.samples.get(1)) {
            self.last_played = from + (to - from) * self.position as f32;
            self.position += step;
        } else {
            self.clear();
            // A fade that never ended would stay among the tiniest floats, which are slow.
            let is_audible = self.last_played.abs() > 1e-6;
            self.last_played *= if is_audible { FADE } else { 0.0 };
        }
        self.last_played
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TONE: f32 = 0.25;

    /// A game and a device on a pretend clock, which counts milliseconds.
    struct Bench {
        queue: Queue,
        now: usize,
        ticks: usize,
        /// The game's ticks in 100,000 seconds of the device's clock.
        pace: usize,
        rate: u32,
        gulp_time: usize,
        gaps: usize,
        /// In milliseconds: the longest wait of a frame's first sample.
        longest_wait: usize,
    }

    impl Bench {
        fn new(pace: usize, rate: u32, gulp_time: usize) -> Self {
            let mut bench = Self {
                queue: Queue::new(),
                now: 0,
                ticks: 0,
                pace,
                rate,
                gulp_time,
                gaps: 0,
                longest_wait: 0,
            };
            bench.run(200, true, true);
            (bench.gaps, bench.longest_wait) = (0, 0);
            bench
        }

        fn run(&mut self, time: usize, game_runs: bool, device_runs: bool) {
            for _ in 0..time {
                self.now += 1;
                let due = self.now * self.pace / 100_000_000;
                if game_runs && due > self.ticks {
                    let frame = vec![TONE; 800 * (due - self.ticks)];
                    self.ticks = due;
                    self.queue.push(&frame);
                    let wait = (self.queue.samples.len() - frame.len()) / MILLISECOND;
                    self.longest_wait = self.longest_wait.max(wait);
                }
                if device_runs && self.now.is_multiple_of(self.gulp_time) {
                    let count = self.rate as usize * self.gulp_time / 1000;
                    let heard = self.queue.pull(count, self.rate);
                    self.gaps += usize::from(heard.filter(|&it| it != TONE).count() > 0);
                }
            }
        }
    }

    #[test]
    fn clocks_that_drift_apart_leave_no_gap_and_no_growing_delay() {
        // Without help, 0.2% would be 240 ms in these two minutes.
        for pace in [5_988_000, 6_000_000, 6_012_000] {
            for (rate, gulp_time) in [(48_000, 5), (44_100, 10), (16_000, 40)] {
                let mut bench = Bench::new(pace, rate, gulp_time);
                bench.run(120_000, true, true);
                assert_eq!(bench.gaps, 0, "{pace} {rate}");
                assert!(bench.longest_wait <= 26 + 2 * gulp_time, "{pace} {rate}");
            }
        }
    }

    #[test]
    fn a_frame_that_is_a_tick_late_leaves_no_gap() {
        for start in 1000..1020 {
            let mut bench = Bench::new(6_000_000, 48_000, 5);
            bench.run(start, true, true);
            bench.run(17, false, true);
            bench.run(1000, true, true);
            assert_eq!(bench.gaps, 0);
        }
    }

    #[test]
    fn the_delay_comes_back_after_either_side_stalls() {
        for (game_runs, stall) in [(false, 50), (false, 250), (true, 35), (true, 60_000)] {
            let mut bench = Bench::new(6_000_000, 48_000, 5);
            bench.run(stall, game_runs, !game_runs);
            bench.run(10_000, true, true);
            assert!(bench.longest_wait <= 65, "{stall}");
            (bench.gaps, bench.longest_wait) = (0, 0);
            bench.run(1000, true, true);
            assert_eq!(bench.gaps, 0, "{stall}");
            assert!(bench.longest_wait <= 30, "{stall}");
        }
    }

    #[test]
    fn a_device_of_another_rate_gets_the_same_wave() {
        let mut queue = Queue::new();
        queue.push(&[0.0, 0.5, -0.5, 0.0]);
        let heard = Vec::from_iter(queue.pull(2 * MARGIN + 6, 96_000));
        assert_eq!(heard[2 * MARGIN..], [0.0, 0.25, 0.5, 0.0, -0.5, -0.25]);
    }

    #[test]
    fn every_channel_gets_the_same_wave() {
        let mut queue = Queue::new();
        queue.push(&[0.5, -0.5, 0.0]);
        let mut heard = [1.0; 2 * MARGIN + 4];
        queue.fill(&mut heard, 2, 48_000);
        assert_eq!(heard[2 * MARGIN - 1..], [0.0, 0.5, 0.5, -0.5, -0.5]);
    }

    #[test]
    fn a_sound_that_is_cut_off_fades() {
        let mut queue = Bench::new(6_000_000, 48_000, 5).queue;
        queue.clear();
        let heard = Vec::from_iter(queue.pull(1440, 48_000));
        assert!(heard[0] > 0.24 && heard[480] < 0.003 && heard[1439] == 0.0);
    }
}
