//! Fledgling chapter 16.
