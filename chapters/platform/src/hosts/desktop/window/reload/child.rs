//! A player, a twin or a scout, as the keeper has it.

use super::spawn;
use super::wire::Message;
use super::{GRACE, Part, VARIABLE};
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

/// As many as Rust prints for a panic, or for a stack that has overflowed.
const LAST_LINES: usize = 3;

pub enum Report {
    Said(Message),
    /// With the last lines of its standard error.
    Ended(io::Result<ExitStatus>, String),
}

/// Dropping it closes the child's input, at which the child saves what it must, and ends. One that
/// is stuck is killed.
pub struct Child {
    messages: Sender<Message>,
    /// Nothing is sent on it: only its end is heard.
    _is_wanted: Sender<Message>,
}

impl Child {
    /// The thread that it also gives ends when the child has.
    pub fn start(
        program: &Path,
        part: Part,
        report: impl Fn(Report) + Send + 'static,
    ) -> io::Result<(Self, JoinHandle<()>)> {
        let ((their_input, mut input), (output, their_output)) = (io::pipe()?, io::pipe()?);
        let is_heard = part == Part::Player;
        let mut process = Command::new(program)
            .args(std::env::args_os().skip(1))
            .env(VARIABLE, part.name())
            .stdin(their_input)
            .stdout(their_output)
            .stderr(if is_heard {
                Stdio::piped()
            } else {
                Stdio::null()
            })
            .spawn()?;
        let errors = (process.stderr.take()).map(|errors| thread::spawn(|| pass_on(errors)));
        let process = Arc::new(Mutex::new(process));

        // A child that is stuck reads nothing, and the window must not wait for it.
        let (messages, unsent) = mpsc::channel::<Message>();
        spawn(move || _ = unsent.iter().try_for_each(|it| it.send(&mut input)));
        let ((_is_wanted, wanted), to_kill) = (mpsc::channel::<Message>(), Arc::clone(&process));
        spawn(move || {
            let _ = wanted.recv();
            thread::sleep(GRACE);
            let _ = to_kill.lock().map(|mut process| process.kill());
        });
        let reader = spawn(move || {
            let printed: &mut dyn Write = match is_heard {
                true => &mut io::stdout(),
                false => &mut io::sink(),
            };
            let mut output = BufReader::new(output);
            while let Some(message) = Message::receive(&mut output, printed) {
                report(Report::Said(message));
            }
            drop(output);
            let status = (process.lock().unwrap_or_else(PoisonError::into_inner)).wait();
            let last_words = errors.and_then(|thread| thread.join().ok());
            report(Report::Ended(status, last_words.unwrap_or_default()));
        });
        let child = Self {
            messages,
            _is_wanted,
        };
        Ok((child, reader))
    }

    pub fn tell(&self, message: Message) {
        let _ = self.messages.send(message); // If it has ended, its report says so.
    }
}

/// Copies a child's standard error to the terminal, and gives its last lines.
fn pass_on(errors: impl Read) -> String {
    let mut last = VecDeque::new();
    for mut line in BufReader::new(errors).split(b'\n').map_while(Result::ok) {
        line.push(b'\n');
        let _ = io::stderr().write_all(&line); // The reader may have left.
        if line.trim_ascii().is_empty() {
            last.clear(); // Rust leads its report of a crash with one.
        } else {
            last.push_back(line);
            last.drain(..last.len().saturating_sub(LAST_LINES));
        }
    }
    String::from_utf8_lossy(&last.make_contiguous().concat()).into_owned()
}
