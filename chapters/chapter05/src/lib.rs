//! Fledgling chapter 05.
