//! Fledgling chapter 03.
