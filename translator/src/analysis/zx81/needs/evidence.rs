//! Gathers what a program does with addresses and ports, by reading it and by a trial run.

mod basic;
mod clue;
mod code;

pub use clue::{Act, Clue, Witness};

use crate::analysis::basic::constant::Constants;
use crate::analysis::code::{Image, MachineCode};
use crate::analysis::zx81::trial::Trial;
use recomp81_basic::system::VERSN;
use recomp81_basic::tape::Tape;
use recomp81_z80::Decoded;
use recomp81_zx81::{LOW_RAM, MissingRomRead, Obstacle, Status};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeBounds;

/// Where the ROM keeps its characters.
const FONT: u16 = 0x1E00;

#[derive(Default)]
pub struct Evidence {
    /// Those from the BASIC first, since they are the easiest to check.
    clues: Vec<Clue>,
    /// The whole numbers that the BASIC and the machine code hold.
    pub numbers: BTreeSet<u16>,
    pub end_of_tape: u16,
    values_written: BTreeMap<u16, BTreeSet<u8>>,
    /// The first line with a statement in the form that a G007's ROM adds.
    pub g007_line: Option<u16>,
    /// Whether it works out an address for a PEEK or a POKE.
    pub computes_addresses: bool,
    /// Whether it has a USR, or a PEEK whose address is wholly unknown.
    pub may_read_anywhere: bool,
    /// Whether it works out a name for LOAD or SAVE.
    pub computes_names: bool,
    pub runs_out_of_memory: bool,
    has_own_display: bool,
    lacks_patterns: bool,
}

impl Evidence {
    /// What the BASIC and the machine code show with no trial.
    pub fn read(
        tape: &Tape,
        image: &Image,
        constants: &Constants,
        code: &MachineCode<Decoded>,
    ) -> Self {
        let mut evidence = Self {
            end_of_tape: VERSN.saturating_add(tape.bytes().len() as u16),
            ..Self::default()
        };
        evidence.read_basic(tape, constants);
        for routine in &code.routines {
            evidence.read_code(image, routine.steps());
        }
        evidence
    }

    pub fn all(&self, act: Act, range: impl RangeBounds<u16>) -> impl Iterator<Item = Clue> {
        let clues = self.clues.iter().copied();
        clues.filter(move |clue| clue.act == act && range.contains(&clue.address))
    }

    pub fn first(&self, act: Act, range: impl RangeBounds<u16>) -> Option<Clue> {
        self.all(act, range).next()
    }

    pub fn at(&self, act: Act, address: u16) -> Option<Clue> {
        self.first(act, address..=address)
    }

    /// Any sign that it uses the port with this whole address.
    pub fn use_of_port(&self, port: u16) -> Option<Clue> {
        let acts = [Act::Output, Act::Input, Act::LoadBc];
        acts.into_iter().find_map(|act| self.at(act, port))
    }

    /// A write to a port whose low byte is one of these.
    pub fn output_to(&self, ports: &[u8]) -> Option<Clue> {
        let mut outputs = self.all(Act::Output, ..);
        outputs.find(|clue| ports.contains(&(clue.address as u8)))
    }

    /// Writes, and the files that stand for many.
    pub fn writes(&self, range: impl RangeBounds<u16> + Clone) -> impl Iterator<Item = Clue> {
        self.all(Act::File, range.clone())
            .chain(self.all(Act::Write, range))
    }

    /// Those that trials have seen. The survey notes them only where a board may watch the RAM.
    pub fn values_written(&self, address: u16) -> BTreeSet<u8> {
        self.values_written
            .get(&address)
            .cloned()
            .unwrap_or_default()
    }

    pub fn picture(&self) -> Option<String> {
        let routine = self.first(Act::Display, ..);
        let is_own = self.has_own_display || routine.is_some();
        let in_rom = self.first(Act::Characters, ..FONT);
        let is_pseudo = self.lacks_patterns || is_own && in_rom.is_some();
        let (kind, clue) = match (is_pseudo, is_own) {
            (true, _) => (
                "--rom-data, for a picture made of the ROM's bytes (pseudo-hi-res)",
                in_rom,
            ),
            (_, true) => ("no option for its own display routine", routine),
            _ => return None,
        };
        let seen = clue.map_or("a trial run shows it".into(), |clue| clue.to_string());
        Some(format!("{kind}: {seen}"))
    }

    fn add(&mut self, witness: Witness, act: Act, address: Option<u16>) {
        self.clues.extend(address.map(|address| Clue {
            witness,
            act,
            address,
        }));
    }

    pub fn add_trial(&mut self, trial: &Trial) {
        // A pseudo-hi-res program reads the ROM, which we lack. Its pointers may then go astray, so
        // its writes outside RAM prove nothing.
        let is_astray =
            trial.missing_rom_read.is_some() && self.first(Act::Characters, ..FONT).is_some();
        for &address in trial.survey.echoes_written.iter().filter(|_| !is_astray) {
            self.add(Witness::Trial, Act::Write, Some(address));
        }
        for &port in &trial.survey.ports_written {
            self.add(Witness::Trial, Act::Output, Some(port));
        }
        for &port in &trial.survey.ports_read {
            self.add(Witness::Trial, Act::Input, Some(port));
        }
        for &address in &trial.survey.files {
            self.add(Witness::Trial, Act::File, Some(address));
        }
        for (&address, values) in &trial.survey.values_written {
            self.values_written
                .entry(address)
                .or_default()
                .extend(values);
        }
        self.add(Witness::Trial, Act::RunHighCode, trial.survey.high_code);
        if let Status::Stuck(Obstacle::NoRoutine { address, .. }) = trial.ending {
            self.add(Witness::Trial, Act::Call, Some(address));
        }
        let characters = Some(trial.character_page).filter(|page| LOW_RAM.contains(page));
        self.add(Witness::Trial, Act::Characters, characters);
        self.runs_out_of_memory = trial.ran_out_of_memory();
        self.has_own_display = trial.has_own_display;
        self.lacks_patterns = characters.is_none()
            && matches!(trial.missing_rom_read, Some(MissingRomRead::Patterns(_)));
    }
}

fn page(high_byte: u16) -> Option<u16> {
    high_byte.checked_mul(256)
}
