//! The cargo learn command.
