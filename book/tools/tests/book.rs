//! The book agrees with the code. tests/drift.rs and tests/manifests.rs show that each of these can fail.

use fledgling_book::{Checkout, Fault, Selection, edition_faults};
use fledgling_book::{figure_faults, manifest_faults, page_faults, rebuilt_figure_faults};

#[track_caller]
fn assert_none(faults: anyhow::Result<Vec<Fault>>) {
    let lines: Vec<String> = faults.unwrap().iter().map(Fault::to_string).collect();
    assert!(lines.is_empty(), "\n{}\n", lines.join("\n"));
}

#[test]
fn the_manifests_list_every_chapter() {
    assert_none(manifest_faults(&Checkout::this()));
}

#[test]
fn the_pages_have_no_fault() {
    assert_none(page_faults(&Checkout::this()));
}

#[test]
fn the_translated_pages_have_no_fault() {
    assert_none(edition_faults(&Checkout::this()));
}

#[test]
fn the_figures_are_up_to_date() {
    assert_none(figure_faults(&Checkout::this(), &Selection::default()));
}

#[test]
#[ignore = "builds every example, stage and wrong answer that the book shows"]
fn the_figures_that_need_a_build_come_out_the_same() {
    assert_none(rebuilt_figure_faults(&Checkout::this()));
}
