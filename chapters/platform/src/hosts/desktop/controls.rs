//! Hears a window's keys and mouse, and tells the session.

use super::bindings::{Meaning, meaning};
use super::events::Events;
use super::frame::Frame;
use super::system::{has_focus, is_on_screen, window_size};
use crate::{Result, Session};
use minifb::{InputCallback, Key as Button, MouseButton, MouseMode, Window};
use std::sync::mpsc::{Receiver, Sender, channel};

/// Asking minifb which keys are down misses a short tap. Its callback hears every one.
struct KeyListener(Sender<(Button, bool)>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, button: Button, down: bool) {
        let _ = self.0.send((button, down)); // Fails only while the window is closing.
    }
}

pub struct Controls {
    pub quit: bool,
    pub muted: bool,
    /// The window is minimised, or the player has left it for another.
    pub is_put_away: bool,
    key_changes: Receiver<(Button, bool)>,
    held: Vec<(Button, Meaning)>,
    had_focus: bool,
    lost_focus: bool,
    /// Some desktops never give a window the focus, and then its lack means nothing.
    has_had_focus: bool,
    /// In the window's pixels. Once it has been in the window, it is followed outside too.
    mouse: Option<(f32, f32)>,
    mouse_was_down: bool,
    clicks: Vec<(f32, f32)>,
    window_size: (usize, usize),
    events: Option<Events>,
}

impl Controls {
    pub fn new(window: &mut Window, muted: bool) -> Self {
        let (sender, key_changes) = channel();
        window.set_input_callback(Box::new(KeyListener(sender)));
        Self {
            quit: false,
            muted,
            is_put_away: false,
            key_changes,
            held: Vec::new(),
            had_focus: false,
            lost_focus: false,
            has_had_focus: false,
            mouse: None,
            mouse_was_down: false,
            clicks: Vec::new(),
            window_size: window_size(window),
            events: Events::listen(window),
        }
    }

    /// Call after every update of the window.
    pub fn read(&mut self, window: &Window) {
        self.quit |= !window.is_open();
        self.window_size = window_size(window);
        self.read_mouse(window);

        let has_focus = has_focus(window);
        self.lost_focus |= self.had_focus && !has_focus;
        self.had_focus = has_focus;
        self.has_had_focus |= has_focus;
        self.is_put_away = (self.has_had_focus && !has_focus) || !is_on_screen(window);
        #[cfg(target_os = "linux")]
        if let Some(events) = &self.events {
            self.is_put_away |= events.is_unmapped;
        }
    }

    fn read_mouse(&mut self, window: &Window) {
        let (width, height) = (self.window_size.0 as f32, self.window_size.1 as f32);
        let is_inside = |(x, y)| (0.0..width).contains(&x) && (0.0..height).contains(&y);
        let point = window.get_unscaled_mouse_pos(MouseMode::Pass);
        if self.mouse.is_some() || point.is_some_and(is_inside) {
            self.mouse = point;
        }
        if let Some(events) = &mut self.events {
            while let Some(point) = events.take_click(window) {
                self.clicks.push(point);
            }
        } else {
            let mouse_is_down = window.get_mouse_down(MouseButton::Left);
            if mouse_is_down && !self.mouse_was_down {
                self.clicks.extend(self.mouse);
            }
            self.mouse_was_down = mouse_is_down;
        }
    }

    /// Passes on all that has been heard since the last call.
    pub fn tell(&mut self, session: &mut Session, frame: &Frame) -> Result<()> {
        for point in self.clicks.drain(..) {
            session.click(frame.to_world(point, self.window_size));
        }
        if let Some(point) = self.mouse {
            session.move_pointer(frame.to_world(point, self.window_size));
        }
        while let Ok((button, down)) = self.key_changes.try_recv() {
            match meaning(button, session.app()) {
                Some(meaning) if down => self.key_down(button, meaning, session)?,
                Some(meaning) => self.key_up(button, meaning, session),
                None => {}
            }
        }
        // A key let go in another window is never reported.
        if std::mem::take(&mut self.lost_focus) {
            self.held.clear();
            session.release_keys();
        }
        Ok(())
    }

    fn key_down(&mut self, button: Button, meaning: Meaning, session: &mut Session) -> Result<()> {
        // A held key is reported down again and again. Only the first time counts.
        if self.held.contains(&(button, meaning)) {
            return Ok(());
        }
        self.held.push((button, meaning));
        match meaning {
            Meaning::Key(key) => session.key_down(key),
            Meaning::Restart => session.restart()?,
            Meaning::Quit => self.quit = true,
            Meaning::Mute => self.muted = !self.muted,
            Meaning::Freeze => session.freeze(!session.is_frozen()),
            Meaning::Step => session.step()?,
            Meaning::Hitboxes => session.show_hitboxes(!session.shows_hitboxes()),
        }
        Ok(())
    }

    fn key_up(&mut self, button: Button, meaning: Meaning, session: &mut Session) {
        self.held.retain(|&(held, _)| held != button);
        // Left is down while either the arrow or A is.
        if let Meaning::Key(key) = meaning
            && !self.held.iter().any(|&(_, other)| other == meaning)
        {
            session.key_up(key);
        }
    }
}
