//! The instruction set as data: each operation's text, the flags that it uses, and where it goes.

use crate::flags::names::*;
use crate::flags::{Condition, FlagSet};
use crate::registers::{Pair, Register};
use recomp81_engine::Control;

/// An operation and the kinds of its operands. Their values follow the opcode in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instruction {
    pub operation: Operation,
    pub operands: [Operand; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    None,
    Register(Register),
    Pair(Pair),
    Condition(Condition),
    /// A bit's number, an interrupt mode or the address of a restart.
    Number(u8),
    Byte,
    Word,
    /// A byte that is added to the address of the next instruction.
    Relative,
    /// `(BC)`, `(DE)` or `(HL)`.
    AtPair(Pair),
    /// The byte at `(nn)`.
    AtWord,
    /// `(IX+d)` or `(IY+d)`, and the register that also gets the result, if any.
    Indexed(Pair, Option<Register>),
}

impl Operand {
    /// How many bytes its value takes in the instruction.
    pub const fn size(self) -> usize {
        match self {
            Self::Byte | Self::Relative | Self::Indexed(..) => 1,
            Self::Word | Self::AtWord => 2,
            _ => 0,
        }
    }

    pub const fn is_in_memory(self) -> bool {
        matches!(self, Self::AtPair(_) | Self::AtWord | Self::Indexed(..))
    }
}

macro_rules! operations {
    ($($name:ident $method:ident $text:literal $(reads $reads:ident)? $(sets [$($sets:ident)*])? $(=> $control:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Operation {
            $($name,)*
        }

        impl Operation {
            /// The method of [`Cpu`](crate::Cpu) that carries it out.
            pub const fn method(self) -> &'static str {
                match self {
                    $(Self::$name => stringify!($method),)*
                }
            }

            /// How it is written, with `{}` for each operand. One with no mnemonic is empty.
            pub const fn text(self) -> &'static str {
                match self {
                    $(Self::$name => $text,)*
                }
            }

            fn flags_read(self) -> FlagSet {
                match self {
                    $(Self::$name => NO_FLAGS $(| $reads)?,)*
                }
            }

            /// The flags that it may change, if it takes the set of those that are wanted.
            pub fn flags_set(self) -> FlagSet {
                match self {
                    $(Self::$name => NO_FLAGS $($(| $sets)*)?,)*
                }
            }

            pub const fn control(self) -> Control {
                match self {
                    $($(Self::$name => Control::$control,)?)*
                    _ => Control::Next,
                }
            }
        }
    };
}

