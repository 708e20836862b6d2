//! Makes each [`Tick`] from what the player and the script have done.

use super::controls::{Controls, KeyState};
use super::event::Event;
use crate::{App, Input, Key, Tick, Vec2};

pub(crate) struct Inputs {
    pub live: Controls,
    /// A script is a second player, with a keyboard of its own.
    scripted: Controls,
    pointer: Option<Vec2>,
}

impl Inputs {
    pub fn new() -> Self {
        Self {
            live: Controls::new(),
            scripted: Controls::new(),
            pointer: None,
        }
    }

    /// A player's keys and mouse stay as they are through a restart. A script says where its own are.
    pub fn begin_run(&mut self, is_scripted: bool) {
        self.live.forget_taps();
        self.scripted = Controls::new();
        if is_scripted {
            self.pointer = None;
        }
    }

    /// `given` is the press that the timestep passed on. `script` has this tick's events, in a run
    /// that follows one.
    pub fn fill(
        &mut self,
        tick: &mut Tick,
        app: &App,
        given: &Input,
        script: Option<impl Iterator<Item = Event>>,
    ) {
        let is_scripted = script.is_some();
        if let Some(events) = script {
            events.for_each(|event| self.scripted.hear(event, app, true));
        }
        let live = self.live.take_press(given);
        let scripted = self.scripted.take_press(&Input::NONE);
        let input = Input::new(
            live.pressed || scripted.pressed,
            live.click.or(scripted.click),
        );
        let moved = match is_scripted {
            // A mouse that is only lying on the window must not spoil a replay.
            true => self.scripted.moved.take().or(input.click),
            false => input.click.or_else(|| self.live.moved.take()),
        };
        self.pointer = moved.or(self.pointer);

        (tick.input, tick.pointer) = (input, self.pointer);
        for &key in app.used_keys() {
            let state = self.live.take_key(key).max(self.scripted.take_key(key));
            // A press that is no click is a tap of Space, wherever it came from.
            let is_new =
                state == KeyState::WentDown || (key == Key::Space && input == Input::PRESS);
            if is_new || state == KeyState::Held {
                tick.put_down(key, is_new);
            }
        }
    }
}
