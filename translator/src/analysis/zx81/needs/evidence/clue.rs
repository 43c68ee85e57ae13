//! One thing that a program does with an address or a port, and how to tell the user of it.

use std::fmt;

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
    /// BC is loaded with the address, which may be that of a port.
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

/// Where an act was seen: in a line of BASIC, at an address in machine code, or in a trial run.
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
