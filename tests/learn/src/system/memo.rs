//! Parsing a text once. A verdict asks about the same few files many times, and `watch` asks again
//! at each save.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

/// Past this many texts, all are forgotten.
const MOST: usize = 500;

pub(crate) struct Memo<T>(Mutex<BTreeMap<String, Arc<T>>>);

impl<T> Memo<T> {
    pub(crate) const fn new() -> Memo<T> {
        Memo(Mutex::new(BTreeMap::new()))
    }

    pub(crate) fn parse<E>(
        &self,
        text: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(parsed) = known().get(text) {
            return Ok(parsed.clone());
        }
        let parsed = Arc::new(parse(text)?);
        let mut known = known();
        if known.len() >= MOST {
            known.clear();
        }
        known.insert(text.to_string(), parsed.clone());
        Ok(parsed)
    }
}
