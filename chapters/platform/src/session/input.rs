//! Makes each [`Tick`] from what the player and the script have done.

use super::controls::{Controls, KeyState, MOST_NOTCHES};
use super::event::Event;
use super::script::Moment;
use crate::game::keys::ByKey;
use crate::{App, Input, Key, Script, Tick, Vec2};
use std::mem::take;

pub(crate) struct Inputs {
    pub live: Controls,
    /// A script is a second player, with a keyboard of its own.
    scripted: Controls,
    /// Stands in for the player during a replay.
    nobody: Controls,
    pointer: Option<Vec2>,
    /// On the last tick that the game played, if it has played one.
    was_held: Option<ByKey<bool>>,
}

impl Inputs {
    pub fn new(app: &App) -> Self {
        Self {
            live: Controls::for_player(app),
            scripted: Controls::for_script(),
            nobody: Controls::for_script(),
            pointer: None,
            was_held: None,
        }
    }

    /// A player's keys and mouse stay as they are through a restart. A script says where its own are.
    pub fn begin_run(&mut self, is_scripted: bool) {
        self.live.forget_taps();
        self.scripted = Controls::for_script();
        self.was_held = None;
        if is_scripted {
            self.pointer = None;
        }
    }

    /// `given` is the press that the timestep passed on, or `None` in a replay, which leaves the
    /// player out. `script` is there in a run that follows one.
    pub fn fill(
        &mut self,
        tick: &mut Tick,
        app: &App,
        given: Option<&Input>,
        script: Option<(&Script, Moment)>,
    ) {
        if let Some((script, moment)) = script {
            (script.events(moment, app)).for_each(|event| self.scripted.hear(event, app, true));
            if app.takes_typing() {
                tick.typed += script.typed(moment);
            }
        } else {
            self.scripted.hear(Event::AllKeysUp, app, true); // A replay may have left some down.
        }
        let player = match given {
            Some(_) => &mut self.live,
            None => &mut self.nobody,
        };
        let live = player.take_press(given.unwrap_or(&Input::NONE));
        let scripted = self.scripted.take_press(&Input::NONE);
        let input = Input::new(
            live.pressed || scripted.pressed,
            live.click.or(scripted.click),
        );
        let button = player.take_strokes(&mut tick.typed).or(input.click);
        let moved = match script {
            // A mouse that is only lying on the window must not spoil a replay.
            Some(_) => self.scripted.take_move().or(button),
            None => button.or_else(|| player.take_move()),
        };
        self.pointer = moved.or(self.pointer);
        let wheel = take(&mut player.wheel) + take(&mut self.scripted.wheel);

        (tick.input, tick.pointer) = (input, self.pointer);
        tick.wheel = wheel.clamp(-MOST_NOTCHES, MOST_NOTCHES);
        for &key in app.used_keys() {
            let state = player.take_key(key).max(self.scripted.take_key(key));
            // A press is a tap of the left button or else of Space, wherever it came from.
            let is_new = state == KeyState::WentDown
                || (key == Key::Space && input == Input::PRESS)
                || (key == Key::MouseLeft && input.click.is_some());
            if is_new || state == KeyState::Held {
                tick.put_down(key, is_new);
            }
        }
    }

    /// For a tick that the game is about to play: makes its keys follow from the last tick's.
    pub fn add_changes(&mut self, tick: &mut Tick, app: &App) {
        let is_first = self.was_held.is_none();
        let was_held = self.was_held.get_or_insert_default();
        for &key in app.used_keys() {
            // The player may have held it since before a rewind, to a tick on which it was up.
            if tick.is_held(key) && !was_held[key] && !is_first {
                tick.put_down(key, true);
            }
            tick.went_up[key] = was_held[key] && (!tick.is_held(key) || tick.went_down(key));
            was_held[key] = tick.is_held(key);
        }
    }
}
