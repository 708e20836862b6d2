// Builds a new pair, which is the cost that the pool is there to save.

fn reset(pair: &mut PipePair, gap: Gap) {
    *pair = PipePair::new(&PipeArt::load().unwrap(), gap);
}
