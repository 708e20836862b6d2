//! The checks of chapter 18.

use std::f64::consts::TAU;

const RATE: f64 = 48_000.0;

/// A triangle wave after so many cycles. Undoing a sine leaves straight lines.
fn triangle(cycles: f64) -> f64 {
    (cycles * TAU).sin().asin() * 4.0 / TAU
}

/// `count` samples, from a formula.
fn sound(count: usize, formula: &dyn Fn(f64) -> f64) -> Vec<f32> {
    Vec::from_iter((0..count).map(|sample| formula(sample as f64) as f32))
}

/// From `first` to `last`, so many apart.
fn every(apart: usize, first: usize, last: usize) -> Vec<usize> {
    (first..=last).step_by(apart).collect()
}

mod tone {
    use chapter18::{Tone, Wave};
    use checks::{Dice, Show, Signal, Sounds};

    use super::{RATE, every, sound, triangle};

    /// A quarter of a second.
    const LONG: usize = 12_000;
    /// An `f32` phase can be out by 2^-25 a sample, and a level moves up to 6 times as fast.
    const DRIFT: f64 = 0.003;

    fn yours(wave: Wave, pitches: &[f32]) -> Vec<f32> {
        let mut tone = Tone::new(wave);
        Vec::from_iter(pitches.iter().map(|&pitch| tone.next_level(pitch)))
    }

    fn steady(pitch: f32, count: usize) -> Vec<f32> {
        sound(count, &|sample| triangle(sample * f64::from(pitch) / RATE))
    }

