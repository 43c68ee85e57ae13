//! What a ZXpand's ROM adds to Sinclair's: entry points, and more meaning in the name of a file.

use recomp81_basic::code::{self, INVERSE, POINT, SEMICOLON};
use recomp81_sinclair::{Board, Hardware, Memory};
use recomp81_z80::{Pair::BC, Register::A};

/// The entry point that reads the joystick.
pub const JOYSTICK: u16 = 0x1FFE;
/// Those for its file system, which we lack.
pub const FILE_CALLS: [u16; 4] = [0x1FF6, 0x1FF8, 0x1FFA, 0x1FFC];

pub(crate) fn is_fitted(hw: &Hardware) -> bool {
    hw.boards().has(Board::Zxpand)
}

/// It goes into A for machine code, and into BC for USR.
pub(crate) fn read_joystick(hw: &mut Hardware) {
    let stick = hw.read_joystick();
    hw.cpu.set(A, stick);
    hw.cpu.set_pair(BC, stick.into());
}

/// A file of plain bytes, as `NAME;32768` or `NAME;32768,6144` asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DataFile<'a> {
    pub name: &'a [u8],
    pub address: u16,
    pub length: Option<u16>,
}

impl<'a> DataFile<'a> {
    pub fn parse(codes: &'a [u8]) -> Option<Self> {
        let (name, rest) = split(codes)?;
        let rest: Option<String> = rest
            .iter()
            .map(|code| code::to_char(code & !INVERSE))
            .collect();
        let number = |digits: &str| digits.trim().parse().ok();
        let (address, length) = match rest.as_ref()?.split_once(',') {
            Some((address, length)) => (number(address)?, Some(number(length)?)),
            None => (number(&rest?)?, None),
        };
        Some(Self {
            name,
            address,
            length,
        })
    }

    /// The bytes from its address to the end of the RAM there. Any more would be lost, or land on others.
    pub(crate) fn room(self, memory: &Memory) -> usize {
        let addresses = self.address..=u16::MAX;
        addresses.take_while(|&at| memory.is_ram(at)).count()
    }
}

/// A program's name without the `.P` of its file, and without flags such as `;X`.
pub(crate) fn program_name(codes: &[u8]) -> &[u8] {
    const P: u8 = code::from_char('P').unwrap();
    let is_letter = |code: u8| (code::A..=code::Z).contains(&(code & !INVERSE));
    let name = match split(codes) {
        Some((name @ [_, ..], [flag, ..])) if is_letter(*flag) => name,
        _ => codes,
    };
    match name {
        [stem @ .., POINT, last] if last & !INVERSE == P && !stem.is_empty() => stem,
        _ => name,
    }
}

fn split(codes: &[u8]) -> Option<(&[u8], &[u8])> {
    let at = codes.iter().position(|&code| code == SEMICOLON)?;
    Some((&codes[..at], &codes[at + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use recomp81_basic::notation::{characters, show};

    #[test]
    fn a_data_file_has_an_address_and_perhaps_a_length() {
        let parse = |text| {
            let codes = characters(text).unwrap();
            DataFile::parse(&codes).map(|file| (show(file.name), file.address, file.length))
        };
        assert_eq!(parse("A.BIN;819%2"), Some(("A.BIN".into(), 8192, None)));
        assert_eq!(parse("A;32768, 12"), Some(("A".into(), 32768, Some(12))));
        for other in ["A", "A;", "A;X", "A;65536", "A;1,", "A;1,2,3", "A;-1"] {
            assert_eq!(parse(other), None, "{other}");
        }
    }

    #[test]
    fn a_programs_name_loses_its_extension_and_its_flags() {
        for (given, name) in [
            ("GO.%P", "GO"),
            ("GO.P;X", "GO"),
            ("GO;2", "GO;2"),
            (".P", ".P"),
        ] {
            assert_eq!(show(program_name(&characters(given).unwrap())), name);
        }
    }
}
