//! The platform adds no allocation of its own to a frame.

use checks::{allocations, bytes_kept};
use platform::{Canvas, HEIGHT, Input, Options, Session, WIDTH};
use std::time::Duration;

fn play(session: &mut Session, canvas: &mut Canvas, frames: u32) {
    for frame in 0..frames {
        let input = Input::new(frame % 38 == 0, None);
        session.frame(&input, Duration::from_millis(17)).unwrap();
        session.draw(canvas);
        session.clear_trace();
    }
}

#[test]
fn a_warm_frame_allocates_nothing() {
    let options = Options {
        trace: true,
        ..Options::default()
    };
    let mut session = Session::new(chapter11::app(), options).unwrap();
    let mut canvas = Canvas::new(WIDTH, HEIGHT);
    session.show_hitboxes(true);
    play(&mut session, &mut canvas, 300);
    assert_eq!(allocations(|| play(&mut session, &mut canvas, 300)), 0);
    assert!(session.ticks() >= 600);
}

#[test]
fn restarting_keeps_no_memory() {
    let mut session = Session::new(chapter11::app(), Options::default()).unwrap();
    let mut run = || {
        session.restart().unwrap();
        session.tick(&Input::PRESS).unwrap();
    };
    run();
    assert_eq!(bytes_kept(|| (0..20).for_each(|_| run())), 0);
}
