//! Finds the instructions in an image by following control from its entries.
//!
//! Discovery may miss code, which is then interpreted, or take data for code, which then never runs.
//! Neither changes what the program does.

use super::certainty::Certainty;
use super::decode::{instruction_at, is_lone_prefix};
use super::firmware::Firmware;
use super::guesses::{self, Fuel, Known};
use crate::analysis::code::{Found, Gap, Image};
use crate::analysis::declared::Declared;
use recomp81_z80::{Control, Decoded};
use std::cell::LazyCell;

/// Searches from the heads and the leaders that `found` starts with.
pub fn discover(
    image: &Image,
    firmware: &dyn Firmware,
    declared: &Declared,
    found: &mut Found<Decoded>,
) {
    let arrivals = found.leaders.difference(&found.heads).copied();
    let pending = arrivals
        .filter(|address| image.contains_key(address))
        .collect();
    let entries = found.heads.clone();
    let starts = &found.leaders | &entries;
    let mut explorer = Explorer {
        image,
        found,
        pending,
        fuel: Fuel::for_image(image),
        firmware,
        declared,
    };
    for entry in entries {
        explorer.reach(entry, entry);
    }
    while let Some(address) = explorer.pending.pop() {
        explorer.follow(address);
    }
    // It walks all the code again, which few programs give cause for.
    let certainty = LazyCell::new(|| Certainty::new(image, firmware, &starts));
    for &(callee, caller) in &found.firmware_calls {
        if !firmware.has_routine(callee)
            && (!image.contains_key(&caller) || certainty.is_code(caller))
        {
            found.surely_missing.insert(callee);
        }
    }
}

struct Explorer<'a> {
    image: &'a Image,
    found: &'a mut Found<Decoded>,
    pending: Vec<u16>,
    fuel: Fuel,
    firmware: &'a dyn Firmware,
    declared: &'a Declared,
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
            if let Some(callback) = self.firmware.callback(&decoded, self.image)
                && self.declared.allows_guess(address, callback)
            {
                self.found.external.insert(callback);
                self.reach(callback, address);
            }
            let goes_on = successors.contains(&decoded.next());
            for &successor in successors
                .iter()
                .filter(|&&successor| successor != decoded.next())
            {
                self.reach(successor, address);
            }
            if self.can_be_native(decoded.target()) {
                self.found.add(decoded, successors);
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

    /// A jump to a firmware routine that the runtime lacks is left to the interpreter, whose error
    /// message can then give the address of the jump.
    fn can_be_native(&self, target: Option<u16>) -> bool {
        target
            .is_none_or(|target| !self.is_in_firmware(target) || self.firmware.has_routine(target))
    }

    fn is_in_firmware(&self, address: u16) -> bool {
        self.firmware.holds(address) && !self.image.contains_key(&address)
    }

    fn successors(&mut self, decoded: &Decoded, known: &Known) -> Vec<u16> {
        let mut successors = match decoded.control() {
            Control::Jump | Control::Return | Control::ComputedJump => Vec::new(),
            Control::Call => self.firmware.returns_from(decoded, self.image),
            _ => vec![decoded.next()],
        };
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
                successors = known.targets(self.image, self.declared, decoded);
                // Each address in a table starts a routine, but a row of jumps stays together.
                let is_routine = |&target: &u16| {
                    let first = instruction_at(self.image, target);
                    first.is_some_and(|first| first.control() != Control::Jump)
                        && self.declared.allows_guess(decoded.address, target)
                };
                if successors.len() > 1 {
                    (self.found.heads).extend(successors.iter().copied().filter(is_routine));
                } else if successors.is_empty() {
                    self.found.gaps.insert((decoded.address, Gap::ComputedJump));
                }
            }
            (_, target) => successors.extend(target),
        }
        successors.extend(known.pushed_returns(self.image, decoded));
        successors.retain(|&next| {
            decoded.target() == Some(next) || self.declared.allows_guess(decoded.address, next)
        });
        if decoded.target().is_some() {
            self.found.leaders.insert(decoded.next());
        }
        successors
    }

    fn reach(&mut self, address: u16, from: u16) {
        if self.is_in_firmware(address) {
            self.found.firmware_calls.insert((address, from));
        } else if !self.image.contains_key(&address) {
            self.found.gaps.insert((address, Gap::NotLoaded));
        } else if !self.found.steps.contains_key(&address) {
            self.pending.push(address);
        }
        self.found.leaders.insert(address);
    }
}
