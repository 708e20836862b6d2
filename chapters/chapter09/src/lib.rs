//! Fledgling chapter 09.
