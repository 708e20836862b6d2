//! Helpers for the checks of Fledgling's chapters.
