//! `accept`, and the table of measurements that it accepts.

use anyhow::{Result, ensure};
use console::{Alignment, measure_text_width, pad_str, style};

use super::args::Verb;
use super::screen::{Screen, WIDTH};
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
        let file = shown(&workshop.accepted_file(id));
        let Some(rows) = workshop.accept(id)? else {
            let check = self.command(Verb::Check, id);
            let has_accepted = workshop.accepted(id)?.is_some();
            ensure!(has_accepted, words::nothing_to_accept(id, check));
            say(style(words::already_accepted(file)).green().bold());
            say(words::how_to_measure_again(check));
            return Ok(());
        };
        say(style(words::accepted(file)).green().bold());
        let rows = told(&chapter, &rows);
        table(&rows, &rows).into_iter().for_each(say);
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
        let old = accepted.as_ref().unwrap_or(now);
        let rows = table(&told(chapter, old), &told(chapter, now));
        for line in rows.iter().flat_map(|row| row.lines()) {
            screen.indented(line);
        }
        if !measured.is_accepted() {
            screen.indented(&words::how_to_accept(
                self.command(Verb::Accept, chapter.id),
            ));
        }
        screen.line("");
    }
}

/// The rows in the learner's language.
fn told(chapter: &Chapter, rows: &Rows) -> Rows {
    let tell =
        |(label, value): &(String, String)| (chapter.tell(label), chapter.tell_measured(value));
    rows.iter().map(tell).collect()
}

/// A line for each label. If any value has changed, only those, with the old beside the new.
fn table(old: &Rows, new: &Rows) -> Vec<String> {
    let value = |rows: &Rows, label: &str| {
        let row = rows.iter().find(|row| row.0 == label);
        row.map_or_else(words::not_measured, |row| row.1.clone())
    };
    let gone = old.iter().filter(|it| new.iter().all(|row| row.0 != it.0));
    let mut labels = Vec::from_iter(new.iter().chain(gone).map(|row| row.0.as_str()));
    let has_changed = |label: &&str| value(old, label) != value(new, label);
    if labels.iter().any(has_changed) {
        labels.retain(has_changed);
    }
    let width = labels.iter().map(|it| measure_text_width(it)).max();
    let width = width.unwrap_or(0);
    let line = |label: &&str| {
        let (old, new) = (value(old, label), value(new, label));
        let before = format!("  {}  {old}", pad_str(label, width, Alignment::Left, None));
        if old == new {
            return before;
        }
        let after = format!(" -> {}", style(new).yellow().bold());
        match measure_text_width(&before) + measure_text_width(&after) > WIDTH - 2 {
            true => format!("{before}\n{:width$}{after}", ""),
            false => before + &after,
        }
    };
    labels.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(old: &[(&str, &str)], new: &[(&str, &str)]) -> String {
        let [old, new] = [old, new]
            .map(|rows| Rows::from_iter(rows.iter().map(|row| (row.0.into(), row.1.into()))));
        console::strip_ansi_codes(&table(&old, &new).join("\n")).into_owned()
    }

    #[test]
    fn only_what_has_changed_is_shown_unless_nothing_has() {
        let old = [("tap", "9"), ("hold", "40"), ("grace", "5")];
        assert_eq!(shown(&old, &old), "  tap    9\n  hold   40\n  grace  5");
        let changed = "  hold   40 -> 48\n  grace  5 -> not measured";
        assert_eq!(shown(&old, &[("tap", "9"), ("hold", "48")]), changed);
    }

    #[test]
    fn a_long_value_goes_under_the_old_one() {
        let [old, new] = ["1", "2"].map(|digit| digit.repeat(40));
        let lines = shown(&[("speed", &old)], &[("speed", &new)]);
        assert_eq!(lines, format!("  speed  {old}\n      -> {new}"));
    }
}
