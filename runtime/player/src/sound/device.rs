//! Plays through the system's own library: WASAPI, Core Audio or ALSA.

use super::{Failure, SharedQueue};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig, StreamError};
use std::convert::Infallible;
use std::error::Error;
use std::sync::mpsc::{self, Sender};

pub fn play(queue: &SharedQueue) -> Result<Infallible, Failure> {
    let (errors, first_error) = mpsc::channel();
    let opened = open(queue.clone(), errors);
    let _stream = opened.map_err(|cause| Failure::Missing(cause.to_string()))?;
    let cause = first_error.recv();
    let cause = cause.unwrap_or(StreamError::DeviceNotAvailable);
    Err(Failure::Lost(cause.to_string()))
}

fn open(queue: SharedQueue, errors: Sender<StreamError>) -> Result<Stream, Box<dyn Error>> {
    let device = cpal::default_host().default_output_device();
    let device = device.ok_or("there is no device")?;
    let supported = device.default_output_config()?;
    let build = match supported.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::U16 => build::<u16>,
        _ => build::<f32>,
    };
    let stream = build(&device, &supported.config(), queue, errors)?;
    stream.play()?;
    Ok(stream)
}

fn build<Sample: SizedSample + FromSample<f32>>(
    device: &Device,
    config: &StreamConfig,
    queue: SharedQueue,
    errors: Sender<StreamError>,
) -> Result<Stream, cpal::BuildStreamError> {
    let (channels, rate) = (usize::from(config.channels.max(1)), config.sample_rate.0);
    let fill = move |buffer: &mut [Sample], _: &_| {
        for (frame, sample) in buffer.chunks_mut(channels).zip(queue.lock().play(rate)) {
            frame.fill(Sample::from_sample(sample));
        }
    };
    device.build_output_stream(config, fill, move |error| _ = errors.send(error), None)
}
