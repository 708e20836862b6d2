//! What a window shows, and how large: the game's picture, and the strip that lists the keys.

use super::strip::{STRIP_HEIGHT, STRIP_WIDTH, draw_strip};
use crate::game::text::OUTLINE;
use crate::session::notices::draw_note;
use crate::{App, Canvas, HEIGHT, Session, Vec2, WIDTH};

/// How much of the screen a window takes at most, when its size is ours to choose.
const SHARE_OF_SCREEN: f64 = 0.9;

pub struct Frame {
    picture: Canvas,
    /// A small picture is enlarged, so that the strip can have finer pixels than the game.
    zoom: i32,
    whole: Canvas,
    strip: Option<Canvas>,
}

impl Frame {
    /// `scale` is the one that `--scale` gave.
    pub fn new(app: &App, scale: Option<i32>) -> Self {
        let (width, height) = (app.width(), app.height());
        // The chapters leave their bottom rows free for the strip. Any other game may need them.
        let has_one_button = app.used_keys().is_empty() && !app.takes_typing();
        let is_like_a_chapter = (width, height) == (WIDTH, HEIGHT) && has_one_button;
        let (zoom, whole) = if app.has_debug_strip() && !is_like_a_chapter {
            let to_fill_strip = (STRIP_WIDTH + width - 1) / width;
            let zoom = to_fill_strip.min(scale.unwrap_or(HEIGHT / height)).max(1);
            let whole_width = STRIP_WIDTH.max(width * zoom);
            (zoom, Canvas::new(whole_width, height * zoom + STRIP_HEIGHT))
        } else {
            (1, Canvas::new(width, height))
        };
        Self {
            picture: Canvas::new(width, height),
            zoom,
            strip: app.has_debug_strip().then(|| draw_strip(app, whole.width)),
            whole,
        }
    }

    pub fn zoom(&self) -> i32 {
        self.zoom
    }

    pub fn draw(&mut self, session: &Session) -> &Canvas {
        // Start from black, as a screenshot does, so that both show the same picture.
        self.picture.pixels.fill(0);
        session.draw(&mut self.picture);

        let (left, zoom) = (self.left() as usize, self.zoom);
        self.whole.pixels.fill(OUTLINE);
        for y in 0..self.picture.height * zoom {
            let from = self.picture.row_mut(y / zoom);
            let to = &mut self.whole.row_mut(y)[left..][..from.len() * zoom as usize];
            if zoom == 1 {
                to.copy_from_slice(from);
            } else {
                let blocks = to.chunks_mut(zoom as usize);
                blocks.zip(from).for_each(|(to, from)| to.fill(*from));
            }
        }
        if let Some(strip) = &self.strip {
            let start = self.whole.pixels.len() - strip.pixels.len();
            self.whole.pixels[start..].copy_from_slice(&strip.pixels);
        }
        &self.whole
    }

    /// The size of a window in which each of the game's pixels is `scale` wide.
    pub fn size_at(&self, scale: i32) -> (i32, i32) {
        let side = |pixels| pixels * scale / self.zoom;
        (side(self.whole.width), side(self.whole.height))
    }

    /// The largest window that sits well on `screen`, with whole pixels if there is room for them.
    pub fn size_for(&self, screen: (i32, i32)) -> (i32, i32) {
        let (width, height) = (f64::from(self.whole.width), f64::from(self.whole.height));
        let most = (f64::from(screen.0) / width).min(f64::from(screen.1) / height);
        let times = if most >= 1.0 {
            (most * SHARE_OF_SCREEN).floor().max(1.0)
        } else {
            most * SHARE_OF_SCREEN
        };
        let side = |pixels: f64| ((pixels * times).round() as i32).max(1);
        (side(width), side(height))
    }

    /// The point of the world under a point of the window, where the frame is scaled to fit and
    /// centred. A point on a bar or on the strip is outside the world.
    pub fn to_world(&self, (x, y): (f32, f32), (width, height): (usize, usize)) -> Vec2 {
        let window = Vec2::new(width.max(1) as f32, height.max(1) as f32);
        let whole = Vec2::new(self.whole.width as f32, self.whole.height as f32);
        let scale = (window.x / whole.x).min(window.y / whole.y);
        let bar = (window - whole * scale) / 2.0;
        let in_frame = (Vec2::new(x, y) - bar) / scale;
        (in_frame - Vec2::new(self.left() as f32, 0.0)) / self.zoom as f32
    }

