//! The helpers that check a project from outside.

mod camera;
mod chance;
mod endless;
mod soundless;

use fledgling_checks::outside::{Mismatch, Model};
use platform::{Input, Report};

struct NeverScores;

impl Model for NeverScores {
    fn tick(&mut self, _: &Input, _: &Report) -> Result<(), Mismatch> {
        Ok(())
    }

    fn inspect(&self, report: &mut Report) {
        report.value("score", 0);
    }
}
