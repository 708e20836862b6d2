//! Fledgling chapter 13.
