//! The window and its loop: input, update, output. All that knows of minifb is in this folder.

mod bindings;
mod controls;
mod frame;
mod help;
mod input_method;
#[cfg_attr(target_os = "linux", path = "listener/x11.rs")]
#[cfg_attr(target_os = "macos", path = "listener/macos.rs")]
#[cfg_attr(windows, path = "listener/windows.rs")]
mod listener;
#[cfg(target_os = "macos")]
mod objc;
mod signal;
mod strip;
mod system;
#[cfg(target_os = "linux")]
mod x11_text;

pub use help::keys_help;
pub use input_method::avoid_input_method_crash;

use super::exits::saving_on_exit;
use super::flags::{Flags, command};
use super::messages::say;
use super::output::Output;
use super::speaker::Speaker;
use crate::game::text::OUTLINE;
use crate::{App, Canvas, Error, Input, Result, Session};
use bindings::Command;
use controls::{Controls, Heard};
use frame::Frame;
use listener::Listener;
use minifb::{MouseMode, ScaleMode, Window, WindowOptions};
use std::thread;
use std::time::{Duration, Instant};
use system::{has_focus, screen_size, use_real_pixels, window_size};

/// Where the system's own events are not heard, a click that falls between two looks is lost.
/// Looking once a frame would lose many.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(2);

/// A window, and what has been heard of it.
struct OpenWindow {
    /// Before the window, so that it is dropped first.
    listener: Listener,
    window: Window,
    controls: Controls,
    /// Some desktops never give a window the focus, and then its lack means nothing.
    has_had_focus: bool,
    /// The window is minimised, or the player has left it for another.
    is_put_away: bool,
}

impl OpenWindow {
    fn new(mut window: Window, app: &App) -> Result<Self> {
        let deaf = || Error::new("cannot open a window: the system will not tell it of the keys");
        Ok(Self {
            listener: Listener::start(&mut window, app).ok_or_else(deaf)?,
            window,
            controls: Controls::new(app),
            has_had_focus: false,
            is_put_away: false,
        })
    }

    /// Call after every update of the window.
    fn look(&mut self) {
        let window = &self.window;
        self.listener.listen(window);
        let mouse = window.get_unscaled_mouse_pos(MouseMode::Pass);
        self.controls.read(window_size(window), mouse);

        let has_focus = has_focus(window);
        self.has_had_focus |= has_focus;
        self.is_put_away =
            (self.has_had_focus && !has_focus) || !self.listener.is_on_screen(window);
    }
}

