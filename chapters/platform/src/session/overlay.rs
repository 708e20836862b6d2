//! A report drawn over the game: what Tab shows.

use crate::{Canvas, Circle, Rect, Report, Shape, TextStyle, Vec2, draw_text};

const SHAPE_COLOUR: u32 = 0xff1f7a;
const LINE_COLOUR: u32 = 0xff3b1f;
const HIGHLIGHT_COLOUR: u32 = 0x00ffff;
/// Outlines grow inwards, so their outer edge is the shape's own.
const THICKNESS: i32 = 2;
const LABEL_HEIGHT: i32 = 11;

/// Draws a report's lines, shapes and lit pixels, with their labels, as its camera sees them.
pub fn draw_overlay(canvas: &mut Canvas, report: &Report) {
    let camera = report.camera_position().unwrap_or(Vec2::ZERO);
    for &(label, y) in report.lines() {
        let (_, y) = (Vec2::new(0.0, y) - camera).to_pixel();
        fill(canvas, (0, y), (canvas.width, y + THICKNESS), LINE_COLOUR);
        draw_text(
            canvas,
            label,
            canvas.width - 4,
            y + THICKNESS + 1,
            TextStyle::right(1),
        );
    }
    for &(_, shape) in report.shapes() {
        match seen_from(camera, shape) {
            Shape::Rect(rect) => outline_rect(canvas, rect),
            Shape::Circle(circle) => outline_circle(canvas, circle),
        }
    }
    for &(label, shape) in report.shapes() {
        draw_label(canvas, label, bounds(seen_from(camera, shape)));
    }
    for &(x, y) in report.highlights() {
        let (x, y) = (Vec2::new(x as f32, y as f32) - camera).to_pixel();
        fill(canvas, (x, y), (x + 1, y + 1), HIGHLIGHT_COLOUR);
    }
}

/// Where a shape of the world is in the picture.
fn seen_from(camera: Vec2, shape: Shape) -> Shape {
    match shape {
        Shape::Rect(rect) => Shape::Rect(Rect::at(rect.position() - camera, rect.size())),
        Shape::Circle(Circle { centre, radius }) => Shape::Circle(Circle {
            centre: centre - camera,
            radius,
        }),
    }
}

pub(super) fn bounds(shape: Shape) -> Rect {
    match shape {
        Shape::Rect(rect) => rect,
        Shape::Circle(Circle { centre, radius }) => {
            let reach = Vec2::new(radius, radius);
            Rect::at(centre - reach, reach * 2.0)
        }
    }
}

/// The top left pixel, and the pixel just past the bottom right.
fn corners(rect: Rect) -> ((i32, i32), (i32, i32)) {
    (
        rect.position().to_pixel(),
        (rect.position() + rect.size()).to_pixel(),
    )
}

fn outline_rect(canvas: &mut Canvas, rect: Rect) {
    let ((left, top), (right, bottom)) = corners(rect);
    let edge = THICKNESS.min(right - left).min(bottom - top);
    fill(canvas, (left, top), (right, top + edge), SHAPE_COLOUR);
    fill(canvas, (left, bottom - edge), (right, bottom), SHAPE_COLOUR);
    fill(canvas, (left, top), (left + edge, bottom), SHAPE_COLOUR);
    fill(canvas, (right - edge, top), (right, bottom), SHAPE_COLOUR);
}

fn outline_circle(canvas: &mut Canvas, circle: Circle) {
    let ((left, top), (right, bottom)) = corners(bounds(Shape::Circle(circle)));
    for y in top.max(0)..canvas.height.min(bottom + 1) {
        for x in left.max(0)..canvas.width.min(right + 1) {
            let middle = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
            let depth = circle.radius - (middle - circle.centre).length();
            if (0.0..THICKNESS as f32).contains(&depth) {
                canvas.row_mut(y)[x as usize] = SHAPE_COLOUR;
            }
        }
    }
}

/// Above the shape, or below one that reaches the top of the canvas.
fn draw_label(canvas: &mut Canvas, label: &str, bounds: Rect) {
    let ((left, top), (right, bottom)) = corners(bounds);
    if right <= 0 || left >= canvas.width || bottom <= 0 || top >= canvas.height {
        return;
    }
    let half_width = crate::text_width(label, 1) / 2 + 2;
    let x = ((left + right) / 2)
        .min(canvas.width - half_width)
        .max(half_width);
    let y = if top >= LABEL_HEIGHT {
        top - LABEL_HEIGHT
    } else {
        bottom + 1
    };
    draw_text(
        canvas,
        label,
        x,
        y.min(canvas.height - LABEL_HEIGHT),
        TextStyle::centred(1),
    );
}

pub(crate) fn fill(
    canvas: &mut Canvas,
    (left, top): (i32, i32),
    (right, bottom): (i32, i32),
    colour: u32,
) {
    let (left, right) = (left.max(0), right.min(canvas.width));
    if left < right {
        for y in top.max(0)..bottom.min(canvas.height) {
            canvas.row_mut(y)[left as usize..right as usize].fill(colour);
        }
    }
}
