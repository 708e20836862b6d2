//! Fledgling chapter 02.