    /// Words for a common mistake, if five seconds of a triangle at 440 Hz show its mark.
    fn mistake() -> Option<&'static str> {
        let levels = yours(Wave::Triangle, &vec![440.0; 240_000]);
        let start = steady(440.0, 2000);
        let first_wrong = (0..2000).find(|&at| !start[at].near(&levels[at], DRIFT));
        // How far the usual step between two samples is from the triangle's own.
        let step_error = |levels: &[f32]| {
            let error = |two: &[f32]| ((two[1] - two[0]).abs() - 4.0 * 440.0 / 48_000.0).abs();
            let mut errors = Vec::from_iter(levels.windows(2).map(error));
            errors.sort_by(f32::total_cmp);
            errors[errors.len() / 2]
        };
        match first_wrong {
            // The second cycle begins between samples 109 and 110.
            Some(110) if levels[110] == 0.0 => Some(
                "Yours begins its second cycle at phase 0 exactly, and so loses the part of a \
                 step that went past the end of the first.",
            ),
            None if step_error(&levels[..200]) < 0.000_01
                && step_error(&levels[239_000..]) > 0.000_05 =>
            {
                Some(
                    "Yours begins well, and its steps get coarser. Look for an f32 that grows and grows.",
                )
            }
            _ => None,
        }
    }

    #[test]
    fn a_steady_pitch() {
        let rule = "A tone starts at phase 0, and goes through `pitch` cycles in 48,000 samples.";
        let mut sounds = Sounds::new(rule, Signal::Level)
            .tolerance(DRIFT)
            .diagnose(mistake);
        for (pitch, shown) in [(500.0, every(6, 0, 96)), (440.0, every(10, 750, 850))] {
            let input: [&dyn Show; 3] = [&"a triangle at", &pitch, &"Hz"];
            sounds.row(&input, &shown, &steady(pitch, LONG), || {
                yours(Wave::Triangle, &[pitch; LONG])
            });
        }
        for pitch in [1046.5, 55.0, 0.75, 0.0, 7001.25, 20_000.0] {
            let input: [&dyn Show; 3] = [&"a triangle at", &pitch, &"Hz"];
            sounds.hidden(&input, &steady(pitch, LONG), || {
                yours(Wave::Triangle, &[pitch; LONG])
            });
        }
        sounds.finish();
    }

    #[test]
    fn the_first_samples() {
        let rule = "A new tone is at phase 0 exactly, and nothing that it gives is rounded.";
        let mut sounds = Sounds::new(rule, Signal::Level).tolerance(0.000_02);
        for pitch in [440.0, 0.25, 3333.3] {
            let input: [&dyn Show; 3] = [&"a triangle at", &pitch, &"Hz"];
            sounds.hidden(&input, &steady(pitch, 50), || {
                yours(Wave::Triangle, &[pitch; 50])
            });
        }
        sounds.finish();
    }

    #[test]
    fn each_wave() {
        let rule = "Each tone plays the wave that it was made with, whatever other tones do.";
        let mut sounds = Sounds::new(rule, Signal::Level).tolerance(DRIFT);
        for (name, wave, pitch, count) in [
            // No sample of this falls near a square's edge, where rounding would pick the side.
            ("a square", Wave::Square, 48_000.0 / 100.2, 500),
            ("a round wave", Wave::Round, 784.0, LONG),
            ("noise", Wave::Noise, 2.0, 400),
        ] {
            let phase = |sample: f64| (sample * f64::from(pitch) / RATE).fract();
            let expected = sound(count, &|sample| wave.level(phase(sample) as f32).into());
            sounds.hidden(&[&name, &"at", &pitch, &"Hz"], &expected, || {
                let (mut tone, mut levels) = (Tone::new(wave), Vec::new());
                for _ in 0..count {
                    levels.push(tone.next_level(pitch));
                    Tone::new(Wave::Triangle).next_level(1000.0);
                }
                levels
            });
        }
        sounds.finish();
    }

    #[test]
    fn a_change_of_pitch() {
        let rule = "When the pitch changes, the wave goes on from where it was, with no jump.";
        let mut sounds = Sounds::new(rule, Signal::Level).tolerance(DRIFT);
        // A cycle takes 192 samples, and then 96. The change comes after 31.25 cycles.
        let pitches = sound(LONG, &|sample| if sample < 6000.0 { 250.0 } else { 500.0 });
        let expected = sound(LONG, &|sample| match sample < 6000.0 {
            true => triangle(sample / 192.0),
            false => triangle(31.25 + (sample - 6000.0) / 96.0),
        });
        let input = "a triangle at 250 Hz, and at 500 Hz from sample 6000";
        sounds.row(&[&input], &every(12, 5952, 6072), &expected, || {
            yours(Wave::Triangle, &pitches)
        });

        let mut dice = Dice::new(18);
        for _ in 0..4 {
            let pitches = [(); 3].map(|()| dice.quarters(0, 2000));
            let pitch_at = |sample: usize| pitches[sample % 3];
            let expected = sound(LONG, &|sample| {
                let (rounds, rest) = (sample as usize / 3, sample as usize % 3);
                let sum = |count: usize| f64::from(pitches[..count].iter().sum::<f32>());
                triangle((rounds as f64 * sum(3) + sum(rest)) / RATE)
            });
            let input: [&dyn Show; 2] = [&"a triangle whose samples take turns at", &pitches];
            sounds.hidden(&input, &expected, || {
                yours(Wave::Triangle, &Vec::from_iter((0..LONG).map(pitch_at)))
            });
        }
        sounds.finish();
    }

    #[test]
    fn stays_in_tune() {
        let rule = "A tone stays in tune, however long it plays.";
        let mut sounds = Sounds::new(rule, Signal::Level)
            .tolerance(0.05)
            .diagnose(mistake);
        // 440 Hz repeats exactly after 1,200 samples.
        let expected = steady(440.0, 1200).repeat(200);
        sounds.hidden(&[&"a triangle at 440 Hz for 5 seconds"], &expected, || {
            yours(Wave::Triangle, &vec![440.0; expected.len()])
        });
        sounds.finish();
    }
}

mod envelope {
    use chapter18::Envelope;
    use checks::{Show, Signal, Sounds, Table, phrase};

    fn yours(attack: u32, release: u32, count: usize) -> Vec<f32> {
        let mut envelope = Envelope::new(attack, release);
        Vec::from_iter((0..count).map(|_| envelope.next_gain()))
    }

    /// The steps up, then the steps up of the release backwards, then silence.
    fn stairs(attack: u32, release: u32, count: usize) -> Vec<f32> {
        let share = |step: u32, steps: u32| (f64::from(step) / f64::from(steps)) as f32;
        let mut gains = Vec::from_iter((0..attack).map(|step| share(step, attack)));
        gains.extend((1..=release).rev().map(|step| share(step, release)));
        gains.resize(count, 0.0);
        gains
    }

