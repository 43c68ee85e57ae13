use super::super::tests::{assert_refused, image, named, open};
use super::*;
use recomp81_basic::tape::Tape;
use std::f32::consts::TAU;

/// In seconds, as another tool makes them: a pulse is a cycle of a sine.
const PULSE: f32 = 0.000_3;
const GAP: f32 = 0.001_3;
const RATE: usize = 22_050;

fn bursts(bytes: &[u8]) -> Vec<usize> {
    let bits = |byte: &u8| [7, 6, 5, 4, 3, 2, 1, 0].map(|place| byte >> place & 1);
    let pulses = |bit| if bit == 1 { 9 } else { 4 };
    bytes.iter().flat_map(bits).map(pulses).collect()
}

/// A second of silence, and then bursts with so many pulses each.
fn sound(rate: usize, bursts: &[usize]) -> Vec<f32> {
    let mut samples = vec![0.0; rate];
    let per_pulse = PULSE * rate as f32;
    for &pulses in bursts {
        let count = (pulses as f32 * per_pulse) as usize;
        samples.extend((0..count).map(|at| (TAU * at as f32 / per_pulse).sin() / 2.0));
        samples.resize(samples.len() + (GAP * rate as f32) as usize, 0.0);
    }
    samples
}

fn maze(line: u8) -> Vec<f32> {
    sound(RATE, &bursts(&named("MAZE", line)))
}

fn wav_as(rate: usize, format: SampleFormat, channels: &[&[f32]]) -> Vec<u8> {
    let frames = channels[0].len();
    let frame = |at| (channels.iter()).map(move |one: &&[f32]| *one.get(at).unwrap_or(&0.0));
    let samples = Vec::from_iter((0..frames).flat_map(frame));
    let samples = InterleavedSlice::new(&samples, channels.len(), frames).unwrap();
    let spec = WavSpec::new(channels.len(), rate, format);
    let mut writer = WavWriter::new(Cursor::new(Vec::new()), spec).unwrap();
    writer.write_float_buffer(&samples).unwrap();
    writer.finalize().unwrap().into_inner()
}

fn wav(channels: &[&[f32]]) -> Vec<u8> {
    wav_as(RATE, SampleFormat::I16, channels)
}

fn scaled(samples: &[f32], gain: f32) -> Vec<f32> {
    samples.iter().map(|sample| sample * gain).collect()
}

fn hiss(length: usize, seed: u64) -> Vec<f32> {
    let mut rng = fastrand::Rng::with_seed(seed);
    (0..length).map(|_| rng.f32() - 0.5).collect()
}

/// The index of the sample at so many seconds.
fn at(second: f32) -> usize {
    (second * RATE as f32) as usize
}

#[test]
fn every_usual_rate_and_format_is_read() {
    use SampleFormat::{ALAW, F32, F64, I16, I24_3, I24_4, I32, MULAW, U8};
    let rates = [
        8000, 11_025, 16_000, 22_050, 32_000, 44_100, 48_000, 96_000, 192_000,
    ];
    let formats = [MULAW, U8, ALAW, F64, I24_4, I16, F32, I24_3, I32];
    for (rate, format) in rates.into_iter().zip(formats) {
        let file = wav_as(rate, format, &[&sound(rate, &bursts(&named("A", 1)))]);
        assert_eq!(open("a", &file, None), Ok(image(1)), "{rate} {format:?}");
    }
    let raw = sound(RWA_RATE, &bursts(&named("A", 1)));
    let raw = Vec::from_iter(raw.iter().map(|sample| (sample * 99.0 + 128.0) as u8));
    assert_eq!(open("a.RWA", &raw, None), Ok(image(1)));
    let slow = wav_as(4000, U8, &[&[0.0]]);
    assert_refused("a", &slow, None, "4000 samples a second");
}

#[test]
fn the_program_is_found_in_whichever_channel_has_it() {
    let (good, mut broken) = (maze(1), maze(1));
    broken[at(2.0)..at(2.1)].fill(0.0);
    let (negative, noise) = (scaled(&good, -1.0), hiss(good.len(), 1));
    for channels in [
        &[&good[..], &negative][..],
        &[&noise, &scaled(&good, 0.01)],
        &[&broken, &[], &[], &good],
    ] {
        let found = wav_programs(&wav(channels)).unwrap();
        assert_eq!(found.len(), 1);
        assert_eq!(found[0].tape.as_ref().unwrap().bytes(), image(1));
    }
    assert_refused("a", &wav(&[&good, &maze(2)]), None, "differ");
}

#[test]
fn a_header_with_no_length_is_read_to_the_end() {
    let mut file = wav(&[&maze(1)]);
    let chunk = file.windows(4).position(|four| four == b"data").unwrap();
    file[chunk + 4..][..4].fill(0);
    assert_eq!(
        wav_programs(&file).unwrap()[0]
            .tape
            .as_ref()
            .unwrap()
            .bytes(),
        image(1)
    );
}

