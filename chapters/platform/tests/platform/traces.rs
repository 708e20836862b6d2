use crate::toy::statue;
use fledgling_platform::*;

#[test]
fn a_line_has_the_documented_form() {
    let mut session = statue(|report| {
        report.rect("bird", Rect::new(80.0, 504.0, 32.0, 24.0));
        report.event("died:ground");
        report.line("not traced", 528.0);
        report.highlight(1, 2);
    });
    session.run_to(48).unwrap();
    session.clear_trace();
    session.run_to(49).unwrap();
    let line = r#"{"tick":49,"shapes":[{"label":"bird","rect":[80,504,32,24]}],"events":["died:ground"],"values":{}}"#;
    assert_eq!(session.trace(), format!("{line}\n"));
}

#[test]
fn odd_numbers_and_labels_are_still_json() {
    let session = statue(|report| {
        report.rect("a\"b\\c\n", Rect::new(f32::NAN, f32::INFINITY, -0.0, 0.1));
        report.circle("coin", Circle::new(208.25, -3.0, 8.0));
        report.value("big", 1);
        report.value("big", u32::MAX);
        report.value("third", 1.0 / 3.0);
    });
    let line = concat!(
        r#"{"tick":0,"shapes":[{"label":"a\"b\\c\u000a","rect":[null,null,0,0.1]},"#,
        r#"{"label":"coin","circle":[208.25,-3,8]}],"events":[],"#,
        r#""values":{"big":4294967295,"third":0.3333333333333333}}"#,
    );
    assert_eq!(session.trace().trim_end(), line);
}