    #[test]
    fn rise_and_fall() {
        let rule = "The gain rises from 0 to 1 in `attack` samples, falls to 0 in `release` more, and stays there.";
        let mut sounds = Sounds::new(rule, Signal::Gain);
        let shown = [0, 60, 120, 180, 240, 2640, 5040, 7440, 9840, 14_000];
        let input = "attack 240, release 9600";
        sounds.row(&[&input], &shown, &stairs(240, 9600, 14_400), || {
            yours(240, 9600, 14_400)
        });
        for (attack, release) in [(9600, 240), (4801, 4799), (0, 9600), (9600, 0)] {
            let input: [&dyn Show; 2] = [&phrase("attack {attack}, release", &[&attack]), &release];
            sounds.hidden(&input, &stairs(attack, release, 14_400), || {
                yours(attack, release, 14_400)
            });
        }
        sounds.finish();
    }

    #[test]
    fn sample_by_sample() {
        let rule = "The gain is 1 at sample `attack`, and 0 from sample `attack + release` on. Either length may be 0.";
        let mut table = Table::new(rule, &["attack", "release"], "gains").tolerance(0.000_01);
        for (attack, release, expected) in [
            (2, 4, [0.0, 0.5, 1.0, 0.75, 0.5, 0.25, 0.0, 0.0]),
            (4, 1, [0.0, 0.25, 0.5, 0.75, 1.0, 0.0, 0.0, 0.0]),
            (0, 4, [1.0, 0.75, 0.5, 0.25, 0.0, 0.0, 0.0, 0.0]),
            (4, 0, [0.0, 0.25, 0.5, 0.75, 0.0, 0.0, 0.0, 0.0]),
            (0, 0, [0.0; 8]),
        ] {
            table.row(&[&attack, &release], expected.to_vec(), || {
                yours(attack, release, 8)
            });
        }
        for attack in 0..12 {
            for release in 0..12 {
                let count = (attack + release + 3) as usize;
                table.hidden(&[&attack, &release], stairs(attack, release, count), || {
                    yours(attack, release, count)
                });
            }
        }
        table.finish();
    }

    #[test]
    fn a_long_note() {
        let rule = "An envelope may last for seconds, and it never begins again.";
        // Adding a step to an f32 this many times can be out by 0.003.
        let mut sounds = Sounds::new(rule, Signal::Gain).tolerance(0.005);
        for (attack, release) in [(24_000, 72_000), (240, 4800)] {
            let input: [&dyn Show; 2] = [&phrase("attack {attack}, release", &[&attack]), &release];
            sounds.hidden(&input, &stairs(attack, release, 144_000), || {
                yours(attack, release, 144_000)
            });
        }
        sounds.finish();
    }
}

mod slide {
    use chapter18::slide;
    use checks::{Dice, Signal, Sounds, Table, phrase};

    use super::every;

    /// In hertz. An `f32` near 20,000 has steps of 0.002.
    const CLOSE: f64 = 0.01;

    /// Walks from one pitch to the other in equal steps, and then stands still.
    fn walk(from: f32, to: f32, length: u32, count: usize) -> Vec<f32> {
        let step = (f64::from(to) - f64::from(from)) / f64::from(length);
        let (mut pitch, mut pitches) = (f64::from(from), Vec::new());
        for _ in 0..length {
            pitches.push(pitch as f32);
            pitch += step;
        }
        pitches.resize(count, to);
        pitches
    }

    #[test]
    fn up_and_down() {
        let rule =
            "The pitch moves steadily from `from` to `to` in `length` samples, and stays there.";
        let mut sounds = Sounds::new(rule, Signal::Pitch).tolerance(CLOSE);
        for (from, to, length) in [(320.0, 560.0, 9600), (900.0, 100.0, 12_000)] {
            let input = phrase(
                "from {from} to {to}, length {length}",
                &[&from, &to, &length],
            );
            let expected = walk(from, to, length, 14_401);
            sounds.row(&[&input], &every(2400, 0, 14_400), &expected, || {
                Vec::from_iter((0..=14_400).map(|age| slide(from, to, age, length)))
            });
        }
        sounds.finish();
    }

