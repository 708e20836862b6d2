//! Fledgling chapter 10.
