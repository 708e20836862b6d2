//! Fledgling chapter 15.
