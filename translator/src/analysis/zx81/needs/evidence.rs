//! Gathers what a program does with addresses and ports, by reading it and by a trial run.

mod code;

use crate::analysis::basic::constant::Constants;
use crate::analysis::code::MachineCode;
use crate::analysis::zx81::trial::Trial;
use recomp81_basic::code::{CLS, COPY, FAST, NEWLINE, QUOTE, SLOW};
use recomp81_basic::syntax::{Binary, Numeric, Statement, Textual, Unary};
use recomp81_basic::system::{RAMTOP, VERSN};
use recomp81_basic::tape::Tape;
use recomp81_z80::Decoded;
use recomp81_zx81::zxpand::DataFile;
use recomp81_zx81::{LOW_RAM, MissingRomRead, Obstacle, Status};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::RangeBounds;

/// Where the ROM keeps its characters.
const FONT: u16 = 0x1E00;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Read,
    Write,
    Call,
    /// It jumps to code above 32K, which the display takes.
    RunHighCode,
    /// A ZXpand's data file is loaded at the address, or saved from it.
    File,
    /// DE or HL is loaded with the address.
    Point,
    /// BC is, which may be for a port.
    LoadBc,
    /// The whole address of a port, or its low byte if that is all that is known.
    Output,
    Input,
    /// I points at this page, for the dots of characters.
    Characters,
    /// IX points at a display routine.
    Display,
    SetRamtop,
    TestRamtop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Witness {
    Line(u16),
    Code(u16),
    Trial,
}

#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub witness: Witness,
    pub act: Act,
    pub address: u16,
}

impl Clue {
    pub fn of_trial(act: Act, address: u16) -> Self {
        Self {
            witness: Witness::Trial,
            act,
            address,
        }
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.witness {
            Witness::Line(number) => write!(out, "line {number} ")?,
            Witness::Code(address) => write!(out, "the code at ${address:04X} ")?,
            Witness::Trial => write!(out, "in a trial run it ")?,
        }
        let address = self.address;
        match self.act {
            Act::Read => write!(out, "reads {address}"),
            Act::Write => write!(out, "writes to {address}"),
            Act::Point => write!(out, "points at {address}"),
            Act::LoadBc => write!(out, "puts ${address:04X} in BC"),
            Act::Input => write!(out, "reads port ${address:02X}"),
            Act::Call => write!(out, "calls {address}"),
            Act::RunHighCode => write!(out, "goes to code at {address}"),
            Act::File => write!(out, "has a file for {address}"),
            Act::Output => write!(out, "writes to port ${address:02X}"),
            Act::Characters => write!(out, "takes its characters from {address}"),
            Act::Display => write!(out, "points IX at {address}"),
            Act::SetRamtop => write!(out, "sets RAMTOP to {address}"),
            Act::TestRamtop => write!(out, "compares RAMTOP with {address}"),
        }
    }
}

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
    pub fn read(tape: &Tape, constants: &Constants, code: &MachineCode<Decoded>) -> Self {
        let mut evidence = Self {
            end_of_tape: VERSN.saturating_add(tape.bytes().len() as u16),
            ..Self::default()
        };
        evidence.read_basic(tape, constants);
        for routine in &code.routines {
            evidence.read_code(tape, routine.steps());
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

    fn read_basic(&mut self, tape: &Tape, constants: &Constants) {
        for (line, parsed) in tape.translatable_lines() {
            let witness = Witness::Line(line.number);
            let value = |number: &Numeric| constants.value(number, line.text)?.to_word().ok();
            let place = |number: &Numeric| value(number).or_else(|| base(number, &value));
            if let Statement::Poke(address, byte) = &parsed.tree.statement {
                self.computes_addresses |= value(address).is_none();
                self.add(witness, Act::Write, place(address));
                if value(address) == Some(RAMTOP + 1) {
                    self.add(witness, Act::SetRamtop, value(byte).and_then(page));
                }
            }
            if let Statement::Load(name) | Statement::Save(name) = &parsed.tree.statement {
                self.computes_names |= !matches!(name, Textual::Literal(_));
                // The end of a name is enough, as in `A$+";8192"`.
                let pieces = line.text.split(|&code| code == QUOTE);
                let is_load = matches!(parsed.tree.statement, Statement::Load(_));
                let mut files = pieces.filter_map(DataFile::parse);
                let file = files.find(|file| is_load || file.length.is_some());
                self.add(witness, Act::File, file.map(|file| file.address));
            }
            for number in parsed.tree.numbers() {
                self.numbers.extend(value(number));
                match number {
                    Numeric::Unary(Unary::Peek, operand) => {
                        self.computes_addresses |= value(operand).is_none();
                        self.may_read_anywhere |= place(operand).is_none();
                        self.add(witness, Act::Read, place(operand))
                    }
                    Numeric::Unary(Unary::Usr, operand) => {
                        self.may_read_anywhere = true;
                        self.add(witness, Act::Call, value(operand))
                    }
                    Numeric::Binary(Binary::Compare(_), left, right) => {
                        for (top, limit) in [(left, right), (right, left)] {
                            let limit = value(limit).filter(|_| peeks_ramtop(top, &value));
                            let limit = limit.map(|limit| page(limit).unwrap_or(limit));
                            self.add(witness, Act::TestRamtop, limit);
                        }
                    }
                    _ => {}
                }
            }
            if parsed.error.is_some() && is_for_g007(line.text) {
                self.g007_line.get_or_insert(line.number);
            }
        }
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

/// A G007 gives an operand to statements that otherwise have none.
fn is_for_g007(line: &[u8]) -> bool {
    matches!(line, [CLS | SLOW | FAST | COPY, operand, .., NEWLINE] if *operand < 0x40)
}

fn page(high_byte: u16) -> Option<u16> {
    high_byte.checked_mul(256)
}

/// The constant term of a sum such as `8192+8*C+I`, if it is too big to be an offset.
fn base(sum: &Numeric, value: &impl Fn(&Numeric) -> Option<u16>) -> Option<u16> {
    let Numeric::Binary(Binary::Add, left, right) = sum else {
        return None;
    };
    let term = |term: &Numeric| {
        let constant = value(term).filter(|&address| address >= LOW_RAM.start);
        constant.or_else(|| base(term, value))
    };
    term(left).or_else(|| term(right))
}

fn peeks_ramtop(number: &Numeric, value: &impl Fn(&Numeric) -> Option<u16>) -> bool {
    match number {
        Numeric::Unary(Unary::Peek, address) => value(address) == Some(RAMTOP + 1),
        Numeric::Binary(Binary::Add | Binary::Multiply, left, right) => {
            peeks_ramtop(left, value) || peeks_ramtop(right, value)
        }
        _ => false,
    }
}
