//! The instruction set as one table, from which the decoder, the interpreter and the methods of
//! translated code all follow.

use crate::cpu::{Bus, Cpu, Immediate, PATCHED, Register, Target};
use crate::translated::{Translated, translated};
use recomp81_engine::{Control, Exit, Flow};

/// The most bytes in an instruction.
pub const LONGEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    None,
    /// In the opcode's low four bits.
    Register,
    /// In the opcode's low three bits.
    Port,
    Byte,
    /// The low byte of an address in the operand's own page.
    Short,
    Long,
    /// No operand, but it may pass over this many bytes.
    Skip(u8),
}

macro_rules! instructions {
    ($($opcodes:pat, $name:ident $method:ident $operand:ident $(($skipped:literal))? $(=> $control:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Operation {
            $($name,)*
        }

        impl Operation {
            pub const fn of(opcode: u8) -> Self {
                match opcode {
                    $($opcodes => Self::$name,)*
                }
            }

            /// It is also the name of the method of [`Cpu`] that carries it out.
            pub const fn mnemonic(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($method),)*
                }
            }

            pub const fn operand(self) -> Operand {
                match self {
                    $(Self::$name => Operand::$operand $(($skipped))?,)*
                }
            }

            pub const fn control(self) -> Control {
                match self {
                    $($(Self::$name => Control::$control,)?)*
                    _ => Control::Next,
                }
            }
        }

        impl<B: Bus> Translated<'_, B> {
            $(translated!($method $operand $(($skipped))? $($control)?);)*
        }

        impl<B: Bus> Cpu<'_, B> {
            /// Interprets one instruction.
            #[inline(always)]
            pub fn step(&mut self) -> Flow {
                let opcode = self.bus.read(self.pc);
                match opcode {
                    $($opcodes => instructions!(@$operand self $method opcode).map(drop),)*
                }
            }
        }
    };
    (@None $cpu:ident $method:ident $opcode:ident) => { $cpu.$method() };
    (@Skip $cpu:ident $method:ident $opcode:ident) => { $cpu.$method() };
    (@Register $cpu:ident $method:ident $opcode:ident) => { $cpu.$method(Register::numbered($opcode)) };
    (@Port $cpu:ident $method:ident $opcode:ident) => { $cpu.$method(($opcode % 8).into()) };
    (@$in_memory:ident $cpu:ident $method:ident $opcode:ident) => { $cpu.$method(PATCHED) };
}

