//! `keep`: making a test of the last run.

use anyhow::Result;

use super::Learn;

impl Learn {
    /// Without a name for the test, it makes one up.
    pub(super) fn keep(&self, _game: &str, _test: Option<&str>) -> Result<u8> {
        Ok(0)
    }
}
