//! How each run begins.

use crate::{App, Options, Script, Setup, Start};

/// Who has asked for a new run.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Asker {
    /// A script is played again.
    Player,
    /// A script is over, since it is of one run.
    Game,
}

/// All that is settled about a run before its first tick.
pub(crate) struct Opening {
    pub setup: Setup,
    pub saved: Option<String>,
    pub is_scripted: bool,
    /// Whether the game's own restart ends the run. Otherwise the ticks go on with a new game.
    pub is_live: bool,
}

impl Opening {
    pub fn first(app: &App, options: &Options) -> Self {
        let (script, saved) = (options.script.as_ref(), app.stored_save.as_deref());
        Self::new(app, options.seed, options.best, saved, script)
    }

    /// The opening of the run after this one. `best` and `saved` are as they are by now.
    pub fn next(
        &self,
        app: &App,
        options: &Options,
        best: u32,
        saved: Option<&str>,
        asker: Asker,
    ) -> Self {
        let seed = match options.vary_seed {
            true => next_seed(self.setup.seed),
            false => self.setup.seed,
        };
        match options.script.as_ref().filter(|_| asker == Asker::Player) {
            None => Self::new(app, seed, best, saved, None),
            script => Self::new(app, seed, best, app.stored_save.as_deref(), script),
        }
    }

    /// The opening of a run that has been recorded, and that the player is to go on with.
    pub fn of_recording(app: &App, script: &Script) -> Self {
        Self {
            is_scripted: false,
            ..Self::new(app, 0, 0, None, Some(script))
        }
    }

    fn new(app: &App, seed: u64, best: u32, saved: Option<&str>, script: Option<&Script>) -> Self {
        let wants_title = script.is_none_or(|script| script.title_ticks.is_some());
        let saved = match script {
            Some(script) if script.is_live || script.saved.is_some() => script.saved.as_deref(),
            _ => saved,
        };
        Self {
            saved: saved.filter(|_| app.keeps_save()).map(str::to_owned),
            setup: Setup {
                seed: script.and_then(|script| script.seed).unwrap_or(seed),
                best: script.and_then(|script| script.best).unwrap_or(best),
                title_screen: wants_title && app.start == Start::TitleScreen,
            },
            is_scripted: script.is_some(),
            is_live: script.is_none_or(|script| script.is_live),
        }
    }
}

/// The course after this one. Seeds are short enough to copy from a title bar, and with these
/// two constants all million come up before any repeats.
pub(crate) fn next_seed(seed: u64) -> u64 {
    (seed % 1_000_000 * 314_161 + 271_829) % 1_000_000
}
