//! What the book's games tell their players, in their own pictures.

use fledgling_player::{app, project};
use platform::{App, Canvas, Device, Options, Session};

fn first_picture(app: App, best: u32) -> Canvas {
    let options = Options {
        best,
        ..Options::default()
    };
    let mut session = Session::new(app, options).unwrap();
    session.set_device(Device::Touch);
    session.picture()
}

#[test]
fn the_hints_of_the_wide_chapters_are_seven_pixels_high_on_a_phone() {
    const GREY: u32 = 0xb4_ab_d0;
    const PHONE_WIDTH: usize = 320;
    for chapter in [20, 21] {
        let picture = first_picture(app(chapter).unwrap(), 0);
        let width = picture.width as usize;
        let top_rows = picture.pixels.chunks(width).take(48);
        let height = top_rows.filter(|row| row.contains(&GREY)).count();
        assert!(height * PHONE_WIDTH / width >= 7, "{chapter}: {height}");
    }
}

#[test]
fn project_2_keeps_a_best_score_and_shows_it() {
    let fox_run = || project(2).unwrap();
    assert!(fox_run().best_score_key().is_some());
    assert!(first_picture(fox_run(), 0) != first_picture(fox_run(), 7));
}
