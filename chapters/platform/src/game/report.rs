//! What a game says about itself. The overlay, the trace and the checks all read it.

use crate::{Circle, Game, Rect, Vec2};

/// A shape in world coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// An upright box.
    Rect(Rect),
    /// A circle.
    Circle(Circle),
}

/// Labelled shapes, events and values, each in the order written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    shapes: Vec<(&'static str, Shape)>,
    events: Vec<&'static str>,
    values: Vec<(&'static str, f64)>,
    lines: Vec<(&'static str, f32)>,
    highlights: Vec<(i32, i32)>,
    camera: Option<Vec2>,
    paused: bool,
    ending: Option<&'static str>,
}

/// Writing, for [`Game::inspect`].
impl Report {
    /// Adds a box, in world coordinates.
    #[inline]
    pub fn rect(&mut self, label: &'static str, rect: Rect) {
        self.shapes.push((label, Shape::Rect(rect)));
    }

    /// Adds a circle, in world coordinates.
    pub fn circle(&mut self, label: &'static str, circle: Circle) {
        self.shapes.push((label, Shape::Circle(circle)));
    }

    /// Adds something that happened in the last tick, such as `died:pipe`.
    pub fn event(&mut self, event: &'static str) {
        self.events.push(event);
    }

    /// Sets a named number, such as `score`.
    pub fn value(&mut self, name: &'static str, value: impl Into<f64>) {
        self.values.retain(|(other, _)| *other != name);
        self.values.push((name, value.into()));
    }

    /// Adds a line across the world at height `y`. Only the overlay shows it.
    pub fn line(&mut self, label: &'static str, y: f32) {
        self.lines.push((label, y));
    }

    /// Lights one pixel of the world. Only the overlay shows it.
    pub fn highlight(&mut self, x: i32, y: i32) {
        self.highlights.push((x, y));
    }

    /// Says which point of the world is at the picture's top left corner, for a game that draws
    /// each thing at `(position - top_left).to_pixel()`. The overlay follows it.
    pub fn camera(&mut self, top_left: Vec2) {
        self.camera = Some(top_left);
    }

    /// Says that the game has paused itself, and is waiting for the player. It is not traced.
    pub fn paused(&mut self) {
        self.paused = true;
    }

    /// Says that the run is over, in words for the player such as "You won". Say it for as long as
    /// it is so. A `died:` event ends a run without this. It is not traced.
    pub fn over(&mut self, ending: &'static str) {
        self.ending = Some(ending);
    }

    /// Empties the report and keeps its memory.
    pub fn clear(&mut self) {
        self.shapes.clear();
        self.events.clear();
        self.values.clear();
        self.lines.clear();
        self.highlights.clear();
        self.camera = None;
        self.paused = false;
        self.ending = None;
    }
}

/// Reading.
impl Report {
    /// An empty report.
    pub fn new() -> Self {
        Self {
            // A run's first event may be its last, and should not have to allocate.
            events: Vec::with_capacity(8),
            ..Self::default()
        }
    }

    /// What `game` says about itself now.
    pub fn of(game: &dyn Game) -> Self {
        let mut report = Self::new();
        game.inspect(&mut report);
        report
    }

    /// Every shape, with its label.
    pub fn shapes(&self) -> &[(&'static str, Shape)] {
        &self.shapes
    }

    /// The boxes that have this label.
    pub fn rects(&self, label: &str) -> impl Iterator<Item = Rect> {
        // Comparing the lengths here spares a call for each box of another label.
        self.shapes.iter().filter_map(move |shape| match *shape {
            (name, Shape::Rect(rect)) if name.len() == label.len() && name == label => Some(rect),
            _ => None,
        })
    }

    /// The circles that have this label.
    pub fn circles(&self, label: &str) -> impl Iterator<Item = Circle> {
        self.shapes.iter().filter_map(move |shape| match *shape {
            (name, Shape::Circle(circle)) if name == label => Some(circle),
            _ => None,
        })
    }

    /// The events of the last tick.
    pub fn events(&self) -> &[&'static str] {
        &self.events
    }

    /// Every value, with its name.
    pub fn values(&self) -> &[(&'static str, f64)] {
        &self.values
    }

    /// The value that has this name.
    pub fn value_of(&self, name: &str) -> Option<f64> {
        let found = self.values.iter().find(|(other, _)| *other == name);
        found.map(|&(_, value)| value)
    }

    /// Every line's label and height.
    pub fn lines(&self) -> &[(&'static str, f32)] {
        &self.lines
    }

    /// Every lit pixel.
    pub fn highlights(&self) -> &[(i32, i32)] {
        &self.highlights
    }

    /// The point of the world at the picture's top left corner, if the game reported a
    /// [camera](Report::camera).
    pub fn camera_position(&self) -> Option<Vec2> {
        self.camera
    }

    /// Whether the game said that it is [paused](Report::paused).
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The words, if the game said that the run is [over](Report::over).
    pub fn ending(&self) -> Option<&'static str> {
        self.ending
    }

    /// The cause in a `died:CAUSE` event, if the last tick had one.
    pub fn death(&self) -> Option<&'static str> {
        self.events
            .iter()
            .find_map(|event| event.strip_prefix("died:"))
    }
}
