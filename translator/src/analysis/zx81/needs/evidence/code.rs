//! The clues that reading machine code gives.

use super::{Act, Evidence, Witness, page};
use crate::analysis::code::{Image, Step};
use crate::analysis::zx81::rom::is_display_routine;
use recomp81_z80::{Control, Decoded, Operand, Operation, Pair, Register};
use recomp81_zx81::zxpand;

/// The constants that are in the registers which address ports.
#[derive(Clone, Copy, Default)]
struct Known {
    a: Option<u16>,
    b: Option<u16>,
    c: Option<u16>,
}

impl Known {
    /// The whole address, or else its low byte.
    fn port(self) -> Option<u16> {
        self.c.map(|c| self.b.unwrap_or(0) << 8 | c)
    }

    /// `loaded` is the constant that the instruction puts in its first operand, if any.
    fn follow(&mut self, decoded: &Decoded, loaded: Option<u16>) {
        use Operation::*;
        let (operation, [target, _]) =
            (decoded.instruction.operation, decoded.instruction.operands);
        if !matches!(operation, Ld | OutA) || target == Operand::Register(Register::A) {
            self.a = loaded;
        }
        match (operation, target) {
            _ if matches!(decoded.control(), Control::Jump | Control::Return) => {
                *self = Self::default()
            }
            (Push | OutC, _) => {}
            (_, Operand::Pair(Pair::BC)) => {
                (self.b, self.c) = (loaded.map(|bc| bc >> 8), loaded.map(|bc| bc & 0xFF))
            }
            (_, Operand::Register(Register::B)) => self.b = loaded,
            (_, Operand::Register(Register::C)) => self.c = loaded,
            _ if decoded.control().is_call() => *self = Self::default(),
            _ => {}
        }
    }
}

impl Evidence {
    /// Follows constants down a routine, which is enough for most uses of a port.
    pub(super) fn read_code<'a>(
        &mut self,
        image: &Image,
        steps: impl Iterator<Item = &'a Step<Decoded>>,
    ) {
        use Operation::*;
        let mut known = Known::default();
        for Step { decoded, .. } in steps {
            let witness = Witness::Code(decoded.address);
            let [first, second] = [0, 1].map(|operand| decoded.value(operand) as u16);
            let (operation, operands) =
                (decoded.instruction.operation, decoded.instruction.operands);
            let loaded = (operation == Ld && matches!(operands[1], Operand::Byte | Operand::Word))
                .then_some(second);
            self.numbers.extend(loaded);
            let is_zxpands =
                |entry: &u16| (zxpand::FILE_CALLS[0]..=zxpand::JOYSTICK).contains(entry);
            self.add(witness, Act::Call, decoded.target().filter(is_zxpands));
            match (operation, operands) {
                (OutA, _) => self.add(witness, Act::Output, Some(first & 0xFF)),
                (OutC, _) => self.add(witness, Act::Output, known.port()),
                (InA, _) => self.add(witness, Act::Input, known.a.map(|a| a << 8 | first & 0xFF)),
                (InC, _) => self.add(witness, Act::Input, known.port()),
                (LdIA, _) => self.add(witness, Act::Characters, known.a.and_then(page)),
                (StorePair | StoreHlLong, _) | (Ld, [Operand::AtWord, _]) => {
                    self.add(witness, Act::Write, Some(first));
                }
                (LoadPair | LoadHlLong, _) => self.add(witness, Act::Read, Some(second)),
                (Ld, [Operand::Pair(Pair::BC), _]) => self.add(witness, Act::LoadBc, loaded),
                (Ld, [Operand::Pair(Pair::DE | Pair::HL), _]) => {
                    self.add(witness, Act::Point, loaded)
                }
                (Ld, [Operand::Pair(Pair::IX), _]) => {
                    let routine = loaded.filter(|&start| is_display_routine(image, start));
                    self.add(witness, Act::Display, routine);
                }
                _ => {}
            }
            known.follow(decoded, loaded);
        }
    }
}
