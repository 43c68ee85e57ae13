//! Recordings of the tape signal.
//!
//! A bit is a burst of pulses at about 3.2 kHz, 4 for a 0 and 9 for a 1, and then a gap. Worn tape
//! loses single pulses, so bursts are timed and pulses are not counted. Each channel goes through
//! [`envelope`] (how strong is that tone?), [`bursts`] (when is it on?), [`bits`], [`splice`] and
//! [`programs`].

mod bits;
mod bursts;
mod envelope;
mod programs;
mod splice;
#[cfg(test)]
mod tests;

use super::{NamedTape, SavedProgram, signal};
use crate::formats::image::END_OF_VARIABLES;
use audioadapter_buffers::direct::InterleavedSlice;
use bursts::Tracking;
use envelope::Detector;
use recomp81_files::format::WRITER;
use recomp81_zx81::CLOCK_HZ;
use std::io::Cursor;
use std::ops::RangeInclusive;
use waveadapter::{InfoList, SampleFormat, WavError, WavReader, WavSpec, WavWriter};

/// In samples a second. A lower rate cannot hold the tone.
const RATES: RangeInclusive<usize> = 8000..=768_000;
const RWA_RATE: usize = 15_600;
const WRITTEN_RATE: usize = 44_100;
/// Both sides of the longest cassette.
const MOST_MINUTES: usize = 120;
const MOST_CHANNELS: usize = 32;
const FRAMES_AT_ONCE: usize = 4096;

pub fn wav_programs(file: &[u8]) -> Result<Vec<SavedProgram>, String> {
    let unreadable = |cause: WavError| format!("the WAV file cannot be read: {cause}");
    let mut reader = WavReader::new(Cursor::new(file)).map_err(unreadable)?;
    // A recorder that was interrupted has not gone back to write the length.
    let start = reader.params().data_offset as usize;
    if start < file.len() && file[..start].ends_with(b"data\0\0\0\0") {
        return wav_programs(&[&file[..start - 4], &[0xFF; 4], &file[start..]].concat());
    }
    let (rate, channels) = (reader.sample_rate(), reader.channels());
    let Some(format) = reader.sample_format() else {
        return Err("the WAV file is compressed, or has odd samples: save it as 16-bit PCM".into());
    };
    if !RATES.contains(&rate) || channels > MOST_CHANNELS {
        let (least, most) = RATES.into_inner();
        return Err(format!(
            "the WAV file has {rate} samples a second and {channels} channels, where {least} to \
             {most} samples and up to {MOST_CHANNELS} channels can be read"
        ));
    }
    // A recording that was cut short has fewer frames than its header says.
    let stored = file
        .len()
        .saturating_sub(reader.params().data_offset as usize);
    let frames = reader
        .frames()
        .min(stored / (format.bytes_per_sample() * channels));
    check_length(frames, rate)?;
    let mut detectors = vec![Detector::new(rate); channels];
    let mut samples = vec![0.0; FRAMES_AT_ONCE * channels];
    for start in (0..frames).step_by(FRAMES_AT_ONCE) {
        let count = FRAMES_AT_ONCE.min(frames - start);
        let mut block = InterleavedSlice::new_mut(&mut samples, channels, count)
            .expect("the buffer holds a whole block");
        let count = reader.read_into_float(&mut block).map_err(unreadable)?;
        for (channel, detector) in detectors.iter_mut().enumerate() {
            let frames = samples.chunks_exact(channels).take(count);
            frames.for_each(|frame| detector.push(frame[channel]));
        }
    }
    decode(detectors)
}

/// ZEsarUX's raw audio: one channel of unsigned bytes, with no header.
pub fn rwa_programs(file: &[u8]) -> Result<Vec<SavedProgram>, String> {
    check_length(file.len(), RWA_RATE)?;
    let mut detector = Detector::new(RWA_RATE);
    for &byte in file {
        detector.push(f32::from(byte) / 128.0 - 1.0);
    }
    decode(vec![detector])
}

fn check_length(frames: usize, rate: usize) -> Result<(), String> {
    if frames / rate > 60 * MOST_MINUTES {
        return Err(format!(
            "the recording is longer than {MOST_MINUTES} minutes"
        ));
    }
    Ok(())
}

/// Channels are read apart, as one may be silent, noisy, or the other's negative.
fn decode(channels: Vec<Detector>) -> Result<Vec<SavedProgram>, String> {
    let mut heard = Vec::new();
    for envelope in channels.into_iter().map(Detector::finish) {
        let readings = Tracking::ALL.map(|way| bits::trains(&bursts::find(&envelope, way)));
        for reading in &readings {
            let trains = splice::extended(reading, &readings);
            heard.extend(programs::find(&trains, envelope::seconds(envelope.len())));
        }
    }
    let found = programs::merge(heard);
    if found.is_empty() {
        return Err("no ZX81 program can be heard in the recording".into());
    }
    Ok(found)
}

/// A WAV file that a ZX81 loads: one channel of 8 bits.
pub fn write(programs: &[NamedTape]) -> Vec<u8> {
    const SILENT: u8 = 128;
    const AMPLITUDE: u8 = 112;
    // In seconds. SAVE starts with so much silence, which LOAD needs to find the first bit.
    const BEFORE: u64 = 5;
    const AFTER: u64 = 1;
    let (mut samples, mut t_states) = (Vec::new(), 0);
    let mut hold = |level: u8, length: u64| {
        t_states += length;
        let end = t_states * WRITTEN_RATE as u64 / CLOCK_HZ;
        samples.resize(end as usize, level);
    };
    for program in programs {
        hold(SILENT, BEFORE * CLOCK_HZ);
        let mut bytes = program.as_saved();
        if bytes.last() != Some(&END_OF_VARIABLES) {
            // LOAD ignores this, and it tells a decoder that the odd ending is no damage.
            bytes.push(0);
        }
        for byte in bytes {
            for bit in (0..8).rev().map(|place| byte >> place & 1) {
                for _ in 0..signal::PULSES[usize::from(bit)] {
                    hold(SILENT + AMPLITUDE, signal::HIGH.into());
                    hold(SILENT - AMPLITUDE, signal::LOW.into());
                }
                hold(SILENT, (signal::LAST_LOW - signal::LOW).into());
            }
        }
    }
    hold(SILENT, AFTER * CLOCK_HZ);
    to_wav(&samples).expect("the format is a valid one, and memory takes every write")
}

fn to_wav(samples: &[u8]) -> Result<Vec<u8>, WavError> {
    let mut tags = InfoList::new();
    tags.set(waveadapter::metadata::SOFTWARE, WRITER);
    let spec = WavSpec::new(1, WRITTEN_RATE, SampleFormat::U8);
    let mut writer = WavWriter::new_with_chunks(Cursor::new(Vec::new()), spec, &[tags.to_chunk()])?;
    writer.write_raw_interleaved(samples)?;
    Ok(writer.finalize()?.into_inner())
}
