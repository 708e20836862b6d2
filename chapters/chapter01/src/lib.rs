//! Fledgling chapter 01.
