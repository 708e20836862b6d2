use std::fs;
use std::path::Path;
use std::process::Command;

use chapter01::clear;
use chapter05::draw_image;
use platform::{Canvas, Image, Vec2};
use tiled_example::{WOOD, load};

use crate::maps::{DIAGONAL, Folder, HORIZONTAL, PLAIN, VERTICAL, colour_at};

/// No art has this colour, so a pixel that is wrongly clear shows.
const NOTHING: u32 = 0xff_00_fe;

fn blank(size: Vec2) -> Canvas {
    let mut canvas = Canvas::new(size.x as i32, size.y as i32);
    clear(&mut canvas, NOTHING);
    canvas
}

fn picture_of(path: &Path) -> Canvas {
    let level = load(path).unwrap();
    let mut canvas = blank(level.size);
    level.draw(&mut canvas, Vec2::ZERO);
    canvas
}

#[track_caller]
fn assert_same(ours: &Canvas, theirs: &Canvas) {
    assert_eq!((ours.width, ours.height), (theirs.width, theirs.height));
    for (at, (a, b)) in (0..).zip(ours.pixels.iter().zip(&theirs.pixels)) {
        let (x, y) = (at % ours.width, at / ours.width);
        assert_eq!(a & 0xff_ffff, b & 0xff_ffff, "at ({x}, {y})");
    }
}

#[track_caller]
fn assert_as_tiled_draws(path: &Path) {
    let folder = Folder::new();
    let file = folder.path("tiled.png");
    let output = Command::new("tmxrasterizer")
        .env("QT_QPA_PLATFORM", "offscreen")
        // The editor outlines a shape, and a game does not.
        .args(["--hide-layer", "Marks"])
        .args([path, &file])
        .output()
        .expect("tmxrasterizer, which comes with Tiled, should run");
    assert!(output.status.success(), "{output:?}");
    let image = Image::from_png("tiled.png", &fs::read(file).unwrap()).unwrap();
    let mut theirs = blank(image.size());
    draw_image(&mut theirs, &image, 0, 0);
    assert_same(&picture_of(path), &theirs);
}

/// The tile with this number, flipped in each of the eight ways.
fn every_flip(tile: u32) -> [u32; 8] {
    std::array::from_fn(|flips| tile | (flips as u32 * DIAGONAL))
}

#[test]
#[ignore = "needs Tiled"]
fn the_wood_is_as_tiled_draws_it() {
    assert_as_tiled_draws(Path::new(WOOD));
}

#[test]
#[ignore = "needs Tiled"]
fn every_flip_from_a_sheet_with_gaps_and_a_clear_colour_is_as_tiled_draws_it() {
    let tiles = [every_flip(1), every_flip(4)];
    let tiles = Vec::from_iter(tiles.as_flattened().iter().map(u32::to_string));
    let clear = format!(r#"<image trans="{:06x}""#, colour_at(5, 9));
    let grid = r#"width="8" height="2" tilewidth="24" tileheight="24""#;
    let sheet =
        r#"tilewidth="24" tileheight="24" margin="3" spacing="2" tilecount="4" columns="2""#;
    assert_as_tiled_draws(&Folder::new().map(&[
        (
            r#"width="2" height="1" tilewidth="16" tileheight="16""#,
            grid,
        ),
        (
            r#"tilewidth="16" tileheight="16" tilecount="16" columns="4""#,
            sheet,
        ),
        (r#"width="2" height="1""#, r#"width="8" height="2""#),
        (r#"width="16" height="16""#, r#"width="24" height="24""#),
        ("<image", &clear),
        ("1,2", &tiles.join(",")),
    ]));
}

#[test]
#[ignore = "needs Tiled"]
fn objects_that_overlap_are_as_tiled_draws_them_in_either_order() {
    let mut objects = String::new();
    for (index, tile) in (0..).zip(every_flip(6)) {
        let (x, y) = (index * 5 - 9, 26 - index / 2 * 5);
        objects += &format!(r#"<object gid="{tile}" x="{x}" y="{y}"/>"#);
    }
    objects += r#"<object gid="9" x="0" y="30" visible="0"/></objectgroup>"#;
    for order in ["topdown", "index"] {
        let layer = format!(r#"name="Things" draworder="{order}""#);
        let changes = [("</objectgroup>", &*objects), (r#"name="Things""#, &layer)];
        assert_as_tiled_draws(&Folder::new().map(&changes));
    }
}

#[test]
#[ignore = "needs Tiled"]
fn groups_and_hidden_layers_are_as_tiled_draws_them() {
    let layer = |tiles| {
        format!(r#"<layer width="2" height="1"><data encoding="csv">{tiles}</data></layer>"#)
    };
    let shown = format!("<group>{}</group>", layer("0,5"));
    let hidden = format!(
        r#"<group visible="0" opacity="0.5">{}</group>"#,
        layer("6,6")
    );
    let layers = format!("<group>{shown}{hidden}</group></map>");
    assert_as_tiled_draws(&Folder::new().map(&[("</map>", &layers)]));
}

// The editor reads templates, but the `tmxrasterizer` of Tiled 1.8 does not.
#[test]
fn an_object_from_a_template_is_drawn_like_one_written_out() {
    let folder = Folder::new();
    let tileset = r#"<tileset name="own" tilewidth="16" tileheight="16" tilecount="16">
        <image source="sheet.png" width="64" height="64"/></tileset>"#;
    let template = r#"<template><tileset firstgid="1" source="own.tsx"/>
        <object gid="3" width="16" height="16"/></template>"#;
    folder.write("own.tsx", tileset);
    folder.write("thing.tx", template);
    let from_template = picture_of(&folder.map(&[(r#"gid="3""#, r#"template="thing.tx""#)]));
    assert_same(&from_template, &picture_of(&folder.map(&[])));
}

#[test]
fn a_quarter_turn_clockwise_brings_the_bottom_left_corner_to_the_top_left() {
    let corner = |flips: u32| {
        let path = |folder: &Folder| folder.map(&[("1,2", &format!("{},2", 1 | flips))]);
        picture_of(&path(&Folder::new())).pixels[0] & 0xff_ffff
    };
    assert_eq!(corner(0), colour_at(0, 0));
    assert_eq!(corner(DIAGONAL | HORIZONTAL), colour_at(0, 15));
    assert_eq!(corner(HORIZONTAL | VERTICAL), colour_at(15, 15));
    assert_eq!(corner(DIAGONAL | VERTICAL), colour_at(15, 0));
}

#[test]
fn any_view_is_that_part_of_the_whole_picture() {
    let (level, whole) = (load(Path::new(WOOD)).unwrap(), picture_of(Path::new(WOOD)));
    let solid = |pixel: &u32| pixel | 0xff00_0000;
    let pixels = whole.pixels.iter().map(solid).collect();
    let whole = Image::new(whole.width, whole.height, pixels);
    for (x, y) in [(0, 0), (15, 7), (-40, -21), (700, 190), (-500, -500)] {
        let mut view = blank(Vec2::new(101.0, 67.0));
        let mut part = view.clone();
        level.draw(&mut view, Vec2::new(x as f32, y as f32));
        draw_image(&mut part, &whole, -x, -y);
        assert_same(&view, &part);
    }
}

#[test]
fn a_map_as_windows_saves_it_reads_like_a_clean_one() {
    let folder = Folder::new();
    let saved = format!("\u{feff}{}", PLAIN.replace("1,2", "\n1,\n2\n"));
    let saved = folder.write("my map é.tmx", saved.replace('\n', "\r\n"));
    assert_same(&picture_of(&saved), &picture_of(&folder.map(&[])));
}
