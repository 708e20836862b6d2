// Every gap is legal, but the course is another one.
fn random(generator: &mut Generator) -> Gap {
    Gap {
        height: generator.random_range(HEIGHTS) as f32,
        top: generator.random_range(TOPS) as f32,
    }
}
