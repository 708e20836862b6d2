//! The figure of tuning a game: a jump is played and frozen, and each save shows the same tick
//! under another gravity. The line of code stands above the game, as an editor might.

use anyhow::Result;
use platform::{App, Canvas, Options, Script, Session, TextStyle, draw_text};

use super::frame::Frame;
use super::list::Picture;

macro_rules! versions {
    ($($name:ident $gravity:literal),+) => {
        $(mod $name {
            const GRAVITY: f32 = $gravity;
            include!("jump.rs");
        })+
        const VERSIONS: &[(&str, fn() -> App)] = &[$((stringify!($gravity), $name::app)),+];
    };
}
versions!(first 0.5, lighter 0.3, heavier 0.9);

const EDITOR_HEIGHT: i32 = 40;
/// The rows of the game above this one are empty, and are left out.
const TOP: usize = 130;
/// In frames.
const PAUSE: usize = 14;

/// The whole story, or for a still only its first save.
pub fn frames(picture: &Picture) -> Result<Vec<Frame>> {
    let open = |app: fn() -> App| {
        let options = Options {
            record: true,
            ..Options::scripted(picture.seed, Script::parse(&picture.press)?)
        };
        Session::new(app(), options)
    };
    let ticks = picture.ticks();
    let last = ticks.last().copied().unwrap_or(0).into();
    let frozen = |app| {
        let mut session = open(app)?;
        session.seek(last)?;
        session.show_hitboxes(true);
        platform::Result::Ok(session)
    };
    if !picture.is_animated() {
        let (gravity, app) = VERSIONS[1];
        return Ok(vec![frame(&frozen(app)?, gravity, "Saved")]);
    }

    let (gravity, app) = VERSIONS[0];
    let (mut session, mut frames) = (open(app)?, Vec::new());
    for tick in ticks {
        session.run_to(tick.into())?;
        frames.push(frame(&session, gravity, "Play"));
    }
    session = frozen(app)?;
    frames.extend(vec![frame(&session, gravity, "Freeze"); PAUSE]);
    for &(gravity, app) in &VERSIONS[1..] {
        frames.extend(vec![frame(&session, "0._", "Edit"); PAUSE / 2]);
        frames.extend(vec![frame(&session, gravity, "Edit"); PAUSE / 2]);
        session = frozen(app)?;
        frames.extend(vec![frame(&session, gravity, "Saved"); 2 * PAUSE]);
    }
    Ok(frames)
}

fn frame(session: &Session, gravity: &str, doing: &str) -> Frame {
    let game = session.picture();
    let mut editor = Canvas::new(game.width, EDITOR_HEIGHT);
    editor.pixels.fill(0x4a_3d_6b);
    let line = format_args!("const GRAVITY: f32 = {gravity};");
    draw_text(&mut editor, line, 16, 9, TextStyle::left(2));
    let style = TextStyle::right(2).colour(0xff_d1_66);
    draw_text(&mut editor, doing, game.width - 16, 9, style);

    let (mut frame, game) = (Frame::of(&editor), Frame::of(&game));
    frame.pixels.extend(game.rows().skip(TOP).flatten());
    frame
}
