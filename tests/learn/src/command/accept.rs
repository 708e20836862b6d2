//! `accept`, and the table of measurements that it accepts.

use anyhow::{Context, Result, ensure};
use console::{Alignment, measure_text_width, pad_str, style};

use super::args::Verb;
use super::screen::Screen;
use super::{Learn, say};
use crate::check::{Measurements, Rows};
use crate::course::{Chapter, Id};
use crate::system::paths::shown;
use crate::words;

impl Learn {
    pub(super) fn accept(&self, asked: Option<Id>) -> Result<()> {
        let workshop = self.open()?;
        let chapter = workshop.chapter(asked)?;
        let id = chapter.id;
        ensure!(
            chapter.is_own_design,
            words::accept_is_for_your_own_design(id)
        );
        let rows = workshop.accept(id)?;
        let rows =
            rows.with_context(|| words::nothing_to_accept(id, self.command(Verb::Check, id)))?;
        let headline = words::accepted(shown(&workshop.accepted_file(id)));
        say(style(headline).green().bold());
        table(&chapter, &rows, &rows).into_iter().for_each(say);
        Ok(())
    }

    pub(super) fn measurements(
        &self,
        screen: &mut Screen,
        chapter: &Chapter,
        measured: &Measurements,
    ) {
        let Measurements { accepted, now } = measured;
        screen.indented(&match accepted {
            None => words::measured_for_the_first_time(),
            Some(_) if measured.is_accepted() => words::measured_as_accepted(),
            Some(_) => words::measured_differently(),
        });
        for line in table(chapter, accepted.as_ref().unwrap_or(now), now) {
            screen.indented(&line);
        }
        if !measured.is_accepted() {
            screen.indented(&words::how_to_accept(
                self.command(Verb::Accept, chapter.id),
            ));
        }
        screen.line("");
    }
}

/// A line for each label, with the old value beside the new one where they differ.
fn table(chapter: &Chapter, old: &Rows, new: &Rows) -> Vec<String> {
    let told =
        |(label, value): &(String, String)| (chapter.tell(label), chapter.tell_measured(value));
    let [old, new] = &[old, new].map(|rows| Rows::from_iter(rows.iter().map(told)));
    let value = |rows: &Rows, label: &str| {
        let row = rows.iter().find(|row| row.0 == label);
        row.map_or_else(words::not_measured, |row| row.1.clone())
    };
    let gone = old.iter().filter(|it| new.iter().all(|row| row.0 != it.0));
    let labels = Vec::from_iter(new.iter().chain(gone).map(|row| row.0.as_str()));
    let width = labels.iter().map(|it| measure_text_width(it)).max();
    let line = |label: &&str| {
        let (old, new) = (value(old, label), value(new, label));
        let label = pad_str(label, width.unwrap_or(0), Alignment::Left, None);
        match old == new {
            true => format!("  {label}  {new}"),
            false => format!("  {label}  {old} -> {}", style(new).yellow().bold()),
        }
    };
    labels.iter().map(line).collect()
}
