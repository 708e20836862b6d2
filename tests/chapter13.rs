//! The checks of chapter 13.
