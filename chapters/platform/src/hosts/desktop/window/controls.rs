//! Turns what a window says of its keys and mouse into events for the session, and commands.

use super::bindings::{Command, Meaning, meaning};
use super::frame::Frame;
use super::missed::Missed;
use super::system::{has_focus, is_on_screen, window_size};
use crate::App;
use crate::session::event::Event;
use minifb::{InputCallback, Key as Button, MouseButton, MouseMode, Window};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::mem::take;
use std::rc::Rc;

pub enum Heard {
    Event(Event),
    Command(Command),
}

/// Asking minifb which keys are down misses a short tap. Its callback hears every one.
#[derive(Clone, Default)]
struct KeyChanges(Rc<RefCell<VecDeque<(Button, bool)>>>);

impl KeyChanges {
    fn take_oldest(&self) -> Option<(Button, bool)> {
        self.0.borrow_mut().pop_front()
    }
}

impl InputCallback for KeyChanges {
    fn add_char(&mut self, _character: u32) {}

    fn set_key_state(&mut self, button: Button, down: bool) {
        self.0.borrow_mut().push_back((button, down));
    }
}

pub struct Controls {
    /// The window is minimised, or the player has left it for another.
    pub is_put_away: bool,
    key_changes: KeyChanges,
    held: Vec<(Button, Meaning)>,
    had_focus: bool,
    lost_focus: bool,
    /// Some desktops never give a window the focus, and then its lack means nothing.
    has_had_focus: bool,
    /// In the window's pixels. Once it has been in the window, it is followed outside too.
    mouse: Option<(f32, f32)>,
    /// Whether `mouse` has been read since it was last passed on.
    mouse_is_news: bool,
    mouse_was_down: bool,
    clicks: VecDeque<(f32, f32)>,
    window_size: (usize, usize),
    missed: Option<Missed>,
}

impl Controls {
    pub fn new(window: &mut Window) -> Self {
        let key_changes = KeyChanges::default();
        window.set_input_callback(Box::new(key_changes.clone()));
        Self {
            is_put_away: false,
            key_changes,
            held: Vec::new(),
            had_focus: false,
            lost_focus: false,
            has_had_focus: false,
            mouse: None,
            mouse_is_news: false,
            mouse_was_down: false,
            clicks: VecDeque::new(),
            window_size: window_size(window),
            missed: Missed::listen(window),
        }
    }

    /// Call after every update of the window.
    pub fn read(&mut self, window: &Window) {
        self.window_size = window_size(window);
        self.read_mouse(window);

        let has_focus = has_focus(window);
        self.lost_focus |= self.had_focus && !has_focus;
        self.had_focus = has_focus;
        self.has_had_focus |= has_focus;
        self.is_put_away = (self.has_had_focus && !has_focus) || !is_on_screen(window);
        #[cfg(target_os = "linux")]
        if let Some(missed) = &self.missed {
            self.is_put_away |= missed.is_unmapped;
        }
    }

    fn read_mouse(&mut self, window: &Window) {
        let (width, height) = (self.window_size.0 as f32, self.window_size.1 as f32);
        let is_inside = |(x, y)| (0.0..width).contains(&x) && (0.0..height).contains(&y);
        let point = window.get_unscaled_mouse_pos(MouseMode::Pass);
        if self.mouse.is_some() || point.is_some_and(is_inside) {
            self.mouse = point;
            self.mouse_is_news = true;
        }
        if let Some(missed) = &mut self.missed {
            while let Some(point) = missed.take_click(window) {
                self.clicks.push_back(point);
            }
        } else {
            let mouse_is_down = window.get_mouse_down(MouseButton::Left);
            if mouse_is_down && !self.mouse_was_down {
                self.clicks.extend(self.mouse);
            }
            self.mouse_was_down = mouse_is_down;
        }
    }

    /// The next thing that has been heard, until there is no more.
    pub fn next(&mut self, app: &App, frame: &Frame) -> Option<Heard> {
        let in_world = |point| frame.to_world(point, self.window_size);
        if let Some(point) = self.clicks.pop_front() {
            return Some(Heard::Event(Event::Click(in_world(point))));
        }
        if let (true, Some(point)) = (take(&mut self.mouse_is_news), self.mouse) {
            return Some(Heard::Event(Event::PointerMoved(in_world(point))));
        }
        while let Some((button, down)) = self.key_changes.take_oldest() {
            let heard = match meaning(button, app) {
                Some(meaning) if down => self.key_down(button, meaning),
                Some(meaning) => self.key_up(button, meaning),
                None => None,
            };
            if heard.is_some() {
                return heard;
            }
        }
        // A key let go in another window is never reported.
        take(&mut self.lost_focus).then(|| {
            self.held.clear();
            Heard::Event(Event::AllKeysUp)
        })
    }

    fn key_down(&mut self, button: Button, meaning: Meaning) -> Option<Heard> {
        // A held key is reported down again and again. Only the first time counts.
        if self.held.contains(&(button, meaning)) {
            return None;
        }
        self.held.push((button, meaning));
        Some(match meaning {
            Meaning::Key(key) => Heard::Event(Event::KeyDown(key)),
            Meaning::Command(command) => Heard::Command(command),
        })
    }

    fn key_up(&mut self, button: Button, meaning: Meaning) -> Option<Heard> {
        self.held.retain(|&(held, _)| held != button);
        // Left is down while either the arrow or A is.
        let is_still_held = self.held.iter().any(|&(_, other)| other == meaning);
        match meaning {
            Meaning::Key(key) if !is_still_held => Some(Heard::Event(Event::KeyUp(key))),
            _ => None,
        }
    }
}
