// Collects the two numbers in a list.
fn random(generator: &mut Generator) -> Gap {
    let mut numbers = Vec::new();
    for range in [TOPS, HEIGHTS] {
        numbers.push(generator.random_range(range) as f32);
    }
    Gap {
        top: numbers[0],
        height: numbers[1],
    }
}
