//! A tape survives being recorded, and being played back badly.

use crate::readers::Folder;
use crate::samples;
use fastrand::Rng;
use recomp81::Program;
use std::f32::consts::TAU;
use std::io::Cursor;
use waveadapter::{SampleFormat, WavReader, WavSpec, WavWriter};

/// A tape, which goes to TZX and back, and to WAV and back through a perfect and a poor recorder.
pub fn round_trip(bytes: &[u8]) -> bool {
    let folder = Folder::new();
    let Some(program) = folder.accepted(Program::open(folder.write("input.p", bytes))) else {
        return false;
    };
    let seed = (bytes.iter()).fold(0_u64, |seed, &byte| seed.wrapping_mul(31) ^ u64::from(byte));
    let rng = &mut Rng::with_seed(seed);
    let (wav, recorder) = (program.to_wav().unwrap(), Recorder::poor(rng));
    let played = recorder.play(&wav, rng);
    for (name, file) in [
        ("packed.tzx", program.to_tzx().unwrap()),
        ("packed.wav", wav),
        ("played.wav", played),
    ] {
        let read = Program::open(folder.write(name, file));
        let read = read.unwrap_or_else(|error| panic!("{error}\n{recorder:?}"));
        assert!(read.tape() == program.tape(), "{name}: {recorder:?}");
    }
    true
}

/// Short recordings, as WAV and as raw audio.
pub fn samples() -> Vec<Vec<u8>> {
    let folder = Folder::new();
    let shortest = samples::tapes().into_iter().min_by_key(Vec::len).unwrap();
    let program = Program::open(folder.write("a.p", shortest)).unwrap();
    let (wav, rng) = (program.to_wav().unwrap(), &mut Rng::with_seed(0));
    let [low, raw] = [11_025, 15_600].map(|rate| {
        let recorder = Recorder {
            rate,
            speed: 1.0,
            lead: 0.01,
            ..Recorder::poor(rng)
        };
        recorder.play(&wav, rng)
    });
    vec![low, samples_of(&raw).1]
}

/// Levels are parts of full scale, which the sum of them must not pass.
#[derive(Debug)]
struct Recorder {
    rate: usize,
    speed: f32,
    /// A negative one inverts the signal.
    gain: f32,
    hum: f32,
    mains: f32,
    noise: f32,
    /// The seconds that it keeps of the silence at the start.
    lead: f32,
}

impl Recorder {
    /// It runs 10% fast or slow, hums as loudly as the signal, and hisses half as loudly.
    fn poor(rng: &mut Rng) -> Self {
        Self {
            rate: rng.choice([22_050, 44_100, 48_000]).unwrap(),
            speed: rng.choice([0.9, 1.1]).unwrap(),
            gain: rng.choice([0.4, -0.4]).unwrap(),
            hum: 0.35,
            mains: rng.choice([50.0, 60.0]).unwrap(),
            noise: 0.175,
            lead: 0.5,
        }
    }

    fn play(&self, wav: &[u8], rng: &mut Rng) -> Vec<u8> {
        let (rate, samples) = samples_of(wav);
        let first = samples.iter().position(|&one| one != samples[0]).unwrap();
        let samples = &samples[first - (self.lead * rate as f32) as usize..];
        let step = f64::from(self.speed) * rate as f64 / self.rate as f64;
        let level = |index: usize| f32::from(samples[index]) / 128.0 - 1.0;
        let played = (0..((samples.len() - 2) as f64 / step) as usize).map(|index| {
            let place = index as f64 * step;
            let (before, part) = (place as usize, place.fract() as f32);
            let signal = level(before) * (1.0 - part) + level(before + 1) * part;
            let cycles = self.mains * (index % self.rate) as f32 / self.rate as f32;
            let faults = self.hum * (TAU * cycles).sin() + self.noise * (2.0 * rng.f32() - 1.0);
            (128.0 * (1.0 + self.gain * signal + faults)) as u8
        });
        let spec = WavSpec::new(1, self.rate, SampleFormat::U8);
        let mut writer = WavWriter::new(Cursor::new(Vec::new()), spec).unwrap();
        writer
            .write_raw_interleaved(&Vec::from_iter(played))
            .unwrap();
        writer.finalize().unwrap().into_inner()
    }
}

/// The rate and the samples of a file that has one channel of 8 bits.
fn samples_of(wav: &[u8]) -> (usize, Vec<u8>) {
    let mut reader = WavReader::new(Cursor::new(wav)).unwrap();
    (reader.sample_rate(), reader.read_raw_all().unwrap())
}
