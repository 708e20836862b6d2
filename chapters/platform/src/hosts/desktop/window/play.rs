//! The loop: input, update, output.

use super::bindings::Command;
use super::controls::{Controls, Heard};
use super::frame::Frame;
use super::screen::{Look, Screen, Standing};
use super::seeker::Seeker;
use crate::hosts::desktop::exits::saving_on_exit;
use crate::hosts::desktop::flags::Flags;
use crate::hosts::desktop::messages::say;
use crate::hosts::desktop::output::Output;
use crate::hosts::desktop::speaker::Speaker;
use crate::{Input, Result, Session};

pub fn play(
    flags: &Flags,
    session: &mut Session,
    output: &mut Output,
    mut seeker: Seeker,
    screen: &mut dyn Screen,
) -> Result<()> {
    let mut frame = Frame::new(session.app(), flags.scale);
    let mut controls = Controls::new(session.app());
    let (mut standing, mut look) = (Standing::default(), Look::default());
    let mut titled = None;
    let (mut muted, mut quit) = (flags.mute, false);
    let mut speaker = None;
    session.keep_sound();

    loop {
        let has_sought = seeker.work(session)?;
        play_sound(session, muted, look.is_put_away, &mut speaker);
        output.publish(session)?;
        output.flush()?;
        if quit || look.is_closed || session.is_finished() || !output.is_wanted() {
            return Ok(());
        }
        if titled.replace((session.seed(), muted)) != titled {
            standing.title = title(session, muted);
        }
        standing.note = seeker.note(session).unwrap_or_default();
        standing.tick = session.wanted_tick();
        standing.is_seeking = session.seeking().is_some();
        standing.is_frozen = session.is_frozen() && !seeker.thaws;
        standing.shows_hitboxes = session.shows_hitboxes();
        standing.is_muted = muted;

        let canvas = frame.draw(session);
        let mut save = || {
            if let Err(error) = output.finish(session) {
                say(format_args!("error: {error}"));
            }
        };
        saving_on_exit(&mut save, || screen.show(canvas, &standing, &mut look))?;

        while let Some(heard) = controls.next(&mut look, &frame) {
            let is_seeking = session.seeking().is_some();
            match heard {
                Heard::Event(event) => session.hear(event),
                Heard::Command(Command::Restart) => session.restart()?,
                Heard::Command(Command::Quit) if is_seeking => seeker.give_up(session),
                Heard::Command(Command::Quit) => quit = true,
                Heard::Command(Command::Mute) => muted = !muted,
                Heard::Command(Command::Freeze) if is_seeking => seeker.thaws ^= true,
                Heard::Command(Command::Freeze) => session.freeze(!session.is_frozen()),
                Heard::Command(Command::Step) => seeker.step(session)?,
                Heard::Command(Command::Back) => seeker.step_back(session)?,
                Heard::Command(Command::Hitboxes) => {
                    session.show_hitboxes(!session.shows_hitboxes())
                }
            }
        }
        seeker.run_back(session, controls.is_held(Command::Back), look.elapsed)?;
        // The time that a seek took is no time of the game's.
        if !has_sought {
            session.frame(&Input::NONE, look.elapsed)?;
        }
    }
}

/// The speaker is opened when first wanted, so a game that stays muted asks for no device.
fn play_sound(
    session: &mut Session,
    muted: bool,
    is_put_away: bool,
    speaker: &mut Option<Speaker>,
) {
    if session.app().has_sound() && !muted {
        speaker.get_or_insert_with(|| Speaker::open(name(session)));
    }
    match speaker {
        Some(speaker) if muted || is_put_away || session.is_frozen() => speaker.hush(),
        Some(speaker) => speaker.play(session.sound()),
        None => {}
    }
    session.clear_sound();
}

/// A title is one line, and minifb refuses a NUL.
fn name(session: &Session) -> String {
    session.app().title().replace(char::is_control, " ")
}

pub fn title(session: &Session, muted: bool) -> String {
    let mut title = name(session);
    if muted && session.app().has_sound() {
        title += " (muted)";
    }
    if session.app().has_debug_strip() {
        format!("{title} - seed {}", session.seed())
    } else {
        title
    }
}
