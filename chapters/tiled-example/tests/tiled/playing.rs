use platform::{Options, Script, Session, Vec2};
use tiled_example::{Level, WOOD, app, load};

use crate::maps::Folder;

#[test]
fn the_chick_begins_at_the_start_gathers_berries_and_is_stopped_by_the_ground() {
    let script = Script::parse("hold right 1-60\nhold down 100-200").unwrap();
    let mut session = Session::new(app(WOOD.into()), Options::scripted(0, script)).unwrap();
    let chick = |session: &Session| session.report().rects("chick").next().unwrap();
    assert_eq!(chick(&session).centre(), Vec2::new(56.0, 120.0));

    // Three berries are in the row of the start, and the ground's top is at y = 176.
    session.run_to(200).unwrap();
    assert_eq!(session.report().value_of("berries"), Some(3.0));
    assert!((175.9..=176.0).contains(&chick(&session).bottom()));
}

#[test]
fn a_large_solid_tile_on_a_hidden_layer_is_solid_all_over() {
    let folder = Folder::new();
    let path = folder.map(&[
        (r#"tilewidth="16""#, r#"tilewidth="32""#),
        ("</tileset>", r#"<tile id="1" class="solid"/></tileset>"#),
        ("<layer", r#"<layer visible="0""#),
    ]);
    let solids = load(&path).unwrap().solids;
    let columns = solids.find(Level::SOLID).map(|tile| tile.column);
    assert_eq!(Vec::from_iter(columns), [2, 3]);
}

#[test]
fn a_start_is_the_middle_of_its_object() {
    for (object, middle) in [
        (r#"x="4" y="6"><point/></object>"#, (4.0, 6.0)),
        (r#"x="4" y="6" width="8" height="2"/>"#, (8.0, 7.0)),
        (
            r#"x="4" y="16" width="16" height="16" gid="1"/>"#,
            (12.0, 8.0),
        ),
    ] {
        let (folder, start) = (
            Folder::new(),
            format!(r#"<object type="start" {object}<object"#),
        );
        let path = folder.map(&[("<object ", &format!("{start} "))]);
        assert_eq!(
            load(&path).unwrap().start,
            Some(Vec2::new(middle.0, middle.1))
        );
    }
}
