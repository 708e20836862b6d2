//! Holds a translated section to the English that it records.

use std::collections::BTreeSet;

use crate::outline::{Outline, numbers_in};
use crate::sections::Section;

/// What is wrong with a translation that is not stale.
pub fn faults(english: &Section, translated: &Section) -> Vec<String> {
    let (theirs, ours) = (Outline::of(english), Outline::of(translated));
    let mut faults = Vec::from_iter(first_difference(&theirs.frame, &ours.frame));
    faults.extend(differences("link", &theirs.links, &ours.links));
    faults.extend(number_faults(&theirs.words, &ours.words));
    let lost = theirs.code.difference(&ours.code);
    faults.extend(lost.map(|code| format!("the English has the code `{code}`, and this does not")));

    for (what, wanted, found) in [
        ("list items", theirs.list_items, ours.list_items),
        ("table rows", theirs.table_rows, ours.table_rows),
    ] {
        if wanted != found {
            faults.push(format!(
                "the English has {wanted} {what}, and this has {found}"
            ));
        }
    }
    for alt in &ours.alt_texts {
        if alt.trim().is_empty() || theirs.alt_texts.contains(alt) {
            faults.push(format!("this alt text is not translated: \"{alt}\""));
        }
    }
    if ours.words.matches('*').count() > theirs.words.matches('*').count() {
        let from_star = ours.words.chars().skip_while(|c| *c != '*');
        faults.push(format!(
            "these stars would show, and make nothing bold. Put punctuation outside them: {}",
            String::from_iter(from_star.take(20))
        ));
    }
    let breaks = ours.bad_breaks.iter();
    faults.extend(
        breaks.map(|it| {
            format!("the line break after \"{it}\" would show as a space: join the lines")
        }),
    );
    faults
}

/// Whether a stale translation shows and links only what the English still does, so that nothing in it is broken.
pub fn still_fits(english: &Section, translated: &Section) -> bool {
    let (theirs, ours) = (Outline::of(english), Outline::of(translated));
    theirs.frame == ours.frame && ours.links.is_subset(&theirs.links)
}

pub fn number_faults(english: &str, translated: &str) -> Vec<String> {
    differences("number", &numbers_in(english), &numbers_in(translated))
}

pub fn differences(
    what: &str,
    english: &BTreeSet<String>,
    translated: &BTreeSet<String>,
) -> Vec<String> {
    let lost = english.difference(translated);
    let lost = lost.map(|it| format!("the English has the {what} {it}, and this does not"));
    let added = translated.difference(english);
    let added = added.map(|it| format!("this has the {what} {it}, and the English does not"));
    lost.chain(added).collect()
}

fn first_difference(english: &[String], translated: &[String]) -> Option<String> {
    let mut places = 0..english.len().max(translated.len());
    let place = places.find(|&it| english.get(it) != translated.get(it))?;
    let [theirs, ours] =
        [english, translated].map(|it| it.get(place).map_or("nothing more", |it| it));
    Some(format!("where the English has\n{theirs}\nthis has\n{ours}"))
}
