//! Where a machine's sound goes.

/// One channel. Samples come as the machine runs, so turbo makes more than there is time for.
pub trait Speaker {
    fn samples_per_second(&self) -> u32;
    /// Each is from -1 to 1.
    fn play(&mut self, samples: &[f32]);
}
