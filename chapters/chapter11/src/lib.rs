//! Fledgling chapter 11.
