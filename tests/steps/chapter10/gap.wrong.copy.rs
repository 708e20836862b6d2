// Draws from a copy, so the generator never moves on.
fn random(generator: &mut Generator) -> Gap {
    let mut copy = generator.clone();
    Gap {
        top: copy.random_range(TOPS) as f32,
        height: copy.random_range(HEIGHTS) as f32,
    }
}
