//! An 1802 instruction as a call on the processor.

use crate::emit::code::{Mention, Operands, Syntax};
use proc_macro2::TokenStream;
use recomp81_cdp1802::{Decoded, Operand};

impl Syntax for Decoded {
    const MODULE: &str = "cdp1802";
    const CPU: &str = "cpu";
    const LEGEND: &[&str] = &[
        "`sep` changes the program counter, and the function goes on after it when that is changed back.",
    ];
    const RESERVED: &[&str] = &[
        "R0", "R1", "R2", "R3", "R4", "R5", "R6", "R7", "R8", "R9", "RA", "RB", "RC", "RD", "RE",
        "RF",
    ];

    fn method(&self) -> &'static str {
        self.operation.mnemonic()
    }

    fn arguments(&self, operands: &mut Operands) -> Vec<TokenStream> {
        let value = self.value();
        vec![match self.operation.operand() {
            Operand::None | Operand::Skip(_) => return Vec::new(),
            Operand::Register => operands.register(value as u8),
            Operand::Port => operands.small(value as u8),
            Operand::Byte => operands.byte(value as u8),
            Operand::Short | Operand::Long => operands.target(value),
        }]
    }

    fn can_exit(&self) -> bool {
        true
    }

    fn mention(&self) -> Option<(u16, Mention)> {
        Some((self.target()?, Mention::Code))
    }
}