#[test]
fn several_programs_are_read_past_noise_and_damage() {
    let mut broken = maze(2);
    broken[at(3.5)..at(3.6)].fill(0.0);
    let last = scaled(&sound(RATE, &bursts(&named("LAST", 3))), 0.05);
    let file = wav(&[&[hiss(at(2.0), 1), maze(1), broken, last, hiss(99, 2)].concat()]);
    assert_eq!(open("a", &file, None), Ok(image(1)));
    assert_eq!(open("a", &file, Some("3")), Ok(image(3)));
    assert_refused("a", &file, Some("2"), "\"MAZE\", the recording is damaged");
    let noise = wav(&[&hiss(at(9.0), 3)]);
    assert_refused("a", &noise, None, "no ZX81 program can be heard");
}

/// As where the tape is creased.
fn with_a_dip(mut samples: Vec<f32>) -> Vec<f32> {
    for (index, sample) in samples[at(2.0)..at(2.012)].iter_mut().enumerate() {
        *sample *= 0.6 + 0.4 * (TAU * index as f32 / at(0.012) as f32).cos();
    }
    samples
}

#[test]
fn a_sudden_dip_is_followed() {
    assert_eq!(open("a", &wav(&[&with_a_dip(maze(1))]), None), Ok(image(1)));
}

#[test]
fn a_program_that_no_one_reading_gets_through_is_spliced() {
    let mut samples = with_a_dip(maze(1));
    // A click, which the one tracking that follows the dip does not withstand.
    let click = (at(3.0)..).find(|&index| samples[index] == 0.0 && samples[index + 1] > 0.0);
    for sample in &mut samples[click.unwrap()..][..at(2.0 * PULSE)] {
        *sample *= 3.5;
    }
    let samples = scaled(&samples, 0.5);
    let mut detector = Detector::new(RATE);
    samples.iter().for_each(|&sample| detector.push(sample));
    let envelope = detector.finish();
    for tracking in Tracking::ALL {
        assert!(bits::trains(&bursts::find(&envelope, tracking)).len() > 1);
    }
    assert_eq!(open("a", &wav(&[&samples]), None), Ok(image(1)));
}

#[test]
fn damage_is_given_a_time_and_a_cause() {
    let spoiled = |start: f32, end: f32, with: fn(usize) -> f32| {
        let mut samples = maze(1);
        (at(start)..at(end)).for_each(|index| samples[index] = with(index));
        wav(&[&samples])
    };
    let whole = wav(&[&maze(1)]);
    let mut extra = bursts(&named("MAZE", 1));
    extra.insert(extra.len() - 50, 4);
    for (file, wanted) in [
        (spoiled(2.5, 2.7, |_| 0.0), "at 2.5 seconds: "),
        (
            spoiled(3.0, 3.1, |index| (index as f32).sin() / 2.0),
            "at 3.0 seconds: there is a sound",
        ),
        (spoiled(1.0, 1.4, |_| 0.0), "at 1.4 seconds: bits begin"),
        (whole[..2 * at(3.0) + 1].to_vec(), "at 3.0 seconds: it ends"),
        (wav(&[&sound(RATE, &extra)]), "more bits"),
    ] {
        assert_refused("a", &file, None, wanted);
    }
}

#[test]
fn a_dropout_or_a_click_never_gives_another_program() {
    let (good, mut rng) = (maze(1), fastrand::Rng::with_seed(81));
    let mut outcomes = [0; 2];
    for round in 0..150 {
        let mut samples = good.clone();
        let length = rng.usize(1..at(0.004));
        let start = rng.usize(RATE..samples.len() - length);
        let fault = scaled(&hiss(length, round), [0.0, 2.0][rng.usize(..2)]);
        samples[start..start + length].copy_from_slice(&fault);
        let outcome = open("a", &wav(&[&samples[at(0.9)..]]), None);
        outcomes[usize::from(outcome.is_ok())] += 1;
        match outcome {
            Ok(tape) => assert_eq!(tape, image(1), "round {round}"),
            Err(message) => assert!(message.contains(" seconds: "), "{message}"),
        }
    }
    assert!(outcomes.iter().all(|&count| count > 15), "{outcomes:?}");
}

#[test]
fn a_last_bit_that_noise_has_lengthened_is_told_from_one_that_was_meant() {
    let mut bytes = image(1);
    *bytes.last_mut().unwrap() |= 1;
    let heard = sound(RATE, &bursts(&[&[0xA6], &bytes[..]].concat()));
    assert_refused("a", &wav(&[&heard]), None, "the last bit");
    let (name, tape) = (None, Tape::from_bytes(&bytes).unwrap());
    assert_eq!(
        open("a", &write(&[NamedTape { name, tape }]), None),
        Ok(bytes)
    );
}