    #[test]
    fn the_ends() {
        let rule = "The pitch is `to` from age `length` on, and not before. The length may be 0.";
        let inputs = ["case", "from", "to", "age", "length"];
        let mut table = Table::new(rule, &inputs, "pitch").tolerance(CLOSE);
        for (case, from, to, age, length, expected) in [
            ("the first sample", 200.0, 600.0, 0, 4, 200.0),
            ("the last of the slide", 200.0, 600.0, 3, 4, 500.0),
            ("arriving", 200.0, 600.0, 4, 4, 600.0),
            ("long after", 600.0, 200.0, 480_000, 4, 200.0),
            ("no length", 200.0, 600.0, 0, 0, 600.0),
            ("no length, later", 600.0, 200.0, 9, 0, 200.0),
            ("a steady note", 440.0, 440.0, 0, 0, 440.0),
            ("a fraction", 3.0, 1.0, 1, 8, 2.75),
            ("a slow slide", 100.0, 500.0, 120_000, 480_000, 200.0),
        ] {
            table.row(&[&case, &from, &to, &age, &length], expected, || {
                slide(from, to, age, length)
            });
        }
        let mut dice = Dice::new(18);
        for _ in 0..1000 {
            let (from, to) = (dice.quarters(0, 20_000), dice.quarters(0, 20_000));
            let (age, length) = (dice.int(0, 24) as u32, dice.int(0, 20) as u32);
            let expected = walk(from, to, length, 25)[age as usize];
            table.hidden(&[&"", &from, &to, &age, &length], expected, || {
                slide(from, to, age, length)
            });
        }
        table.finish();
    }
}

mod cue {
    use chapter12::Death::{self, Ground, Pipe};
    use chapter12::Events;
    use chapter18::{Cue, Point, choose_cue};
    use checks::Table;

    fn yours(points: usize, deaths: &[Death]) -> Option<&'static str> {
        let (mut point_queue, mut death_queue) = (Events::empty(), Events::empty());
        (0..points).for_each(|_| point_queue.send(Point));
        deaths.iter().for_each(|&death| death_queue.send(death));
        choose_cue(&point_queue, &death_queue).map(|cue| match cue {
            Cue::Chime => "chime",
            Cue::Crash => "crash",
            Cue::Thud => "thud",
        })
    }

    fn names(deaths: &[Death]) -> Vec<&'static str> {
        Vec::from_iter(deaths.iter().map(|&death| match death {
            Pipe => "pipe",
            Ground => "ground",
        }))
    }

    #[test]
    fn one_for_a_tick() {
        let rule = "The first death gives the cue: a crash for a pipe, a thud for the ground. With no death, points give a chime.";
        let mut table = Table::new(rule, &["points", "deaths"], "cue");
        let cases: [(usize, &[Death], _); 8] = [
            (0, &[], None),
            (1, &[], Some("chime")),
            (0, &[Pipe], Some("crash")),
            (0, &[Ground], Some("thud")),
            (2, &[], Some("chime")),
            (1, &[Pipe], Some("crash")),
            (0, &[Ground, Pipe], Some("thud")),
            (0, &[Pipe, Ground], Some("crash")),
        ];
        for (points, deaths, expected) in cases {
            table.row(&[&points, &names(deaths)], expected, || {
                yours(points, deaths)
            });
        }
        for points in 1..=5 {
            table.hidden(&[&points, &names(&[])], Some("chime"), || {
                yours(points, &[])
            });
            for (first, expected) in [(Pipe, "crash"), (Ground, "thud")] {
                for later in [&[][..], &[Pipe], &[Ground], &[Ground, Pipe, Pipe]] {
                    let deaths = [&[first], later].concat();
                    table.hidden(&[&points, &names(&deaths)], Some(expected), || {
                        yours(points, &deaths)
                    });
                }
            }
        }
        table.finish();
    }
}

mod mix {
    use chapter18::mix;
    use checks::{Dice, Signal, Sounds, Table, phrase};

    use super::{every, sound, triangle};

    fn nearest_to_total(samples: &[i16]) -> i32 {
        match samples.iter().map(|&sample| i64::from(sample)).sum() {
            32_768.. => 32_767,
            ..-32_768 => -32_768,
            total => total as i32,
        }
    }

    fn shown(samples: &[i16]) -> Vec<i32> {
        Vec::from_iter(samples.iter().map(|&sample| i32::from(sample)))
    }

    /// Two loud triangles, whose peaks meet.
    fn voices(sample: usize) -> [i16; 2] {
        [96.0, 480.0].map(|cycle| (24_000.0 * triangle(sample as f64 / cycle)).round() as i16)
    }

