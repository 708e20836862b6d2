//! The window and its loop: input, update, output.

use super::controls::{Action, Controls};
use super::flags::{Flags, command};
use super::output::Output;
use crate::game::text::OUTLINE;
use crate::session::notices::draw_legend;
use crate::{Canvas, Error, HEIGHT, Input, Result, Session, WIDTH};
use minifb::{ScaleMode, Window, WindowOptions};
use std::thread;
use std::time::{Duration, Instant};

/// minifb has no callback for the mouse, so on Windows and macOS a click that falls between two
/// looks is lost. Looking once a frame would lose many.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(2);
const USES_X11: bool = cfg!(all(unix, not(target_os = "macos")));

/// Call this first in `main`, before opening a minifb window or starting a thread.
///
/// On X11, minifb crashes if `XMODIFIERS` names an input method that is not running. A game
/// takes no typed text, so this asks for none.
#[allow(unsafe_code)]
pub fn avoid_input_method_crash() {
    if USES_X11 {
        // SAFETY: setting a variable is a fault only while another thread reads the environment,
        // and at the start of `main` there is no other thread.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
}

pub fn play(title: &str, flags: &Flags, session: &mut Session, output: &mut Output) -> Result<()> {
    let title_for = |seed| format!("{title} - seed {seed}");
    let mut titled_seed = session.seed();
    let mut window = open(&title_for(titled_seed), flags.scale as usize)?;
    let mut controls = Controls::new(&mut window);
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    // Rounded up, so that a sixtieth of a second is never just short of a tick.
    let period = Duration::from_nanos(1_000_000_000_u64.div_ceil(flags.fps));
    let mut last_frame = Instant::now();

    loop {
        output.publish(session)?;
        output.flush()?;
        if session.seed() != titled_seed {
            titled_seed = session.seed();
            window.set_title(&title_for(titled_seed));
        }
        show(session, &mut canvas, &mut window)?;
        controls.read(&window);
        if controls.quit || session.is_finished() || !output.is_open() {
            return Ok(());
        }

        let this_frame = wait_for_frame(last_frame, period, &mut window, &mut controls);
        let input = take_input(&mut controls, session)?;
        session.frame(&input, this_frame - last_frame)?;
        last_frame = this_frame;
    }
}

fn open(title: &str, scale: usize) -> Result<Window> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::AspectRatioStretch,
        ..WindowOptions::default()
    };
    let (width, height) = (WIDTH as usize * scale, HEIGHT as usize * scale);
    let mut window = Window::new(title, width, height, options).map_err(no_window)?;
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
    let cause = if cause.contains("failed to load") {
        format!(
            "an X library is missing ({cause}).\nOn Debian or Ubuntu, install libx11-6 and libxcursor1"
        )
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
fn wait_for_frame(
    last_frame: Instant,
    period: Duration,
    window: &mut Window,
    controls: &mut Controls,
) -> Instant {
    let due = last_frame + period;
    while !controls.quit
        && let Some(time_left) = due.checked_duration_since(Instant::now())
    {
        thread::sleep(time_left.min(TIME_BETWEEN_LOOKS));
        window.update();
        controls.read(window);
    }
    let now = Instant::now();
    if now > due + period { now } else { due }
}

/// Carries out the waiting actions up to the first press. A second press waits for the next frame.
fn take_input(controls: &mut Controls, session: &mut Session) -> Result<Input> {
    while let Some(action) = controls.actions.pop_front() {
        match action {
            Action::Press(input) => return Ok(input),
            Action::Restart => session.restart()?,
            Action::Freeze => session.freeze(!session.is_frozen()),
            Action::Step => session.step()?,
            Action::Hitboxes => session.show_hitboxes(!session.shows_hitboxes()),
        }
    }
    Ok(Input::NONE)
}

fn show(session: &Session, canvas: &mut Canvas, window: &mut Window) -> Result<()> {
    // Start from black, as a screenshot does, so that both show the same picture.
    canvas.pixels.fill(0);
    session.draw(canvas);
    draw_legend(canvas);
    window
        .update_with_buffer(&canvas.pixels, WIDTH as usize, HEIGHT as usize)
        .map_err(|cause| Error::new(format!("cannot show a frame: {cause}")))
}
