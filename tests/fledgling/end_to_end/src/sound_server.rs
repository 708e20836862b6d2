//! A private PulseAudio server with a pretend device, and a recording of all that it plays.

use crate::Desktop;
use crate::desktop::Process;
use platform::SAMPLE_RATE;
use std::io::Read;
use std::net::TcpListener;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

const NEEDS: &str = "this needs pulseaudio, pactl and parec";
const FORMAT: [&str; 3] = ["format=s16le", "rate=48000", "channels=1"];

#[derive(Default)]
struct Recording {
    samples: Vec<i16>,
    /// Each piece's first sample, and when the piece came.
    pieces: Vec<(usize, Instant)>,
}

/// The server that the programs of one [`Desktop`] find. Dropping it ends it.
pub struct SoundServer {
    _processes: [Process; 2],
    address: String,
    recording: Arc<Mutex<Recording>>,
}

impl SoundServer {
    /// Returns once the recording has begun.
    pub fn start(desktop: &Desktop) -> Self {
        let home = desktop.sandbox.path("home");
        let socket = home.join("pulse/native");
        desktop.sandbox.write("home/pulse/.keep", "");
        let spawn = |command: &mut Command| {
            for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
                command.env(variable, &home);
            }
            // Nothing of the real desktop is to be reached.
            command
                .env_remove("DISPLAY")
                .env_remove("PULSE_COOKIE")
                .env_remove("PULSE_RUNTIME_PATH");
            command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
            Process(command.stderr(Stdio::null()).spawn().expect(NEEDS))
        };

        let server = spawn(
            Command::new("pulseaudio")
                .args([
                    "-n",
                    "--exit-idle-time=-1",
                    "--realtime=no",
                    "--high-priority=no",
                ])
                .args([
                    "--disable-shm",
                    "-L",
                    &format!("module-null-sink {}", FORMAT.join(" ")),
                ])
                .args(["-L", "module-native-protocol-unix"]),
        );
        desktop.wait_for("the sound server", || UnixStream::connect(&socket).is_ok());
        let address = format!("--server=unix:{}", socket.display());
        let mut recorder = spawn(
            Command::new("parec")
                .args([&address, "--device=null.monitor", "--latency-msec=10"])
                .args(FORMAT.map(|part| format!("--{part}")))
                .stdout(Stdio::piped()),
        );

        let recording = Arc::new(Mutex::new(Recording::default()));
        let (pipe, shared) = (recorder.0.stdout.take().unwrap(), Arc::clone(&recording));
        thread::spawn(move || record(pipe, &shared));
        let server = Self {
            _processes: [recorder, server],
            address,
            recording,
        };
        desktop.wait_for("the recording", || server.length() > 0);
        server
    }

    /// How many samples have been recorded.
    pub fn length(&self) -> usize {
        self.recording.lock().unwrap().samples.len()
    }

    /// The recording from sample `start` on.
    pub fn since(&self, start: usize) -> Vec<i16> {
        self.recording.lock().unwrap().samples[start..].to_vec()
    }

    /// When a sample would be heard, if its piece began to play as the recorder got it.
    pub fn time_of(&self, sample: usize) -> Instant {
        let pieces = &self.recording.lock().unwrap().pieces;
        let (first, time) = pieces[pieces.partition_point(|piece| piece.0 <= sample) - 1];
        time + Duration::from_secs((sample - first) as u64) / SAMPLE_RATE
    }

    /// Takes the device away, and leaves the server running.
    pub fn unplug_device(&self, desktop: &Desktop) {
        self.pactl(desktop, "unload-module module-null-sink");
    }

    /// Also takes connections on a free port, and returns its `host:port`.
    pub fn listen_on_loopback(&self, desktop: &Desktop) -> String {
        let free = TcpListener::bind("127.0.0.1:0").and_then(|it| it.local_addr());
        let address = free.expect("a free port");
        let place = format!("listen={} port={}", address.ip(), address.port());
        self.pactl(
            desktop,
            &format!("load-module module-native-protocol-tcp {place}"),
        );
        address.to_string()
    }

    /// Runs pactl, and gives what it printed.
    pub fn pactl(&self, desktop: &Desktop, arguments: &str) -> String {
        let mut command = desktop.sandbox.command("/usr/bin/env", "pactl");
        command.arg(&self.address).args(arguments.split(' '));
        let output = command.output().expect(NEEDS);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

fn record(mut pipe: impl Read, recording: &Mutex<Recording>) {
    // The recorder writes whole samples, so an even length splits none.
    let mut bytes = [0; 4096];
    while let Ok(length @ 1..) = pipe.read(&mut bytes) {
        let Recording { samples, pieces } = &mut *recording.lock().unwrap();
        pieces.push((samples.len(), Instant::now()));
        let (pairs, _) = bytes[..length].as_chunks();
        samples.extend(pairs.iter().map(|&pair| i16::from_le_bytes(pair)));
    }
}