instructions! {
    0x00, Idl idl None;
    0x01..=0x0F, Ldn ldn Register;
    0x10..=0x1F, Inc inc Register;
    0x20..=0x2F, Dec dec Register;
    0x30, Br br Short => Jump;
    0x31, Bq bq Short => Branch;
    0x32, Bz bz Short => Branch;
    0x33, Bdf bdf Short => Branch;
    0x34, B1 b1 Short => Branch;
    0x35, B2 b2 Short => Branch;
    0x36, B3 b3 Short => Branch;
    0x37, B4 b4 Short => Branch;
    0x38, Skp skp Skip(1) => Jump;
    0x39, Bnq bnq Short => Branch;
    0x3A, Bnz bnz Short => Branch;
    0x3B, Bnf bnf Short => Branch;
    0x3C, Bn1 bn1 Short => Branch;
    0x3D, Bn2 bn2 Short => Branch;
    0x3E, Bn3 bn3 Short => Branch;
    0x3F, Bn4 bn4 Short => Branch;
    0x40..=0x4F, Lda lda Register;
    0x50..=0x5F, Str str Register;
    0x60, Irx irx None;
    0x61..=0x67, Out out Port;
    0x68..=0x6F, Inp inp Port;
    0x70, Ret ret None => Return;
    0x71, Dis dis None => Return;
    0x72, Ldxa ldxa None;
    0x73, Stxd stxd None;
    0x74, Adc adc None;
    0x75, Sdb sdb None;
    0x76, Shrc shrc None;
    0x77, Smb smb None;
    0x78, Sav sav None;
    0x79, Mark mark None;
    0x7A, Req req None;
    0x7B, Seq seq None;
    0x7C, Adci adci Byte;
    0x7D, Sdbi sdbi Byte;
    0x7E, Shlc shlc None;
    0x7F, Smbi smbi Byte;
    0x80..=0x8F, Glo glo Register;
    0x90..=0x9F, Ghi ghi Register;
    0xA0..=0xAF, Plo plo Register;
    0xB0..=0xBF, Phi phi Register;
    0xC0, Lbr lbr Long => Jump;
    0xC1, Lbq lbq Long => Branch;
    0xC2, Lbz lbz Long => Branch;
    0xC3, Lbdf lbdf Long => Branch;
    0xC4, Nop nop None;
    0xC5, Lsnq lsnq Skip(2) => Branch;
    0xC6, Lsnz lsnz Skip(2) => Branch;
    0xC7, Lsnf lsnf Skip(2) => Branch;
    0xC8, Lskp lskp Skip(2) => Jump;
    0xC9, Lbnq lbnq Long => Branch;
    0xCA, Lbnz lbnz Long => Branch;
    0xCB, Lbnf lbnf Long => Branch;
    0xCC, Lsie lsie Skip(2) => Branch;
    0xCD, Lsq lsq Skip(2) => Branch;
    0xCE, Lsz lsz Skip(2) => Branch;
    0xCF, Lsdf lsdf Skip(2) => Branch;
    0xD0..=0xDF, Sep sep Register => ComputedJump;
    0xE0..=0xEF, Sex sex Register;
    0xF0, Ldx ldx None;
    0xF1, Or or None;
    0xF2, And and None;
    0xF3, Xor xor None;
    0xF4, Add add None;
    0xF5, Sd sd None;
    0xF6, Shr shr None;
    0xF7, Sm sm None;
    0xF8, Ldi ldi Byte;
    0xF9, Ori ori Byte;
    0xFA, Ani ani Byte;
    0xFB, Xri xri Byte;
    0xFC, Adi adi Byte;
    0xFD, Sdi sdi Byte;
    0xFE, Shl shl None;
    0xFF, Smi smi Byte;
}

/// An instruction in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decoded {
    pub address: u16,
    pub operation: Operation,
    bytes: [u8; LONGEST],
}

/// Decodes the instruction that starts `bytes`, which lie at `address`.
pub fn decode(address: u16, bytes: [u8; LONGEST]) -> Decoded {
    Decoded {
        address,
        operation: Operation::of(bytes[0]),
        bytes,
    }
}

impl Decoded {
    pub fn bytes(&self) -> &[u8] {
        match self.operation.operand() {
            Operand::Byte | Operand::Short => &self.bytes[..2],
            Operand::Long => &self.bytes,
            _ => &self.bytes[..1],
        }
    }

    /// The address of the next instruction.
    pub fn next(&self) -> u16 {
        self.address.wrapping_add(self.bytes().len() as u16)
    }

    /// The register, port or byte that it names, or where it branches or skips to.
    pub fn value(&self) -> u16 {
        let [opcode, first, second] = self.bytes;
        match self.operation.operand() {
            Operand::None => 0,
            Operand::Register => (opcode % 16).into(),
            Operand::Port => (opcode % 8).into(),
            Operand::Byte => first.into(),
            Operand::Short => self.address.wrapping_add(1) & 0xFF00 | u16::from(first),
            Operand::Long => u16::from_be_bytes([first, second]),
            Operand::Skip(bytes) => self.next().wrapping_add(bytes.into()),
        }
    }

    pub fn target(&self) -> Option<u16> {
        matches!(self.operation.control(), Control::Jump | Control::Branch).then(|| self.value())
    }

    /// A line that assembles to these bytes. `label` may name an address.
    pub fn text(&self, label: impl Fn(u16) -> Option<String>) -> String {
        let (mnemonic, value) = (self.operation.mnemonic(), self.value());
        match self.operation.operand() {
            Operand::None | Operand::Skip(_) => mnemonic.into(),
            Operand::Register => format!("{mnemonic} r{value:x}"),
            Operand::Port => format!("{mnemonic} {value}"),
            Operand::Byte => format!("{mnemonic} ${value:02X}"),
            Operand::Short | Operand::Long => {
                format!(
                    "{mnemonic} {}",
                    label(value).unwrap_or_else(|| format!("${value:04X}"))
                )
            }
        }
    }
}
