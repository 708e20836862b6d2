//! Chapter 15: the bird and the twig, by three tests.

use chapter05::Wings;
use chapter13::touches;
use chapter14::{circle_hits_rect, inner_circle};
use chapter15::{Mask, Placed, twig_image};
use platform::{Image, Rect, Report, Result, Vec2};
use serde_json::{Value, json};

use super::{circle_json, rect_json};

fn bird_image() -> Result<Image> {
    Ok(Wings::load()?.at(0).clone())
}

/// The size of the bird and of the twig, and the place and colour of each solid pixel.
pub fn sprites() -> Result<Value> {
    Ok(json!({ "bird": sprite(&bird_image()?), "twig": sprite(&twig_image()?) }))
}

fn sprite(image: &Image) -> Value {
    let mask = Mask::from_image(image);
    let solid: Value = (0..image.height())
        .flat_map(|y| (0..image.width()).map(move |x| (x, y)))
        .filter(|&(x, y)| mask.is_solid(x, y))
        .map(|(x, y)| json!([x, y, image.pixel(x, y) & 0xff_ffff]))
        .collect();
    json!({ "width": image.width(), "height": image.height(), "solid": solid })
}

/// The three verdicts that chapter 15's scene shows, their shapes, and the shared pixels.
pub fn pixels(bird_at: Vec2, twig_at: Vec2) -> Result<Value> {
    let (bird, twig) = (bird_image()?, twig_image()?);
    let bird_box = Rect::at(bird_at, bird.size());
    let twig_box = Rect::at(twig_at, twig.size());
    let twig_circle = inner_circle(twig_box);

    let (bird_mask, twig_mask) = (Mask::from_image(&bird), Mask::from_image(&twig));
    let bird = Placed::new(&bird_mask, bird_at);
    let twig = Placed::new(&twig_mask, twig_at);
    let mut report = Report::new();
    bird.highlight_shared(twig, &mut report);

    Ok(json!({
        "birdBox": rect_json(bird_box),
        "twigBox": rect_json(twig_box),
        "twigCircle": circle_json(twig_circle),
        "byBox": touches(bird_box, twig_box),
        "byCircle": circle_hits_rect(twig_circle, bird_box),
        "byPixels": bird.hits(twig),
        "shared": report.highlights(),
    }))
}
