//! A real window: opening it, showing a picture in it, and keeping its timetable of frames.

use super::frame::{Frame, with_note};
use super::input_method;
use super::listener::Listener;
use super::screen::{Look, Screen, Standing};
use super::signal::{self, Signal};
use super::system::{has_focus, screen_size, use_real_pixels, window_size};
use crate::game::text::OUTLINE;
use crate::hosts::desktop::flags::Flags;
use crate::hosts::desktop::messages::say;
use crate::{App, Canvas, Error, Result};
use minifb::{MouseMode, ScaleMode, Window, WindowOptions};
use std::thread;
use std::time::{Duration, Instant};

/// Where the system's own events are not heard, a click that falls between two looks is lost.
/// Looking once a frame would lose many.
pub const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(2);

pub struct OpenWindow {
    /// Before the window, so that it is dropped first.
    listener: Listener,
    window: Window,
    title: String,
    period: Duration,
    last_frame: Instant,
    /// Some desktops never give a window the focus, and then its lack means nothing.
    has_had_focus: bool,
    /// Once the mouse has been in the window, it is followed outside too.
    has_seen_mouse: bool,
}

impl OpenWindow {
    pub fn new(app: &App, title: &str, flags: &Flags, takes_typing: bool) -> Result<Self> {
        use_real_pixels();
        let size = first_size(&Frame::new(app, flags.scale), flags.scale);
        let mut window = open(title, size)?;
        let deaf = || Error::new("cannot open a window: the system will not tell it of the keys");
        Ok(Self {
            listener: Listener::start(&mut window, takes_typing).ok_or_else(deaf)?,
            window,
            title: title.to_owned(),
            // Rounded up, so that a sixtieth of a second is never just short of a tick.
            period: Duration::from_nanos(1_000_000_000_u64.div_ceil(flags.fps)),
            last_frame: Instant::now(),
            has_had_focus: false,
            has_seen_mouse: false,
        })
    }

    pub fn paint(&mut self, canvas: &Canvas, title: &str, look: &mut Look) -> Result<()> {
        if title != self.title {
            self.title = title.to_owned();
            self.window.set_title(title);
        }
        let (width, height) = (canvas.width as usize, canvas.height as usize);
        let painted = self
            .window
            .update_with_buffer(&canvas.pixels, width, height);
        painted.map_err(|cause| Error::new(format!("cannot show a frame: {cause}")))?;
        self.read(look);
        Ok(())
    }

    /// Adds to `look` what has happened since it last looked or painted.
    pub fn look(&mut self, look: &mut Look) {
        self.window.update();
        self.read(look);
    }

    fn read(&mut self, look: &mut Look) {
        let window = &self.window;
        self.listener.listen(window);
        look.window_size = window_size(window);
        let (width, height) = (look.window_size.0 as f32, look.window_size.1 as f32);
        // minifb looks before the signals are read, so any of those may be newer.
        if let Some((x, y)) = window.get_unscaled_mouse_pos(MouseMode::Pass) {
            self.has_seen_mouse |= (0.0..width).contains(&x) && (0.0..height).contains(&y);
            if self.has_seen_mouse {
                look.signals.push_back(Signal::MouseAt((x, y)));
            }
        }
        signal::receive(&mut look.signals);

        let has_focus = has_focus(window);
        self.has_had_focus |= has_focus;
        look.is_put_away =
            (self.has_had_focus && !has_focus) || !self.listener.is_on_screen(window);
        look.is_closed = !window.is_open();
    }

    /// How long it is until the next frame, or `None` if that is due.
    pub fn time_left(&self) -> Option<Duration> {
        (self.last_frame + self.period).checked_duration_since(Instant::now())
    }

    /// Begins a frame, and gives the time since the last.
    ///
    /// A frame that is a little late keeps its place on the timetable, so the rate does not drift and
    /// a timestep sees even steps. After a stall, or an early frame, the timetable starts again from now.
    pub fn begin_frame(&mut self) -> Duration {
        let (now, due) = (Instant::now(), self.last_frame + self.period);
        let this_frame = if now > due + self.period {
            now
        } else {
            due.min(now)
        };
        this_frame - std::mem::replace(&mut self.last_frame, this_frame)
    }
}

impl Screen for OpenWindow {
    fn show(&mut self, canvas: &Canvas, standing: &Standing, look: &mut Look) -> Result<()> {
        let noted = (!standing.note.is_empty()).then(|| with_note(canvas, &standing.note));
        self.paint(noted.as_ref().unwrap_or(canvas), &standing.title, look)?;
        while !look.is_closed
            && !standing.is_seeking
            && let Some(time_left) = self.time_left()
        {
            thread::sleep(time_left.min(TIME_BETWEEN_LOOKS));
            self.look(look);
        }
        look.elapsed = self.begin_frame();
        Ok(())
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
    window.set_target_fps(0); // minifb's own pacing runs slow; `OpenWindow::show` does it instead.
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
    Error::new(format!("cannot open a window: {cause}."))
}
