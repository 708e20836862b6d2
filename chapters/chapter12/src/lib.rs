//! Fledgling chapter 12.
