//! Chapter 19 runs on every kind of collision test: a fault in any of them changes a flight.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::ran;
use fledgling_learn::{Course, locate};
use serde_json::Value;

/// On seed 1, these take every kind of item.
const GATHERING: &str = "1,54,95,134,170,209,248,293,323,324,325,326,327,328,329,368,417,418,440,479,516,560,599,644,674,712,713,752";
/// These end on the first pipe.
const CRASHING: &str = "1,20,40,60,80,100";

/// A file, a function in it, a faulty body, and what must be the first event to change: one for
/// `GATHERING`, and perhaps one for `CRASHING`.
const FAULTS: [(&str, &str, &str, &[&str]); 5] = [
    (
        "chapter12/src/collision.rs",
        "overlaps",
        "{ b.x < a.x && a.x < b.right() && spans_overlap(a.y, a.bottom(), b.y, b.bottom()) }",
        &["picked:twig", "died:pipe"],
    ),
    (
        "chapter13/src/touch.rs",
        "touches",
        "{ a.x <= b.right() && b.x <= a.right() }",
        &["picked:cracker"],
    ),
    (
        "chapter14/src/circle_rect.rs",
        "circle_hits_rect",
        "{ distance_squared(rect.centre(), circle.centre) < circle.radius * circle.radius }",
        &["picked:coin"],
    ),
    (
        "chapter15/src/bit_rows.rs",
        "bits_overlap",
        "{ shared_area(a, b, dx, dy).is_some() }",
        &["picked:twig", "died:pipe"],
    ),
    (
        "chapter16/src/sweep.rs",
        "time_of_impact",
        "{ chapter13::touches(a, b).then_some(0.0) }",
        &["picked:gnat"],
    ),
];

fn learn(workshop: &Path, verb: &str) -> Command {
    let mut command = common::program();
    command.args([verb, "19", "--workshop"]).arg(workshop);
    command.env_remove("CI");
    command
}

/// The events of each tick.
fn fly(workshop: &Path, presses: &str) -> Vec<Vec<String>> {
    let flags = format!("-- --headless --trace --seed 1 --ticks 760 --press {presses}");
    let output = learn(workshop, "run")
        .args(flags.split(' '))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    let ticks = lines.filter_map(|line| serde_json::from_str::<Value>(line).ok());
    Vec::from_iter(ticks.map(|tick| serde_json::from_value(tick["events"].clone()).unwrap()))
}

#[test]
#[ignore = "builds a workshop of every real chapter, once for each fault"]
fn a_fault_in_any_collision_test_changes_a_flight() {
    let workshop = Path::new(env!("CARGO_TARGET_TMPDIR")).join("faults workshop");
    let chapters = Course::find().unwrap().root.join("chapters");
    let reference = |file: &str| fs::read_to_string(chapters.join(file)).unwrap();
    let put = |file: &str, source: String| fs::write(workshop.join(file), source).unwrap();

    // The chapters before the one that is started come solved.
    for verb in ["start", "reset"] {
        ran(&mut learn(&workshop, verb)).says(0, &[]);
    }
    let chapter = Course::find().unwrap().chapter(19).unwrap();
    let steps = chapter.parts().map(|it| format!("chapter19/{}", it.file));
    for file in steps.chain(FAULTS.map(|fault| fault.0.to_string())) {
        put(&file, reference(&file));
    }
    let flights = [GATHERING, CRASHING].map(|presses| (presses, fly(&workshop, presses)));

    for (file, function, body, events) in FAULTS {
        let mut faulty = reference(file);
        faulty.replace_range(locate(&faulty, function).unwrap().body, body);
        put(file, faulty);
        for ((presses, right), &event) in flights.iter().zip(events) {
            let wrong = fly(&workshop, presses);
            let changed = right
                .iter()
                .zip(&wrong)
                .find(|(right, wrong)| right != wrong);
            let (right, wrong) = changed.unwrap_or_else(|| panic!("{function} changes nothing"));
            let has_it = |events: &[String]| events.iter().any(|it| it == event);
            assert!(
                has_it(right) != has_it(wrong),
                "{function}: {right:?} became {wrong:?}"
            );
        }
        put(file, reference(file));
    }
}
