//! Games in a real window, heard through a real sound server.
//!
//! Nothing here is timed, and a busy machine may leave gaps: `tests/fledgling/benchmarks` counts those.
#![cfg(target_os = "linux")]

use fledgling_end_to_end::{Desktop, SoundServer, ticks_with};
use platform::{Input, Options, SAMPLE_RATE, SAMPLES_PER_TICK, Session};

const HUM: &str = env!("CARGO_BIN_EXE_hum");
const NO_INPUT_METHOD: &str = "@im=none";
/// A quarter of full scale, which is all that the host leaves of the hum.
const LIMITED: i16 = 8192;

/// Presses that fly chapter 18 through one pair on seed 0, and then let it fall.
fn presses_for_one_point() -> Vec<u64> {
    let mut session = Session::new(chapter18::app(), Options::default()).unwrap();
    let mut presses = Vec::new();
    while !session.report().events().contains(&"scored") {
        assert!(session.ticks() < 600, "the bot scores nothing");
        let input = match session.ticks() {
            0 => Input::PRESS,
            _ => checks::bot(session.report()),
        };
        session.tick(&input).unwrap();
        presses.extend(input.pressed.then_some(session.ticks()));
    }
    presses
}

/// The first place in `heard` with the shape of one of the six ticks of `sound` from `tick` on.
fn find_cue(sound: &[i16], tick: u64, heard: &[i16]) -> Option<usize> {
    const STRIDE: usize = 4;
    let thin = |all: &[i16]| Vec::from_iter(all.iter().step_by(STRIDE).map(|&it| f32::from(it)));
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let ticks = sound.chunks(SAMPLES_PER_TICK).skip(tick as usize - 1);
    let pieces = Vec::from_iter(ticks.take(6).map(thin).map(|it| (dot(&it, &it).sqrt(), it)));
    let is_cue = |window: &[f32]| {
        let size = dot(window, window).sqrt();
        let fits = |(piece_size, piece): &(f32, Vec<f32>)| {
            size > piece_size / 2.0 && dot(piece, window) > 0.95 * piece_size * size
        };
        size > 0.0 && pieces.iter().any(fits)
    };
    let place = thin(heard)
        .windows(SAMPLES_PER_TICK / STRIDE)
        .position(is_cue);
    place.map(|place| place * STRIDE)
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn chapter_18_is_heard_to_flap_score_and_crash() {
    let mut desktop = Desktop::start();
    let presses = Vec::from_iter(presses_for_one_point().iter().map(u64::to_string));
    let flags = format!("--seed 0 --ticks 300 --press {}", presses.join(","));
    let trace = desktop
        .sandbox
        .trace("chapter18", &format!("{flags} --wav all.wav"));
    let sound = desktop.sandbox.sound("all.wav");
    let deaths = ["died:ground", "died:pipe"].map(|event| ticks_with(&trace, event));
    let cues = [1, ticks_with(&trace, "scored")[0], deaths.concat()[0]];
    // The search tells them apart: it takes nothing earlier in the run for any of them.
    for tick in cues {
        let found = find_cue(&sound, tick, &sound).unwrap() / SAMPLES_PER_TICK + 1;
        assert!(tick.abs_diff(found as u64) <= 1, "{tick} found at {found}");
    }

    let server = SoundServer::start(&desktop);
    // Sound that comes late is skipped, so at 60 frames a second a busy machine can swallow a cue.
    // At one, each frame makes up a quarter of a second, which has the whole second to be played.
    let flags = format!("--seed 0 --fps 1 --press {}", presses.join(","));
    desktop.spawn("chapter18", &format!("{flags} --trace"), NO_INPUT_METHOD);
    let end = cues[2] as usize + 6;
    desktop.wait_for("the crash", || desktop.ticks() >= end);
    let later = server.length() + SAMPLE_RATE as usize;
    desktop.wait_for("a second more", || server.length() > later);
    let heard = server.since(0);
    let places = cues.map(|tick| find_cue(&sound, tick, &heard));
    assert!(
        places[0].is_some() && places.is_sorted(),
        "the cues of ticks {cues:?} are at samples {places:?}"
    );
    assert!(
        !desktop.stderr().contains("warning"),
        "{}",
        desktop.stderr()
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_wav_has_the_same_bytes_at_any_display_rate() {
    let mut desktop = Desktop::start();
    let flags = "--seed 3 --press 2,20 --ticks 100 --mute";
    desktop
        .sandbox
        .trace("chapter18", &format!("{flags} --wav headless.wav"));
    for rate in [7, 30, 144] {
        desktop.spawn(
            "chapter18",
            &format!("{flags} --fps {rate} --wav {rate}.wav"),
            NO_INPUT_METHOD,
        );
        desktop.wait_for_exit();
        let bytes = |name: &str| std::fs::read(desktop.sandbox.path(name)).unwrap();
        assert!(
            bytes(&format!("{rate}.wav")) == bytes("headless.wav"),
            "at {rate}"
        );
        // There is no sound server, and a muted game does not look for one.
        assert!(!desktop.stderr().contains("warning"));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_wav_of_live_play_is_the_last_run_with_its_steps() {
    let mut desktop = Desktop::start();
    desktop.open(
        "chapter18",
        "--trace --record run.txt --wav live.wav",
        NO_INPUT_METHOD,
    );
    desktop.tap("space");
    desktop.wait_for("a first run", || desktop.ticks() > 20);
    desktop.tap("Return n space n n n");
    desktop.wait_for("four steps", || {
        desktop.runs().len() == 2 && desktop.ticks() == 4
    });
    desktop.quit();
    desktop
        .sandbox
        .trace("chapter18", "--script run.txt --ticks 4 --wav replay.wav");
    let live = desktop.sandbox.sound("live.wav");
    assert!(live.iter().any(|&sample| sample != 0));
    assert!(live == desktop.sandbox.sound("replay.wav"));
}

fn wait_for_hum(desktop: &Desktop, server: &SoundServer, level: i16) {
    let start = server.length();
    let is_hum = |piece: &[i16]| piece.iter().all(|sample| sample.abs_diff(level) <= 2);
    desktop.wait_for("the hum", || {
        server.since(start).chunks_exact(240).any(is_hum)
    });
}

/// Waits for a stretch in which the game ticks, and nothing at all is heard.
fn wait_for_silence(desktop: &Desktop, server: &SoundServer, meanwhile: impl Fn()) {
    desktop.wait_for("silence", || {
        let (start, ticks) = (server.length(), desktop.ticks());
        desktop.wait_for("more play", || {
            meanwhile();
            server.length() > start + 24_000 && desktop.ticks() > ticks + 20
        });
        server.since(start).iter().all(|&sample| sample == 0)
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_game_is_limited_and_is_silent_while_muted_frozen_or_put_away() {
    let mut desktop = Desktop::start();
    let server = SoundServer::start(&desktop);
    desktop.open(HUM, "--trace --mute --seed 1", NO_INPUT_METHOD);
    let silence = || wait_for_silence(&desktop, &server, || {});
    let hum = || wait_for_hum(&desktop, &server, LIMITED);
    silence();
    assert!(server.since(0).iter().all(|&sample| sample == 0));
    assert_eq!(desktop.title(), "Hum (muted) - seed 1");

    desktop.tap("m");
    hum();
    assert_eq!(desktop.title(), "Hum - seed 1");
    desktop.tap("F3");
    silence();
    desktop.tap("F3");
    hum();

    wait_for_silence(&desktop, &server, || desktop.tap("n"));
    desktop.tap("p");
    hum();

    desktop.show(false);
    silence();
    desktop.show(true);
    hum();

    desktop.focus(true);
    desktop.tap("space");
    wait_for_hum(&desktop, &server, -LIMITED);
    desktop.focus(false);
    silence();
    desktop.focus(true);
    wait_for_hum(&desktop, &server, -LIMITED);

    assert!(
        server
            .since(0)
            .iter()
            .all(|sample| sample.unsigned_abs() <= 16_384)
    );
    desktop.quit();
    assert_eq!(desktop.stderr(), "");
}

/// The game plays on, through a mute and a restart, and says one line in all.
fn goes_on_after_one_warning(desktop: &mut Desktop, cause: &str) {
    desktop.wait_for("a warning", || desktop.stderr().ends_with('\n'));
    desktop.tap("m m Return");
    desktop.wait_for("more play", || {
        desktop.runs().len() == 2 && desktop.ticks() > 60
    });
    desktop.quit();
    let said = desktop.stderr();
    let warning = format!("warning: the game goes on without sound: {cause}");
    assert!(
        said.starts_with(&warning) && said.lines().count() == 1,
        "{said}"
    );
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_device_that_goes_away_or_was_never_there_costs_one_warning() {
    let mut desktop = Desktop::start();
    let server = SoundServer::start(&desktop);
    desktop.open(HUM, "--trace", NO_INPUT_METHOD);
    wait_for_hum(&desktop, &server, LIMITED);
    server.unplug_device(&desktop);
    goes_on_after_one_warning(&mut desktop, "the device has gone");

    desktop.open(HUM, "--trace", NO_INPUT_METHOD);
    goes_on_after_one_warning(&mut desktop, "the sound server offers no device");
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_server_that_goes_away_or_was_never_there_costs_one_warning() {
    let mut desktop = Desktop::start();
    desktop.open(HUM, "--trace", NO_INPUT_METHOD);
    goes_on_after_one_warning(&mut desktop, "no PulseAudio or PipeWire server");

    let server = SoundServer::start(&desktop);
    desktop.open(HUM, "--trace", NO_INPUT_METHOD);
    wait_for_hum(&desktop, &server, LIMITED);
    drop(server);
    goes_on_after_one_warning(&mut desktop, "the sound server has gone");
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn sound_comes_back_with_its_server_and_with_its_device() {
    let mut desktop = Desktop::start();
    desktop.open(HUM, "", NO_INPUT_METHOD);
    desktop.wait_for("a warning", || desktop.stderr().ends_with('\n'));
    for _ in 0..2 {
        wait_for_hum(&desktop, &SoundServer::start(&desktop), LIMITED);
    }
    let server = SoundServer::start(&desktop);
    wait_for_hum(&desktop, &server, LIMITED);
    server.unplug_device(&desktop);
    server.pactl(&desktop, "load-module module-null-sink sink_name=other");
    desktop.wait_for("a stream on the new device", || {
        server.pactl(&desktop, "list sink-inputs").contains("Hum")
    });
    desktop.quit();
    assert_eq!(desktop.stderr().lines().count(), 1, "{}", desktop.stderr());
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_game_is_heard_wherever_pactl_answers() {
    let mut desktop = Desktop::start();
    let server = SoundServer::start(&desktop);
    let path = |name| desktop.sandbox.path(name).display().to_string();
    let (folder, socket) = (path("home/pulse"), path("home/pulse/native"));
    let (missing, empty) = (path("missing"), path("empty"));
    // Over a network, only the right cookie lets a program in.
    let (host, cookie) = (
        server.listen_on_loopback(&desktop),
        path("home/pulse/cookie"),
    );
    let elsewhere = ("XDG_RUNTIME_DIR", path("elsewhere"));
    let settings = ("XDG_CONFIG_HOME", path("home"));

    for variables in [
        vec![("PULSE_RUNTIME_PATH", folder.clone())],
        vec![elsewhere.clone(), ("PULSE_RUNTIME_PATH", folder)],
        vec![elsewhere.clone(), ("PULSE_SERVER", socket.clone())],
        vec![
            elsewhere.clone(),
            ("PULSE_SERVER", format!("{missing} unix:{socket}")),
        ],
        vec![("PULSE_COOKIE", empty)],
        vec![
            elsewhere.clone(),
            ("PULSE_SERVER", host.clone()),
            ("PULSE_COOKIE", cookie),
        ],
        vec![elsewhere, ("PULSE_SERVER", format!("tcp:{host}")), settings],
    ] {
        let mut pactl = desktop.sandbox.command("/usr/bin/env", "pactl info");
        let answer = pactl.envs(variables.clone()).output().unwrap();
        assert!(answer.status.success(), "{variables:?}: {answer:?}");
        desktop.sandbox.write("empty", ""); // pactl fills it.

        // So that the last game's hum is not taken for this one's.
        desktop.wait_for("silence", || server.since(server.length() - 1)[0] == 0);
        println!("{variables:?}");
        desktop.variables = variables;
        desktop.open(HUM, "", NO_INPUT_METHOD);
        wait_for_hum(&desktop, &server, LIMITED);
        desktop.quit();
        assert_eq!(desktop.stderr(), "");
    }
}
