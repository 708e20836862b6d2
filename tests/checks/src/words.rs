//! Single words that a learner may read. Only here is such a word told from a name in the code, and
//! so given to translators. A sentence is found wherever it is.

pub(crate) const YES: &str = "yes";
pub(crate) const NO: &str = "no";
pub(crate) const NONE: &str = "none";
pub(crate) const PRESS: &str = "press";

pub(crate) const EXPECTED: &str = "expected";
pub(crate) const YOURS: &str = "yours";

pub(crate) const LEVEL: &str = "level";
pub(crate) const VALUE: &str = "value";
pub(crate) const GAIN: &str = "gain";
pub(crate) const PITCH: &str = "pitch";
