// Other ranges of the same length.
fn random(generator: &mut Generator) -> Gap {
    Gap {
        top: 150.0 + generator.random_range(0..121) as f32,
        height: 140.0 + generator.random_range(0..41_u32) as f32,
    }
}
