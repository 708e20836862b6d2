//! Running a learner's program, and stopping it together with whatever it started.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::words;

/// How much is kept of each end of a program's output.
const KEPT_BYTES: usize = 64 * 1024;
const POLL: Duration = Duration::from_millis(20);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static OUTDATED: AtomicBool = AtomicBool::new(false);
static NOTHING_RUNNING: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static RUNNING: Mutex<usize> = Mutex::new(0);

/// Asks whatever is being built or run to stop.
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, SeqCst);
}

pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

pub(crate) fn stop_if_interrupted() -> Result<()> {
    ensure!(!interrupted(), words::interrupted());
    Ok(())
}

/// Says whether the learner has saved again, so that the checks being run are of no more use.
/// A build goes on, since most of it will be needed.
pub(crate) fn set_outdated(outdated: bool) {
    OUTDATED.store(outdated, SeqCst);
}

pub(crate) fn outdated() -> bool {
    OUTDATED.load(SeqCst)
}

/// How a program ended.
pub(crate) struct Ended {
    /// `None` if it had to be stopped.
    pub(crate) status: Option<ExitStatus>,
    /// Its standard output and standard error together. If there is much, its middle is dropped.
    pub(crate) output: String,
}

/// Runs a program until it ends, `limit` passes, or `give_up` says so.
pub(crate) fn run(
    mut command: Command,
    limit: Duration,
    give_up: &dyn Fn() -> bool,
) -> Result<Ended> {
    let (mut reader, writer) = io::pipe()?;
    command
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    let mut family = Family::start(&mut command)
        .with_context(|| words::cannot_run(command.get_program().display()))?;
    system::limit_processor_time(&family.0, limit);
    // The command holds this process's ends of the pipe.
    drop(command);

    let (send, chunks) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(count @ 1..) = reader.read(&mut buffer) {
            if send.send(buffer[..count].to_vec()).is_err() {
                break;
            }
        }
    });
    let mut output = Vec::new();
    let mut keep = |chunk: Vec<u8>| {
        output.extend(chunk);
        if output.len() > 3 * KEPT_BYTES {
            output.drain(KEPT_BYTES..output.len() - KEPT_BYTES);
        }
    };

    let started = Instant::now();
    let status = loop {
        match chunks.recv_timeout(POLL) {
            Ok(chunk) => keep(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(Duration::from_micros(200)),
        }
        let status = family.0.try_wait()?;
        if status.is_some() || started.elapsed() > limit || interrupted() || outdated() || give_up()
        {
            break status;
        }
    };
    drop(family);
    // A process that got away could hold the pipe open for ever.
    let deadline = Instant::now() + Duration::from_secs(2);
    while let Some(left) = deadline.checked_duration_since(Instant::now())
        && let Ok(chunk) = chunks.recv_timeout(left)
    {
        keep(chunk);
    }
    ensure!(!interrupted() && !outdated(), words::interrupted());
    Ok(Ended {
        status,
        output: String::from_utf8_lossy(&output).into_owned(),
    })
}

/// A child and its descendants, which are all stopped when this is dropped.
pub(crate) struct Family(pub(crate) Child);

impl Family {
    pub(crate) fn start(command: &mut Command) -> io::Result<Family> {
        count_running(1);
        system::start(command)
            .map(Family)
            .inspect_err(|_| count_running(-1))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        system::stop(&mut self.0);
        _ = self.0.kill();
        _ = self.0.wait();
        count_running(-1);
    }
}

/// While one lasts, Ctrl-C is only noted, as it is while a [`Family`] runs.
pub(crate) struct Unfinished(());

impl Unfinished {
    pub(crate) fn begin() -> Unfinished {
        count_running(1);
        system::listen();
        Unfinished(())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        count_running(-1);
    }
}

fn count_running(change: isize) {
    let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    *running = running.saturating_add_signed(change);
    NOTHING_RUNNING.store(*running == 0, SeqCst);
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::sync::Once;

    use rustix::process::{Pid, Signal, kill_process_group};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::flag;

    use super::*;

    /// Ctrl-C does not reach another process group, so while one runs it is
    /// only noted here, and whoever waits for the group stops it.
    pub(super) fn listen() {
        static HANDLERS: Once = Once::new();
        HANDLERS.call_once(|| {
            for signal in [SIGINT, SIGTERM, SIGHUP] {
                _ = flag::register_conditional_default(signal, NOTHING_RUNNING.clone());
                _ = flag::register(signal, INTERRUPTED.clone());
            }
        });
    }

    pub(super) fn start(command: &mut Command) -> io::Result<Child> {
        listen();
        command.process_group(0).spawn()
    }

    /// Ends an endless loop even if this process is killed first.
    #[cfg(target_os = "linux")]
    pub(super) fn limit_processor_time(child: &Child, limit: Duration) {
        use rustix::process::{Resource, Rlimit, prlimit};
        let seconds = Some(limit.as_secs().saturating_add(1).saturating_mul(4));
        let limits = Rlimit {
            current: seconds,
            maximum: seconds,
        };
        _ = prlimit(Some(Pid::from_child(child)), Resource::Cpu, limits);
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn limit_processor_time(_: &Child, _: Duration) {}

    pub(super) fn stop(child: &mut Child) {
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
}

#[cfg(not(unix))]
mod system {
    use super::*;

    pub(super) fn listen() {}

    pub(super) fn start(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn limit_processor_time(_: &Child, _: Duration) {}

    pub(super) fn stop(child: &mut Child) {
        if let Ok(None) = child.try_wait() {
            _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &child.id().to_string()])
                .output();
        }
    }
}
