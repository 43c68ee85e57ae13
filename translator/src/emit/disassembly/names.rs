//! Names for the addresses that machine code mentions.

use super::labels::mend;
use crate::formats::assembler::{Target, z80::Z80};
use recomp81_basic::system;
use recomp81_z80::{Decoded, Operand, Operation, Pair};
use recomp81_zx81::rom;
use std::collections::BTreeMap;
use std::ops::Range;

/// How sure it is that an instruction's word is an address.
#[derive(PartialEq)]
enum Mention {
    Code,
    Data,
    /// It is loaded into a pair, and may be only a number.
    Perhaps,
}

fn mention(decoded: &Decoded) -> Option<(u16, Mention)> {
    let (operation, operands) = (decoded.instruction.operation, decoded.instruction.operands);
    let index = operands
        .iter()
        .position(|kind| matches!(kind, Operand::Word | Operand::AtWord | Operand::Relative))?;
    let mention = match (operation, operands[0]) {
        _ if decoded.target().is_some() => Mention::Code,
        (Operation::Ld, Operand::Pair(pair)) if pair != Pair::HL => Mention::Perhaps,
        _ => Mention::Data,
    };
    decoded
        .has_own_mnemonic()
        .then(|| (decoded.value(index) as u16, mention))
}

/// A different name for each address that has one.
pub struct AddressNames {
    by_address: BTreeMap<u16, String>,
    span: Range<usize>,
}

impl AddressNames {
    /// `code`, and the places `entries` and `data`, lie within `span`. Where `labels` has a name, it is used.
    pub fn new<'a>(
        code: impl Iterator<Item = &'a Decoded>,
        entries: &[u16],
        data: &[u16],
        span: Range<usize>,
        labels: &BTreeMap<u16, String>,
    ) -> Self {
        let is_inside = |address: u16| span.contains(&address.into());
        let mut by_address = labels.clone();
        by_address.retain(|&address, _| is_inside(address));
        let entries = entries.iter().map(|&entry| (entry, Mention::Code));
        let data = data.iter().map(|&place| (place, Mention::Data));
        let mut mentions = Vec::from_iter(entries.chain(data).chain(code.filter_map(mention)));
        mentions.sort_by_key(|(_, mention)| *mention != Mention::Code);
        for (address, mention) in mentions {
            let usual = || match mention {
                Mention::Code if is_inside(address) => Some(format!("code_{address:04x}")),
                _ if is_inside(address) => Some(format!("data_{address:04x}")),
                Mention::Code => {
                    Some(rom::name(address)?.replace(|c: char| !c.is_ascii_alphanumeric(), "_"))
                }
                Mention::Data => system::name(address).map(String::from),
                Mention::Perhaps => None,
            };
            if let Some(name) = labels.get(&address).cloned().or_else(usual) {
                by_address.entry(address).or_insert(name);
            }
        }
        mend(&mut by_address, |word| Z80.is_reserved(word));
        Self { by_address, span }
    }

    pub fn by_address(&self) -> &BTreeMap<u16, String> {
        &self.by_address
    }

    /// An instruction's text. Only code and data have their names in what may be a mere number.
    pub fn text(&self, decoded: &Decoded) -> String {
        let is_sure = |address: u16| match mention(decoded) {
            Some((_, Mention::Code)) => true,
            Some((_, Mention::Data)) => address >= system::RAM,
            _ => self.span.contains(&address.into()),
        };
        decoded.text(|address| {
            self.by_address
                .get(&address)
                .filter(|_| is_sure(address))
                .cloned()
        })
    }

    pub fn within(&self, range: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
        let from = self.by_address.range(range.start.min(0xFFFF) as u16..);
        let names = from.map(|(&address, name)| (usize::from(address), name.as_str()));
        names.take_while(move |(address, _)| *address < range.end)
    }
}