operations! {
    Ld ld "ld {},{}";
    LoadPair load_pair "ld {},({})";
    StorePair store_pair "ld ({}),{}";
    LoadHlLong load_hl_long "ld hl,({})";
    StoreHlLong store_hl_long "ld ({}),hl";
    LdSp ld_sp "ld sp,{}";
    LdIA ld_i_a "ld i,a";
    LdRA ld_r_a "ld r,a";
    LdAI ld_a_i "ld a,i" sets [SF ZF HF PF];
    LdAR ld_a_r "ld a,r" sets [SF ZF HF PF];
    Push push "push {}";
    Pop pop "pop {}";
    ExSp ex_sp "ex (sp),{}";
    ExDeHl ex_de_hl "ex de,hl";
    ExAf ex_af "ex af,af'" reads ALL_FLAGS;
    Exx exx "exx";
    InA in_a "in a,({})";
    OutA out_a "out ({}),a";
    InC in_c "in {},(c)" sets [SF ZF HF PF];
    InFlags in_flags "in f,(c)" sets [SF ZF HF PF];
    OutC out_c "out (c),{}";
    OutZero out_zero "out (c),0";

    Add add "add a,{}" sets [ALL_FLAGS];
    Adc adc "adc a,{}" reads CF sets [ALL_FLAGS];
    Sub sub "sub {}" sets [ALL_FLAGS];
    Sbc sbc "sbc a,{}" reads CF sets [ALL_FLAGS];
    And and "and {}" sets [ALL_FLAGS];
    Xor xor "xor {}" sets [ALL_FLAGS];
    Or or "or {}" sets [ALL_FLAGS];
    Cp cp "cp {}" sets [ALL_FLAGS];
    Inc inc "inc {}" sets [SF ZF HF PF];
    Dec dec "dec {}" sets [SF ZF HF PF];
    Neg neg "neg" sets [ALL_FLAGS];
    Cpl cpl "cpl" sets [SF HF];
    Scf scf "scf" sets [SF HF CF];
    Ccf ccf "ccf" reads CF sets [SF HF CF];
    Daa daa "daa" reads ALL_FLAGS sets [ALL_FLAGS];
    IncPair inc_pair "inc {}";
    DecPair dec_pair "dec {}";
    AddPair add_pair "add {},{}" sets [SF HF CF];
    AdcHl adc_hl "adc hl,{}" reads CF sets [ALL_FLAGS];
    SbcHl sbc_hl "sbc hl,{}" reads CF sets [ALL_FLAGS];

    Rlca rlca "rlca" sets [SF HF CF];
    Rrca rrca "rrca" sets [SF HF CF];
    Rla rla "rla" reads CF sets [SF HF CF];
    Rra rra "rra" reads CF sets [SF HF CF];
    Rlc rlc "rlc {}" sets [ALL_FLAGS];
    Rrc rrc "rrc {}" sets [ALL_FLAGS];
    Rl rl "rl {}" reads CF sets [ALL_FLAGS];
    Rr rr "rr {}" reads CF sets [ALL_FLAGS];
    Sla sla "sla {}" sets [ALL_FLAGS];
    Sra sra "sra {}" sets [ALL_FLAGS];
    Sll sll "sll {}" sets [ALL_FLAGS];
    Srl srl "srl {}" sets [ALL_FLAGS];
    Bit bit "bit {},{}" sets [SF ZF HF PF];
    Res res "res {},{}";
    Set set "set {},{}";
    Rld rld "rld" sets [SF ZF HF PF];
    Rrd rrd "rrd" sets [SF ZF HF PF];

    Ldi ldi "ldi" sets [SF HF PF];
    Ldd ldd "ldd" sets [SF HF PF];
    Ldir ldir "ldir" sets [SF HF PF] => Repeat;
    Lddr lddr "lddr" sets [SF HF PF] => Repeat;
    Cpi cpi "cpi" sets [SF ZF HF PF];
    Cpd cpd "cpd" sets [SF ZF HF PF];
    Cpir cpir "cpir" sets [SF ZF HF PF] => Repeat;
    Cpdr cpdr "cpdr" sets [SF ZF HF PF] => Repeat;
    Ini ini "ini" sets [ALL_FLAGS];
    Ind ind "ind" sets [ALL_FLAGS];
    Inir inir "inir" sets [ALL_FLAGS] => Repeat;
    Indr indr "indr" sets [ALL_FLAGS] => Repeat;
    Outi outi "outi" sets [ALL_FLAGS];
    Outd outd "outd" sets [ALL_FLAGS];
    Otir otir "otir" sets [ALL_FLAGS] => Repeat;
    Otdr otdr "otdr" sets [ALL_FLAGS] => Repeat;

    Jp jp "jp {}" => Jump;
    JpIf jp_if "jp {},{}" => Branch;
    JpPair jp_pair "jp ({})" => ComputedJump;
    Jr jr "jr {}" => Jump;
    JrIf jr_if "jr {},{}" => Branch;
    Djnz djnz "djnz {}" => Branch;
    Call call "call {}" => Call;
    CallIf call_if "call {},{}" => ConditionalCall;
    Rst rst "rst {}" => Call;
    Ret ret "ret" => Return;
    RetIf ret_if "ret {}" => ConditionalReturn;
    Retn retn "retn" => Return;
    Reti reti "reti" => Return;
    Nop nop "nop";
    Prefix prefix "";
    LongNop long_nop "";
    Halt halt "halt" => Repeat;
    Di di "di";
    Ei ei "ei";
    Im im "im {}";
}

impl Instruction {
    /// The flags that matter before this instruction, if `wanted` matter after it.
    pub fn flags_needed(self, wanted: FlagSet) -> FlagSet {
        use Operation::*;
        let set = self.operation.flags_set();
        let replaced = match (self.operation, self.operands[0]) {
            (Pop, Operand::Pair(Pair::AF)) => ALL_FLAGS,
            // These change bits 5 and 3 and keep the sign, which is held with them.
            (Cpl | Scf | Ccf | AddPair | Rlca | Rrca | Rla | Rra | Ldi | Ldd | Ldir | Lddr, _) => {
                set.without(SF)
            }
            _ => set,
        };
        let read = match (self.operation, self.operands[0]) {
            (Push, Operand::Pair(Pair::AF)) => ALL_FLAGS,
            (_, Operand::Condition(condition)) => condition.flag(),
            (operation, _) => operation.flags_read(),
        };
        wanted.without(replaced) | read
    }

    /// Whether it writes to memory, other than by a call.
    pub const fn writes_memory(self) -> bool {
        use Operation::*;
        match self.operation {
            StorePair | StoreHlLong | Push | ExSp | Rld | Rrd | Ldi | Ldd | Ldir | Lddr | Ini
            | Ind | Inir | Indr => true,
            Ld | Inc | Dec | Rlc | Rrc | Rl | Rr | Sla | Sra | Sll | Srl => {
                self.operands[0].is_in_memory()
            }
            Res | Set => self.operands[1].is_in_memory(),
            _ => false,
        }
    }
}
