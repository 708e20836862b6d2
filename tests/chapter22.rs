//! Checks for chapter 22: tiles.

mod game {
    use platform::{Report, Setup};

    #[test]
    fn the_level_opens() {
        let scene = chapter22::Scene::new(Setup::default()).unwrap();
        assert_eq!(Report::of(&scene).rects("chick").count(), 1);
    }
}
