//! Fledgling's benchmarks, and its comparison with parry2d.
