//! Fledgling chapter 14.
