// Sets each field that can change, without `set_gap`.

fn reset(pair: &mut PipePair, gap: Gap) {
    pair.speed = 4.0;
    pair.position = platform::Vec2::new(360.0, gap.top);
    pair.lower.position.y = gap.height;
}
