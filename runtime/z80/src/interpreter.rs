//! The interpreter. It decodes an instruction and calls what translated code would call.

use crate::Bus;
use crate::cpu::{Cpu, Flow, Layout};
use crate::decode::{self, BITS, EXTENDED, WITH_IX, WITH_IY};
use crate::instruction::{Instruction, Operand, Operation};
use crate::operands::{PATCHED, at, indexed};
use crate::registers::Pair::{HL, IX, IY};

/// A decoder's answer for each opcode.
macro_rules! table {
    (|$opcode:ident| $instruction:expr) => {{
        let mut table = [decode::plain(0, HL); 256];
        let mut index = 0;
        while index < table.len() {
            let $opcode = index as u8;
            table[index] = $instruction;
            index += 1;
        }
        table
    }};
}

static AFTER_BITS: [Instruction; 256] = table!(|opcode| decode::bits(opcode, HL));
static AFTER_EXTENDED: [Instruction; 256] = table!(|opcode| decode::extended(opcode));
static AFTER_IX: [Instruction; 256] = table!(|opcode| decode::indexed(opcode, IX));
static AFTER_IY: [Instruction; 256] = table!(|opcode| decode::indexed(opcode, IY));

impl<B: Bus, const L: Layout> Cpu<'_, B, L> {
    /// The same as [`step`](crate::step), in far less code.
    #[inline(never)]
    pub fn step_slowly(&mut self) -> Flow {
        let pc = self.pc();
        let byte = |offset| self.bus.read(pc.wrapping_add(offset));
        let instruction = match (byte(0), byte(1)) {
            (WITH_IX, BITS) => decode::bits(byte(3), IX),
            (WITH_IY, BITS) => decode::bits(byte(3), IY),
            (WITH_IX, opcode) => AFTER_IX[usize::from(opcode)],
            (WITH_IY, opcode) => AFTER_IY[usize::from(opcode)],
            (BITS, opcode) => AFTER_BITS[usize::from(opcode)],
            (EXTENDED, opcode) => AFTER_EXTENDED[usize::from(opcode)],
            (opcode, _) => decode::plain(opcode, HL),
        };
        self.execute(&instruction)
    }

    // Unoptimised, hundreds of copies of this take minutes and gigabytes to compile.
    #[cfg_attr(optimised, inline(always))]
    #[expect(clippy::unit_arg, reason = "`finished` takes whatever a method gives")]
    pub(crate) fn execute(&mut self, instruction: &Instruction) -> Flow {
        use {Operand as O, Operation::*};

        /// Binds `$name` to the addressing mode that an operand has, each of which is its own type.
        macro_rules! place {
            ($operand:expr, |$name:ident| $call:expr $(, $kind:pat => $other:expr)*) => {
                match $operand {
                    O::Register($name) => $call.finished(),
                    O::AtPair(pair) => { let $name = at(pair); $call.finished() }
                    O::Indexed(index, None) => { let $name = indexed(index, PATCHED); $call.finished() }
                    $($kind => { let $name = $other; $call.finished() })*
                    _ => unreachable!("the decoder gives no other operand here"),
                }
            };
        }
        macro_rules! source {
            ($operand:expr, |$name:ident| $call:expr) => {
                place!($operand, |$name| $call, O::Byte => PATCHED, O::AtWord => at(PATCHED))
            };
        }
        macro_rules! bits {
            ($operand:expr, |$name:ident| $call:expr) => {
                place!($operand, |$name| $call, O::Indexed(index, Some(copy)) => indexed(index, PATCHED).and(copy))
            };
        }

        let z = self;
        let [first, second] = instruction.operands;
        match (instruction.operation, first, second) {
            (Ld, O::Pair(pair), _) => z.ld(pair, PATCHED).finished(),
            (Ld, O::Register(register), _) => source!(second, |from| z.ld(register, from)),
            (Ld, _, O::Register(register)) => {
                place!(first, |to| z.ld(to, register), O::AtWord => at(PATCHED))
            }
            (Ld, ..) => place!(first, |to| z.ld(to, PATCHED)),
            (LoadPair, O::Pair(pair), _) => z.load_pair(pair, PATCHED).finished(),
            (StorePair, _, O::Pair(pair)) => z.store_pair(PATCHED, pair),
            (LoadHlLong, ..) => z.load_hl_long(PATCHED).finished(),
            (StoreHlLong, ..) => z.store_hl_long(PATCHED),
            (InA, ..) => z.in_a(PATCHED).finished(),
            (OutA, ..) => z.out_a(PATCHED).finished(),
            (InC, O::Register(register), _) => z.in_c(register).finished(),
            (OutC, O::Register(register), _) => z.out_c(register).finished(),
            (AddPair, O::Pair(target), O::Pair(source)) => z.add_pair(target, source).finished(),
            (AdcHl, O::Pair(pair), _) => z.adc_hl(pair).finished(),
            (SbcHl, O::Pair(pair), _) => z.sbc_hl(pair).finished(),
            (Inc, ..) => place!(first, |place| z.inc(place)),
            (Dec, ..) => place!(first, |place| z.dec(place)),
            (Bit, O::Number(bit), _) => place!(second, |place| z.bit(bit.into(), place)),
            (Res, O::Number(bit), _) => bits!(second, |place| z.res(bit.into(), place)),
            (Set, O::Number(bit), _) => bits!(second, |place| z.set(bit.into(), place)),
            (Jp, ..) => z.jp(PATCHED),
            (JpIf, O::Condition(condition), _) => z.jp_if(condition, PATCHED).finished(),
            (Jr, ..) => z.jr(PATCHED),
            (JrIf, O::Condition(condition), _) => z.jr_if(condition, PATCHED).finished(),
            (Djnz, ..) => z.djnz(PATCHED).finished(),
            (RetIf, O::Condition(condition), _) => z.ret_if(condition).finished(),
            (Im, O::Number(mode), _) => z.im(mode.into()).finished(),
            (Call, ..) => z.call(PATCHED),
            (CallIf, O::Condition(condition), _) => z.call_if(condition, PATCHED).finished(),
            (Rst, O::Number(target), _) => z.rst(target.into()),
            (operation, ..) => {
                /// Operations that differ only in their method.
                macro_rules! alike {
                    ($($($name:ident $method:ident),*: $shape:ident;)*) => {
                        match operation {
                            $($($name => alike!(@$shape $method),)*)*
                            _ => unreachable!("the decoder gives no other operands"),
                        }
                    };
                    (@bare $method:ident) => { z.$method().finished() };
                    (@source $method:ident) => { source!(first, |from| z.$method(from)) };
                    (@shift $method:ident) => { bits!(first, |place| z.$method(place)) };
                    (@pair $method:ident) => {
                        match first {
                            O::Pair(pair) => z.$method(pair).finished(),
                            _ => unreachable!("the decoder gives a pair here"),
                        }
                    };
                }
                alike! {
                    LdIA ld_i_a, LdRA ld_r_a, ExDeHl ex_de_hl, ExAf ex_af, Exx exx, OutZero out_zero,
                    Ret ret, Retn retn, Reti reti, Nop nop, Prefix prefix, LongNop long_nop, Halt halt,
                    Di di, Ei ei,
                    LdAI ld_a_i, LdAR ld_a_r, InFlags in_flags, Neg neg, Cpl cpl, Scf scf, Ccf ccf, Daa daa,
                    Rlca rlca, Rrca rrca, Rla rla, Rra rra, Rld rld, Rrd rrd,
                    Ldi ldi, Ldd ldd, Ldir ldir, Lddr lddr, Cpi cpi, Cpd cpd, Cpir cpir, Cpdr cpdr,
                    Ini ini, Ind ind, Inir inir, Indr indr, Outi outi, Outd outd, Otir otir, Otdr otdr: bare;
                    Add add, Adc adc, Sub sub, Sbc sbc, And and, Xor xor, Or or, Cp cp: source;
                    Rlc rlc, Rrc rrc, Rl rl, Rr rr, Sla sla, Sra sra, Sll sll, Srl srl: shift;
                    LdSp ld_sp, Push push, Pop pop, ExSp ex_sp, IncPair inc_pair, DecPair dec_pair,
                    JpPair jp_pair: pair;
                }
            }
        }
    }
}

/// What an instruction's method gives, less what only translated code needs.
trait Finished {
    fn finished(self) -> Flow;
}

impl Finished for () {
    #[inline(always)]
    fn finished(self) -> Flow {
        Ok(())
    }
}

impl<T> Finished for Flow<T> {
    #[inline(always)]
    fn finished(self) -> Flow {
        self.map(drop)
    }
}
