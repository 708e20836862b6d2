//! The players of a project's checks. They go by the model's report, and never by the game's.

use platform::{Input, Key, Rect, Report, Script};

/// What a player does on one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Action {
    /// The one button.
    pub input: Input,
    /// The keys that are down. The rest are up.
    pub held: &'static [Key],
}

impl From<Input> for Action {
    fn from(input: Input) -> Action {
        Action { input, held: &[] }
    }
}

type Choose<'a> = dyn FnMut(u64, &Report) -> Option<Action> + 'a;

/// The player of one run.
pub struct Bot<'a> {
    /// What it does, for a verdict.
    pub case: String,
    choose: Box<Choose<'a>>,
}

impl<'a> Bot<'a> {
    /// `choose` gives an [`Input`] or an [`Action`] for a tick, from its number and the model's
    /// report of the tick before. `None` ends the run.
    pub fn new<A: Into<Action>>(
        case: &str,
        mut choose: impl FnMut(u64, &Report) -> Option<A> + 'a,
    ) -> Bot<'a> {
        Bot {
            case: case.to_string(),
            choose: Box::new(move |tick, report| choose(tick, report).map(A::into)),
        }
    }

    /// Plays `presses`, written as in a script, up to and including tick `last`.
    pub fn scripted(case: &str, presses: &str, last: u64) -> Bot<'a> {
        let script = Script::parse(presses).expect("the check's own script is wrong");
        Bot::new(case, move |tick, _| {
            (tick <= last).then(|| script.input(tick))
        })
    }

    /// The same bot, which stops as soon as the model's report `is_done`.
    pub fn until(mut self, is_done: fn(&Report) -> bool) -> Bot<'a> {
        Bot::new(&self.case.clone(), move |tick, report| {
            self.act(tick, report).filter(|_| !is_done(report))
        })
    }

    /// The same bot, which lets `note` see each tick's number and the model's report of it.
    pub fn watched(mut self, mut note: impl FnMut(u64, &Report) + 'a) -> Bot<'a> {
        Bot::new(&self.case.clone(), move |tick, report| {
            note(tick - 1, report);
            self.act(tick, report)
        })
    }

    /// What it does on `tick`, unless it ends the run.
    pub fn act(&mut self, tick: u64, report: &Report) -> Option<Action> {
        (self.choose)(tick, report)
    }
}

/// Reading what a model always reports.
pub trait Expected {
    /// The value of this name.
    fn number(&self, name: &str) -> f32;
    /// The first box that has this label.
    fn the(&self, label: &str) -> Rect;
}

impl Expected for Report {
    fn number(&self, name: &str) -> f32 {
        self.value_of(name).expect("the model reports it") as f32
    }

    fn the(&self, label: &str) -> Rect {
        self.rects(label).next().expect("the model reports it")
    }
}
