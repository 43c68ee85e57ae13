//! The instruction set as data: each operation's text, and where it goes.

use crate::flags::Condition;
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
    ($($name:ident $method:ident $text:literal $(=> $control:ident)?;)*) => {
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
    LdAI ld_a_i "ld a,i";
    LdAR ld_a_r "ld a,r";
    Push push "push {}";
    Pop pop "pop {}";
    ExSp ex_sp "ex (sp),{}";
    ExDeHl ex_de_hl "ex de,hl";
    ExAf ex_af "ex af,af'";
    Exx exx "exx";
    InA in_a "in a,({})";
    OutA out_a "out ({}),a";
    InC in_c "in {},(c)";
    InFlags in_flags "in f,(c)";
    OutC out_c "out (c),{}";
    OutZero out_zero "out (c),0";

    Add add "add a,{}";
    Adc adc "adc a,{}";
    Sub sub "sub {}";
    Sbc sbc "sbc a,{}";
    And and "and {}";
    Xor xor "xor {}";
    Or or "or {}";
    Cp cp "cp {}";
    Inc inc "inc {}";
    Dec dec "dec {}";
    Neg neg "neg";
    Cpl cpl "cpl";
    Scf scf "scf";
    Ccf ccf "ccf";
    Daa daa "daa";
    IncPair inc_pair "inc {}";
    DecPair dec_pair "dec {}";
    AddPair add_pair "add {},{}";
    AdcHl adc_hl "adc hl,{}";
    SbcHl sbc_hl "sbc hl,{}";

    Rlca rlca "rlca";
    Rrca rrca "rrca";
    Rla rla "rla";
    Rra rra "rra";
    Rlc rlc "rlc {}";
    Rrc rrc "rrc {}";
    Rl rl "rl {}";
    Rr rr "rr {}";
    Sla sla "sla {}";
    Sra sra "sra {}";
    Sll sll "sll {}";
    Srl srl "srl {}";
    Bit bit "bit {},{}";
    Res res "res {},{}";
    Set set "set {},{}";
    Rld rld "rld";
    Rrd rrd "rrd";

    Ldi ldi "ldi";
    Ldd ldd "ldd";
    Ldir ldir "ldir" => Repeat;
    Lddr lddr "lddr" => Repeat;
    Cpi cpi "cpi";
    Cpd cpd "cpd";
    Cpir cpir "cpir" => Repeat;
    Cpdr cpdr "cpdr" => Repeat;
    Ini ini "ini";
    Ind ind "ind";
    Inir inir "inir" => Repeat;
    Indr indr "indr" => Repeat;
    Outi outi "outi";
    Outd outd "outd";
    Otir otir "otir" => Repeat;
    Otdr otdr "otdr" => Repeat;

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
