//! Plays a machine's sound on the system's audio device.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use recomp81_session::Speaker;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

type Queue = Arc<Mutex<VecDeque<f32>>>;

struct SystemSpeaker {
    samples_per_second: u32,
    queue: Queue,
    /// The silence that goes first, so that a late frame leaves no gap: a twentieth of a second.
    lead: usize,
    _stream: Stream,
}

/// With no device to be had, the game is silent.
pub fn open() -> Option<Box<dyn Speaker>> {
    let device = cpal::default_host().default_output_device()?;
    let supported = device.default_output_config().ok()?;
    let (config, queue) = (supported.config(), Queue::default());
    let open = match supported.sample_format() {
        SampleFormat::I16 => stream::<i16>,
        SampleFormat::I32 => stream::<i32>,
        SampleFormat::U16 => stream::<u16>,
        _ => stream::<f32>,
    };
    Some(Box::new(SystemSpeaker {
        _stream: open(&device, &config, queue.clone())?,
        samples_per_second: config.sample_rate.0,
        lead: config.sample_rate.0 as usize / 20,
        queue,
    }))
}

impl Speaker for SystemSpeaker {
    fn samples_per_second(&self) -> u32 {
        self.samples_per_second
    }

    fn play(&mut self, samples: &[f32]) {
        let Ok(mut queue) = self.queue.lock() else {
            return;
        };
        if queue.is_empty() {
            queue.resize(self.lead, 0.0);
        }
        queue.extend(samples);
        // Turbo makes more sound than there is time for.
        let excess = queue.len().saturating_sub(4 * self.lead);
        queue.drain(..excess);
    }
}

fn stream<Sample: SizedSample + FromSample<f32>>(
    device: &Device,
    config: &StreamConfig,
    queue: Queue,
) -> Option<Stream> {
    let channels = usize::from(config.channels.max(1));
    let fill = move |buffer: &mut [Sample], _: &_| {
        let Ok(mut queue) = queue.lock() else { return };
        for frame in buffer.chunks_mut(channels) {
            frame.fill(Sample::from_sample(queue.pop_front().unwrap_or(0.0)));
        }
    };
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok().map(|()| stream)
}
