//! Chapter 19 with a three-minute Ogg Vorbis tune, against chapter 19 without.

use std::io::Cursor;
use std::thread;

use ogg::{PacketReader, PacketWriteEndInfo, PacketWriter};
use platform::{Canvas, HEIGHT, Input, Options, SAMPLES_PER_TICK, Session, Sound, WIDTH};

use crate::Outcome;
use crate::timing::{heading, median, row, timed};

/// One second of notes over noise: two channels at 44,100 samples a second, and oggenc's quality 5.
const BAR: &[u8] = include_bytes!("bar.ogg");
const BARS: u64 = 180;
const TICKS: usize = 10_800;
const RUNS: usize = 3;

/// In seconds.
struct Times {
    start: f64,
    restart: f64,
    /// Each with its frame.
    ticks: Vec<f64>,
}

pub fn run() -> Outcome {
    let file: &[u8] = three_minutes()?.leak();
    let mut runs = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for (runs, file) in runs.iter_mut().zip([Some(file), None]) {
            // Art and sounds are remembered for each thread, so a new one starts afresh.
            let times = thread::spawn(move || play(file)).join();
            runs.push(times.map_err(|_| "the game panicked")??);
        }
    }

    // A tick does the same work in every run, so its median leaves out what the machine adds.
    let ticks = |runs: &[Times]| {
        let tick = |number: usize| median(runs.iter().map(|it| it.ticks[number]).collect());
        Vec::from_iter((0..TICKS).map(tick))
    };
    let figures = runs.map(|runs| {
        let ticks = ticks(&runs);
        [
            median(runs.iter().map(|it| it.start).collect()),
            median(runs.iter().map(|it| it.restart).collect()),
            ticks.iter().sum::<f64>() / TICKS as f64,
            ticks.into_iter().fold(0.0, f64::max),
        ]
    });
    heading();
    let names = ["Start", "Restart", "Average frame", "Slowest frame"];
    for (index, name) in names.iter().enumerate() {
        let what = format!("{name}, chapter 19 with a three-minute tune");
        row(&what, figures[0][index], "No tune", figures[1][index]);
    }
    Ok(())
}

/// A start lasts until the first frame is drawn, with no window.
fn play(file: Option<&'static [u8]>) -> platform::Result<Times> {
    let (mut canvas, mut samples) = (Canvas::new(WIDTH, HEIGHT), [0; SAMPLES_PER_TICK]);
    let mut begin = || {
        let session = Session::new(chapter19::app(), Options::default())?;
        let tune = file.map(|file| Sound::from_bytes("tune.ogg", file));
        session.draw(&mut canvas);
        platform::Result::Ok((session, tune.transpose()?))
    };
    let (start, _) = timed(&mut begin);
    let (restart, begun) = timed(&mut begin);
    let (mut session, tune) = begun?;
    let mut ticks = Vec::with_capacity(TICKS);
    for number in 0..TICKS {
        let (time, outcome) = timed(|| {
            if let Some(tune) = &tune {
                for (index, sample) in samples.iter_mut().enumerate() {
                    *sample = tune.sample(number * SAMPLES_PER_TICK + index);
                }
                std::hint::black_box(&samples);
            }
            session.draw(&mut canvas);
            session.tick(&Input::NONE)
        });
        outcome?;
        ticks.push(time);
    }
    Ok(Times {
        start,
        restart,
        ticks,
    })
}

/// A file that has the packets of the bar over and over.
fn three_minutes() -> Outcome<Vec<u8>> {
    let (mut reader, mut packets) = (PacketReader::new(Cursor::new(BAR)), Vec::new());
    while let Some(packet) = reader.read_packet()? {
        packets.push(packet);
    }
    let mut writer = PacketWriter::new(Vec::new());
    for bar in 0..BARS {
        // The first three packets are the file's headers.
        for packet in &packets[if bar == 0 { 0 } else { 3 }..] {
            let end = match packet.last_in_page() {
                true if packet.last_in_stream() && bar == BARS - 1 => PacketWriteEndInfo::EndStream,
                true => PacketWriteEndInfo::EndPage,
                false => PacketWriteEndInfo::NormalPacket,
            };
            let heard = bar * 44_100 + packet.absgp_page();
            writer.write_packet(packet.data.clone(), 1, end, heard)?;
        }
    }
    Ok(writer.into_inner())
}
