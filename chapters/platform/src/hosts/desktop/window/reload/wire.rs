//! What the keeper and its children say to each other, as bytes.
//!
//! A child's standard output also has whatever the game prints. That is UTF-8, which never has the
//! byte 0xFF, so that byte leads each message. Its kind, its length and its body follow.

use crate::hosts::desktop::window::bindings::button_numbered;
use crate::hosts::desktop::window::screen::{Look, Standing};
use crate::hosts::desktop::window::signal::Signal;
use crate::session::recorder::Recording;
use crate::session::script::Moment;
use crate::{Canvas, Key};
use std::io::{self, BufRead, Write};
use std::time::Duration;

const LEAD: u8 = 0xff;
/// More than the largest picture or recording. The game may have written a 0xFF of its own.
const LARGEST_BODY: usize = 64 * 1024 * 1024;

#[derive(Debug, PartialEq)]
pub enum Message {
    /// Either way: the run, whole. A child is told the one to go on with, if there is one.
    Run(Box<Recording>),
    /// Either way. A child is told how to begin, and says it again to end each frame.
    Standing(Standing),
    /// To the player: begins a frame.
    Look(Look),
    /// From the player: a tick is added to the run, with these lines of a script.
    Tick(Moment, String),
    /// From the player, when it differs from the last.
    Picture(Canvas),
    /// From a child, after its first seek.
    Fingerprints(Vec<u32>),
    /// From the player: why it is about to stop, and on which tick.
    Failure(u64, String),
    /// From the scout: it is about to play this tick.
    Reached(u64),
}

#[derive(Default)]
struct Body(Vec<u8>);

impl Body {
    fn numbers<const N: usize>(mut self, numbers: [u64; N]) -> Self {
        self.0
            .extend(numbers.into_iter().flat_map(u64::to_le_bytes));
        self
    }

    fn text(mut self, text: &str) -> Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    fn words(mut self, words: &[u32]) -> Self {
        let start = self.0.len();
        self.0.resize(start + 4 * words.len(), 0);
        for (bytes, word) in self.0[start..].as_chunks_mut().0.iter_mut().zip(words) {
            *bytes = word.to_le_bytes();
        }
        self
    }
}

/// The first numbers of a body, and the rest.
fn numbers<const N: usize>(body: &[u8]) -> Option<([u64; N], &[u8])> {
    let (first, rest) = body.split_at_checked(8 * N)?;
    let first = first.as_chunks().0;
    Some((
        std::array::from_fn(|index| u64::from_le_bytes(first[index])),
        rest,
    ))
}

fn words(body: &[u8]) -> Vec<u32> {
    Vec::from_iter(
        body.as_chunks()
            .0
            .iter()
            .map(|&bytes| u32::from_le_bytes(bytes)),
    )
}

impl Message {
    pub fn send(&self, to: &mut dyn Write) -> io::Result<()> {
        let body = Body::default();
        let (kind, Body(body)) = match self {
            Self::Run(recording) => (b'r', body.text(&recording.to_string())),
            Self::Standing(it) => {
                let flags = [it.is_seeking, it.is_frozen, it.shows_hitboxes, it.is_muted];
                (
                    b's',
                    body.numbers([it.tick])
                        .numbers(flags.map(u64::from))
                        .text(&format!("{}\n{}", it.title, it.note)),
                )
            }
            Self::Look(it) => {
                let (width, height) = (it.window_size.0 as u64, it.window_size.1 as u64);
                let nanoseconds = it.elapsed.as_nanos() as u64;
                let body = body.numbers([nanoseconds, width, height, it.is_put_away.into()]);
                (
                    b'l',
                    body.words(&Vec::from_iter(it.signals.iter().flat_map(signal_as_words))),
                )
            }
            Self::Tick(moment, lines) => {
                let is_title = matches!(moment, Moment::Title(_));
                (
                    b't',
                    body.numbers([is_title.into(), moment.number()]).text(lines),
                )
            }
            Self::Picture(it) => (
                b'p',
                body.numbers([it.width as u64, it.height as u64])
                    .words(&it.pixels),
            ),
            Self::Fingerprints(all) => (b'f', body.words(all)),
            Self::Failure(tick, cause) => (b'x', body.numbers([*tick]).text(cause)),
            Self::Reached(tick) => (b'n', body.numbers([*tick])),
        };
        let [a, b, c, d] = (body.len() as u32).to_le_bytes();
        to.write_all(&[LEAD, kind, a, b, c, d])?;
        to.write_all(&body)?;
        to.flush()
    }

    /// The next message, or `None` once there can be no more. Any text before it goes to `printed`.
    pub fn receive(from: &mut dyn BufRead, printed: &mut dyn Write) -> Option<Self> {
        loop {
            let bytes = from.fill_buf().ok().filter(|bytes| !bytes.is_empty())?;
            let lead = bytes.iter().position(|&byte| byte == LEAD);
            let text = &bytes[..lead.unwrap_or(bytes.len())];
            let length = text.len();
            let _ = printed.write_all(text); // The reader may have left.
            from.consume(length);
            if lead.is_some() {
                break;
            }
        }
        let mut head = [0; 6];
        from.read_exact(&mut head).ok()?;
        let [_, kind, length @ ..] = head;
        let length = Some(u32::from_le_bytes(length) as usize).filter(|&it| it <= LARGEST_BODY)?;
        let mut body = vec![0; length];
        from.read_exact(&mut body).ok()?;
        Self::read(kind, &body)
    }

