//! Tests of Fledgling as a whole.
