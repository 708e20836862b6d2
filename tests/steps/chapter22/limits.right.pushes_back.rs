// Pushes the picture back from each edge that it has crossed.

pub fn keep_in_map(top_left: Vec2, picture: Vec2, world: Vec2) -> Vec2 {
    let mut view = platform::Rect::at(top_left, picture);
    view.x -= (view.right() - world.x).max(0.0);
    view.x = view.x.max(0.0);
    if world.x < picture.x {
        view.x = -(picture.x - world.x) / 2.0;
    }
    view.y = view.y.max(0.0);
    view.y -= (view.bottom() - world.y).max(0.0);
    view.position()
}
