//! The name of a chapter or a project.

use std::fmt;

use crate::words;

/// A chapter, or a project, which goes wherever a chapter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Id {
    /// The learner writes a few functions of a running game.
    Chapter(u32),
    /// The learner writes the whole game.
    Project(u32),
}

impl Id {
    /// Reads `8`, `08`, `chapter08` or `project2`, as typed or as a shell completes a folder.
    pub fn parse(text: &str) -> Option<Id> {
        let text = text.trim_end_matches(['/', '\\']).to_lowercase();
        if let Some(number) = text.strip_prefix("project") {
            return number.parse().ok().map(Id::Project);
        }
        let number = text.strip_prefix("chapter").unwrap_or(&text);
        number.parse().ok().map(Id::Chapter)
    }

    /// `chapter08` or `project2`: the name of its crate, its folder and its page.
    pub fn name(self) -> String {
        match self {
            Id::Chapter(_) => format!("chapter{}", self.digits()),
            Id::Project(_) => format!("project{}", self.digits()),
        }
    }

    /// `8` or `project2`: what follows a command.
    pub fn typed(self) -> String {
        match self {
            Id::Chapter(number) => number.to_string(),
            Id::Project(_) => self.name(),
        }
    }

    /// `08` for a chapter, or `2` for a project.
    pub(crate) fn digits(self) -> String {
        match self {
            Id::Chapter(number) => format!("{number:02}"),
            Id::Project(number) => number.to_string(),
        }
    }

    /// Whether it is a project.
    pub fn is_project(self) -> bool {
        matches!(self, Id::Project(_))
    }

    /// The package, and its one test program, that runs its checks.
    ///
    /// It is apart from the chapter so that a check need not link the game too, and
    /// does not rely on a manifest that the learner edits.
    pub(crate) fn check_package(self) -> String {
        match self {
            Id::Chapter(number) => format!("check{number:02}"),
            Id::Project(number) => format!("check_project{number}"),
        }
    }
}

impl From<u32> for Id {
    fn from(number: u32) -> Id {
        Id::Chapter(number)
    }
}

/// `chapter 08` or `project 2`.
impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&words::name(*self))
    }
}
