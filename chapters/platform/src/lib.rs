//! The window, input, time, pixels and storage under Fledgling's chapters.
