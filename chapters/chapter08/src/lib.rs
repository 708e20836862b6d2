//! Fledgling chapter 08.
