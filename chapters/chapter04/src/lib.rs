//! Fledgling chapter 04.