    fn read(kind: u8, body: &[u8]) -> Option<Self> {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Some(match kind {
            b'r' => Self::Run(Box::new(Recording::parse(&text(body)).ok()?)),
            b's' => {
                let ([tick, seeking, frozen, hitboxes, muted], texts) = numbers(body)?;
                let texts = text(texts);
                let (title, note) = texts.split_once('\n')?;
                Self::Standing(Standing {
                    title: title.to_owned(),
                    note: note.to_owned(),
                    tick,
                    is_seeking: seeking != 0,
                    is_frozen: frozen != 0,
                    shows_hitboxes: hitboxes != 0,
                    is_muted: muted != 0,
                })
            }
            b'l' => {
                let ([nanoseconds, width, height, put_away], signals) = numbers(body)?;
                Self::Look(Look {
                    elapsed: Duration::from_nanos(nanoseconds),
                    signals: words(signals)
                        .as_chunks()
                        .0
                        .iter()
                        .filter_map(signal_from_words)
                        .collect(),
                    window_size: (width as usize, height as usize),
                    is_put_away: put_away != 0,
                    is_closed: false,
                })
            }
            b't' => match numbers(body)? {
                ([0, number], lines) => Self::Tick(Moment::Run(number), text(lines)),
                ([_, number], lines) => Self::Tick(Moment::Title(number), text(lines)),
            },
            b'p' => {
                let ([width, height], pixels) = numbers(body)?;
                let (width, height, pixels) = (width as i32, height as i32, words(pixels));
                Self::Picture(Canvas {
                    width,
                    height,
                    pixels,
                })
            }
            b'f' => Self::Fingerprints(words(body)),
            b'x' => numbers(body).map(|([tick], cause)| Self::Failure(tick, text(cause)))?,
            b'n' => numbers(body).map(|([tick], _)| Self::Reached(tick))?,
            _ => return None,
        })
    }
}

fn signal_as_words(signal: &Signal) -> [u32; 3] {
    match *signal {
        Signal::ButtonDown {
            button,
            in_shortcut,
        } => [0, button as u32, in_shortcut.into()],
        Signal::ButtonUp(button) => [1, button as u32, 0],
        Signal::MouseAt((x, y)) => [2, x.to_bits(), y.to_bits()],
        Signal::MouseDown(key) => [3, key as u32, 0],
        Signal::MouseUp(key) => [4, key as u32, 0],
        Signal::Wheel(parts) => [5, parts.cast_unsigned(), 0],
        Signal::Typed(character) => [6, character.into(), 0],
        Signal::FocusLost => [7, 0, 0],
    }
}

/// `None` for a button that means nothing in any game.
fn signal_from_words(&[kind, first, second]: &[u32; 3]) -> Option<Signal> {
    let key = Key::TABLE.get(first as usize).copied();
    Some(match kind {
        0 => Signal::ButtonDown {
            button: button_numbered(first as u8)?,
            in_shortcut: second != 0,
        },
        1 => Signal::ButtonUp(button_numbered(first as u8)?),
        2 => Signal::MouseAt((f32::from_bits(first), f32::from_bits(second))),
        3 => Signal::MouseDown(key?),
        4 => Signal::MouseUp(key?),
        5 => Signal::Wheel(first.cast_signed()),
        6 => Signal::Typed(char::from_u32(first)?),
        _ => Signal::FocusLost,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use minifb::Key as Button;

    #[test]
    fn every_message_arrives_as_it_was_sent_and_so_does_what_the_game_prints_between_them() {
        let signals = [
            Signal::ButtonDown {
                button: Button::F6,
                in_shortcut: true,
            },
            Signal::ButtonUp(Button::RightShift),
            Signal::MouseAt((-1.5, 2.0)),
            Signal::MouseDown(Key::MouseLeft),
            Signal::MouseUp(Key::MouseRight),
            Signal::Wheel(-120),
            Signal::Typed('鸟'),
            Signal::FocusLost,
        ];
        let mut picture = Canvas::new(3, 2);
        picture.pixels[4] = 0xffff0a;
        let messages = [
            Message::Run(Box::new(Recording::parse("9\nseed 3\nhold x 1-9").unwrap())),
            Message::Standing(Standing {
                title: "Zoë".into(),
                note: "Two\nlines".into(),
                tick: 255,
                is_frozen: true,
                is_muted: true,
                ..Standing::default()
            }),
            Message::Look(Look {
                elapsed: Duration::from_nanos(16_666_667),
                signals: signals.into(),
                window_size: (640, 390),
                is_put_away: true,
                is_closed: false,
            }),
            Message::Tick(Moment::Title(4), "hold x 3-4\n".into()),
            Message::Tick(Moment::Run(4), String::new()),
            Message::Picture(picture),
            Message::Fingerprints(vec![u32::MAX, 7]),
            Message::Failure(12, "no\nmore".into()),
            Message::Reached(13),
        ];
        let mut bytes = Vec::new();
        for message in &messages {
            message.send(&mut bytes).unwrap();
            bytes.extend("é\n".bytes());
        }
        let (from, mut printed) = (&mut &bytes[..], Vec::new());
        let received = Vec::from_iter(std::iter::from_fn(|| Message::receive(from, &mut printed)));
        assert_eq!(received, messages);
        assert_eq!(printed, "é\n".repeat(messages.len()).into_bytes());
    }
}
