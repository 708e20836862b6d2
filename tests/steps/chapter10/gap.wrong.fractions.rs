// Draws fractions of a pixel.
fn random(generator: &mut Generator) -> Gap {
    Gap {
        top: generator.random_range(150.0..=270.0),
        height: generator.random_range(140.0..=180.0),
    }
}
