//! Snapshots: all that a machine needs to go on, without its translation.

use crate::panel::Panel;
use crate::pixie::{BURST, Pixie, Raster};
use crate::ram::Ram;
use recomp81_cdp1802::{Registers, Word};
use recomp81_engine::hooks::HookState;
use serde::{Deserialize, Serialize};

/// Later than any run gets, and early enough to count on from.
const LATEST: u64 = 1 << 56;

/// A machine at one moment. Its serialised form has a version, and later releases read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot(Versioned);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Versioned {
    #[serde(rename = "elf-v1")]
    V1(V1),
}

/// Users' files hold this, so what is here never changes, and what is added has a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct V1 {
    ram_size: usize,
    /// The rest is zeros.
    #[serde(with = "hex")]
    ram: Vec<u8>,
    #[serde(with = "hex")]
    drawing: Vec<u8>,
    #[serde(with = "hex")]
    finished: Vec<u8>,
    frame: u64,
    next_burst: Option<u64>,
    clock: u64,
    r: [u16; 16],
    p: u8,
    x: u8,
    d: u8,
    df: bool,
    t: u8,
    ie: bool,
    q: bool,
    is_idle: bool,
    latch: u8,
    is_in_down: bool,
    digits: u8,
    #[serde(default, skip_serializing_if = "HookState::is_empty")]
    hooks: HookState,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    #[error("the state has an impossible {0}")]
    Impossible(&'static str),
}

/// What a snapshot holds, once it has been checked.
pub(crate) struct Moment<'a> {
    pub clock: u64,
    pub cpu: Registers,
    pub ram: Ram,
    /// From address 0. The rest is zeros.
    pub contents: &'a [u8],
    pub pixie: Pixie,
    pub panel: Panel,
    pub hooks: &'a HookState,
}

impl AsMut<HookState> for Snapshot {
    fn as_mut(&mut self) -> &mut HookState {
        let Versioned::V1(state) = &mut self.0;
        &mut state.hooks
    }
}

impl Snapshot {
    pub(crate) fn new(
        clock: u64,
        cpu: &Registers,
        ram: &[u8],
        pixie: &Pixie,
        panel: Panel,
        hooks: HookState,
    ) -> Self {
        const PAGE: [u8; 256] = [0; 256];
        let (next_burst, frame, [drawing, finished]) = pixie.parts();
        let last_used = ram.chunks(PAGE.len()).rposition(|page| page != PAGE);
        Self(Versioned::V1(V1 {
            ram_size: ram.len(),
            ram: ram[..last_used.map_or(0, |page| (page + 1) * PAGE.len())].to_vec(),
            drawing: drawing.concat(),
            finished: finished.concat(),
            frame,
            next_burst,
            clock,
            r: cpu.r.map(Word::get),
            p: cpu.p,
            x: cpu.x,
            d: cpu.d,
            df: cpu.df,
            t: cpu.t,
            ie: cpu.ie,
            q: cpu.q,
            is_idle: cpu.is_idle,
            latch: panel.latch(),
            is_in_down: panel.is_in_down(),
            digits: panel.digits(),
            hooks,
        }))
    }

    pub(crate) fn open(&self) -> Result<Moment<'_>, RestoreError> {
        let Versioned::V1(state) = &self.0;
        let ram = Ram::with_bytes(state.ram_size).ok_or(RestoreError::Impossible("size of RAM"))?;
        let rasters = [raster(&state.drawing)?, raster(&state.finished)?];
        require(state.ram.len() <= state.ram_size, "amount of RAM")?;
        require(state.p < 16 && state.x < 16, "P or X")?;
        require(state.clock < LATEST, "time")?;
        let pixie = Pixie::resume(state.next_burst, state.frame, rasters, state.clock);
        let cpu = Registers {
            r: state.r.map(Word::new),
            p: state.p,
            x: state.x,
            d: state.d,
            df: state.df,
            t: state.t,
            ie: state.ie,
            q: state.q,
            is_idle: state.is_idle,
        };
        Ok(Moment {
            clock: state.clock,
            cpu,
            ram,
            contents: &state.ram,
            pixie: pixie.ok_or(RestoreError::Impossible("display timing"))?,
            panel: Panel::new(state.latch, state.is_in_down, state.digits),
            hooks: &state.hooks,
        })
    }
}

fn require(holds: bool, what: &'static str) -> Result<(), RestoreError> {
    holds.then_some(()).ok_or(RestoreError::Impossible(what))
}

fn raster(bytes: &[u8]) -> Result<Raster, RestoreError> {
    require(bytes.len() == size_of::<Raster>(), "picture")?;
    let (rows, _) = bytes.as_chunks::<BURST>();
    Ok(std::array::from_fn(|row| rows[row]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Elf, FRAME, Machine, Setup};

    /// With interrupts off and P = 3, turns the display on and fills memory with a count.
    const COUNTER: [u8; 18] = [
        0xF8, 0x05, 0xA3, 0x71, 0x43, 0xF8, 0x80, 0xA4, 0x69, 0x15, 0x85, 0x54, 0x64, 0xF9, 0x80,
        0xA4, 0x30, 0x09,
    ];

    fn running(until: u64) -> Box<Elf> {
        let setup = Setup {
            ram: Ram::B256,
            ..Setup::default()
        };
        let mut elf = Elf::load(&COUNTER, setup, None).unwrap();
        elf.run_until(until);
        elf
    }

    #[test]
    fn a_restored_machine_goes_on_as_the_first_did() {
        let end = running(4 * FRAME);
        assert_ne!(end.picture(), running(0).picture());
        for time in (0..2 * FRAME).step_by(37) {
            let mut elf = running(5 * FRAME);
            elf.restore(&running(time).snapshot()).unwrap();
            elf.run_until(4 * FRAME);
            assert_eq!(elf.snapshot(), end.snapshot(), "from {time}");
        }
    }

    #[test]
    fn a_state_brings_its_own_size_of_ram() {
        let mut elf = Elf::load(&[0xC4; 5000], Setup::default(), None).unwrap();
        let large = elf.snapshot();
        elf.restore(&running(FRAME).snapshot()).unwrap();
        elf.run_until(4 * FRAME);
        assert_eq!(elf.snapshot(), running(4 * FRAME).snapshot());
        elf.restore(&large).unwrap();
        assert_eq!((elf.ram().len(), elf.ram()[4999]), (0x1_0000, 0xC4));
    }

    #[test]
    fn an_impossible_state_changes_nothing() {
        let faults: [fn(&mut V1); 9] = [
            |state| state.ram_size = 4095,
            |state| state.ram = vec![1; 257],
            |state| state.drawing.push(0),
            |state| state.p = 16,
            |state| state.clock = u64::MAX,
            |state| state.clock = 1 << 40,
            |state| state.frame = 99,
            |state| state.next_burst = Some(u64::MAX),
            |state| state.next_burst = Some(state.clock),
        ];
        let mut elf = running(100);
        let before = elf.snapshot();
        for (number, fault) in faults.iter().enumerate() {
            let Versioned::V1(mut state) = running(FRAME).snapshot().0;
            fault(&mut state);
            let restored = elf.restore(&Snapshot(Versioned::V1(state)));
            assert!(restored.is_err(), "fault {number}");
            assert_eq!(elf.snapshot(), before);
        }
    }
}
