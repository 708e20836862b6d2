//! Fledgling chapter 07.