    fn left(&self) -> i32 {
        (self.whole.width - self.picture.width * self.zoom) / 2
    }
}

/// `picture` with a note across its top, whose letters can be read however large that is.
pub fn with_note(picture: &Canvas, note: &str) -> Canvas {
    let mut noted = enlarged(picture, (STRIP_WIDTH + picture.width - 1) / picture.width);
    let scale = (noted.width.min(noted.height) / HEIGHT).max(1);
    // A band is as wide as the picture, and has no black in it.
    let mut band = Canvas::new((noted.width + scale - 1) / scale, noted.height / scale);
    draw_note(&mut band, note);
    let mut band = enlarged(&band, scale);
    for y in 0..band.height {
        let (from, to) = (band.row_mut(y), noted.row_mut(y));
        if from[0] != 0 {
            to.copy_from_slice(&from[..to.len()]);
        }
    }
    noted
}

fn enlarged(picture: &Canvas, zoom: i32) -> Canvas {
    let mut large = Canvas::new(picture.width * zoom, picture.height * zoom);
    for y in 0..large.height {
        let from = &picture.pixels[(y / zoom * picture.width) as usize..];
        let blocks = large.row_mut(y).chunks_mut(zoom as usize);
        blocks.zip(from).for_each(|(to, from)| to.fill(*from));
    }
    large
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Key, Options, Report};

    struct White;

    impl Game for White {
        fn draw(&self, canvas: &mut Canvas) {
            canvas.pixels.fill(0xffffff);
        }

        fn inspect(&self, _report: &mut Report) {}
    }

    fn app(width: i32, height: i32) -> App {
        App::new("White", |_| Ok(White)).size(width, height)
    }

    #[test]
    fn a_click_is_found_in_the_world_at_any_window_size() {
        for (game, window, point, pixel) in [
            ((360, 640), (360, 640), (120.0, 200.0), (120, 200)),
            ((360, 640), (720, 1280), (241.0, 401.0), (120, 200)),
            ((360, 640), (1000, 640), (440.0, 200.0), (120, 200)), // Bars of 320 at the sides.
            ((360, 640), (180, 520), (60.0, 200.0), (120, 200)),   // Half size, bars of 100.
            ((360, 640), (1000, 640), (10.0, 200.0), (-310, 200)),
            ((640, 360), (1280, 780), (1279.0, 719.0), (639, 359)), // Then 60 rows of strip.
            ((160, 144), (480, 462), (479.0, 3.0), (159, 1)),       // Three times as large.
            ((200, 400), (360, 430), (80.0, 399.0), (0, 399)),      // Narrower than the strip.
        ] {
            let found = Frame::new(&app(game.0, game.1), None).to_world(point, window);
            assert_eq!(found.to_pixel(), pixel, "{point:?} in {window:?}");
        }
    }

    #[test]
    fn a_window_suits_its_screen() {
        for (game, screen, window) in [
            ((360, 640), (1366, 768), (360, 640)),
            ((360, 640), (1920, 1080), (360, 640)),
            ((360, 640), (3840, 2160), (1080, 1920)),
            ((360, 640), (1024, 600), (304, 540)),
            ((640, 360), (1920, 1080), (1280, 780)),
            ((64, 64), (1920, 1080), (768, 828)),
            ((2048, 2048), (1920, 1080), (958, 972)),
        ] {
            let frame = Frame::new(&app(game.0, game.1), None);
            assert_eq!(frame.size_for(screen), window, "{game:?} on {screen:?}");
        }
        assert_eq!(Frame::new(&app(160, 144), Some(6)).size_at(6), (960, 924));
        assert_eq!(Frame::new(&app(160, 144), Some(1)).size_at(1), (360, 174));
    }

    #[test]
    fn the_strip_covers_only_the_rows_that_a_chapter_leaves_free() {
        for (app, shown) in [
            (app(360, 640), 360 * 610),
            (app(360, 640).debug_strip(false), 360 * 640),
            (app(360, 640).keys(Key::ARROWS), 360 * 640),
            (app(640, 360), 640 * 360),
            (app(64, 64), 64 * 64 * 6 * 6),
            (app(64, 2048), 64 * 2048),
        ] {
            let mut frame = Frame::new(&app, None);
            let session = Session::new(app, Options::default()).unwrap();
            let pixels = frame.draw(&session).pixels.iter();
            assert_eq!(pixels.filter(|&&pixel| pixel == 0xffffff).count(), shown);
        }
    }
}