    #[test]
    fn two_loud_tones() {
        let rule = "Voices add up. A total that is too large for an i16 stops at the nearer end.";
        let mut sounds = Sounds::new(rule, Signal::Sample).explain(|sample| {
            phrase(
                "sample {sample}, where they give {values}",
                &[&sample, &format!("{:?}", voices(sample))],
            )
        });
        let total = |sample: f64| nearest_to_total(&voices(sample as usize)).into();
        let input = "triangles at 500 Hz and 100 Hz, each 24000 high";
        sounds.row(
            &[&input],
            &every(24, 0, 480),
            &sound(24_000, &total),
            || sound(24_000, &|sample| mix(&voices(sample as usize)).into()),
        );
        sounds.finish();
    }

    #[test]
    fn one_moment() {
        let rule = "The result is the i16 nearest to the total of all the samples, in whatever order they come.";
        let mut table = Table::new(rule, &["case", "samples"], "mixed");
        let cases: [(&str, &[i16], i32); 10] = [
            ("no voice", &[], 0),
            ("one voice", &[-1234], -1234),
            ("three voices", &[1000, 200, -31], 1169),
            ("just fitting", &[32_000, 767], 32_767),
            ("one too high", &[32_000, 768], 32_767),
            ("the lowest", &[-32_000, -768], -32_768),
            ("one too low", &[-32_000, -769], -32_768),
            ("too high on the way", &[30_000, 30_000, -30_000], 30_000),
            ("too low on the way", &[-30_000, -9000, 20_000], -19_000),
            ("far too high", &[30_000; 3], 32_767),
        ];
        for (case, samples, expected) in cases {
            table.row(&[&case, &shown(samples)], expected, || mix(samples).into());
        }
        let mut dice = Dice::new(18);
        for count in 0..=40 {
            for loudest in [1, 1000, 32_768].repeat(10) {
                let random = (0..count).map(|_| dice.int(-loudest, loudest.min(32_767)) as i16);
                let samples = Vec::from_iter(random);
                table.hidden(&[&"", &shown(&samples)], nearest_to_total(&samples), || {
                    mix(&samples).into()
                });
            }
        }
        for end in [i16::MIN, i16::MAX] {
            table.hidden(&[&"", &shown(&[end; 16])], i32::from(end), || {
                mix(&[end; 16]).into()
            });
        }
        table.finish();
    }
}

mod game {
    use chapter18::{CHIME, CRASH, FLAP, Mixer, Note, Scene, THUD, Wave};
    use checks::{Show, Signal, Sounds, bot, expect, phrase, play_with};
    use platform::{Game, Input, SAMPLES_PER_TICK, Setup, Tick};

    use super::{RATE, every, sound, triangle};

    fn scene(seed: u64) -> Scene {
        Scene::new(Setup::seeded(seed)).unwrap()
    }

    fn floats(samples: &[i16]) -> Vec<f32> {
        Vec::from_iter(samples.iter().map(|&sample| f32::from(sample)))
    }

    /// The first 16,000 samples of `notes`, asked for `size` at a time.
    fn played(notes: &[Note], size: usize) -> Vec<f32> {
        let (mut mixer, mut samples) = (Mixer::silent(), vec![99; 16_000]);
        mixer.play(notes);
        samples.chunks_mut(size).for_each(|part| mixer.fill(part));
        floats(&samples)
    }

    #[test]
    fn notes_are_made_of_the_steps() {
        let rule = "A note is its tone, at the pitch of its slide, times its envelope and its volume. Notes add up.";
        let notes = [
            Note::new(Wave::Triangle, 300.0, 0.2).slide_to(600.0, 0.1),
            Note::new(Wave::Triangle, 250.0, 0.1)
                .volume(0.5)
                .attack(0.025)
                .after(0.15),
        ];
        let expected = sound(16_000, &|age| {
            let gain = |age: f64, attack: f64, length: f64| {
                let gain = (age / attack).min((length - age) / (length - attack));
                gain.max(0.0)
            };
            // The sum of the pitches so far, which grow by 1/16 a sample for 4,800 samples.
            let sliding = age.min(4800.0);
            let sum = 300.0 * sliding + sliding * (sliding - 1.0) / 32.0 + 600.0 * (age - sliding);
            let first = 0.2 * triangle(sum / RATE) * gain(age, 240.0, 9600.0);
            let late = age - 7200.0;
            let second = 0.5 * triangle(late / 192.0) * gain(late, 1200.0, 4800.0);
            ((first + second) * 32_767.0).round()
        });
        // What the steps' own tolerances can add up to.
        let mut sounds = Sounds::new(rule, Signal::Sample).tolerance(100.0);
        let input = "a note that slides, and a louder one from sample 7200";
        sounds.row(&[&input], &every(16, 8256, 8448), &expected, || {
            played(&notes, SAMPLES_PER_TICK)
        });
        for size in [1, 333, 16_000] {
            let input: [&dyn Show; 2] = [&input, &phrase("in parts of {size} samples", &[&size])];
            sounds.hidden(&input, &expected, || played(&notes, size));
        }
        sounds.finish();
    }

