//! The checks of chapter 14.
