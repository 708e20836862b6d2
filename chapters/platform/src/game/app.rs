//! A game's description of itself.

use super::keys::{ByKey, Place};
use super::traits::TickEachFrame;
use crate::{Device, Error, Game, HEIGHT, Key, Result, Setup, Timestep, WIDTH};

/// The least and the most pixels in a side of the world.
const SHORTEST_SIDE: i32 = 64;
const LONGEST_SIDE: i32 = 2048;

/// How live play begins. A script begins at once, unless it has a title screen to replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// With the first frame.
    AtOnce,
    /// Tick 0 and a prompt are shown until the first press, which is tick 1's press.
    /// Any of the game's [keys](App::keys) starts it too.
    OnPress,
    /// The game gets [`Setup::title_screen`] and draws its own prompt. Its ticks before the
    /// first press are not counted or traced.
    TitleScreen,
}

/// Makes a game from its setup and its saved text.
type NewGame = dyn Fn(Setup, Option<&str>) -> Result<Box<dyn Game>>;

/// A title, and how to make and run a game.
pub struct App {
    pub(crate) title: &'static str,
    pub(crate) id: Option<&'static str>,
    pub(crate) new_game: Box<NewGame>,
    pub(crate) new_timestep: Box<dyn Fn() -> Box<dyn Timestep>>,
    /// What a host has found in its storage, for the first game.
    pub(crate) stored_save: Option<String>,
    pub(crate) start: Start,
    pub(crate) retry_at_once: bool,
    pub(crate) tap_to_restart: bool,
    size: (i32, i32),
    keys: Vec<Key>,
    second_players_keys: Vec<Key>,
    typing: bool,
    keeps_save: bool,
    actions: ByKey<Option<&'static str>>,
    prompt: Option<&'static str>,
    touch_prompt: Option<&'static str>,
    pub(crate) prompt_heading: &'static str,
    score_name: Option<String>,
    debug_strip: bool,
    sound: bool,
}

