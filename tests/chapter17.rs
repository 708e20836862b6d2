//! The checks of chapter 17.
