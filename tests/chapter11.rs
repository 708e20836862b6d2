//! The checks of chapter 11.