/// Describing, for a game.
impl App {
    /// An app that calls `new_game` for each run, starts at once and ticks once a frame.
    pub fn new<G: Game + 'static>(
        title: &'static str,
        new_game: impl Fn(Setup) -> Result<G> + 'static,
    ) -> Self {
        Self::plain(
            title,
            Box::new(move |setup, _| Ok(Box::new(new_game(setup)?))),
        )
    }

    /// The same, for a game that [saves](crate::Tick::save). `new_game` is also given the text
    /// that the game last saved, or `None` if it never has.
    pub fn with_save<G: Game + 'static>(
        title: &'static str,
        new_game: impl Fn(Setup, Option<&str>) -> Result<G> + 'static,
    ) -> Self {
        let mut app = Self::plain(
            title,
            Box::new(move |setup, saved| Ok(Box::new(new_game(setup, saved)?))),
        );
        app.keeps_save = true;
        app
    }

    fn plain(title: &'static str, new_game: Box<NewGame>) -> Self {
        Self {
            title,
            id: None,
            new_game,
            new_timestep: Box::new(|| Box::new(TickEachFrame)),
            stored_save: None,
            start: Start::AtOnce,
            retry_at_once: false,
            tap_to_restart: false,
            size: (WIDTH, HEIGHT),
            keys: Vec::new(),
            second_players_keys: Vec::new(),
            typing: false,
            keeps_save: false,
            actions: ByKey::default(),
            prompt: None,
            touch_prompt: None,
            prompt_heading: "Ready?",
            score_name: None,
            debug_strip: cfg!(debug_assertions) || !cfg!(feature = "exported"),
            sound: false,
        }
    }

    /// Tells this game from any other of the same title, so that what it saves is its own.
    /// `cargo learn new` makes one up for each game.
    pub fn id(mut self, id: &'static str) -> Self {
        self.id = Some(id);
        self
    }

    /// Calls `new_timestep` for each run, and lets the result decide when to tick.
    pub fn timestep<T: Timestep + 'static>(
        mut self,
        new_timestep: impl Fn() -> T + 'static,
    ) -> Self {
        self.new_timestep = Box::new(move || Box::new(new_timestep()));
        self
    }

    /// Sets how live play begins.
    pub fn start(mut self, start: Start) -> Self {
        self.start = start;
        self
    }

    /// When the game [asks for a restart](Game::wants_restart) in live play, the new run does not
    /// wait: its tick 1 is played at once, with a press.
    pub fn retry_at_once(mut self) -> Self {
        self.retry_at_once = true;
        self
    }

    /// For a game with no [restart of its own](Game::wants_restart): in a web page, a tap begins a
    /// new run once the last has been over for three quarters of a second.
    pub fn tap_to_restart(mut self) -> Self {
        self.tap_to_restart = true;
        self
    }

    /// Sets the world's size in pixels. Each side may be 64 to 2048: with any other, playing the
    /// app gives an error.
    pub fn size(mut self, width: i32, height: i32) -> Self {
        self.size = (width, height);
        self
    }

    /// Lists the keys that the game reads from a [`Tick`](crate::Tick). No other is ever down.
    ///
    /// A listed key is the game's alone: W then no longer stands in for Up, nor does Enter restart.
    pub fn keys(mut self, keys: &[Key]) -> Self {
        self.keys = Key::TABLE.to_vec();
        self.keys.retain(|key| keys.contains(key));
        self
    }

    /// Says which of the game's [keys](App::keys) are a second player's, so that in a page they
    /// go to the second gamepad, and to that player's side of a touch screen.
    pub fn second_player(mut self, keys: &[Key]) -> Self {
        self.second_players_keys = keys.to_vec();
        self
    }

    /// Says that the game reads [`Tick::typed`](crate::Tick::typed). No letter then does anything
    /// else, unless the game lists it.
    pub fn typing(mut self) -> Self {
        self.typing = true;
        self
    }

    /// Names what `key` does, in a word or two, such as "flap". The prompt, a page's list of keys
    /// and a touch screen's button then use that name.
    ///
    /// `Key::Space` stands for the press, and need not be among the game's [keys](App::keys). Any
    /// other must be, or playing the app gives an error.
    pub fn action(mut self, key: Key, name: &'static str) -> Self {
        self.actions[key] = Some(name);
        self
    }

    /// Sets the words that [`Start::OnPress`] shows while it waits.
    pub fn prompt(mut self, prompt: &'static str) -> Self {
        self.prompt = Some(prompt);
        self
    }

    /// Sets the words that it shows on a touch screen.
    pub fn touch_prompt(mut self, prompt: &'static str) -> Self {
        self.touch_prompt = Some(prompt);
        self
    }

    /// Sets the words above the prompt, in place of "Ready?". With `""` there are none.
    pub fn prompt_heading(mut self, heading: &'static str) -> Self {
        self.prompt_heading = heading;
        self
    }

    /// Keeps the highest `score` value that a run has died or ended with, and gives it to each
    /// new game as [`Setup::best`]. It is saved under the game's title.
    pub fn keep_best_score(mut self) -> Self {
        self.score_name.get_or_insert_with(|| self.title.to_owned());
        self
    }

    /// The same, but saved under `name`, so that the title is free to change.
    pub fn keep_best_score_as(mut self, name: impl Into<String>) -> Self {
        self.score_name = Some(name.into());
        self
    }

    /// Sets whether a window has the strip that lists its keys, the seed in its title, and the
    /// keys that freeze, step and show hitboxes. It has them unless this says `false`.
    pub fn debug_strip(mut self, shown: bool) -> Self {
        self.debug_strip = shown;
        self
    }

    /// Says that the game writes [`Tick::sound`](crate::Tick::sound), so that a host plays it and
    /// offers a mute key. A window also needs the platform's `sound` feature.
    pub fn sound(mut self) -> Self {
        self.sound = true;
        self
    }
}

/// Reading, for a host.
impl App {
    /// The title that the app was given.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// The world's width in pixels.
    pub fn width(&self) -> i32 {
        self.size.0
    }

    /// The world's height in pixels.
    pub fn height(&self) -> i32 {
        self.size.1
    }

    /// The keys that the game reads, once each, in the order of [`Key`].
    pub fn used_keys(&self) -> &[Key] {
        &self.keys
    }

