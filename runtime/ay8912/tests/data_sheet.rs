//! The chip against its data sheet, whose formulas are in periods of the clock.

use recomp81_ay8912::{Ay, CLOCKS_PER_TICK, FULL_VOLUME, State};
use std::iter::repeat_with;

const NOTHING_MIXED: u8 = 0x3F;

fn chip(registers: &[(u8, u8)]) -> Ay {
    let mut ay = Ay::default();
    set(&mut ay, registers);
    ay
}

fn set(ay: &mut Ay, registers: &[(u8, u8)]) {
    for &(number, value) in registers {
        ay.select(number);
        ay.write(value);
    }
}

/// The level at the start, and again after each span of `clocks`.
fn levels(mut ay: Ay, clocks: u64, count: usize) -> Vec<i16> {
    let next = || {
        let level = ay.level();
        ay.advance(clocks / CLOCKS_PER_TICK);
        level
    };
    repeat_with(next).take(count).collect()
}

/// The clocks for which each level lasts, but for the first and the last.
fn spans(ay: Ay, clocks: u64) -> Vec<u64> {
    let levels = levels(ay, CLOCKS_PER_TICK, (clocks / CLOCKS_PER_TICK) as usize);
    let runs = Vec::from_iter(levels.chunk_by(PartialEq::eq));
    let inner = runs[1..runs.len() - 1].iter();
    Vec::from_iter(inner.map(|run| run.len() as u64 * CLOCKS_PER_TICK))
}

fn level_of(volume: u8) -> i16 {
    chip(&[(7, NOTHING_MIXED), (8, volume)]).level()
}

#[test]
fn a_tone_divides_the_clock_by_16_times_its_12_bit_period() {
    for channel in 0..3 {
        for (low, high, period) in [(0, 0, 1), (1, 0, 1), (254, 0, 254), (255, 255, 4095)] {
            let mixer = NOTHING_MIXED ^ 1 << channel;
            let (first, volume) = (2 * channel, 8 + channel);
            let ay = chip(&[(first, low), (first + 1, high), (7, mixer), (volume, 15)]);
            assert_eq!(spans(ay, 3 * 16 * period), [8 * period; 4]);
        }
    }
}

#[test]
fn each_volume_is_3_db_above_the_last_and_0_is_off() {
    assert_eq!((level_of(0), level_of(15)), (0, FULL_VOLUME));
    for volume in 2..16 {
        let ratio = f64::from(level_of(volume)) / f64::from(level_of(volume - 1));
        assert!((20.0 * ratio.log10() - 3.0).abs() < 0.1, "{volume}");
    }
}