    #[test]
    fn a_seventeenth_note_replaces_the_oldest() {
        let rule = "A mixer plays the latest 16 notes.";
        let note = |index| Note::new(Wave::Round, 200.0 + 50.0 * index as f32, 0.3).volume(0.05);
        let notes = Vec::from_iter((0..17).map(note));
        let mut expected = vec![0.0; 16_000];
        for &note in &notes[1..] {
            for (sum, sample) in expected.iter_mut().zip(played(&[note], 16_000)) {
                *sum += sample;
            }
        }
        let mut sounds = Sounds::new(rule, Signal::Sample);
        sounds.hidden(&[&"17 notes at once"], &expected, || played(&notes, 800));
        sounds.finish();
    }

    /// What to play on each tick, going by the boxes and the death of chapter 12's game.
    fn score_sheet(seed: u64, presses: &[usize], ticks: usize) -> Vec<Vec<&'static [Note]>> {
        let mut game = chapter12::Scene::new(Setup::seeded(seed)).unwrap();
        let played = checks::play(&mut game, ticks, presses);
        let behind = |tick| {
            let pipes = played.rects(tick, "pipe");
            pipes.iter().any(|pipe| pipe.right() <= 80.0)
        };
        let mut sheet = vec![Vec::new(); ticks + 1];
        for (tick, sounds) in sheet.iter_mut().enumerate().skip(1) {
            sounds.extend(presses.contains(&tick).then_some(FLAP));
            match played.0[tick].death() {
                Some(cause) => {
                    sounds.push(if cause.ends_with("pipe") { CRASH } else { THUD });
                    break;
                }
                None if behind(tick) && !behind(tick - 1) => sounds.push(CHIME),
                None => {}
            }
        }
        sheet
    }

    #[test]
    fn each_sound_comes_on_its_tick() {
        let rule = "A flap, a point and a death each sound once, from their own tick to their end. A dead bird does not flap.";
        let mut flown = Vec::new();
        let mut game = chapter12::Scene::new(Setup::seeded(1)).unwrap();
        play_with(&mut game, 230, &mut |tick, report| {
            let input = bot(report);
            flown.extend(input.pressed.then_some(tick));
            input
        });
        let mut sounds = Sounds::new(rule, Signal::Sample).explain(|sample| {
            phrase(
                "sample {sample}, in tick {tick}",
                &[&sample, &(sample / 800 + 1)],
            )
        });
        for (seed, presses, ticks, wanted) in [
            (0, vec![1, 3, 80], 110, THUD),
            (2, every(10, 10, 160), 160, CRASH),
            (1, flown, 230, CHIME),
        ] {
            let input: [&dyn Show; 4] = [&"seed", &seed, &"with presses at", &presses];
            let sheet = score_sheet(seed, &presses, ticks);
            let is_there = || sheet.concat().contains(&wanted);
            expect(
                "The flight has the cue that it is for.",
                &input,
                true,
                is_there,
            );

            let (mut mixer, mut expected) = (Mixer::silent(), vec![0; ticks * SAMPLES_PER_TICK]);
            for (part, due) in expected.chunks_mut(SAMPLES_PER_TICK).zip(&sheet[1..]) {
                due.iter().for_each(|notes| mixer.play(notes));
                mixer.fill(part);
            }
            sounds.hidden(&input, &floats(&expected), || {
                let (mut scene, mut heard) = (scene(seed), Vec::new());
                for number in 1..=ticks {
                    let input = Input::new(presses.contains(&number), None);
                    let mut tick = Tick::new().with_input(input);
                    scene.on_tick(&mut tick);
                    heard.extend(floats(tick.sound()));
                }
                heard
            });
        }
        sounds.finish();
    }

    #[test]
    fn the_world_is_chapter_12s() {
        checks::expect_world_of_chapter_12(
            |seed| Box::new(chapter12::Scene::new(Setup::seeded(seed)).unwrap()),
            |seed| Box::new(scene(seed)),
        );
    }
}
