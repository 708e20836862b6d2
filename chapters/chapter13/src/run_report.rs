//! What every game with items tells the overlay, the trace and the checks.

use chapter11::Pipes;
use chapter12::{DEATH_LINE, Death, Events};
use platform::Report;

use crate::Pickup;

/// Reports the death line, this tick's deaths and pickups, the pairs made, and
/// the number of items `picked` so far.
pub fn inspect_run(
    report: &mut Report,
    pipes: &Pipes,
    deaths: &Events<Death>,
    pickups: &Events<Pickup>,
    picked: u32,
) {
    report.line("death line", DEATH_LINE);
    for death in deaths.read() {
        report.event(death.name());
    }
    for pickup in pickups.read() {
        report.event(pickup.kind.event);
    }
    report.value("pipes_created", pipes.created());
    report.value("picked", picked);
}
