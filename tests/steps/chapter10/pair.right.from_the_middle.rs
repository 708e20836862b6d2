// Measures both pipes from the middle of the gap, in f64.

fn set_gap(&mut self, gap: Gap) {
    let half = f64::from(gap.height) / 2.0;
    let middle = f64::from(gap.top) + half;
    self.position.y = (middle - half) as f32;
    let local = |y: f64| Vec2::new(0.0, (y - f64::from(gap.top)) as f32);
    self.upper.position = local(middle - half - f64::from(PIPE_SIZE.y));
    self.lower.position = local(middle + half);
}
