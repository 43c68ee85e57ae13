//! The General Instrument AY-3-8912: three square waves, noise and an envelope.
//!
//! The chip is plain data, and makes no samples. It gives its level and says when that may next
//! change, and it can pass any span of time at once. So it costs next to nothing while nobody listens.
//!
//! Time is in ticks of [`CLOCKS_PER_TICK`] periods of its clock.

mod divider;
mod envelope;
mod noise;

use divider::Divider;
use envelope::Envelope;
use noise::Noise;

pub const CLOCKS_PER_TICK: u64 = 8;
/// The level of one channel at full volume.
pub const FULL_VOLUME: i16 = VOLUMES[15];

/// Each step is 3 dB, and the lowest is off.
const VOLUMES: [i16; 16] = [
    0, 48, 68, 96, 136, 192, 272, 384, 543, 768, 1086, 1536, 2172, 3072, 4344, 6144,
];

// The registers. Those from 0 to 5 are the three tones' periods, low byte first.
const NOISE_PERIOD: usize = 6;
/// A set bit turns off a channel's tone (bits 0 to 2) or its noise (3 to 5).
const MIXER: usize = 7;
const FIRST_VOLUME: usize = 8;
const ENVELOPE_PERIOD: usize = 11;
const ENVELOPE_SHAPE: usize = 13;
/// The bits that each register has.
const MASKS: [u8; 16] = [
    0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF,
];
/// In a volume register.
const FOLLOWS_ENVELOPE: u8 = 0x10;

const CHANNELS: [usize; 3] = [0, 1, 2];
/// The dividers that come after the channels'.
const NOISE: usize = 3;
const ENVELOPE: usize = 4;

/// By default it is as after a reset, and silent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ay {
    registers: [u8; 16],
    selected: u8,
    dividers: [Divider; 5],
    tones: [bool; 3],
    noise: Noise,
    envelope: Envelope,
}

/// All that is in the chip, for a saved state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub registers: [u8; 16],
    pub selected: u8,
    /// The ticks since each tone, the noise and the envelope last took a step.
    pub counts: [u32; 5],
    /// Whether each tone is high.
    pub tones: [bool; 3],
    /// The shift register.
    pub noise: u32,
    /// The steps since the envelope began, less any whole pairs of ramps after the first.
    pub envelope: u8,
}

impl Ay {
    /// Chooses the register that [`write`](Self::write) sets, by the low four bits of `number`.
    pub fn select(&mut self, number: u8) {
        self.selected = number & 0x0F;
    }

    /// Setting the envelope's shape starts it afresh, even if the shape is the same.
    pub fn write(&mut self, value: u8) {
        let number = usize::from(self.selected);
        self.registers[number] = value & MASKS[number];
        if number == ENVELOPE_SHAPE {
            (self.envelope, self.dividers[ENVELOPE]) = Default::default();
        }
    }

    pub fn advance(&mut self, ticks: u64) {
        let [tones @ .., noise, envelope] = [0, 1, 2, NOISE, ENVELOPE].map(|divider| {
            let period = self.period(divider);
            self.dividers[divider].advance(ticks, period)
        });
        for (is_high, steps) in self.tones.iter_mut().zip(tones) {
            *is_high ^= steps % 2 == 1;
        }
        self.noise.advance(noise);
        self.envelope.advance(envelope);
    }

    /// The sum of the three channels. One with neither tone nor noise stays at its volume, which
    /// is how programs play samples.
    pub fn level(&self) -> i16 {
        let is_high = |&channel: &usize| {
            (self.tones[channel] || !self.has_tone(channel))
                && (self.noise.is_high() || !self.has_noise(channel))
        };
        let high = CHANNELS.into_iter().filter(is_high);
        high.map(|channel| VOLUMES[usize::from(self.volume(channel))])
            .sum()
    }

    /// The ticks for which the level is sure to stay. None if only a write can change it.
    pub fn steady_for(&self) -> Option<u64> {
        let is_moving = !self.envelope.is_held(self.registers[ENVELOPE_SHAPE]);
        let of_channel = |channel| {
            let is_on = self.volume(channel) > 0;
            let heard = [
                (channel, is_on && self.has_tone(channel)),
                (NOISE, is_on && self.has_noise(channel)),
                (ENVELOPE, is_moving && self.follows_envelope(channel)),
            ];
            let heard = heard.into_iter().filter(|&(_, is_heard)| is_heard);
            heard
                .map(|(divider, _)| self.dividers[divider].until_step(self.period(divider)))
                .min()
        };
        CHANNELS.into_iter().filter_map(of_channel).min()
    }

    fn has_tone(&self, channel: usize) -> bool {
        self.registers[MIXER] & 1 << channel == 0
    }

    fn has_noise(&self, channel: usize) -> bool {
        self.registers[MIXER] & 8 << channel == 0
    }

    fn follows_envelope(&self, channel: usize) -> bool {
        self.registers[FIRST_VOLUME + channel] & FOLLOWS_ENVELOPE != 0
    }

    fn volume(&self, channel: usize) -> u8 {
        match self.follows_envelope(channel) {
            true => self.envelope.volume(self.registers[ENVELOPE_SHAPE]),
            false => self.registers[FIRST_VOLUME + channel],
        }
    }

    /// The ticks between a divider's steps. A register that holds 0 acts as 1.
    fn period(&self, divider: usize) -> u32 {
        let word = |low: usize| u16::from_le_bytes([self.registers[low], self.registers[low + 1]]);
        let (value, ticks) = match divider {
            NOISE => (self.registers[NOISE_PERIOD].into(), 2),
            ENVELOPE => (word(ENVELOPE_PERIOD), 2),
            channel => (word(2 * channel), 1),
        };
        u32::from(value.max(1)) * ticks
    }

    pub fn state(&self) -> State {
        State {
            registers: self.registers,
            selected: self.selected,
            counts: self.dividers.map(Divider::count),
            tones: self.tones,
            noise: self.noise.bits(),
            envelope: self.envelope.place(),
        }
    }

    /// None if no chip could be in that state.
    pub fn in_state(state: State) -> Option<Self> {
        let mut registers = state.registers.into_iter().zip(MASKS);
        let fits = registers.all(|(value, mask)| value & !mask == 0) && state.selected < 16;
        let [a, b, c, noise, envelope] = state.counts.map(Divider::at);
        fits.then_some(Self {
            registers: state.registers,
            selected: state.selected,
            dividers: [a?, b?, c?, noise?, envelope?],
            tones: state.tones,
            noise: Noise::with_bits(state.noise)?,
            envelope: Envelope::at(state.envelope)?,
        })
    }
}

/// This crate's manifest and sources, which `recomp81 build` unpacks.
#[doc(hidden)]
pub const SOURCES: (&str, include_dir::Dir) = (
    include_str!("../Cargo.toml"),
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/src"),
);