    /// The keys that the game gave to a [second player](App::second_player).
    pub fn second_players_keys(&self) -> &[Key] {
        &self.second_players_keys
    }

    /// Whether the game reads typed text.
    pub fn takes_typing(&self) -> bool {
        self.typing
    }

    /// Whether the game was made [with a save](App::with_save).
    pub fn keeps_save(&self) -> bool {
        self.keeps_save
    }

    /// The name of what `key` does, if the game gave one.
    pub fn action_of(&self, key: Key) -> Option<&'static str> {
        self.actions[key]
    }

    /// The name that the best score is saved under, if the game keeps one.
    pub fn score_name(&self) -> Option<&str> {
        self.score_name.as_deref()
    }

    /// Whether a host should offer its debugging aids.
    pub fn has_debug_strip(&self) -> bool {
        self.debug_strip
    }

    /// Whether the game makes sound.
    pub fn has_sound(&self) -> bool {
        self.sound
    }

    /// Whether `key` going down is a press.
    pub(crate) fn is_press(&self, key: Key) -> bool {
        key == Key::Space || (key == Key::Up && !self.keys.contains(&key))
    }

    /// Every key that means something to this game: those that it lists, and any other press.
    pub(crate) fn heard_keys(&self) -> impl Iterator<Item = Key> {
        let presses = [Key::Up, Key::Space, Key::MouseLeft].into_iter();
        let unlisted = presses.filter(|key| !self.keys.contains(key));
        self.keys.iter().copied().chain(unlisted)
    }

    /// Where on a keyboard this game hears `key`. One that it does not list may still be the press.
    pub(crate) fn places_of(&self, key: Key) -> impl Iterator<Item = &'static Place> {
        let count = match self.keys.contains(&key) {
            true => key.places().len(),
            false => usize::from(self.is_press(key)),
        };
        // A letter stands in for an arrow only while the game has no other use for it.
        let is_taken = move |place: &Place| {
            let is_own = |other: Key| {
                other
                    .places()
                    .first()
                    .is_some_and(|own| own.code == place.code)
            };
            let is_used = |other: Key| self.typing || self.keys.contains(&other);
            (Key::TABLE.iter()).any(|&other| other != key && is_own(other) && is_used(other))
        };
        key.places()[..count]
            .iter()
            .filter(move |place| !is_taken(place))
    }

    pub(crate) fn prompt_text(&self, device: Device) -> String {
        let named = self.action_of(Key::Space);
        let action = named.unwrap_or("start");
        match device {
            Device::Keys => match self.prompt {
                Some(prompt) => prompt.to_owned(),
                None if self.keys.is_empty() => format!("Space, Up or click to {action}"),
                None => format!("Space or click to {action}"),
            },
            Device::Touch => match (self.touch_prompt, self.prompt) {
                (Some(prompt), _) => prompt.to_owned(),
                // It may be all that says what the game is, but may name a key that is not there.
                (None, Some(prompt)) if named.is_none() => format!("{prompt}\nTap to start"),
                (None, _) => format!("Tap to {action}"),
            },
        }
    }

    pub(crate) fn check_keys(&self) -> Result<()> {
        if let Some(key) = (self.second_players_keys.iter()).find(|key| !self.keys.contains(key)) {
            return Err(Error::new(format!(
                "the second player has Key::{key:?}, which `App::keys` does not list"
            )));
        }
        for &key in Key::TABLE {
            if let Some(name) = self.action_of(key)
                && key != Key::Space
                && !self.keys.contains(&key)
            {
                return Err(Error::new(format!(
                    "the action `{name}` is on Key::{key:?}, which `App::keys` does not list"
                )));
            }
        }
        Ok(())
    }

    pub(crate) fn check_size(&self) -> Result<()> {
        let (width, height) = self.size;
        if width.min(height) < SHORTEST_SIDE || width.max(height) > LONGEST_SIDE {
            return Err(Error::new(format!(
                "the game's size is {width} x {height} pixels; \
                 each side must be {SHORTEST_SIDE} to {LONGEST_SIDE}"
            )));
        }
        Ok(())
    }
}
