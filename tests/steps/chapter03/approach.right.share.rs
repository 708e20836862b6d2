// Compares squares in f64, and mixes the two ends.

fn move_towards(position: Vec2, target: Vec2, step: f32) -> Vec2 {
    let way = target - position;
    let squared = f64::from(way.x).powi(2) + f64::from(way.y).powi(2);
    if squared < 1e-6 || squared <= f64::from(step).powi(2) {
        return target;
    }
    let share = (f64::from(step) / squared.sqrt()) as f32;
    position * (1.0 - share) + target * share
}
