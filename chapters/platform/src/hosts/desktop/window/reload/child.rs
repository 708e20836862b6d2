//! A player or a twin, as the keeper has it.

use super::wire::Message;
use super::{Part, VARIABLE};
use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

/// What a child has said, or else how it ended.
pub type Report = Result<Message, io::Result<ExitStatus>>;

/// Dropping it closes the child's input, at which the child saves what it must, and ends.
pub struct Child(Sender<Message>);

impl Child {
    /// The thread that it also gives ends when the child has.
    pub fn start(
        program: &Path,
        part: Part,
        report: impl Fn(Report) + Send + 'static,
    ) -> io::Result<(Self, JoinHandle<()>)> {
        let ((their_input, mut input), (output, their_output)) = (io::pipe()?, io::pipe()?);
        let mut command = Command::new(program);
        command
            .args(std::env::args_os().skip(1))
            .env(VARIABLE, part.name())
            .stdin(their_input)
            .stdout(their_output);
        if part == Part::Twin {
            command.stderr(Stdio::null());
        }
        let mut process = command.spawn()?;

        // A child that is stuck reads nothing, and the window must not wait for it.
        let (send, messages) = mpsc::channel::<Message>();
        thread::spawn(move || {
            messages
                .iter()
                .try_for_each(|message| message.send(&mut input))
        });
        let reader = thread::spawn(move || {
            let printed: &mut dyn Write = match part {
                Part::Twin => &mut io::sink(),
                _ => &mut io::stdout(),
            };
            let mut output = BufReader::new(output);
            while let Some(message) = Message::receive(&mut output, printed) {
                report(Ok(message));
            }
            drop(output);
            report(Err(process.wait()));
        });
        Ok((Self(send), reader))
    }

    pub fn tell(&self, message: Message) {
        let _ = self.0.send(message); // If it has ended, its report says so.
    }
}
