//! A quadrature detector for the 3.2 kHz tone. It is deaf to polarity, hum and a drifting level.

/// Samples are averaged to this rate, at which a cycle of the tone takes just four.
const WORKING_RATE: usize = 12_800;
const TAPS: usize = 11;
/// The envelope has a value for so many samples at the working rate.
const DECIMATION: usize = 2;

/// When the envelope's value with this index was heard.
pub fn seconds(index: usize) -> f64 {
    (index * DECIMATION) as f64 / WORKING_RATE as f64
}

#[derive(Clone)]
pub struct Detector {
    /// Time is counted in units of which an input sample has [`WORKING_RATE`], and a working
    /// sample this many.
    input_rate: usize,
    /// The part of the next working sample that has been heard, and the area under it.
    filled: usize,
    area: f32,
    /// The working samples that the next value needs.
    window: Vec<f32>,
    envelope: Vec<f32>,
}

impl Detector {
    pub fn new(input_rate: usize) -> Self {
        Self {
            input_rate,
            filled: 0,
            area: 0.0,
            window: vec![0.0; TAPS - 1],
            envelope: Vec::new(),
        }
    }

    pub fn push(&mut self, sample: f32) {
        let sample = if sample.is_finite() { sample } else { 0.0 };
        let mut left = WORKING_RATE;
        while self.filled + left >= self.input_rate {
            let part = self.input_rate - self.filled;
            self.filter((self.area + sample * part as f32) / self.input_rate as f32);
            (self.filled, self.area, left) = (0, 0.0, left - part);
        }
        self.filled += left;
        self.area += sample * left as f32;
    }

    /// The weights are the tone's cosine and sine under the window 1 2 3 4 4 4 4 4 3 2 1. That is a
    /// moving average of one cycle and then of two: each removes low frequencies, and together
    /// they still pass a tone that is a fifth off pitch.
    fn filter(&mut self, sample: f32) {
        self.window.push(sample);
        let Some(x) = self.window.first_chunk::<TAPS>() else {
            return;
        };
        let in_phase = x[0] - x[10] - 3.0 * (x[2] - x[8]) + 4.0 * (x[4] - x[6]);
        let quadrature = 2.0 * (x[1] + x[9]) - 4.0 * (x[3] - x[5] + x[7]);
        self.envelope.push(in_phase.hypot(quadrature));
        self.window.drain(..DECIMATION);
    }

    /// Silence is added to end a burst with which the recording stops.
    pub fn finish(mut self) -> Vec<f32> {
        (0..TAPS + DECIMATION).for_each(|_| self.filter(0.0));
        self.envelope
    }
}
