//! The instructions that name no target. Each is that of [`Cpu`](crate::Cpu), with its length.

use super::Translated;
use crate::Bus;
use crate::cpu::{Flow, Layout};
use crate::flags::Condition;
use crate::operands::{Outcome, Place, Port, Source};
use crate::registers::{Pair, Register};

/// Each row has some methods, their signature, and the length of their instructions.
macro_rules! instructions {
    ($($($name:ident)+: $generics:tt $parameters:tt -> $outcome:ty = $length:expr;)*) => {$($(
        instructions!(@ $name $generics $parameters $outcome, $length);
    )+)*};
    (@ $name:ident [$($generics:tt)*] ($($parameter:ident: $type:ty),*) $outcome:ty, $length:expr) => {
        #[cfg_attr(not(debug_assertions), inline(always))]
        pub fn $name<$($generics)*>(&mut self, $($parameter: $type),*) -> $outcome {
            match self.step($length) {
                true => self.cpu.$name($($parameter),*),
                false => Outcome::PASSED_OVER,
            }
        }
    };
}

/// The bytes that an operand adds to an opcode.
#[inline(always)]
fn extra<T>(operand: impl Source<T>) -> u16 {
    u16::from(operand.is_indexed()) + operand.size()
}

impl<B: Bus, const L: Layout> Translated<'_, B, L> {
    instructions! {
        nop prefix di ex_de_hl ex_af exx cpl scf ccf daa rlca rrca rla rra: [] () -> () = 1;
        long_nop neg ld_i_a ld_r_a ld_a_i ld_a_r in_flags: [] () -> () = 2;
        ei: [] () -> Flow = 1;
        out_zero rld rrd ldi ldd cpi cpd ini ind outi outd: [] () -> Flow = 2;
        im: [] (mode: i32) -> () = 2;

        ld: [P: Place] (to: P, from: impl Source<P::Value>) -> P::Written =
            1 + u16::from(to.is_indexed() || from.is_indexed()) + to.size() + from.size();
        load_pair: [] (pair: Pair, from: impl Source<u16>) -> () = 3 + u16::from(pair != Pair::HL);
        store_pair: [] (to: impl Source<u16>, pair: Pair) -> Flow = 3 + u16::from(pair != Pair::HL);
        load_hl_long: [] (from: impl Source<u16>) -> () = 4;
        store_hl_long: [] (to: impl Source<u16>) -> Flow = 4;
        in_a: [] (port: impl Source<u8>) -> () = 2;
        out_a: [] (port: impl Port) -> Flow = 2;
        in_c: [] (register: Register) -> () = 2;
        out_c: [] (register: Register) -> Flow = 2;

        add adc sub sbc and xor or cp: [] (source: impl Source<u8>) -> () = 1 + extra(source);
        inc dec: [P: Place<Value = u8>] (place: P) -> P::Written = 1 + extra(place);
        rlc rrc rl rr sla sra sll srl: [P: Place<Value = u8>] (place: P) -> P::Written = 2 + extra(place);
        bit: [] (bit: i32, place: impl Place<Value = u8>) -> () = 2 + extra(place);
        set res: [P: Place<Value = u8>] (bit: i32, place: P) -> P::Written = 2 + extra(place);

        pop ld_sp inc_pair dec_pair: [] (pair: Pair) -> () = 1 + extra(pair);
        push ex_sp: [] (pair: Pair) -> Flow = 1 + extra(pair);
        add_pair: [] (to: Pair, from: Pair) -> () = 1 + extra(to);
        adc_hl sbc_hl: [] (pair: Pair) -> () = 2;

        ret: [] () -> Flow = 1;
        retn reti: [] () -> Flow = 2;
        ret_if: [] (condition: Condition) -> Flow<bool> = 1;
        jp_pair: [] (pair: Pair) -> Flow = 1 + extra(pair);
    }
}
