//! The overlay and the trace of a game whose world is larger than its picture.

use crate::toy::statue;
use fledgling_platform::*;

fn overlay(report: &Report) -> Canvas {
    let mut canvas = Canvas::new(120, 90);
    draw_overlay(&mut canvas, report);
    canvas
}

/// One of everything that the overlay draws, measured from `corner`.
fn things(corner: Vec2) -> Report {
    let Vec2 { x, y } = corner;
    let mut report = Report::new();
    report.rect("hero", Rect::new(x + 20.5, y + 30.25, 16.0, 24.0));
    report.rect("roof", Rect::new(x + 90.0, y - 5.0, 60.0, 12.0));
    report.rect("behind", Rect::new(x - 40.0, y + 30.0, 16.0, 16.0));
    report.circle("coin", Circle::new(x + 70.0, y + 40.0, 6.0));
    report.line("floor", y + 70.0);
    report.highlight(x as i32 + 3, y as i32 + 4);
    report
}

#[test]
fn everything_in_the_overlay_follows_the_camera() {
    let near_the_origin = overlay(&things(Vec2::ZERO));
    for camera in [Vec2::new(5000.0, 300.0), Vec2::new(-64.0, -900.0)] {
        let mut report = things(camera);
        assert_ne!(overlay(&report), near_the_origin);
        report.camera(camera);
        assert_eq!(overlay(&report), near_the_origin);
    }
}

#[test]
fn a_camera_between_pixels_is_taken_away_before_rounding() {
    for (camera, position, (left, top)) in [
        ((100.25, -50.75), (110.5, -30.5), (10, 20)),
        ((100.75, -50.25), (110.5, -30.5), (9, 19)),
    ] {
        let mut report = Report::new();
        report.camera(Vec2::new(camera.0, camera.1));
        report.rect("", Rect::new(position.0, position.1, 8.0, 6.0));
        report.highlight(104, -48);
        report.line("", 10.0);

        let mut expected = Report::new();
        expected.rect("", Rect::new(left as f32, top as f32, 8.0, 6.0));
        expected.highlight(3, 2);
        expected.line("", 60.0);
        assert_eq!(overlay(&report), overlay(&expected), "{camera:?}");
    }
}

#[test]
fn the_overlay_survives_a_camera_that_has_run_away() {
    for n in [f32::INFINITY, f32::NEG_INFINITY, 1e30, -1e30] {
        let mut report = things(Vec2::ZERO);
        report.camera(Vec2::new(n, n));
        assert_eq!(overlay(&report), Canvas::new(120, 90));
    }
}

#[test]
fn a_cleared_report_has_no_camera() {
    let mut report = Report::new();
    report.camera(Vec2::new(1.0, 2.0));
    assert_eq!(report.camera_position(), Some(Vec2::new(1.0, 2.0)));
    report.clear();
    assert_eq!(report.camera_position(), None);
}

#[test]
fn the_trace_has_the_camera_and_keeps_shapes_in_the_world() {
    let session = statue(|report| {
        report.camera(Vec2::new(960.5, -8.0));
        report.rect("hero", Rect::new(1000.0, 40.0, 16.0, 24.0));
    });
    let line = concat!(
        r#"{"tick":0,"shapes":[{"label":"hero","rect":[1000,40,16,24]}],"#,
        r#""events":[],"values":{},"camera":[960.5,-8]}"#,
    );
    assert_eq!(session.trace().trim_end(), line);
}
