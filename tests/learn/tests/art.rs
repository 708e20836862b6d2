//! A learner's own art of the stated size never changes a verdict.

mod common;

use std::fs::{self, File};
use std::path::Path;

use common::ran;
use fledgling_learn::{Course, Id};

/// The red, green, blue and alpha at (x, y) of a picture of this width and height.
type Paint = fn(u32, u32, u32, u32) -> [u8; 4];

/// Every picture of a kind is painted alike, so the bird's three frames are too.
const KINDS: [(&str, Paint); 4] = [
    ("one opaque colour", |_, _, _, _| [200, 40, 40, 255]),
    ("clear", |_, _, _, _| [0; 4]),
    ("a translucent rounded rectangle", rounded),
    ("noise", noise),
];

fn rounded(x: u32, y: u32, width: u32, height: u32) -> [u8; 4] {
    let radius = width.min(height) / 3;
    let out = |n: u32, side: u32| radius.saturating_sub(n.min(side - 1 - n));
    match out(x, width).pow(2) + out(y, height).pow(2) <= radius.pow(2) {
        true => [250, 200, 0, 128],
        false => [0; 4],
    }
}

fn noise(x: u32, y: u32, width: u32, _: u32) -> [u8; 4] {
    let mixed = (y * width + x + 1).wrapping_mul(0x9E37_79B9);
    (mixed ^ (mixed >> 15))
        .wrapping_mul(0x85EB_CA6B)
        .to_be_bytes()
}

/// Writes a PNG of the size of `original` to `path`.
fn repaint(original: &Path, path: &Path, paint: Paint) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(fs::read(original).unwrap()));
    let (width, height) = decoder.read_header_info().unwrap().size();
    let pixels = (0..width * height).flat_map(|at| paint(at % width, at / width, width, height));
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), width, height);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&Vec::from_iter(pixels)).unwrap();
    writer.finish().unwrap();
}

#[test]
#[ignore = "builds a workshop of every real chapter, once for each kind of art"]
fn every_chapter_passes_with_any_art() {
    let course = Course::find().unwrap();
    let workshop = Path::new(env!("CARGO_TARGET_TMPDIR")).join("art workshop");
    let learn = |verb: &str, id: Id| {
        let mut command = common::program();
        command.args([verb, &id.name(), "--workshop"]);
        ran(command.arg(&workshop).env_remove("CI"))
    };
    let chapters = course.chapters().into_iter().map(|id| course.chapter(id));
    let chapters = Vec::from_iter(chapters.map(Result::unwrap));

    // The chapters before the one that is started come solved.
    let last = chapters.last().unwrap();
    for verb in ["start", "reset"] {
        learn(verb, last.id).says(0, &[]);
    }
    for file in last.steps.iter().flat_map(|step| &step.parts) {
        let copy = workshop.join(&last.name).join(&file.file);
        fs::write(
            copy,
            fs::read(last.reference_folder().join(&file.file)).unwrap(),
        )
        .unwrap();
    }

    for (kind, paint) in KINDS {
        let mut repainted = 0;
        for chapter in &chapters {
            let assets = fs::read_dir(chapter.reference_folder().join("assets"));
            for original in assets
                .into_iter()
                .flatten()
                .map(|file| file.unwrap().path())
            {
                if original.extension().is_some_and(|ending| ending == "png") {
                    let copies = workshop.join(&chapter.name).join("assets");
                    repaint(
                        &original,
                        &copies.join(original.file_name().unwrap()),
                        paint,
                    );
                    repainted += 1;
                }
            }
            // A chapter sees only its own art, and that of the chapters before it.
            if repainted > 0 {
                println!("{} with art that is {kind}", chapter.name);
                learn("check", chapter.id).says(0, &["Passed"]);
            }
        }
        assert!(repainted > 0, "no chapter has art");
    }
}