pub fn play(flags: &Flags, session: &mut Session, output: &mut Output) -> Result<()> {
    use_real_pixels();
    let mut frame = Frame::new(session.app(), flags.scale);
    let mut titled = (session.seed(), flags.mute);
    let window = open(&title(session, flags.mute), first_size(&frame, flags.scale))?;
    let mut open = OpenWindow::new(window, session.app())?;
    let (mut muted, mut quit) = (flags.mute, false);
    let mut speaker = None;
    session.keep_sound();
    // Rounded up, so that a sixtieth of a second is never just short of a tick.
    let period = Duration::from_nanos(1_000_000_000_u64.div_ceil(flags.fps));
    let mut last_frame = Instant::now();

    loop {
        play_sound(session, muted, open.is_put_away, &mut speaker);
        output.publish(session)?;
        output.flush()?;
        if quit || !open.window.is_open() || session.is_finished() || !output.is_wanted() {
            return Ok(());
        }
        if (session.seed(), muted) != titled {
            titled = (session.seed(), muted);
            open.window.set_title(&title(session, muted));
        }

        let canvas = frame.draw(session);
        let mut save = || {
            if let Err(error) = output.finish(session) {
                say(format_args!("error: {error}"));
            }
        };
        let this_frame = saving_on_exit(&mut save, || {
            show(canvas, &mut open.window)?;
            open.look();
            Ok(wait_for_frame(last_frame, period, &mut open))
        })?;

        while let Some(heard) = open.controls.next(&frame) {
            match heard {
                Heard::Event(event) => session.hear(event),
                Heard::Command(Command::Restart) => session.restart()?,
                Heard::Command(Command::Quit) => quit = true,
                Heard::Command(Command::Mute) => muted = !muted,
                Heard::Command(Command::Freeze) => session.freeze(!session.is_frozen()),
                Heard::Command(Command::Step) => session.step()?,
                Heard::Command(Command::Hitboxes) => {
                    session.show_hitboxes(!session.shows_hitboxes())
                }
            }
        }
        session.frame(&Input::NONE, this_frame - last_frame)?;
        last_frame = this_frame;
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

fn title(session: &Session, muted: bool) -> String {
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

fn first_size(frame: &Frame, scale: Option<i32>) -> (i32, i32) {
    let asked = frame.size_at(scale.unwrap_or(frame.zoom()));
    let Some(screen @ (width, height)) = screen_size() else {
        return asked;
    };
    match scale {
        Some(_) if asked.0 <= width && asked.1 <= height => return asked,
        Some(scale) => say(format_args!(
            "warning: --scale {scale} does not fit a screen of {width} x {height}, so the window is smaller"
        )),
        None => {}
    }
    frame.size_for(screen)
}

fn open(title: &str, (width, height): (i32, i32)) -> Result<Window> {
    if input_method::would_crash() {
        return Err(Error::new(
            "cannot open a window: XMODIFIERS names an input method that is not running.\n\
             Set XMODIFIERS=@im=none, or call platform::run before starting any thread",
        ));
    }
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::AspectRatioStretch,
        ..WindowOptions::default()
    };
    let mut window =
        Window::new(title, width as usize, height as usize, options).map_err(no_window)?;
    // minifb centres a window on every other system.
    if cfg!(windows)
        && let Some(screen) = screen_size()
    {
        let margin = |room: i32, side: i32| (room - side) as isize / 2;
        window.set_position(margin(screen.0, width), margin(screen.1, height));
    }
    let [_, red, green, blue] = OUTLINE.to_be_bytes();
    window.set_background_color(red, green, blue);
    window.set_target_fps(0); // minifb's own pacing runs slow; `wait_for_frame` does it instead.
    Ok(window)
}

fn no_window(error: minifb::Error) -> Error {
    let cause = match error {
        minifb::Error::WindowCreate(cause) => cause,
        other => other.to_string(),
    };
    let display = std::env::var("DISPLAY").unwrap_or_default();
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    let cause = if cause.contains("failed to load") {
        format!(
            "an X library is missing ({cause}).\nOn Debian or Ubuntu, install libx11-6 and libxcursor1"
        )
    } else if cause.contains("XOpenDisplay") && display.is_empty() && is_wayland {
        "this is a Wayland desktop, and the game needs X (DISPLAY is not set).\n\
         Install XWayland, or turn it on, and log in again"
            .to_owned()
    } else if cause.contains("XOpenDisplay") && display.is_empty() {
        "there is no display (DISPLAY is not set)".to_owned()
    } else if cause.contains("XOpenDisplay") {
        format!("there is no display at DISPLAY={display}")
    } else {
        cause
    };
    Error::new(format!(
        "cannot open a window: {cause}.\nTo run without one, try:\n  {} --headless --ticks 40 --screenshot frame.png",
        command()
    ))
}

/// Watches the controls until the next frame is due, and returns that frame's time.
///
/// A frame that is a little late keeps its place on the timetable, so the rate does not drift and
/// a timestep sees even steps. After a stall, the timetable starts again from now.
fn wait_for_frame(last_frame: Instant, period: Duration, open: &mut OpenWindow) -> Instant {
    let due = last_frame + period;
    while open.window.is_open()
        && let Some(time_left) = due.checked_duration_since(Instant::now())
    {
        thread::sleep(time_left.min(TIME_BETWEEN_LOOKS));
        open.window.update();
        open.look();
    }
    let now = Instant::now();
    if now > due + period { now } else { due }
}

fn show(canvas: &Canvas, window: &mut Window) -> Result<()> {
    window
        .update_with_buffer(
            &canvas.pixels,
            canvas.width as usize,
            canvas.height as usize,
        )
        .map_err(|cause| Error::new(format!("cannot show a frame: {cause}")))
}
