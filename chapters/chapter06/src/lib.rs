//! Fledgling chapter 06.
