use platform::{Options, Session};
use tiled_example::{app, load};

use crate::maps::{DIAGONAL, Folder, PLAIN};

/// What a player is told of the plain map, with these changes.
#[track_caller]
fn assert_refused(changes: &[(&str, &str)], words: &str) {
    let folder = Folder::new();
    let Err(error) = Session::new(app(folder.map(changes)), Options::default()) else {
        panic!("a map with {changes:?} was accepted");
    };
    assert!(error.to_string().contains(words), "{changes:?}: {error}");
}

#[test]
fn the_plain_map_is_accepted() {
    let folder = Folder::new();
    assert!(Session::new(app(folder.map(&[])), Options::default()).is_ok());
}

#[test]
fn a_kind_of_map_is_refused_by_name() {
    for kind in ["isometric", "staggered", "hexagonal", "oblique"] {
        assert_refused(&[("orthogonal", kind)], &format!("the {kind} orientation"));
    }
    let infinite = [(r#"infinite="0""#, r#"infinite="1""#), ("1,2", "")];
    assert_refused(&infinite, "an infinite map");
    assert_refused(&[(r#"width="2""#, r#"width="0""#)], "no width");
    assert_refused(&[(r#"width="2""#, r#"width="2049""#)], "32768 pixels");
}

#[test]
fn a_setting_of_a_layer_or_of_its_group_is_refused_by_name() {
    for (setting, name) in [
        (r#"opacity="0.5""#, "opacity"),
        (r##"tintcolor="#ff0000""##, "a tint colour"),
        (r#"mode="multiply""#, "a blend mode"),
        (r#"parallaxy="0.5""#, "a parallax factor"),
        (r#"offsetx="3""#, "an offset"),
    ] {
        let words = |layer| format!("map.tmx: layer \"{layer}\": this example cannot use {name}");
        assert_refused(
            &[("<layer", &format!("<layer {setting}"))],
            &words("Ground"),
        );
        let group = format!(r#"<group name="Back" {setting}><layer"#);
        let grouped = [("<layer", &*group), ("</layer>", "</layer></group>")];
        assert_refused(&grouped, &words("Back"));
    }
    let image =
        r#"<imagelayer><image source="sheet.png" width="64" height="64"/></imagelayer></map>"#;
    assert_refused(&[("</map>", image)], "an image layer");
}

#[test]
fn a_kind_of_tile_is_refused_by_name() {
    let animated =
        r#"<tile id="1"><animation><frame tileid="2" duration="90"/></animation></tile>"#;
    for (inside, name) in [
        (animated, "an animated tile"),
        (r#"<tileoffset x="0" y="4"/>"#, "a drawing offset"),
    ] {
        assert_refused(&[("</tileset>", &format!("{inside}</tileset>"))], name);
    }
    let narrow_grid = (r#"tilewidth="16""#, r#"tilewidth="8""#);
    assert_refused(&[narrow_grid], "another size than the map's grid");
    let solid = ("</tileset>", r#"<tile id="0" type="solid"/></tileset>"#);
    assert_refused(&[narrow_grid, solid], "not multiples of 16");
    let turned = format!("{},2", 1 | DIAGONAL);
    let oblong = [narrow_grid, narrow_grid, ("1,2", &turned)];
    assert_refused(&oblong, "a turned tile that is not square");
}

#[test]
fn a_kind_of_object_is_refused_by_name() {
    let text = r#"<object id="8"><text>Hello</text></object></objectgroup>"#;
    let starts = r#"<object type="start"/><object class="start"/></objectgroup>"#;
    let outside = r#"<object type="start" x="-1"/></objectgroup>"#;
    for (old, new, name) in [
        (
            r#"x="8""#,
            r#"x="8.5""#,
            "object 7: this example cannot use an object between pixels",
        ),
        (r#"x="8""#, r#"x="8" rotation="90""#, "a rotated object"),
        (r#"x="8""#, r#"x="8" opacity="0.5""#, "opacity"),
        (r#" height="16"/>"#, r#" height="32"/>"#, "a resized object"),
        ("<tileset", r#"<tileset objectalignment="top""#, "alignment"),
        ("</objectgroup>", text, "a text object"),
        ("</objectgroup>", starts, "a second start"),
        ("</objectgroup>", outside, "off the map"),
    ] {
        assert_refused(&[(old, new)], name);
    }
}

#[test]
fn a_map_that_cannot_be_read_names_the_cause() {
    for (old, new, cause) in [
        ("1,2", "1", "some of its tiles are missing"),
        ("1,2", "1,17", "the tileset \"sheet\" has no tile 16"),
        (
            r#"height="1"><"#,
            r#"height="2"><"#,
            "another size than its map",
        ),
        ("sheet.png", "gone.png", "gone.png"),
        ("sheet.png", "map.tmx", "PNG"),
        (r#"width="64""#, r#"width="48""#, "has changed size"),
        (r#""csv""#, r#""base64" compression="zstd""#, "zstd"),
        (r#" encoding="csv""#, "", "Tile Layer Format to CSV"),
        (r#" tilecount="16""#, "", "Open it in Tiled, and save"),
        (PLAIN, r#"{"type": "map"}"#, "save the map as .tmx"),
    ] {
        assert_refused(&[(old, new)], cause);
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let folder = Folder::new();
    for length in 0..PLAIN.trim_end().len() - 1 {
        let path = folder.write("map.tmx", &PLAIN[..length]);
        assert!(load(&path).is_err(), "after {length} bytes");
    }
}
