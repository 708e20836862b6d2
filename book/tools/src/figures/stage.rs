//! A scratch workshop, set to one moment of a learner's work.

use std::process::Command;

use anyhow::{Result, bail};

use super::list::Program;
use crate::Checkout;

pub struct Stage(std::path::PathBuf);

impl Stage {
    pub fn set(_: &Checkout, _: &Program) -> Result<Self> {
        bail!("this needs `cargo learn`, which is not here yet; keep the entry and draw it later")
    }
    pub fn cargo(&self) -> Command {
        super::executable::cargo(&self.0)
    }
    pub fn check(&self) -> Result<String> {
        bail!("no")
    }
}
