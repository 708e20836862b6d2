// Leaves out the last value of each range.
fn random(generator: &mut Generator) -> Gap {
    Gap {
        top: generator.random_range(150..270) as f32,
        height: generator.random_range(140..180) as f32,
    }
}
