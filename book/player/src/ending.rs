//! The ways in which a run is over with no `died:` event.

use platform::Session;

/// `lost` while the bird is below the screen, as it can be before chapter 12 gives it a ground to
/// hit, and `time_up` once project 1's clock has run out.
pub fn ending(session: &Session) -> Option<&'static str> {
    let (report, bottom) = (session.report(), session.app().height() as f32);
    if report.rects("bird").any(|bird| bird.y > bottom) {
        Some("lost")
    } else if report.value_of("ticks_left") == Some(0.0) {
        Some("time_up")
    } else {
        None
    }
}
