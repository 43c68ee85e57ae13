//! Finds the instructions in an image by following control from its entries.
//!
//! Discovery may miss code, which is then interpreted, or take data for code, which then never runs.
//! Neither changes what the program does.

use super::Analysis;
use super::guesses::{self, Fuel, Known};
use crate::code::{Found, Image, NOT_LOADED};
use recomp81_z80::prelude::ALL_FLAGS;
use recomp81_z80::{Control, Decoded, LONGEST, Operation, decode};
use recomp81_zx81::{LOW_RAM, continuations, rom};

/// Searches from the heads and the leaders that `found` starts with.
pub fn discover(image: &Image, found: &mut Found<Decoded>, analysis: &mut Analysis) {
    let arrivals = found.leaders.difference(&found.heads).copied();
    let pending = arrivals
        .filter(|address| image.contains_key(address))
        .collect();
    let entries = found.heads.clone();
    let mut explorer = Explorer {
        image,
        found,
        pending,
        fuel: Fuel::for_image(image),
        analysis,
    };
    for entry in entries {
        explorer.reach(entry, entry);
    }
    while let Some(address) = explorer.pending.pop() {
        explorer.follow(address);
    }
}

fn decode_at(image: &Image, address: u16) -> Decoded {
    let byte = |offset: usize| {
        image
            .get(&address.wrapping_add(offset as u16))
            .copied()
            .unwrap_or(0)
    };
    decode(address, std::array::from_fn::<_, LONGEST, _>(byte))
}

/// A lone prefix is an instruction only because of the byte after it, which no guard would cover.
fn is_lone_prefix(image: &Image, address: u16) -> bool {
    decode_at(image, address).instruction.operation == Operation::Prefix
}

/// The instruction at `address`, unless the image lacks some of it or is empty there.
pub fn instruction_at(image: &Image, address: u16) -> Option<Decoded> {
    const EMPTY_RUN: usize = 16;
    let byte = |offset: usize| image.get(&address.checked_add(offset as u16)?).copied();
    let decoded = decode_at(image, address);
    let is_there = (0..decoded.bytes().len()).all(|offset| byte(offset).is_some());
    let is_empty = (0..EMPTY_RUN).all(|offset| byte(offset) == Some(0));
    (is_there && !is_empty && !is_lone_prefix(image, address)).then_some(decoded)
}

struct Explorer<'a> {
    image: &'a Image,
    found: &'a mut Found<Decoded>,
    pending: Vec<u16>,
    fuel: Fuel,
    analysis: &'a mut Analysis,
}

impl Explorer<'_> {
    /// Goes straight on from `address` for as long as control does.
    fn follow(&mut self, mut address: u16) {
        let mut known = Known::default();
        while let Some(decoded) = instruction_at(self.image, address) {
            if self.found.steps.contains_key(&address) {
                self.found.leaders.insert(address);
                return;
            }
            let successors = self.successors(&decoded, &known);
            self.found.written.extend(known.written_by(&decoded));
            known.update(&decoded);
            let goes_on = successors.contains(&decoded.next());
            for &successor in successors
                .iter()
                .filter(|&&successor| successor != decoded.next())
            {
                self.reach(successor, address);
            }
            if self.is_served(decoded.target()) {
                self.found.add(decoded, ALL_FLAGS, successors);
            } else if decoded.control() == Control::Call {
                return;
            }
            if !goes_on || decoded.next() < address {
                return;
            }
            address = decoded.next();
        }
        if is_lone_prefix(self.image, address) {
            self.reach(address.wrapping_add(1), address);
        }
    }

    /// A jump to where the ROM has nothing is left to the interpreter, which says where it came from.
    fn is_served(&self, target: Option<u16>) -> bool {
        target.is_none_or(|target| !self.is_in_rom(target) || rom::name(target).is_some())
    }

    fn is_in_rom(&self, address: u16) -> bool {
        address < LOW_RAM.start && !self.image.contains_key(&address)
    }

    fn successors(&mut self, decoded: &Decoded, known: &Known) -> Vec<u16> {
        let mut successors = continuations(decoded, |address| self.image.get(&address).copied());
        match (decoded.control(), decoded.target()) {
            (Control::Call | Control::ConditionalCall, Some(callee)) => {
                self.found.heads.insert(callee);
                self.reach(callee, decoded.address);
                if guesses::takes_return_address(self.image, callee) {
                    successors.retain(|_| decoded.control() == Control::ConditionalCall);
                    successors.extend(guesses::end_of_inline_data(
                        self.image,
                        decoded,
                        &mut self.fuel,
                    ));
                }
            }
            (Control::Repeat, _) => _ = self.found.leaders.insert(decoded.address),
            (Control::ComputedJump, _) => {
                successors = known.targets(self.image, decoded);
                if successors.is_empty() {
                    self.analysis.unresolved.push((
                        decoded.address,
                        "the target of this jump is computed".into(),
                    ));
                }
            }
            (_, target) => successors.extend(target),
        }
        successors.extend(known.pushed_returns(self.image, decoded));
        if decoded.target().is_some() {
            self.found.leaders.insert(decoded.next());
        }
        successors
    }

    fn reach(&mut self, address: u16, from: u16) {
        if self.is_in_rom(address) {
            self.analysis
                .rom_calls
                .entry(address)
                .or_default()
                .insert(from);
        } else if !self.image.contains_key(&address) {
            self.analysis.unresolved.push((address, NOT_LOADED.into()));
        } else if !self.found.steps.contains_key(&address) {
            self.pending.push(address);
        }
        self.found.leaders.insert(address);
    }
}
