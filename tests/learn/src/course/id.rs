//! The name of a chapter or a project.

use std::fmt;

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
        self.to_string().replace(' ', "")
    }

    /// `8` or `project2`: what follows a command.
    pub fn typed(self) -> String {
        match self {
            Id::Chapter(number) => number.to_string(),
            Id::Project(_) => self.name(),
        }
    }

    /// 8, for chapter 08.
    pub fn number(self) -> u32 {
        let (Id::Chapter(number) | Id::Project(number)) = self;
        number
    }

    /// Whether it is a project.
    pub fn is_project(self) -> bool {
        matches!(self, Id::Project(_))
    }

    /// `Chapter 08` or `Project 2`.
    pub(crate) fn capitalised(self) -> String {
        let text = self.to_string();
        text[..1].to_uppercase() + &text[1..]
    }

    /// What it is: `chapter` or `project`.
    pub(crate) fn kind(self) -> &'static str {
        if self.is_project() {
            "project"
        } else {
            "chapter"
        }
    }

    /// What its steps are called.
    pub fn step_word(self) -> &'static str {
        if self.is_project() {
            "milestone"
        } else {
            "step"
        }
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
        match self {
            Id::Chapter(number) => write!(f, "chapter {number:02}"),
            Id::Project(number) => write!(f, "project {number}"),
        }
    }
}
