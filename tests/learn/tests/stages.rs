//! The diffs of each project's milestones still fit its reference. Nothing is built.

use fledgling_learn::{Course, Id, files_in};

#[test]
fn every_milestone_changes_the_code_and_leaves_it_whole() {
    let course = Course::find().unwrap();
    for id in (1..).map_while(|number| course.id(&Id::Project(number).name()).ok()) {
        let project = course.chapter(id).unwrap();
        let stage = |done| project.stage(done).unwrap_or_else(|it| panic!("{it:#}"));
        let mut before = stage(0);
        for (step, done) in project.steps.iter().zip(1..) {
            let after = stage(done);
            let at = format!("{}, after `{}`", project.name, step.name);
            assert!(before != after, "{at}: nothing has changed");
            for (name, code) in after.iter().filter(|(name, _)| name.ends_with(".rs")) {
                let parses = syn::parse_file(str::from_utf8(code).unwrap()).is_ok();
                assert!(parses, "{at}: the next milestone's diff breaks {name}");
            }
            before = after;
        }

        let later = project.steps[1..].iter();
        let mut wanted = Vec::from_iter(later.map(|step| format!("{}.diff", step.name)));
        wanted.sort();
        let kept = files_in(&project.steps_folder().join("stages")).unwrap();
        assert_eq!(kept, wanted, "each milestone but the first has a diff");
    }
}
