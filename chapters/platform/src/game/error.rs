//! The one error type.

use std::fmt;

/// Why something could not be done, in words for the player.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(String);

/// A result whose error is a message.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// An error whose `message` names the cause.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

// `unwrap`, and a `main` that returns an error, print this form.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
