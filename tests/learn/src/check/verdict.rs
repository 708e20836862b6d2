//! All that a learner is told of their copy of a chapter.

use std::path::PathBuf;

use super::{Failure, Review};
use crate::course::{Chapter, Id};
use crate::system::cargo::{Diagnostic, Lint};

pub(crate) struct Verdict {
    pub(crate) ruling: Ruling,
    /// Where to look.
    pub(crate) code: Vec<Pointer>,
    /// rustc's warnings about this chapter, outside the steps that are not started.
    pub(crate) warnings: Vec<Lint>,
    /// Earlier chapters that this one runs on and that do not pass, though they are not the cause.
    pub(crate) unfinished: Vec<Id>,
    pub(crate) measurements: Option<Measurements>,
}

/// Each label, with its value.
pub(crate) type Rows = Vec<(String, String)>;

/// What the checks measured in a project that the learner designs. The ruling does not depend on it.
pub(crate) struct Measurements {
    pub(crate) accepted: Option<Rows>,
    pub(crate) now: Rows,
}

impl Measurements {
    pub(crate) fn is_accepted(&self) -> bool {
        self.accepted.as_ref() == Some(&self.now)
    }
}

pub(crate) enum Ruling {
    Passed(Review, Author),
    WrongArt(Vec<ArtFault>),
    DoesNotCompile(Vec<Diagnostic>),
    /// The first check that fails needs code that is still the starter's. This is its step.
    NotStarted(usize),
    /// A failure of this chapter's.
    Failed(Failure),
    /// A failure that goes away only when these earlier chapters are swapped for the reference.
    EarlierChapters(Failure, Vec<Id>),
}

/// Who wrote a chapter that passes.
#[derive(Clone, Copy)]
pub(crate) enum Author {
    Learner,
    /// It came solved.
    Book,
    /// It came solved, and the learner has changed it.
    Both,
}

/// A picture that the rules need to be of another size.
pub(crate) struct ArtFault {
    pub(crate) chapter: Id,
    pub(crate) path: PathBuf,
    /// Its width and height, if it is a PNG file.
    pub(crate) size: Option<(usize, usize)>,
    pub(crate) needed: (usize, usize),
}

/// A function, a type or a constant in the learner's code.
pub(crate) struct Pointer {
    pub(crate) path: PathBuf,
    pub(crate) line: Option<usize>,
    pub(crate) name: String,
    pub(crate) state: Option<State>,
}

#[derive(Clone, Copy)]
pub(crate) enum State {
    /// It is still the starter's, though another part of its step is not.
    NotStarted,
    /// It is no step, and the learner has changed it.
    Changed,
}

impl Verdict {
    pub(crate) fn is_pass(&self) -> bool {
        matches!(self.ruling, Ruling::Passed(..))
    }

    /// How many steps pass, if the checks ran. One more than there are means the whole chapter.
    pub(crate) fn steps_passed(&self, chapter: &Chapter) -> Option<usize> {
        match &self.ruling {
            Ruling::Passed(..) => Some(chapter.steps.len() + 1),
            Ruling::WrongArt(_) | Ruling::DoesNotCompile(_) => None,
            Ruling::NotStarted(step) => Some(*step),
            Ruling::Failed(failure) | Ruling::EarlierChapters(failure, _) => Some(failure.step),
        }
    }
}

impl From<Ruling> for Verdict {
    fn from(ruling: Ruling) -> Verdict {
        Verdict {
            ruling,
            code: Vec::new(),
            warnings: Vec::new(),
            unfinished: Vec::new(),
            measurements: None,
        }
    }
}
