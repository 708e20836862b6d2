//! Something in the book that needs mending.

use std::fmt;

/// What is wrong, and where.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// The file, from the checkout's root.
    pub file: String,
    /// The line, counted from 1, if the fault has one.
    line: Option<usize>,
    message: String,
}

impl Fault {
    pub(crate) fn in_file(file: &str, message: impl fmt::Display) -> Self {
        Self {
            file: file.into(),
            line: None,
            message: format!("{message:#}"),
        }
    }

    pub(crate) fn at(file: &str, line: usize, message: impl fmt::Display) -> Self {
        Self {
            line: Some(line),
            ..Self::in_file(file, message)
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}