#[test]
fn the_16_envelopes_have_their_shapes() {
    let shapes = [
        [r"\____"; 4],
        [r"/____"; 4],
        [r"\\\\\", r"\____", r"\/\/\", r"\^^^^"],
        [r"/////", r"/^^^^", r"/\/\/", r"/____"],
    ];
    for (shape, drawing) in (0..).zip(shapes.concat()) {
        let ramp = |stroke| {
            (0..16).map(move |step| match stroke {
                '/' => step,
                '\\' => 15 - step,
                '^' => 15,
                _ => 0,
            })
        };
        let expected = Vec::from_iter(drawing.chars().flat_map(ramp).map(level_of));
        let ay = chip(&[(7, NOTHING_MIXED), (9, 16), (11, 3), (13, shape)]);
        assert_eq!(levels(ay, 16 * 3, 80), expected, "{shape}");
    }
}

#[test]
fn an_envelope_divides_the_clock_by_256_times_its_16_bit_period() {
    for period in [1_u16, 2, 300, 0x8001] {
        let ([low, high], cycle) = (period.to_le_bytes(), 256 * u64::from(period));
        let ay = chip(&[(7, NOTHING_MIXED), (8, 16), (11, low), (12, high), (13, 8)]);
        assert_eq!(spans(ay, cycle), [cycle / 16; 14]);
    }
}

#[test]
fn only_a_write_of_the_shape_starts_an_envelope_again() {
    let mut ay = chip(&[(7, NOTHING_MIXED), (8, 16), (11, 9), (13, 0)]);
    ay.advance(1 << 40);
    set(&mut ay, &[(11, 20), (8, 16)]);
    assert_eq!((ay.level(), ay.steady_for()), (0, None));
    set(&mut ay, &[(13, 0)]);
    assert_eq!((ay.level(), ay.steady_for()), (FULL_VOLUME, Some(40)));
}

#[test]
fn noise_divides_the_clock_by_16_times_its_5_bit_period() {
    for (value, period) in [(0, 1), (1, 1), (7, 7), (255, 31)] {
        let spans = spans(chip(&[(6, value), (7, 0x37), (8, 15)]), 16_000 * period);
        assert_eq!(spans.iter().min(), Some(&(16 * period)));
        assert!(spans.iter().all(|span| span % (16 * period) == 0));
    }
}

#[test]
fn noise_is_the_longest_sequence_of_17_bits() {
    const CYCLE: usize = (1 << 17) - 1;
    let levels = levels(chip(&[(6, 1), (7, 0x37), (8, 15)]), 16, 2 * CYCLE);
    let bits = Vec::from_iter(levels.iter().map(|&level| level > 0));
    assert!(bits.windows(18).all(|bit| bit[17] == bit[0] ^ bit[3]));
    // The length is prime, so no shorter cycle divides it.
    assert_eq!(bits[..CYCLE], bits[CYCLE..]);
    assert_eq!(bits[..CYCLE].iter().filter(|&&bit| bit).count(), 1 << 16);
}

#[test]
fn a_channel_is_high_when_both_its_tone_and_its_noise_are_and_the_channels_add_up() {
    let heard = |mixer, volumes: [u8; 3]| {
        let periods = [(0, 5), (2, 7), (4, 11), (6, 1), (7, mixer)];
        let volumes = Vec::from_iter((8..).zip(volumes));
        levels(chip(&[&periods[..], &volumes].concat()), 8, 4000)
    };
    let mut sum = vec![0; 4000];
    for (channel, volumes) in [[15, 0, 0], [0, 12, 0], [0, 0, 9]].into_iter().enumerate() {
        let [tone, noise, both] = [1, 8, 9].map(|on| heard(!(on << channel), volumes));
        assert!(both != tone && both != noise);
        assert!((0..4000).all(|at| both[at] == tone[at].min(noise[at])));
        (0..4000).for_each(|at| sum[at] += both[at]);
    }
    assert_eq!(heard(0, [15, 12, 9]), sum);
}

#[test]
fn a_leap_is_as_many_ticks_and_passes_no_change_before_it_is_due() {
    let mut random = fastrand::Rng::with_seed(8912);
    let mut ay = Ay::default();
    for _ in 0..3000 {
        let value = random.u8(..) >> random.u8(..8);
        set(&mut ay, &[(random.u8(..), value)]);
        let (mut stepped, ticks) = (ay, random.u64(..300));
        for tick in 0..ticks {
            if ay.steady_for().is_none_or(|steady| tick < steady) {
                assert_eq!(stepped.level(), ay.level());
            }
            stepped.advance(1);
        }
        ay.advance(ticks);
        assert_eq!(ay, stepped);
        assert_eq!(Ay::in_state(ay.state()), Some(ay));
    }
}

#[test]
fn an_impossible_state_is_refused() {
    let spoilers: [fn(&mut State); 6] = [
        |state| state.selected = 16,
        |state| state.registers[8] = 32,
        |state| state.counts[4] = u32::MAX,
        |state| state.noise = 0,
        |state| state.noise = 1 << 17,
        |state| state.envelope = 48,
    ];
    for spoil in spoilers {
        let mut state = Ay::default().state();
        spoil(&mut state);
        assert_eq!(Ay::in_state(state), None);
    }
}
