//! Fledgling chapter 17.
